// The tables in data/results/, which take too long to compute whole.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <sstream>
#include <string>

#include "hanoi/files/sha256.hpp"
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
                 columns, "--format", "csv"});
  EXPECT_EQ(table.status, 0) << table;
  return table.out;
}

TEST(StoredResults, AreAsTheProgramWroteThem) {
  for (const char* name : {"routes-4-pegs", "routes-5-pegs", "routes-6-pegs", "routes-7-pegs",
                           "routes-8-pegs", "layers-4-pegs"}) {
    const std::string path = source_path("data/results/") + name;
    EXPECT_THAT(contents_of(path + ".notes.json"), HasSubstr(sha256(contents_of(path + ".csv"))));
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
  std::istringstream rows(stored("second-opinions", "1-4", "tail -n +2"));
  int compared = 0;
  for (std::string row; std::getline(rows, row); ++compared) {
    EXPECT_THAT(stored("routes-" + row.substr(0, 1) + "-pegs", "1-4", "cat"),
                HasSubstr('\n' + row + '\n'));
  }
  EXPECT_GT(compared, 0);
}

// Korf (AAAI 2004), and Korf and Felner (IJCAI 2007); the farthest positions are OEIS A382111.
TEST(StoredResults, LayersAreThePublishedOnes) {
  EXPECT_EQ(stored("layers-4-pegs", "2-4", "sed -n 15,21p"),
            "14,113,14368482\n15,130,48286104\n16,161,162989898\n17,193,572584122\n"
            "18,225,1994549634\n19,257,6948258804\n20,294,23513260170\n");
}

}  // namespace
}  // namespace hanoi::test
