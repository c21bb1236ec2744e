#include <fmt/format.h>
#include <gmock/gmock.h>

#include <cstdint>
#include <map>
#include <random>
#include <string>
#include <vector>

#include "hanoi/checks/judge/inputs.hpp"
#include "hanoi/core/errors.hpp"
#include "hanoi/play/replay.hpp"
#include "plain_distances.hpp"
#include "play/outcome.hpp"

namespace hanoi {
namespace {

/// Plays mostly good moves, chosen at random among equals, and holds the result to the search.
void expect_right_after_walk(const Position& start, const Position& goal, const Rules& rules,
                             const std::map<std::string, std::uint64_t>& distances,
                             std::mt19937& random) {
  const auto distance = [&](const Position& at) { return distances.at(write_position(at)); };
  const std::uint64_t minimum = distance(start);
  Position board = start;
  std::string list;
  std::uint64_t wasted = 0;
  for (std::uint64_t made = 1, moves = random() % (minimum + 3); made <= moves; ++made) {
    std::vector<Step> steps = steps_from(board, rules);
    if (board != goal && random() % (minimum + 2) != 0) {
      std::erase_if(steps, [&](auto& step) { return distance(step.position) >= distance(board); });
    }
    const Step& step = steps[random() % steps.size()];
    list += fmt::format("{} to {}\n", step.move.disk, peg_name(step.move.to));
    board = step.position;
    wasted = wasted == 0 && made + distance(board) > minimum ? made : wasted;
  }
  const Replay result = replay(
      read_puzzle(
          {.from = write_position(start), .to = write_position(goal), .rules = rules.name()}),
      list);
  const std::string all =
      rules.name() + ' ' + write_position(start) + " to " + write_position(goal) + '\n' + list;
  ASSERT_EQ(result.minimum.value_or(Minimum{}).moves, minimum) << all;
  ASSERT_EQ(result.remaining, Count(distance(board))) << all;
  ASSERT_EQ(result.first_wasted_move, wasted) << all;
}

TEST(DistanceToGoal, AgreesWithAPlainSearch) {
  std::mt19937 random(1);
  for (std::uint64_t seed = 0; seed < 24; ++seed) {
    const int pegs = seed % 4 == 3 ? 4 : 3;
    const int disks = 1 + static_cast<int>(seed % (pegs == 3 ? 5 : 4));
    const Position goal = random_position(seed, pegs, disks);
    const auto distances = distances_to(goal, {});
    for (int walk = 0; walk < 30; ++walk) {
      expect_right_after_walk(random_position(random(), pegs, disks), goal, {}, distances, random);
    }
  }
}

TEST(DistanceToGoal, AgreesWithAPlainSearchUnderRandomRules) {
  std::mt19937 random(2);
  for (std::uint64_t seed = 0; seed < 30; ++seed) {
    const int pegs = 3 + static_cast<int>(seed % 3);
    const int disks = 7 - pegs;
    const Rules rules = random_rules(pegs, random);
    const Position goal = random_position(seed, pegs, disks);
    const auto distances = distances_to(goal, rules);
    for (int walk = 0; walk < 10; ++walk) {
      expect_right_after_walk(random_position(random(), pegs, disks), goal, rules, distances,
                              random);
    }
  }
}

TEST(DistanceToGoal, WastesNothingOnEitherOfTwoShortestRoutes) {
  const LabelledPuzzle puzzle = read_puzzle({.from = "2/1/", .to = "1/2/"});
  for (const char* list : {"1 to C\n2 to B\n1 to A", "2 to C\n1 to A\n2 to B"}) {
    EXPECT_EQ(replay(puzzle, list).first_wasted_move, 0) << list;
  }
}

TEST(DistanceToGoal, CountsPastSixtyFourBits) {
  const Replay result = replay(read_puzzle({.disks = 100}), "1 to B\n2 to C\n1 to A\n5 to A");
  EXPECT_EQ(result.verdict, Verdict::illegal);
  EXPECT_EQ(result.remaining, (Count(1) << 100) - 3);
  EXPECT_EQ(result.first_wasted_move, 3);
}

TEST(DistanceToGoal, IsUnknownForAMalformedListOrALargePuzzle) {
  for (const Replay& result : {replay(read_puzzle({.disks = 2}), "1 too B"),
                               replay(read_puzzle({.disks = 50, .pegs = 5}), "1 to B")}) {
    EXPECT_FALSE(result.remaining || result.first_wasted_move) << result.reason;
  }
}

TEST(DistanceToGoal, IsKeptApartForEachRulesAndGoal) {
  Oracle oracle;
  const auto distance = [&](const char* rules, int to) {
    return oracle
        .minimum({Position::tower(3, 11, 0), Position::tower(3, 11, to), Rules::named(rules, 3)})
        .value;
  };
  EXPECT_EQ(distance("all", 2), 2'047);
  EXPECT_EQ(distance("row", 2), 177'146);
  EXPECT_EQ(distance("star", 2), 177'146 / 2);
  // OEIS A005665 and A005666, by their recurrences.
  EXPECT_EQ(distance("cycle", 1), 49'919);
  EXPECT_EQ(distance("cycle", 2), 68'191);
}

TEST(DistanceToGoal, FindsAWastedMoveAtEitherEndOfAStretch) {
  const LabelledPuzzle puzzle = read_puzzle({.disks = 17});
  const std::string route = text_of(puzzle, Notation::pairs);
  for (const std::size_t wasted : {65'536, 65'537}) {
    // Each line has four bytes, and the peg that a disk has just gone to has a top disk.
    const std::string before = route.substr(0, 4 * (wasted - 1));
    const std::string idle = fmt::format("{0} {0}\n", before[before.size() - 2]);
    EXPECT_EQ(replay(puzzle, before + idle + route.substr(before.size())).first_wasted_move,
              wasted);
  }
}

TEST(Remaining, IsExactForVeryManyDisks) {
  constexpr int disks = 20'000;
  const Count minimum = (Count(1) << disks) - 1;
  EXPECT_EQ(replay(read_puzzle({.disks = disks}), "1 to B").remaining, minimum - 1);
}

}  // namespace
}  // namespace hanoi
