// Answers that explain their steps: runs of moves are one list until they start again.
#include <fmt/format.h>
#include <gmock/gmock.h>

#include <random>
#include <string>
#include <vector>

#include "play/outcome.hpp"

namespace hanoi {
namespace {

TEST(Joins, NeedOneNotationThatNamesTheSource) {
  expect_verdict("optimal", {"A -> B\nSo far so good.\nA -> C\nOne more.\nB -> C",
                             "[1, 0, 1]\nGood.\n[2, 0, 2]\nGood.\n[1, 1, 2]",
                             "from,to\nA,B\nSecond half\nfrom,to\nA,C\nB,C",
                             "Move disk 1 from A to B\nWell.\n### Move 2 disks from A to C\nThus:\n"
                             "Move disk 2 from A to C\nMove disk 1 from B to C"});
  expect_outcomes({{"1 to B\nGood.\n2 to C\n1 to C", "a second list"},
                   {"1 to 2\nGood.\n1 to 3\n2 to 3", "a second list"},
                   {"A -> B\nGood.\nMove disk 2 from A to C", "a second list"},
                   {"[[1,0,1]]\nGood.\n[[2,0,2],[1,1,2]]", "a second list"},
                   {"[[1,0,1]]\nGood.\n[2,0,2]\n[1,1,2]", "a second list"},
                   {"AB\nGood.\nAC\nGood.\nBC", "joined 3 runs of moves, at lines 3, 5"}});
}

TEST(Joins, EndWhereTheMovesStartAgain) {
  // These reach the goal, break a rule, do not allow the next move, are cut off or count anew.
  for (const std::string draft :
       {"AB AC BC", "AC AC", "AB", "AC CA\n...", "1) AC\n2) CA\n7) AA", "5) AC\n6) CA"}) {
    const std::string text = draft + "\nAgain.\nMove 1: AB\nGood.\nMove 2: AC\nMove 3: BC";
    expect_outcomes({{text, "a second list"}});
    expect_verdict("optimal", {text}, {.pick = Pick::last});
  }
  expect_verdict("optimal", {"AB\nGood.\nAC BC\nOr:\nAC\nGood.\nAB"}, {.pick = Pick::first});
  // No list could start with the last move, so it spoils the one before.
  for (const Pick pick : {Pick::first, Pick::last}) {
    expect_verdict("unfinished", {"AB AC BC\nAnd for luck:\nCA"}, {.pick = pick});
  }
}

TEST(Joins, CheckWhatStandsBetweenTheRuns) {
  const auto around = [](const char* between) {
    return fmt::format(
        "Move disk 1 from A to B\nGood.\n{}\nOnward.\nMove disk 2 from A to C\nMove disk 1 from B "
        "to C",
        between);
  };
  expect_verdict("optimal", {around("A: [2] B: [1]"), around("2/1/")});
  expect_verdict("illegal", {around("A: [2] C: [1]"), around("2//1")});
  expect_verdict("malformed", {around("Move the big one from A to B"), around("..."),
                               around("We also move disk 2 from A to B here.")});
  const std::string hidden = "\nWell.\nWe move disk 1 from C to A.\nWell.\n";
  for (const auto pick : {std::optional<Pick>(), {Pick::first}, {Pick::last}}) {
    expect_verdict("malformed", {hidden + around(""), around("") + hidden}, {.pick = pick});
  }
  // These numbers may be disks, and then the route is illegal.
  expect_verdict("malformed", {"Move 2: A -> B\nGood.\nMove 1: A -> C\nGood.\nMove 2: B -> C"});
}

TEST(Joins, AreCutOffAtAStepWithNoMove) {
  const std::string steps = "1. AB\nGood.\n2. AC\nGood.\n3. BC\nGood.\n";
  expect_verdict("unfinished", {steps + "4.", steps + "**Step 4:**\n"});
  expect_verdict("optimal", {steps + "**Step 4:**\nWe are done."});
}

TEST(Joins, ScoreOnlyLinesThatSolveThePuzzle) {
  std::mt19937 random(3);
  const LabelledPuzzle puzzle = read_puzzle({.disks = 2});
  int scored = 0;
  for (int trial = 0; trial < 1000; ++trial) {
    std::vector<Move> route = {{1, 0, 1}, {2, 0, 2}, {1, 1, 2}};
    const auto below = [&](std::size_t end) { return static_cast<int>(random() % end); };
    for (int faults = below(3); faults > 0; --faults) {
      const auto at =
          route.insert(route.begin() + below(route.size() + 1), {1 + below(2), below(3), below(3)});
      if (below(3) == 0 && at != route.begin()) {
        route.erase(at - 1);
      }
    }
    std::string text;
    for (const Move& move : route) {
      text += fmt::format("Move disk {} from {} to {}.\n{}\n", move.disk, peg_name(move.from),
                          peg_name(move.to), below(2) == 0 ? "That makes room." : "");
    }
    const Replay whole = replay(puzzle, text);
    ASSERT_EQ(whole.solves(),
              play_route(puzzle.puzzle, route).solves && whole.verdict != Verdict::malformed)
        << text;
    for (const Pick pick : {Pick::first, Pick::last}) {
      if (const Replay part = replay(puzzle, text, {.pick = pick}); part.solves()) {
        const auto moves = std::span(route).subspan(part.first_line / 2,
                                                    (part.last_line - part.first_line) / 2 + 1);
        ASSERT_TRUE(play_route(puzzle.puzzle, moves).solves) << text;
        ASSERT_TRUE(pick == Pick::first ? moves.data() == route.data()
                                        : &moves.back() == &route.back())
            << text;
        ++scored;
      }
    }
  }
  EXPECT_GT(scored, 600);
}

}  // namespace
}  // namespace hanoi
