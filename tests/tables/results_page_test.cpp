// The tables of the results page and the README, drawn from data/results/. A failure shows the
// rows that the page should have.
#include <fmt/format.h>
#include <gtest/gtest.h>

#include <array>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "hanoi/core/count.hpp"
#include "support/process.hpp"
#include "tables/stored_tables.hpp"

namespace hanoi::test {
namespace {

class ResultsPage : public testing::Test {
 protected:
  std::string number(const std::string& name, int disks, const std::string& column) const {
    return with_commas(Count::parse(tables.at(name).at(disks).at(column)).value());
  }
  int last(const std::string& name) const { return tables.at(name).rbegin()->first; }

  static void expect_rows(const std::string& rows, const std::string& page = "docs/results.md") {
    EXPECT_NE(contents_of(source_path(page)).find("|\n" + rows + '\n'), std::string::npos)
        << page << " should have a table that ends with:\n"
        << rows;
  }

  const StoredTables tables = stored_tables();
  const std::vector<StoredRow> opinions = second_opinions();
};

TEST_F(ResultsPage, GivesTheRowBesideYangsBounds) {
  // From 23 disks on, as OEIS A160002 lists them.
  const std::vector<std::uint64_t> bounds{6251,  7392,  8779,  10488, 12469,
                                          14832, 17497, 20228, 23377, 27082};
  std::string rows;
  for (int disks = 23; disks <= last("restricted/row-AD"); ++disks) {
    rows += fmt::format("| {} | {} | {} |\n", disks, number("restricted/row-AD", disks, "moves"),
                        with_commas(bounds.at(disks - 23)));
  }
  expect_rows(rows);
}

TEST_F(ResultsPage, GivesTheNewTermsOfTheStar) {
  std::string rows;
  for (int disks = 23; disks <= last("restricted/star-AB"); ++disks) {
    rows += fmt::format("| {} | {} |\n", disks, number("restricted/star-AB", disks, "moves"));
  }
  expect_rows(rows);
}

TEST_F(ResultsPage, GivesTheFirstAndLastNewTermsOfTheCycle) {
  std::string rows;
  for (const int disks : {22, last("restricted/cycle-AB")}) {
    rows +=
        fmt::format("| {} | {} | {} | {} |\n", disks, number("restricted/cycle-AB", disks, "moves"),
                    number("restricted/cycle-AC", disks, "moves"),
                    number("restricted/cycle-AD", disks, "moves"));
  }
  expect_rows(rows);
}

TEST_F(ResultsPage, GivesTheLastRowOfEachOtherTask) {
  std::string rows;
  for (const auto& [name, terms] : tables) {
    const std::string task = name.substr(name.find('/') + 1);
    if (task != name && task != "row-AD" && task != "star-AB" && !task.starts_with("cycle")) {
      rows +=
          fmt::format("| `{}` | {} | {} |\n", task, last(name), number(name, last(name), "moves"));
    }
  }
  expect_rows(rows);
}

TEST_F(ResultsPage, GivesTheLastRowsUnderTheUsualRules) {
  std::string rows;
  for (int pegs = 4; pegs <= 8; ++pegs) {
    const std::string name = fmt::format("routes-{}-pegs", pegs);
    const std::string routes =
        fmt::format("{:.2e}", std::stod(tables.at(name).at(last(name)).at("routes")));
    rows += fmt::format("| {} | {} | {} | {} × 10<sup>{}</sup> |\n", pegs, last(name),
                        number(name, last(name), "moves"), routes.substr(0, 4), routes.substr(6));
  }
  expect_rows(rows);
}

TEST_F(ResultsPage, GivesEverySizeWithAPositionBeyondTheTower) {
  std::map<int, std::string> positions;
  for (const StoredRow& opinion : opinions) {
    if (opinion.at("program") == "hanoi") {
      const std::string position = opinion.at("flags").substr(sizeof "--from");
      positions[std::stoi(opinion.at("disks"))] = position.substr(0, position.find(' '));
    }
  }
  std::string rows;
  for (const auto& [disks, row] : tables.at("farthest-4-pegs")) {
    const std::string tower = number("routes-4-pegs", disks, "moves");
    const std::string farthest = number("farthest-4-pegs", disks, "farthest");
    // The page says that Korf and Felner's conjecture holds.
    EXPECT_EQ(farthest != tower, disks == 15 || disks >= 20) << disks;
    if (farthest != tower) {
      rows += fmt::format("| {} | {} | {} | {} | `{}` |\n", disks, tower, farthest,
                          number("farthest-4-pegs", disks, "farthest_count"), positions.at(disks));
    }
  }
  expect_rows(rows);
}

/// Such as "15, 20–26".
std::string as_ranges(const std::set<int>& sizes) {
  std::string text;
  for (const int disks : sizes) {
    if (!sizes.contains(disks - 1)) {
      text += fmt::format("{}{}", text.empty() ? "" : ", ", disks);
    } else if (!sizes.contains(disks + 1)) {
      text += fmt::format("–{}", disks);
    }
  }
  return text.empty() ? "–" : text;
}

TEST_F(ResultsPage, TheReadmeSaysHowFarEachResultIsConfirmed) {
  std::string rows;
  for (const auto& [question, published, name] : std::vector<std::array<std::string, 3>>{
           {"Four pegs in a row, end to end, fewest moves", "23", "restricted/row-AD"},
           {"Four pegs in a star, centre to leaf, fewest moves", "22", "restricted/star-AB"},
           {"One-way cycle of four pegs, fewest moves", "21", "restricted/cycle-AB"},
           {"Four pegs, the position farthest from a tower", "22", "farthest-4-pegs"},
           {"Four pegs, shortest routes", "11", "routes-4-pegs"},
           {"Five pegs, fewest moves", "20", "routes-5-pegs"},
           {"Five pegs, shortest routes", "None", "routes-5-pegs"},
           {"Six pegs, shortest routes", "None", "routes-6-pegs"},
           {"Seven pegs, shortest routes", "None", "routes-7-pegs"},
           {"Eight pegs, shortest routes", "None", "routes-8-pegs"}}) {
    std::set<int> both;
    for (const auto& [disks, row] : tables.at(name)) {
      if (row.at("evidence") == "both-searches") {
        both.insert(disks);
      }
    }
    std::map<std::string, std::set<int>> by;
    for (const StoredRow& opinion : opinions) {
      if (opinion.at("table") == name) {
        by[opinion.at("program")].insert(std::stoi(opinion.at("disks")));
      }
    }
    by["two_way"].merge(by["cycle"]);
    rows += fmt::format("| {} | {} | **{}** | {} | {} | {} |\n", question, published, last(name),
                        as_ranges(both), as_ranges(by["two_way"]), as_ranges(by["hanoi-clang"]));
  }
  expect_rows(rows, "README.md");
}

}  // namespace
}  // namespace hanoi::test
