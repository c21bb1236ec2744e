// The searches against each other, and the checks that would notice if they differed.
#include <gmock/gmock.h>

#include <array>
#include <random>

#include "hanoi/core/position_text.hpp"
#include "hanoi/search/cross_check.hpp"
#include "hanoi/search/search.hpp"

namespace hanoi {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;

/// Leaves some pegs empty now and then, since those are the ones that symmetry acts on.
Position random_position(int pegs, int disks, std::mt19937& random) {
  const auto used = 1 + random() % pegs;
  const auto first = random() % pegs;
  std::vector<int> peg_of_disk(disks);
  for (int& peg : peg_of_disk) {
    peg = static_cast<int>((first + random() % used) % pegs);
  }
  return {pegs, peg_of_disk};
}

SearchOutcome by_one(const Puzzle& puzzle, const char* engine, Coverage coverage) {
  return search(puzzle, {.engine = engine, .coverage = coverage, .threads = 1});
}

void expect_agreement_on_random_pairs(int pegs, int disks, int pairs) {
  std::mt19937 random(100 * pegs + disks);
  for (int pair = 0; pair < pairs; ++pair) {
    const Position start = random_position(pegs, disks, random);
    const Puzzle puzzle(start, random_position(pegs, disks, random));
    SCOPED_TRACE(write_position(puzzle.start()) + " to " + write_position(puzzle.goal()));
    const SearchOutcome forward = by_one(puzzle, "forward", Coverage::complete);
    // With the ends swapped, the backward search spreads from the same position.
    const SearchOutcome backward =
        by_one({puzzle.goal(), puzzle.start()}, "backward", Coverage::complete);
    EXPECT_EQ(forward.moves, backward.moves);
    EXPECT_EQ(forward.routes, backward.routes);
    EXPECT_EQ(forward.searches[0].layers, backward.searches[0].layers);
  }
}

class Pegs : public testing::TestWithParam<int> {
 protected:
  /// A size that takes the backward search some hundredths of a second.
  static int small_disks() { return std::array{10, 8, 7, 6, 5, 5}[GetParam() - 3]; }
};
using PegsSlow = Pegs;

TEST_P(Pegs, SearchesAgreeOnRandomPairs) {
  for (int disks = 0; disks <= small_disks(); ++disks) {
    expect_agreement_on_random_pairs(GetParam(), disks, disks < small_disks() ? 10 : 3);
  }
}

TEST_P(PegsSlow, SearchesAgreeOnRandomPairsOfManyPages) {
  expect_agreement_on_random_pairs(GetParam(), small_disks() + 1, 4);
  expect_agreement_on_random_pairs(GetParam(), small_disks() + 2, 1);
}

TEST_P(Pegs, HalfwayEqualsCompleteBetweenAnyTwoTowers) {
  const int pegs = GetParam();
  for (int disks = 1; disks <= small_disks() + 1; ++disks) {
    const int from = disks % pegs;
    const int to = (from + 1 + disks / 2 % (pegs - 1)) % pegs;
    const Puzzle puzzle(Position::tower(pegs, disks, from), Position::tower(pegs, disks, to));
    const SearchOutcome complete = by_one(puzzle, "forward", Coverage::complete);
    for (const char* engine : {"forward", "backward"}) {
      const SearchOutcome halfway = by_one(puzzle, engine, Coverage::halfway);
      EXPECT_EQ(halfway.moves, complete.moves) << disks;
      EXPECT_EQ(halfway.routes, complete.routes) << disks;
    }
  }
}

INSTANTIATE_TEST_SUITE_P(Agreement, Pegs, testing::Range(3, max_search_pegs + 1));
INSTANTIATE_TEST_SUITE_P(Agreement, PegsSlow, testing::Range(3, max_search_pegs + 1));

using Results = std::vector<SearchResult>;

/// Checks two true results, after `plant` has spoiled them.
bool check_planted(int pegs, void (*plant)(Results& results)) {
  const Puzzle puzzle = Puzzle::classic(pegs, pegs == 5 ? 5 : 4);
  Results results = by_one(puzzle, "both", Coverage::complete).searches;
  plant(results);
  return cross_check(puzzle, results);
}

void expect_fault(int pegs, const char* cause, void (*plant)(Results& results)) {
  EXPECT_THAT([&] { check_planted(pegs, plant); }, ThrowsMessage<InternalError>(HasSubstr(cause)));
}

TEST(CrossCheck, CatchesPlantedDisagreements) {
  expect_fault(4, "forward 9, backward 10", [](Results& results) { results[1].moves += 1; });
  expect_fault(4, "forward 23, backward 22", [](Results& results) { *results[0].routes += 1; });
  expect_fault(4, "layer 2", [](Results& results) { ++results[1].layers[2]; });
  expect_fault(4, "number of layers", [](Results& results) { results[0].layers.pop_back(); });
  expect_fault(4, "farthest depth", [](Results& results) { *results[0].farthest += 1; });
  expect_fault(4, "positions at the farthest",
               [](Results& results) { *results[1].farthest_count += 1; });
  expect_fault(4, "forward 22, third 23", [](Results& results) {
    results[1].routes.reset();
    results.push_back({.engine = "third", .moves = 9, .routes = 23});
  });
  expect_fault(4, "not all 256", [](Results& results) { --results[1].positions; });
}

TEST(CrossCheck, HoldsEvenAgreedResultsToTheFormula) {
  const auto one_more = [](Results& results) { results[1].moves = results[0].moves += 1; };
  const auto one_fewer = [](Results& results) { results[1].moves = results[0].moves -= 1; };
  expect_fault(3, "proved minimum is 15", one_more);
  expect_fault(4, "proved minimum is 9", one_fewer);
  expect_fault(5, "Frame-Stewart needs only 11", one_more);
  EXPECT_TRUE(check_planted(5, one_fewer));
  EXPECT_FALSE(check_planted(5, [](Results& /*results*/) {}));
}

}  // namespace
}  // namespace hanoi
