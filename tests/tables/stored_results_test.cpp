// The tables in data/results/, which take too long to compute whole.
#include <fmt/format.h>
#include <fmt/ranges.h>
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <nlohmann/json.hpp>
#include <regex>
#include <string>
#include <vector>

#include "hanoi/core/count.hpp"
#include "hanoi/io/files/sha256.hpp"
#include "support/process.hpp"
#include "support/scratch.hpp"
#include "tables/stored_tables.hpp"

namespace hanoi::test {
namespace {

/// A column of a stored table, from `first` disks to `last`, with a space between the values.
std::string stored(const std::string& name, const std::string& column, int first, int last) {
  static const StoredTables tables = stored_tables();
  std::vector<std::string> values;
  for (int disks = first; disks <= last; ++disks) {
    values.push_back(tables.at(name).at(disks).at(column));
  }
  return fmt::format("{}", fmt::join(values, " "));
}

nlohmann::json notes_of(const std::string& name) {
  return nlohmann::json::parse(contents_of(source_path("data/results/") + name + ".notes.json"));
}

TEST(StoredResults, AreAsTheProgramWroteThem) {
  for (const auto& [name, rows] : stored_tables()) {
    EXPECT_EQ(notes_of(name).at("sha256"),
              sha256(contents_of(source_path("data/results/") + name + ".csv")))
        << name;
  }
}

/// Says what is wrong with the second opinions, or which values lack one.
std::vector<std::string> faults_in(StoredTables tables, const std::vector<StoredRow>& opinions) {
  std::vector<std::string> faults;
  StoredTables unconfirmed = tables;
  const std::regex another_setting("--(profile-disks|bound-disks|kernel|from) ");
  for (const StoredRow& opinion : opinions) {
    const std::string& name = opinion.at("table");
    const int disks = std::stoi(opinion.at("disks"));
    const std::string& heading = opinion.at("column");
    const std::string column = heading.substr(0, heading.find("_modulo_"));
    std::string value = tables[name][disks][column];
    if (column != heading && !value.empty()) {
      const Count prime = Count::parse(heading.substr(heading.rfind('_') + 1)).value();
      value = (Count::parse(value).value() % prime).to_string();
    }
    if (value != opinion.at("value")) {
      faults.push_back(fmt::format("{} {} {} differs", name, disks, column));
    }
    // The usual build only measures one farthest position, which shows no more than a bound.
    const std::string& program = opinion.at("program");
    if (program == "two_way" || program == "cycle" ||
        (program == "hanoi-clang" && std::regex_search(opinion.at("flags"), another_setting))) {
      unconfirmed[name][disks][column].clear();
    }
  }
  for (auto& [name, rows] : unconfirmed) {
    for (auto& [disks, row] : rows) {
      for (const char* key : {"pegs", "disks", "rules", "from_peg", "to_peg"}) {
        row.erase(key);
      }
      for (const auto& [column, value] : row) {
        if (column != "evidence" && !value.empty() && row.at("evidence") != "both-searches") {
          faults.push_back(fmt::format("{} {} {} was found once", name, disks, column));
        }
      }
    }
  }
  return faults;
}

TEST(StoredResults, WereAllFoundTwice) {
  EXPECT_THAT(faults_in(stored_tables(), second_opinions()), testing::IsEmpty());
}

TEST(StoredResults, AWrongOrUnconfirmedValueIsNoticed) {
  StoredTables tables = stored_tables();
  tables["restricted/row-AD"][27]["routes"] += '0';
  tables["restricted/cycle-AB"][18]["routes"] = "1";
  tables["routes-5-pegs"][23]["evidence"] = "forward-search";
  EXPECT_THAT(faults_in(tables, second_opinions()),
              testing::ElementsAre("restricted/row-AD 27 routes differs",
                                   "restricted/cycle-AB 18 routes was found once",
                                   "routes-5-pegs 23 moves was found once",
                                   "routes-5-pegs 23 routes was found once"));
}

TEST(StoredResults, ASecondRunNeedsAnotherBuildAndAnotherSetting) {
  for (const auto& [column, value] : StoredRow{{"program", "hanoi-gcc"}, {"flags", ""}}) {
    std::vector<StoredRow> opinions = second_opinions();
    for (StoredRow& opinion : opinions) {
      opinion[column] = value;
    }
    EXPECT_THAT(faults_in(stored_tables(), opinions),
                testing::Contains("restricted/row-AD 29 moves was found once"));
  }
}

/// Computes the first rows of a stored table again, and holds these columns to them.
void expect_computed_again(const std::string& name, int disks, const std::string& columns,
                           std::vector<std::string> puzzle) {
  const Scratch scratch;
  puzzle.insert(puzzle.begin(), {"table", "--disks", fmt::format("1..{}", disks), "--columns",
                                 columns, "--format", "csv", "--deep"});
  const Finished table = run_hanoi(puzzle);
  ASSERT_EQ(table.status, 0) << table;
  const std::string task = name.starts_with("restricted/") ? "rules,from_peg,to_peg," : "";
  const std::string header = "pegs,disks," + task + columns;
  EXPECT_THAT(table.out, testing::StartsWith(header + '\n'));
  const std::vector<StoredRow> rows = rows_in(scratch.write("table.csv", table.out));
  ASSERT_EQ(rows.size(), disks);
  for (int row = 1; row <= disks; ++row) {
    EXPECT_EQ(rows[row - 1].size(), std::ranges::count(header, ',') + 1) << name << ", " << row;
    for (const auto& [column, value] : rows[row - 1]) {
      EXPECT_EQ(stored(name, column, row, row), value) << name << ", " << row << ", " << column;
    }
  }
}

TEST(StoredResultsSlow, QuickRowsAreComputedAgain) {
  expect_computed_again("routes-4-pegs", 17, "moves,routes", {"--pegs", "4"});
  expect_computed_again("routes-5-pegs", 16, "moves,routes", {"--pegs", "5"});
  expect_computed_again("routes-6-pegs", 15, "moves,routes", {"--pegs", "6"});
  expect_computed_again("routes-7-pegs", 11, "moves,routes", {"--pegs", "7"});
  expect_computed_again("routes-8-pegs", 10, "moves,routes", {"--pegs", "8"});
  expect_computed_again("layers-4-pegs", 15, "farthest,widest_layer", {"--pegs", "4"});
  expect_computed_again("farthest-4-pegs", 15, "farthest,farthest_count", {"--pegs", "4"});
}

TEST(StoredResultsSlow, QuickRestrictedRowsAreComputedAgain) {
  for (const auto& [name, rows] : stored_tables()) {
    if (name.starts_with("restricted/")) {
      const nlohmann::json notes = notes_of(name);
      expect_computed_again(name, 8, "moves,routes,evidence",
                            {"--pegs", "4", "--rules", notes.at("rules"), "--from",
                             notes.at("from_peg"), "--to", notes.at("to_peg")});
    }
  }
}

// Korf (AAAI 2004), and Korf and Felner (IJCAI 2007); the farthest positions are OEIS A382111.
TEST(StoredResults, LayersAreThePublishedOnes) {
  EXPECT_EQ(stored("layers-4-pegs", "evidence", 20, 20), "forward-search");
  EXPECT_EQ(stored("layers-4-pegs", "farthest", 14, 20), "113 130 161 193 225 257 294");
  EXPECT_EQ(stored("layers-4-pegs", "widest_layer", 14, 20),
            "14368482 48286104 162989898 572584122 1994549634 6948258804 23513260170");
}

// The terms of each entry in the On-Line Encyclopedia of Integer Sequences, from 11 disks to the
// end of the entry or of our table. The searches' own tests have the first terms.
TEST(StoredResults, RestrictedMovesAreThePublishedOnes) {
  const auto moves = [](const std::string& name, int disks) {
    return stored("restricted/" + name, "moves", 11, disks);
  };
  // A291877
  EXPECT_EQ(moves("star-AB", 22), "153 198 255 318 399 480 579 700 835 1012 1201 1428");
  // A291876
  EXPECT_EQ(moves("star-BC", 26),
            "206 260 324 396 492 600 728 872 1034 1226 1442 1698 1986 2310 2694 3126");
  // A160002
  EXPECT_EQ(moves("row-AD", 23), "449 572 749 980 1261 1560 1903 2328 2889 3562 4377 5276 6247");
  // A338024, A292764 and A338089
  EXPECT_EQ(moves("cycle-AB", 21),
            "1519 2576 4381 7434 12603 21380 36265 61486 104263 176808 299797");
  EXPECT_EQ(moves("cycle-AC", 21),
            "1790 3040 5162 8756 14854 25192 42722 72444 122846 208304 353210");
  EXPECT_EQ(moves("cycle-AD", 21),
            "1981 3364 5711 9690 16433 27872 47267 80150 135909 230460 390775");
}

TEST(StoredResultsSlow, TheRoutesOfNewTermsAreLegalAndAsLongAsTheTablesSay) {
  const auto check = [](const std::string& task, int disks) {
    const std::string name = "restricted/" + task;
    const std::string size = std::to_string(disks);
    const Finished replay =
        run_hanoi({"replay", "--pegs", "4", "--disks", size, "--rules", notes_of(name).at("rules"),
                   "--to", notes_of(name).at("to_peg"), "--format", "json",
                   source_path("data/results/") + name + "-" + size + "-route.txt"});
    ASSERT_EQ(replay.status, 0) << replay;
    const nlohmann::json verdict = nlohmann::json::parse(replay.out);
    EXPECT_EQ(verdict.at("verdict"), "optimal");
    EXPECT_EQ(verdict.at("evidence"), "stored-result");
    EXPECT_EQ(verdict.at("moves"), stored(name, "moves", disks, disks));
  };
  const int last = stored_tables().at("restricted/row-AD").rbegin()->first;
  for (int disks = 24; disks <= last; ++disks) {
    check("row-AD", disks);
  }
  check("star-AB", 30);
}

// A338024, A292764 and A338089 conjecture it. The program never uses it.
TEST(StoredResults, TheCycleKeepsToItsConjecturedRecurrence) {
  const StoredTables tables = stored_tables();
  for (const std::string name : {"cycle-AB", "cycle-AC", "cycle-AD"}) {
    std::vector<std::uint64_t> a = {0};
    for (const auto& [disks, row] : tables.at("restricted/" + name)) {
      a.push_back(std::stoull(row.at("moves")));
    }
    ASSERT_EQ(a.size(), 65) << name;
    for (std::size_t n = 12; n < a.size(); ++n) {
      EXPECT_EQ(a[n], a[n - 1] + a[n - 2] + a[n - 3] - 2 * a[n - 5]) << name << ", " << n;
    }
  }
}

}  // namespace
}  // namespace hanoi::test
