#include <gmock/gmock.h>

#include <set>

#include "hanoi/play/random_puzzles.hpp"
#include "plain_distances.hpp"
#include "support/process.hpp"

namespace hanoi {
namespace {

using testing::HasSubstr;

TEST(RandomPuzzles, AreAllThereAreOfALengthAndNoMore) {
  std::mt19937 random(1);
  for (std::uint64_t seed = 0; seed < 6; ++seed) {
    const int pegs = 3 + static_cast<int>(seed % 2);
    const Position goal = random_position(seed, pegs, 3);
    const Rules rules = seed < 2 ? Rules() : random_rules(pegs, random);
    std::set<std::string> wanted;
    for (const auto& [start, distance] : distances_to(goal, rules)) {
      if (distance >= 1 && distance <= 3) {
        wanted.insert(start);
      }
    }
    RandomRequest request{seed, static_cast<int>(wanted.size()), pegs, 3, rules, goal};
    request.moves = {1, 3};
    Oracle oracle;
    std::set<std::string> drawn;
    for (const Puzzle& puzzle : random_puzzles(request, oracle)) {
      drawn.insert(write_position(puzzle.start()));
    }
    EXPECT_EQ(drawn, wanted);
    ++request.count;
    EXPECT_THAT([&] { random_puzzles(request, oracle); },
                testing::ThrowsMessage<LimitError>(
                    HasSubstr("only " + std::to_string(wanted.size()) + " of")));
  }
}

TEST(RandomPuzzlesSlow, FindTheFewStartsThatAreFarthest) {
  Oracle oracle;
  const Count all = oracle.get(Quantity::farthest_count, 4, 10).value.value();
  RandomRequest request{
      .count = static_cast<int>(all.to_double()), .pegs = 4, .disks = 10, .goal_peg = 0};
  request.moves = {49, 49};
  EXPECT_EQ(random_puzzles(request, oracle).size(), all);
  ++request.count;
  EXPECT_THROW(random_puzzles(request, oracle), LimitError);
}

TEST(RandomPuzzles, HaveNearEndsAmongManyDisks) {
  Oracle oracle;
  const std::vector<Puzzle> puzzles = random_puzzles(
      {.count = 20, .pegs = 4, .disks = 60, .moves = std::pair<Count, Count>(20, 30)}, oracle);
  ASSERT_EQ(puzzles.size(), 20U);
  for (const Puzzle& puzzle : puzzles) {
    EXPECT_EQ(puzzle.disks(), 60);
    EXPECT_THAT(Oracle().minimum(puzzle).value, testing::AllOf(testing::Ge(20U), testing::Le(30U)));
  }
}

TEST(RandomCommand, KeepsAnEmptyLastPeg) {
  EXPECT_EQ(test::run_shell("hanoi random --pegs 4 --disks 4 --seed 1 | hanoi solve --count").out,
            "8\n");
}

TEST(RandomCommand, GivesDifferentPuzzlesOrExitsThree) {
  EXPECT_EQ(test::run_shell("hanoi random --disks 1 --to random --count 9 | sort -u | wc -l").out,
            "9\n");
  for (const std::string flags : {"--disks 1 --to random --count 10", "--disks 3 --moves 8..9",
                                  "--disks 100000 --count 1000"}) {
    const test::Finished refused = test::run_shell("hanoi random " + flags);
    EXPECT_EQ(refused.status, 3) << refused;
    EXPECT_EQ(refused.out, "");
  }
  for (const std::string flags :
       {"--moves 3..2", "--moves x", "--to 21// --disks 3", "--to D", "--count 0"}) {
    EXPECT_EQ(test::run_shell("hanoi random " + flags).status, 2) << flags;
  }
}

TEST(RandomCommand, WritesRecordsThatValidateChecks) {
  const std::string records =
      "hanoi random --pegs 4 --disks 5 --rules row --to random --count 5 --moves 9 --format json";
  const test::Scratch folder;
  const auto status = [&](const std::string& edit) {
    return test::run_shell(records + edit + " >p.jsonl; hanoi validate p.jsonl", folder.path())
        .status;
  };
  EXPECT_EQ(status(""), 0);
  EXPECT_EQ(status(R"( | sed '3s/"9"/"8"/')"), 1);
}

}  // namespace
}  // namespace hanoi
