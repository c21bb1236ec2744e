#include "hanoi/play/solve.hpp"

#include <gtest/gtest.h>

#include <algorithm>

#include "hanoi/checks/judge/inputs.hpp"
#include "hanoi/core/encoder.hpp"
#include "hanoi/formula/formula.hpp"
#include "hanoi/io/positions/read_puzzle.hpp"
#include "hanoi/play/board.hpp"
#include "hanoi/search/search.hpp"

namespace hanoi {
namespace {

std::vector<Move> moves_of(const Solution& solution) {
  std::vector<Move> moves;
  solution.for_each_batch(
      [&](std::span<const Move> batch) { moves.insert(moves.end(), batch.begin(), batch.end()); });
  return moves;
}

testing::AssertionResult solves_in(const Puzzle& puzzle, const Count& length) {
  const Solution solution(puzzle);
  const std::vector<Move> moves = moves_of(solution);
  if (play_route(puzzle, moves).solves && solution.length() == length && moves.size() == length) {
    return testing::AssertionSuccess();
  }
  return testing::AssertionFailure()
         << write_position(puzzle.start()) << " to " << write_position(puzzle.goal()) << ": "
         << moves.size() << " moves, said to be " << solution.length() << ", expected " << length;
}

SearchResult search_from_goal(const Puzzle& puzzle) {
  return search(puzzle,
                {.engine = "backward", .coverage = Coverage::complete, .count_routes = false})
      .searches.front();
}

/// No legal route is shorter than the minimum. So if as many routes have each length as the search
/// finds positions at that depth from the goal, every one of them is a shortest.
void expect_shortest_from_everywhere(const Position& goal) {
  const Encoder encoder(3, goal.disks());
  std::vector<std::uint64_t> routes_of_length;
  for (std::uint64_t start = 0; start < encoder.size(); ++start) {
    const Puzzle puzzle(encoder.decode(start), goal);
    const Solution solution(puzzle);
    const std::vector<Move> moves = moves_of(solution);
    ASSERT_TRUE(play_route(puzzle, moves).solves) << write_position(puzzle.start());
    ASSERT_EQ(solution.length(), moves.size());
    routes_of_length.resize(std::max(routes_of_length.size(), moves.size() + 1));
    ++routes_of_length[moves.size()];
  }
  const Position elsewhere = Position::tower(3, goal.disks(), (goal.peg_of(1) + 1) % 3);
  EXPECT_EQ(routes_of_length, search_from_goal({elsewhere, goal}).layers) << write_position(goal);
}

TEST(Solve, MatchesTheSearchForEveryPairUpToFiveDisks) {
  for (int disks = 1; disks <= 5; ++disks) {
    const Encoder encoder(3, disks);
    for (std::uint64_t goal = 0; goal < encoder.size(); ++goal) {
      expect_shortest_from_everywhere(encoder.decode(goal));
    }
  }
}

TEST(SolveSlow, MatchesTheSearchOnEveryInputOfTheChallenge) {
  for (int disks = 3; disks <= 9; ++disks) {
    expect_shortest_from_everywhere(Position::tower(3, disks, 2));
  }
}

TEST(Solve, MovesTowersInFrameStewartsNumber) {
  for (const int pegs : {3, 4, 5, 6, 9, 30}) {
    for (int disks = 1; disks <= (pegs == 3 ? 14 : 45); ++disks) {
      const Puzzle puzzle(Position::tower(pegs, disks, 1), Position::tower(pegs, disks, 0));
      ASSERT_TRUE(solves_in(puzzle, frame_stewart(pegs, disks)));
      ASSERT_EQ(Solution(puzzle).evidence() == Evidence::proved_formula,
                formula_evidence(pegs, disks) == Evidence::proved_formula);
    }
  }
}

TEST(Solve, SearchesBetweenOtherPositionsOnMorePegs) {
  for (std::uint64_t seed = 0; seed < 30; ++seed) {
    const int pegs = 4 + static_cast<int>(seed % 3);
    const Puzzle puzzle(random_position(seed, pegs, 5), random_position(seed + 100, pegs, 5));
    ASSERT_TRUE(solves_in(puzzle, search_from_goal(puzzle).moves));
    ASSERT_EQ(Oracle().minimum(puzzle).value, search_from_goal(puzzle).moves);
  }
}

TEST(Solve, LeavesSettledDisksOutOfTheSearch) {
  std::vector<int> start(200, 3);
  start[0] = 0;
  start[1] = 1;
  EXPECT_TRUE(solves_in({Position(4, start), Position::tower(4, 200, 3)}, 2));
}

TEST(Solve, JumpsToThePositionAfterAnyNumberOfMoves) {
  std::vector<Puzzle> puzzles = {Puzzle::classic(4, 12), Puzzle::classic(6, 20)};
  for (std::uint64_t seed = 0; seed < 20; ++seed) {
    puzzles.emplace_back(random_position(seed, 3, 7), random_position(seed + 100, 3, 7));
  }
  for (const Puzzle& puzzle : puzzles) {
    const Solution solution(puzzle);
    Board board(puzzle.start(), Rules());
    Count made;
    for (const Move& move : moves_of(solution)) {
      ASSERT_EQ(solution.position_after(made), board.position());
      board.play(move);
      made += 1;
    }
    EXPECT_EQ(solution.position_after(made), puzzle.goal());
    EXPECT_THROW(solution.position_after(made + 1), InputError);
  }
}

TEST(Solve, JumpsThroughTenThousandDisks) {
  const Solution solution(Puzzle::classic(3, 10'000));
  std::vector<int> halfway(10'000, 1);
  halfway.back() = 2;
  EXPECT_EQ(solution.position_after(Count(1) << 9'999), Position(3, halfway));
}

TEST(Solve, KnowsWhetherThePlanIsShortestFromProofsAndStoredResults) {
  EXPECT_EQ(Solution(Puzzle::classic(4, 50)).evidence(), Evidence::proved_formula);
  EXPECT_EQ(Solution(Puzzle::classic(5, 25)).evidence(), Evidence::stored_result);
  EXPECT_EQ(Solution(Puzzle::classic(5, 40)).evidence(), Evidence::upper_bound);
  Oracle oracle;
  const Solution searched(Puzzle::classic(5, 10), oracle, {.stored = false});
  EXPECT_EQ(searched.evidence(), Evidence::both_searches);
  EXPECT_EQ(searched.length(), 31);
}

TEST(Board, NamesTheBrokenRuleAndStaysAsItWas) {
  const Position start = read_puzzle({.from = "32/1/"}).puzzle.start();
  Board board(start, Rules());
  EXPECT_EQ(board.play({2, 0, 3}), BrokenRule::no_such_peg);
  EXPECT_EQ(board.play({1, 2, 0}), BrokenRule::empty_peg);
  EXPECT_EQ(board.play({4, 0, 2}), BrokenRule::no_such_disk);
  EXPECT_EQ(board.play({1, 0, 2}), BrokenRule::disk_elsewhere);
  EXPECT_EQ(board.play({3, 0, 0}), BrokenRule::disk_covered);
  EXPECT_EQ(board.play({2, 0, 1}), BrokenRule::larger_on_smaller);
  EXPECT_EQ(board.play({2, 0, 0}), std::nullopt);
  EXPECT_EQ(board.position(), start);
}

}  // namespace
}  // namespace hanoi
