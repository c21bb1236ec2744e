// Which lines are the list, and what is said of the others.
#include <fmt/format.h>
#include <gmock/gmock.h>

#include <string>

#include "play/outcome.hpp"

namespace hanoi {
namespace {

std::pair<std::uint64_t, std::uint64_t> lines_of(std::string_view text,
                                                 const ReplayOptions& options = {}) {
  const Replay result = replay(read_puzzle({.disks = 2}), text, options);
  return {result.first_line, result.last_line};
}

TEST(Lists, AreEndedByOtherTextAlone) {
  for (const std::string between :
       {"", "```", "```text", "-", "---", "**Step 2:**", "2/1/", "Now: A: [2]"}) {
    const std::string text = "1 to B\n" + between + "\n2 to C\n1 to C";
    expect_verdict("optimal", {text});
  }
  for (const std::string between : {"banana", "Final answer:", "# Final answer", "<answer>"}) {
    const std::string text = "1 to B\n" + between + "\n2 to C\n1 to C";
    expect_outcomes({{text, "malformed: line 3: a second list starts here"}});
    expect_verdict("optimal", {text}, {.pick = Pick::all});
    expect_verdict("unfinished", {text}, {.pick = Pick::first});
    expect_verdict("illegal", {text}, {.pick = Pick::last});
  }
}

TEST(Lists, ArePickedInEveryPairOfNotations) {
  for (const Notation one : notations) {
    for (const Notation other : notations) {
      const std::string right = text_of(read_puzzle({.disks = 2}), one);
      const std::string wrong = text_of(read_puzzle({.disks = 2, .to = "B"}), other);
      const std::string text = fmt::format("{}Or rather:\n{}", right, wrong);
      expect_verdict("malformed", {text});
      expect_verdict("optimal", {text}, {.pick = Pick::first});
      const bool needs_flag = other == Notation::positions && one != other;
      expect_verdict(needs_flag ? "malformed" : "wrong-peg", {text}, {.pick = Pick::last});
      expect_verdict("wrong-peg", {text}, {.notation = other, .pick = Pick::last});
      // "1 3" is a disk and a peg, if the challenge's notation is asked for.
      if (one != other && (one != Notation::challenge || other != Notation::pairs)) {
        expect_verdict("optimal", {text}, {.notation = one, .pick = Pick::last});
      }
    }
  }
}

TEST(Lists, SayWhichLinesWereScored) {
  EXPECT_THAT(lines_of("So:\n\n1 to B\n\n2 to C\n1 to C\n\nDone"), testing::Pair(3, 6));
  EXPECT_THAT(lines_of("So:\n[\n [1, 0, 1],\n [2, 0, 2]\n]\nDone"), testing::Pair(2, 5));
  EXPECT_THAT(lines_of("AB\nAB\nAB"), testing::Pair(1, 2));
  EXPECT_THAT(lines_of("AB\nNo.\nAB", {.pick = Pick::last}), testing::Pair(3, 3));
  EXPECT_THAT(lines_of("AB\nNo.\nAC", {.pick = Pick::all}), testing::Pair(1, 3));
  EXPECT_THAT(lines_of(""), testing::Pair(0, 0));
}

TEST(Lists, MayOpenALineWithALabel) {
  expect_verdict("optimal", {"How many disks (1-9)? 1 2\n1 3\n2 3", "Part 2: route = AB AC BC",
                             "Solution for 2 disks: 1 to B\n2 to C\n1 to C",
                             "Schritt 1: A -> B\nSchritt 2: A -> C\nSchritt 3: B -> C",
                             "Pegs: 1, 2, 3\nAB AC BC", "Q: Solve it.\nA: 1 to B, 2 to C, 1 to C"});
  expect_verdict("malformed", {"So 1 to C, then: 1 to B\n2 to C\n1 to C",
                               "Scheibe 2: A -> B\nScheibe 1: A -> C\nScheibe 2: B -> C"});
}

TEST(Lists, AreNotFoundInCodeOrInANamedStack) {
  for (const char* code : {"total = a + c;", "a + c", "d = A - C", "x = a * c", "ok = a > c",
                           "p = a->c;", "n = 1, 3"}) {
    EXPECT_EQ(replay(read_puzzle({.disks = 1}), code).verdict, Verdict::malformed) << code;
  }
  expect_verdict("optimal",
                 {"move = A -> B\nmove = A -> C\nmove = B -> C", "[1 0 1]\n[2 0 2]\n[1 1 2]",
                  "Source: [2, 1]\nAB AC BC\n- Right peg: [ 2 1 ]"});
  expect_verdict("malformed", {"Zug: [2, 1]\nZug: [1, 2]\nZug: [1, 3]\nZug: [2, 3]"});
}

TEST(Lists, AreNeverInsideThinking) {
  const std::string right = "\nAB AC BC\n";
  for (const auto pick : {std::optional<Pick>(), {Pick::first}, {Pick::last}, {Pick::all}}) {
    expect_verdict("malformed",
                   {"<think>" + right + "</think>No idea.", "<think>" + right, right + "</think>",
                    "<Thinking>[[1,0,1],[2,0,2],[1,1,2]]</Thinking>"},
                   {.pick = pick});
    expect_verdict("optimal",
                   {"<think>2 to C [[1, 0</think>AB AC BC", "2 to C\nNo.\nAC</think>" + right,
                    "[[2, 0, 2], [1</think>" + right, right + "<think>CA</think>"},
                   {.pick = pick});
  }
}

TEST(Lists, NeverReachTheGoalIfCutOffInAFurtherMove) {
  // The route goes on past the goal, so each cut inside its last move leaves the goal on the board.
  for (const auto& [solved, further] : std::vector<std::pair<std::string, std::string>>{
           {"1 to B\n2 to C\n1 to C\n", "1 to A"},
           {"Move disk 1 from A to B\nMove disk 2 from A to C\nMove disk 1 from B to C\n",
            "Move disk 1 from C to A"},
           {"1. A -> B\n2. A -> C\n3. B -> C\n", "4. C -> A"},
           {"1 2\n1 3\n2 3\n", "1 2"},
           {"AB AC BC ", "CA"},
           {"AB\nAC\nBC\n", "CA"},
           {"move = [1,0,1]\nmove = [2,0,2]\nmove = [1,1,2]\n", "move = [1,2,0]"},
           {"move,from,to\n1,A,B\n2,A,C\n3,B,C\n", "4,C,A"},
           {"{\"disk\":1,\"to\":2}\n{\"disk\":2,\"to\":3}\n{\"disk\":1,\"to\":3}\n",
            R"({"disk":1,"to":1})"},
           {"21//\n2/1/\n/1/2\n//21\n", "1//2"},
           {"[[1,0,1],[2,0,2],[1,1,2]", ",[1,2,0]]"}}) {
    for (std::size_t size = 1; size <= further.size(); ++size) {
      const std::string text = solved + further.substr(0, size);
      EXPECT_FALSE(replay(read_puzzle({.disks = 2}), text, {.pick = Pick::last}).solves()) << text;
    }
  }
  expect_verdict("unfinished", {"d1>B\nd2>C\nd1>C\nd1>", "d1>B d2>C d1>C d1"},
                 {.pattern = "d{disk}>{to}"});
}

TEST(Lists, AreMalformedIfALineThatTouchesThemHoldsAMove) {
  const std::string solved = "1 to B\n2 to C\n1 to C\n";
  for (const std::string line :
       {"1 too A", "-1 to A", "Then try 1 to A.", "1 to A and back", "1 to A (and back)"}) {
    expect_outcomes({{fmt::format("{}\n\n{}", line, solved), "malformed: line 1"},
                     {fmt::format("{}\n{}", solved, line), "malformed: line 5"}});
  }
  expect_verdict("malformed",
                 {"1 to B and back to A", "A -> B and back, A -> C", R"(["A to B and back"])",
                  R"(["A to B # and back"])", "from,to\nA,B and back", "AB AC BC\nCA for luck",
                  "Move disk 1 from A to B\nMove the large disk to C"});
  for (const char* last : {"2 to C, of course", "Move disk 1 from", "Move the big disk from A to C",
                           "[1,0,2], [2,0", "[['left', 'right']]"}) {
    expect_verdict("malformed", {solved + "No:\n" + last}, {.pick = Pick::last});
  }
  expect_verdict(
      "optimal",
      {"This is how we move the tower from A to C.\nA -> B, A -> C, B -> C",
       "Move disk 1 from A to B\nMove back disk 2 from A to C\nMove disk 1 from B back to C"});
}

TEST(Lists, HaveANoteForAllThatWasPassedOver) {
  expect_outcomes(
      {{"disk,origin,to,empty\n1,C,B,\n2,B,C,\n1,A,C,", "ignored the columns or keys \"origin\""},
       {R"([{"disk":1,"form":"C","to":"B"}])", "keys \"form\""},
       {R"({"disk":1,"form":"C","to":"B"})", "keys \"form\""},
       {"1 to B\n2 to C (twice)",
        "beside the moves on 1 line, starting with \"2 to C (twice)\" at line 2"},
       {"1 to B # no, to A", "beside the moves"},
       {"[[1,0,1],\n# ... 100 more moves\n[2,0,2]]", "100 more moves\" at line 2"},
       {"[[1,0,1] /* then back */]", "\"/* then back */\" at line 1"},
       {"Hello\nAB AC BC\n<undo>", "passed over 2 lines of other text, starting at line 1"}});
}

TEST(StepNumbers, MustCountUpWhereTheyCouldBeDisks) {
  expect_verdict("optimal",
                 {"Move 1: A -> B\nMove 2: A -> C\nMove 3: B -> C", "0. AB 1. AC 2. BC",
                  "7) AB\n8) AC\n9) BC", "1. AB\n1. AC\n1. BC", "3. 1 to B\n3. 2 to C\n3. 1 to C"});
  expect_verdict("malformed",
                 {"Move 1: A -> B\nMove 2: A -> C\nMove 1: B -> C", "2. AB\n1. AC\n2. BC",
                  "1. AB 2. AC 4. BC", R"(["2: A->B", "1: A->C"])"});
}

TEST(Tables, TakeTheAliasesOfHeadingsAndTheUsersOwn) {
  expect_verdict("illegal", {"ring,from,to\n2,A,B", R"([{"cheese": 2, "src": "A", "goal": "B"}])"});
  const std::string table = "Scheibe;von;nach\n1;A;B\n2;A;C\n1;B;C";
  expect_verdict("optimal", {table}, {.map = {"scheibe=disk", "von=from", "nach=to"}});
  expect_verdict("illegal", {table}, {.map = {"scheibe=disk", "von=to", "nach=from"}});
  expect_verdict("optimal", {"ring,from,to\n2,A,B\n2,A,C\n2,B,C"}, {.map = {"ring=ignore"}});
  EXPECT_THROW(outcome_of(table, {.map = {"von=routes"}}), InputError);
  expect_verdict("optimal", {"The format is [disk, from, to]:\n1 to B\n2 to C\n1 to C",
                             "Each is [disk, from, to]:\n[1, 0, 1]\n[2, 0, 2]\n[1, 1, 2]"});
}

}  // namespace
}  // namespace hanoi
