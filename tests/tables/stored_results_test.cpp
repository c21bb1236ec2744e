// The tables in data/results/, which take too long to compute whole.
#include <fmt/format.h>
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <filesystem>
#include <nlohmann/json.hpp>
#include <sstream>
#include <string>
#include <vector>

#include "hanoi/core/count.hpp"
#include "hanoi/io/files/sha256.hpp"
#include "support/process.hpp"

namespace hanoi::test {
namespace {

using testing::HasSubstr;

/// The header and rows of a stored table, as `cut` and `head` leave them.
std::string stored(const std::string& name, const std::string& fields, const std::string& rows) {
  return run_shell("cut -d, -f" + fields + " " + name + ".csv | " + rows,
                   source_path("data/results"))
      .out;
}

std::string computed(const std::string& pegs, int disks, const std::string& columns) {
  const Finished table =
      run_hanoi({"table", "--pegs", pegs, "--disks", "1.." + std::to_string(disks), "--columns",
                 columns, "--format", "csv", "--deep"});
  EXPECT_EQ(table.status, 0) << table;
  return table.out;
}

/// The tables in a folder of data/results/, by the names that `stored` takes.
std::vector<std::string> tables_in(const std::string& folder) {
  std::vector<std::string> names;
  for (const auto& file :
       std::filesystem::directory_iterator(source_path("data/results/") + folder)) {
    // scripts/results writes the second opinions itself, without notes.
    if (file.path().extension() == ".csv" && file.path().stem() != "second-opinions") {
      names.push_back(folder + file.path().stem().string());
    }
  }
  EXPECT_FALSE(names.empty()) << folder;
  return names;
}

nlohmann::json notes_of(const std::string& name) {
  return nlohmann::json::parse(contents_of(source_path("data/results/") + name + ".notes.json"));
}

TEST(StoredResults, AreAsTheProgramWroteThem) {
  for (const char* folder : {"", "restricted/"}) {
    for (const std::string& name : tables_in(folder)) {
      EXPECT_EQ(notes_of(name).at("sha256"),
                sha256(contents_of(source_path("data/results/") + name + ".csv")))
          << name;
    }
  }
}

TEST(StoredResultsSlow, QuickRowsAreComputedAgain) {
  EXPECT_EQ(stored("routes-4-pegs", "1-4", "head -n 18"), computed("4", 17, "moves,routes"));
  EXPECT_EQ(stored("routes-5-pegs", "1-4", "head -n 17"), computed("5", 16, "moves,routes"));
  EXPECT_EQ(stored("routes-6-pegs", "1-4", "head -n 16"), computed("6", 15, "moves,routes"));
  EXPECT_EQ(stored("routes-7-pegs", "1-4", "head -n 12"), computed("7", 11, "moves,routes"));
  EXPECT_EQ(stored("routes-8-pegs", "1-4", "head -n 11"), computed("8", 10, "moves,routes"));
  EXPECT_EQ(stored("layers-4-pegs", "1-4", "head -n 16"),
            computed("4", 15, "farthest,widest_layer"));
}

TEST(StoredResults, SecondOpinionsAreTheRowsOfTheTables) {
  std::istringstream rows(stored("second-opinions", "1-4", "tail -n +2 | tr , ' '"));
  int compared = 0;
  for (std::string name, disks, moves, routes; rows >> name >> disks >> moves >> routes;
       ++compared) {
    EXPECT_THAT(stored(name, "2-", "grep ^" + disks + ","),
                HasSubstr(fmt::format(",{},{},", moves, routes)))
        << name;
  }
  EXPECT_GT(compared, 0);
}

// Korf (AAAI 2004), and Korf and Felner (IJCAI 2007); the farthest positions are OEIS A382111.
TEST(StoredResults, LayersAreThePublishedOnes) {
  EXPECT_EQ(stored("layers-4-pegs", "2-4", "sed -n 15,21p"),
            "14,113,14368482\n15,130,48286104\n16,161,162989898\n17,193,572584122\n"
            "18,225,1994549634\n19,257,6948258804\n20,294,23513260170\n");
}

TEST(StoredResultsSlow, QuickRestrictedRowsAreComputedAgain) {
  for (const std::string& name : tables_in("restricted/")) {
    const nlohmann::json notes = notes_of(name);
    const Finished table =
        run_hanoi({"table", "--pegs", "4", "--disks", "1..8", "--rules", notes.at("rules"),
                   "--from", notes.at("from_peg"), "--to", notes.at("to_peg"), "--columns",
                   "moves,routes,evidence", "--format", "csv", "--deep"});
    EXPECT_EQ(stored(name, "1-", "head -n 9"), table.out) << table;
  }
}

// The terms of each entry in the On-Line Encyclopedia of Integer Sequences, from 11 disks to the
// end of the entry or of our table. The searches' own tests have the first terms.
TEST(StoredResults, RestrictedMovesAreThePublishedOnes) {
  const auto moves = [](const std::string& name, int disks) {
    return stored("restricted/" + name, "6",
                  "sed -n 12," + std::to_string(disks + 1) + "p | paste -sd' '");
  };
  // A291877
  EXPECT_EQ(moves("star-AB", 22), "153 198 255 318 399 480 579 700 835 1012 1201 1428\n");
  // A291876
  EXPECT_EQ(moves("star-BC", 26),
            "206 260 324 396 492 600 728 872 1034 1226 1442 1698 1986 2310 2694 3126\n");
  // A160002
  EXPECT_EQ(moves("row-AD", 23), "449 572 749 980 1261 1560 1903 2328 2889 3562 4377 5276 6247\n");
  // A338024, A292764 and A338089
  EXPECT_EQ(moves("cycle-AB", 21),
            "1519 2576 4381 7434 12603 21380 36265 61486 104263 176808 299797\n");
  EXPECT_EQ(moves("cycle-AC", 21),
            "1790 3040 5162 8756 14854 25192 42722 72444 122846 208304 353210\n");
  EXPECT_EQ(moves("cycle-AD", 21),
            "1981 3364 5711 9690 16433 27872 47267 80150 135909 230460 390775\n");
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
    EXPECT_EQ(verdict.at("moves").get<std::string>() + "\n",
              stored(name, "6", "sed -n " + std::to_string(disks + 1) + "p"));
  };
  for (int disks = 24; disks <= std::stoi(stored("restricted/row-AD", "2", "tail -n 1")); ++disks) {
    check("row-AD", disks);
  }
  check("star-AB", 30);
}

TEST(StoredResults, TheResultsPageGivesTheRowsOwnTerms) {
  const std::string page = contents_of(source_path("docs/results.md"));
  std::istringstream rows(stored("restricted/row-AD", "2,6", "tail -n +24 | tr , ' '"));
  for (std::uint64_t disks = 0, moves = 0; rows >> disks >> moves;) {
    EXPECT_THAT(page, HasSubstr("| " + std::to_string(disks) + " | " + with_commas(moves) + " |"));
  }
}

// A338024, A292764 and A338089 conjecture it. The program never uses it.
TEST(StoredResults, TheCycleKeepsToItsConjecturedRecurrence) {
  for (const std::string name : {"cycle-AB", "cycle-AC", "cycle-AD"}) {
    std::istringstream rows(stored("restricted/" + name, "6", "tail -n +2"));
    std::vector<std::uint64_t> a = {0};
    for (std::uint64_t moves = 0; rows >> moves;) {
      a.push_back(moves);
    }
    ASSERT_EQ(a.size(), 65) << name;
    for (std::size_t n = 12; n < a.size(); ++n) {
      EXPECT_EQ(a[n], a[n - 1] + a[n - 2] + a[n - 3] - 2 * a[n - 5]) << name << ", " << n;
    }
  }
}

}  // namespace
}  // namespace hanoi::test
