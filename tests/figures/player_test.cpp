#include "hanoi/figures/player.hpp"

#include <gmock/gmock.h>

#include <numeric>
#include <random>

#include "hanoi/io/positions/read_puzzle.hpp"
#include "hanoi/search/search.hpp"

namespace hanoi::figures {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

std::string player_for(const Puzzle& puzzle) {
  static Oracle oracle;
  std::vector<int> labels(puzzle.disks());
  std::iota(labels.begin(), labels.end(), 1);
  return player_markup(puzzle, labels, oracle);
}

TEST(Player, TakesAShortestRouteBetweenRandomPositions) {
  std::mt19937 random(1883);
  for (int round = 0; round < 30; ++round) {
    const int pegs = 3 + round % 3;
    const auto position = [&] {
      std::vector<int> peg_of_disk(round % 6);
      for (int& peg : peg_of_disk) {
        peg = static_cast<int>(random() % pegs);
      }
      return Position(pegs, peg_of_disk);
    };
    const Puzzle puzzle{position(), position(), Rules()};
    EXPECT_THAT(player_for(puzzle), HasSubstr("max=\"" + search(puzzle).moves.to_string() + '"'))
        << round;
  }
}

TEST(Player, CallsARouteShortestOnlyWithEvidence) {
  EXPECT_THAT(player_for(Puzzle::classic(4, 60)),
              AllOf(HasSubstr("A shortest route"), HasSubstr("proved-formula")));
  EXPECT_THAT(player_for(Puzzle::classic(5, 40)),
              AllOf(HasSubstr("not proved shortest"), HasSubstr("upper-bound")));
}

TEST(Player, TellsTheSameStoryAsTheTables) {
  EXPECT_THAT(player_for(Puzzle::classic(5, 20)),
              AllOf(HasSubstr("shortest routes, which take 111 moves"), HasSubstr("both-searches"),
                    HasSubstr("stored-result"), Not(HasSubstr("not proved"))));
  // The largest disk stays, so this is a tower of five.
  EXPECT_THAT(player_for(read_puzzle({.from = "654321////", .to = "6////54321"}).puzzle),
              HasSubstr("one of 342 shortest routes"));
}

TEST(Player, NamesDudeneyOnlyForHisOwnPuzzle) {
  EXPECT_THAT(player_for(Puzzle::classic(4, 8)), HasSubstr("<h3>Dudeney’s 8 cheeses"));
  EXPECT_THAT(player_for(read_puzzle({.from = "87654321///", .to = "8765/4321//"}).puzzle),
              HasSubstr("<h3>8 disks on 4 pegs, from a tower on A to <code>8765/4321//</code>"));
}

}  // namespace
}  // namespace hanoi::figures
