#include "hanoi/oracle/stored_results.hpp"

#include <gtest/gtest.h>

#include <filesystem>
#include <string>

#include "hanoi/io/files/files.hpp"

namespace hanoi {
namespace {

TEST(StoredResults, HoldPublishedTermsAndNothingElse) {
  EXPECT_EQ(stored_result(Quantity::moves, Task(4), 28), Count(769));
  EXPECT_EQ(stored_result(Quantity::routes, Task(4), 4), Count(22));
  EXPECT_EQ(stored_result(Quantity::farthest, Task(4), 15), Count(130));
  EXPECT_EQ(stored_result(Quantity::moves, read_task({.rules = "row"}, 4), 18), Count(2328));
  EXPECT_EQ(stored_result(Quantity::moves, Task(4), 500), std::nullopt);
  EXPECT_EQ(stored_result(Quantity::moves, read_task({.rules = "row"}, 5), 3), std::nullopt);
  EXPECT_EQ(stored_result(Quantity::frame_stewart, Task(4), 3), std::nullopt);
}

TEST(StoredResults, EqualASearchWhateverThePegsAreCalled) {
  Oracle oracle;
  for (const char* rules :
       {"all", "row", "star", "ring", "cycle", "AD,DC,CB,BA", "AC,CA,CB,BC,BD,DB"}) {
    for (int from = 0; from < 4; ++from) {
      for (int to = 0; to < 4; ++to) {
        if (from == to) {
          continue;
        }
        const Task task(4, read_task({.rules = rules}, 4).rules(), from, to);
        for (const Quantity quantity : {Quantity::moves, Quantity::routes}) {
          EXPECT_EQ(stored_result(quantity, task, 5), oracle.get(quantity, task, 5).value)
              << task.name();
        }
      }
    }
  }
}

TEST(StoredResults, KnowTheirOwnTables) {
  int tables = 0;
  for (const auto& file :
       std::filesystem::recursive_directory_iterator(HANOI_SOURCE_DIR "/data/results")) {
    if (file.path().extension() == ".csv" && file.path().stem() != "second-opinions") {
      const std::string bytes = read_file(file.path(), 1 << 24);
      EXPECT_TRUE(is_stored_table(bytes)) << file;
      EXPECT_FALSE(is_stored_table(bytes + "4,99,1\n")) << file;
      ++tables;
    }
  }
  EXPECT_GT(tables, 0);
  EXPECT_FALSE(is_stored_table(""));
}

}  // namespace
}  // namespace hanoi
