#include <fmt/format.h>
#include <fmt/ranges.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <functional>
#include <random>
#include <string>
#include <vector>

#include "checks/validate/validated.hpp"
#include "hanoi/formula/formula.hpp"

namespace hanoi::test {
namespace {

TEST(Accounting, ReportsEveryRowThatWasNotRead) {
  expect_csv("n,3 pegs\n3,7\n10,1,023\n", "1/0/1/0", "line 3, column 3: found 023; more cells");
  expect_csv("n,3 pegs\n3,7\n4;16\n10 999\n", "1/0/2/0", "not split into cells");
  expect_csv("n,3 pegs\n3,7\n4.5,16\n-4,16\n~4,15\n", "1/0/0/3", "not a number of disks");
  for (const char* row : {",16",
                          "NA,16",
                          "-,16",
                          "four,16",
                          "#REF!,16",
                          "4",
                          ",,4,99",
                          "four disks,no more than 99",
                          "4 disks: 99 moves",
                          "disks,99",
                          "*4 disks,99",
                          "Disks: four,99",
                          "v4,99",
                          "4:16",
                          "(4) 16",
                          "5，32",
                          "1 Found by search",
                          "four,sixteen",
                          "n=4 moves=16",
                          "５,９９",
                          "٤,٩٩"}) {
    expect_csv(fmt::format("n,3 pegs\n3,7\n{}\n", row), "1/0/1/0", "line 3");
  }
  expect_csv("n,time,3 pegs\n3,0.1,7\n4,99\n", "1/0/1/0", "fewer cells than the header");
  expect_csv("2,4\nn,3 pegs\n3,7\n", "1/0/1/0", "no header stands above");
  expect_csv("n,3 pegs\n3,7\n\ndisks,time\n4,16\n", "1/0/1/0", "--map time=ignore");
  expect_csv("n,3 pegs,n,3 pegs\n3,7,4,16\n", "0/0/0/1", "a second column for \"disks\"");
}

TEST(Accounting, ReportsWhatGitHubWouldNotShowAsATable) {
  const std::string ours = "|n|3 pegs|\n|-|-|\n|3|7|\n";
  expect_of("t.md", ours + "|4|15|99|\n", "1/0/1/0", "line 4, column 3: found 99");
  expect_of("t.md", ours + "|4|\n", "1/0/1/0", "fewer cells");
  expect_of("t.md", ours + "|4||\n|5|31|a \\| b|\n", "2/0/0/0");
  for (const char* rest :
       {"\n|4|99|\n", "# |4|99|\n", "<div>|5|99|\n", "\n|n|3 pegs|\n|-|\n|4|99|\n",
        "\n<details>\n|n|3 pegs|\n|-|-|\n|4|99|\n</details>\n", "\n4 | 99\n"}) {
    expect_of("t.md", ours + rest, "1/0/1/0", "GitHub shows these rows as prose");
  }
  expect_of("t.md", ours + "\n```\n|4|99|\n```\n", "1/0/0/0", "line 5: ignored a table in a block");
}

TEST(Accounting, FindsAValueThatIsWrapped) {
  for (const char* element :
       {R"({"n": 4, "moves": {"$numberLong": "99"}})", R"({"n": 4, "moves": [{"v": 99}]})",
        R"({"n": 4, "moves": [[99]]})", "[99]", "99", R"({"n": "n/a", "moves": 99})",
        R"({"data": [], "moves": 99})"}) {
    expect_of("t.json", fmt::format(R"([{{"n": 3, "moves": 7}}, {}])", element), "1/0/1/0");
  }
  expect_of("t.json", R"({"n": 4, "run": {"moves": 99}})", "0/1/0/0", "/run/moves");
}

TEST(Accounting, LeavesProseAlone) {
  const Validated result = validated(
      "t.csv",
      "Table 2: results of 1907\nn,3 pegs\n3,7\n* Found by search\nSource: Dudeney, 1907\n"
      "# 4,99\nNote: p. 12, and on\n© 2024\nSaved 2024-01-02 12:30:05\n...,...\nv1.2\n"
      "1. The first of the sources is a book about puzzles.\n",
      {.strict_columns = true});
  EXPECT_EQ(result.counts, "1/0/0/0") << result.report;
  EXPECT_EQ(result.report.find("note "), std::string::npos) << result.report;
}

TEST(Accounting, ReportsPegsThatNoColumnUses) {
  expect_csv("pegs,disks,three_pegs\n99,3,7\n3,4,15\n", "2/0/1/0");
}

TEST(Accounting, LooksAtWhatStandsBesideJsonRows) {
  const auto beside_rows = [](const char* member) {
    return fmt::format(R"({{"rows": [{{"n": 3, "3 pegs": 7}}], {}}})", member);
  };
  for (const char* member :
       {R"("moves": [1, 3, 99])", R"("Züge": ["1", "3", "99"])", R"("a": {"moves": [99]})",
        R"("best": {"4": 99})", R"("four_pegs": {"values": [1, 3, 99]})", R"("routes": 99)",
        R"("four_pegs": {"data": [[3, 99]]})", R"("build": {"steps": 4})",
        R"("a": [{"b": 99, "c": ["d"]}])"}) {
    expect_of("t.json", beside_rows(member), "1/0/1/0");
  }
  expect_of("t.json", beside_rows(R"("version": 2, "build": {"year": 2024})"), "1/0/0/0");
  expect_of("t.json", beside_rows(R"("build": {"steps": 4})"), "1/0/0/0", "",
            {.map = {"build=ignore"}});
}

TEST(Accounting, LooksAtTheOtherTablesOfAPage) {
  const std::string ours = "|n|3 pegs|\n|-|-|\n|3|7|\n\n";
  expect_of("t.md", ours + "<table><tr><td>4<td>99<tr><td>5<td>98</table>\n", "1/0/2/0");
  expect_of("t.md", ours + "|Flag|Meaning|\n|-|-|\n|-v|more|\n", "1/0/0/0", "OK: 1 passed.");
  expect_of("t.md", ours + "|Size|Moves|\n|-|-|\n|big|99|\n", "1/0/1/0", "without their disks");
  const std::string page = ours + "|Scheiben|Züge|\n|-|-|\n|4|99|\n";
  expect_of("t.md", page, "1/0/2/0", "Züge=ignore");
  expect_of("t.md", page, "1/0/0/0", "",
            {.map = {"Scheiben=ignore", "Züge=ignore"}, .strict_columns = true});
}

TEST(Accounting, IgnoresNoColumnOfWholeNumbers) {
  for (const char* heading : {"Time", "4 pges", "步数", "", "99", "seconds", "4 pegs (ms)", "k"}) {
    for (const char* cell :
         {"5", "5.0", "\"11,698\"", "11.698", "2^9-1", "5 moves", "9 (2^3+1)", "９"}) {
      expect_csv(fmt::format("n,3 pegs,{}\n3,7,{}\n", heading, cell), "1/0/1/0", "=ignore");
    }
  }
  expect_csv(",n,3 pegs\n5,3,7\n9,4,15\n", "2/0/1/0", "unnamed column 1");
  expect_csv("n,3 pegs,\n3,7,6\n", "1/1/0/0", "found 6, expected 5",
             {.map = {"unnamed column 3=four_pegs"}});
  expect_csv("n,variable,value\n3,3 pegs,7\n3,4 pges,6\n3,time,0.1\n", "1/0/1/0", "\"4 pges\"");
  expect_csv("n,4 pges\n3,5\n", "0/0/0/1", "it has \"n\", \"4 pges\"");
}

TEST(Accounting, ListsAndCountsOtherColumns) {
  const std::string_view csv =
      ",n,3 pegs,Time,Moves on,Ours (4 pegs)\n1,3,7,0.512,9/10,2%\n0,4,15,1.234,1/10,3%\n";
  expect_csv(csv, "2/0/0/0", R"-(: "unnamed column 1", "Time", "Moves on", "Ours (4 pegs)")-");
  expect_csv(csv, "2/0/0/0", "OK: 2 passed, 4 columns ignored.");
  ValidateOptions options{.strict_columns = true};
  expect_csv(csv, "2/4/0/0", "--map Time=ignore", options);
  options.map = {"unnamed column 1=ignore", "time=ignore", "Moves on=ignore",
                 "Ours (4 pegs)=ignore"};
  expect_csv(csv, "2/0/0/0", "", options);
  expect_csv(csv, "2/0/0/1", "no file has the heading \"x\"", {.map = {"x=moves"}});
}

// The property: whatever the format and the layout, a table with one wrong digit or one damaged row
// does not pass. Each damaged row holds a wrong value, so the file is never still true.

using Cells = std::vector<std::string>;
using Grid = std::vector<Cells>;

struct Sample {
  Grid grid;
  /// The row and the column of each value, and of each number of disks or pegs.
  std::vector<std::pair<std::size_t, std::size_t>> values;
  std::vector<std::pair<std::size_t, std::size_t>> sizes;
};

enum class Layout { wide, with_pegs, long_form, merged, sections, sideways };

Sample turned_sideways(Sample sample) {
  Grid turned(sample.grid.front().size());
  for (const Cells& cells : sample.grid) {
    for (std::size_t i = 0; i < cells.size(); ++i) {
      turned[i].push_back(cells[i]);
    }
  }
  sample.grid = turned;
  for (auto* places : {&sample.values, &sample.sizes}) {
    for (auto& [row, column] : *places) {
      std::swap(row, column);
    }
  }
  return sample;
}

/// From 3 disks up, another number of disks or of pegs has other moves. The formula's column needs
/// no search.
Sample sample_in(Layout layout, std::mt19937& random) {
  const std::array<Grid, 6> headers = {
      Grid{{"disks", "3_pegs_formula", "time", "4_pegs_formula"}},
      Grid{{"pegs", "n", "frame_stewart"}},
      Grid{{"disks", "variable", "value"}},
      Grid{{"", "Three pegs", "Four pegs", ""}, {"disks", "FS", "time", "FS"}},
      Grid{{"disks", "frame_stewart"}},
      Grid{{"disks", "3_pegs_formula", "time", "4_pegs_formula"}}};
  Sample sample{headers.at(static_cast<std::size_t>(layout))};
  for (int i = 0; i < 4; ++i) {
    const int disks = 60 + 10 * i + static_cast<int>(random() % 10);
    const std::string n = std::to_string(disks);
    const std::string three = frame_stewart(3, disks).to_string();
    const std::string four = frame_stewart(4, disks).to_string();
    if (layout == Layout::sections && i % 2 == 0) {
      sample.grid.push_back({i == 0 ? "Three pegs" : "Four pegs"});
    }
    const std::size_t row = sample.grid.size();
    sample.sizes.emplace_back(row, layout == Layout::with_pegs ? 1 : 0);
    if (layout == Layout::with_pegs) {
      sample.grid.push_back({"4", n, four});
      sample.sizes.emplace_back(row, 0);
    } else if (layout == Layout::long_form) {
      sample.grid.push_back({n, "four_pegs_formula", four});
    } else if (layout == Layout::sections) {
      sample.grid.push_back({n, i < 2 ? three : four});
    } else {
      sample.grid.push_back({n, three, "1.5", four});
      sample.values.emplace_back(row, 1);
    }
    sample.values.emplace_back(row, sample.grid.back().size() - 1);
  }
  return layout == Layout::sideways ? turned_sideways(sample) : sample;
}

struct Format {
  std::string name;
  std::function<std::string(const Grid&)> write;
  /// Whether it can show merged headings, section rows and a table that runs sideways.
  bool any_layout = true;
};

std::string lines_of(const Grid& grid, std::string_view start, std::string_view between,
                     std::string_view end) {
  std::string lines;
  for (const Cells& cells : grid) {
    lines += fmt::format("{}{}{}\n", start, fmt::join(cells, between), end);
  }
  return lines;
}

std::string markdown_of(const Grid& grid) {
  Grid ruled = grid;
  ruled.insert(ruled.begin() + 1, Cells(grid.front().size(), "--"));
  return "Some prose.\n\n" + lines_of(ruled, "| ", " | ", " |");
}

std::string json_objects_of(const Grid& grid) {
  std::string lines;
  for (std::size_t row = 1; row < grid.size(); ++row) {
    Cells members;
    for (std::size_t i = 0; i < grid[row].size(); ++i) {
      // An object that lacks its value says nothing false, so a short row loses its first keys.
      const std::size_t key = i + grid[0].size() - std::min(grid[0].size(), grid[row].size());
      members.push_back(
          fmt::format(R"("{}": "{}")", key < grid[0].size() ? grid[0][key] : "", grid[row][i]));
    }
    lines += fmt::format("{{{}}}\n", fmt::join(members, ", "));
  }
  return lines;
}

std::vector<Format> formats() {
  const auto lines = [](const char* start, const char* between, const char* end) {
    return [=](const Grid& grid) { return lines_of(grid, start, between, end); };
  };
  const auto html = [](const Grid& grid) {
    return "<table>\n" + lines_of(grid, "<tr><td>", "<td>", "") + "</table>\n";
  };
  return {{"t.csv", lines("", ",", "")},
          {"t.csv", lines("\"", "\";\"", "\"")},
          {"t.tsv", lines("", "\t", "")},
          {"t.txt", lines("\"", "\"  \"", "\""), false},
          {"t.md", markdown_of},
          {"t.txt", lines("|", "|", "|")},
          {"t.md", html},
          {"t.html", html},
          {"t.jsonl", lines("[\"", "\", \"", "\"]"), false},
          {"t.jsonl", json_objects_of, false}};
}

void change_digit(std::string& cell, std::mt19937& random) {
  char& digit = cell[random() % cell.size()];
  digit = static_cast<char>('0' + (digit - '0' + 1 + random() % 9) % 10);
}

constexpr int kinds_of_damage = 9;

/// `value` is the place of a value, which has been made wrong.
void damage(Cells& row, std::size_t value, int kind) {
  const auto run_together = [&](std::string_view between) {
    row = {fmt::format("{}", fmt::join(row, between))};
  };
  switch (kind) {
    case 0:
      row.insert(row.begin(), "");
      break;
    case 1:
      row.insert(row.begin(), row.size() + 1, "");
      break;
    case 2:
      row.erase(row.begin());
      break;
    case 3:
      row.resize(value + 1);
      break;
    case 4:
      run_together(";");
      break;
    case 5:
      run_together(" ");
      break;
    case 6:
      row[0] = "";
      break;
    case 7:
      row[0] = 'x' + row[0];
      break;
    default:
      row[value] = "was " + row[value] + " before";
  }
}

bool passes(const Format& format, const Grid& grid) {
  const std::string counts = validated(format.name, format.write(grid)).counts;
  return counts.ends_with("/0/0/0");
}

void expect_only_the_truth_passes(const Format& format, Layout layout, std::mt19937& random) {
  const Sample sample = sample_in(layout, random);
  EXPECT_TRUE(passes(format, sample.grid)) << format.write(sample.grid);
  for (int kind = -2; kind < kinds_of_damage; ++kind) {
    const auto& places = kind == -2 ? sample.sizes : sample.values;
    const auto [row, column] = places[random() % places.size()];
    Grid grid = sample.grid;
    change_digit(grid[row][column], random);
    if (kind >= 0) {
      damage(grid[row], column, kind);
    }
    EXPECT_FALSE(passes(format, grid)) << format.name << '\n' << format.write(grid);
  }
}

TEST(Accounting, LetsNoWrongDigitOrDamagedRowPass) {
  // --gtest_random_seed gives other trials.
  std::mt19937 random(GTEST_FLAG_GET(random_seed));
  for (const Format& format : formats()) {
    for (const Layout layout : {Layout::wide, Layout::with_pegs, Layout::long_form, Layout::merged,
                                Layout::sections, Layout::sideways}) {
      if (format.any_layout || layout < Layout::merged) {
        expect_only_the_truth_passes(format, layout, random);
      }
    }
  }
}

}  // namespace
}  // namespace hanoi::test
