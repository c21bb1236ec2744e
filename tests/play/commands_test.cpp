#include <gmock/gmock.h>

#include <algorithm>

#include "support/process.hpp"

namespace hanoi::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::StartsWith;

TEST(SolveCommand, ReadsTheChallengesLines) {
  for (const char* input : {"21\n\n\n", "21", "21\r\n\r\n\r\n"}) {
    const Finished solved = run_hanoi({"solve"}, input);
    EXPECT_EQ(solved.status, 0);
    EXPECT_EQ(solved.out, "1 to B\n2 to C\n1 to C\n");
    EXPECT_EQ(solved.err, "");
  }
}

TEST(SolveCommand, GivesTheKnownLengths) {
  const std::vector<std::pair<std::string, std::string>> cases = {
      {"--from 52/31/4", "30"},         {"--from 6/75/321", "40"},
      {"--from 3//21 --to 21//3", "5"}, {"--from 2/1/ --to 1/2/", "3"},
      {"--disks 9 --pegs 4", "41"},     {"--from 6/543/21/ --to 321/6//54", "10"}};
  for (const auto& [puzzle, moves] : cases) {
    EXPECT_EQ(run_shell("hanoi solve --count " + puzzle).out, moves + "\n");
    std::string pipeline = "hanoi solve " + puzzle;
    pipeline += " | hanoi replay " + puzzle;
    EXPECT_THAT(run_shell(pipeline).out, StartsWith("optimal: " + moves + " moves"));
  }
  EXPECT_EQ(run_hanoi({"solve", "--disks", "100", "--count"}).out,
            "1267650600228229401496703205375\n");
}

TEST(SolveCommand, WarnsOfAGapAndKeepsTheLabels) {
  const Finished solved = run_hanoi({"solve"}, "6\n75\n321\n");
  EXPECT_EQ(solved.status, 0);
  EXPECT_EQ(std::count(solved.out.begin(), solved.out.end(), '\n'), 40);
  EXPECT_THAT(solved.out, HasSubstr("7 to C"));
  EXPECT_THAT(solved.err, HasSubstr("no disk 4"));
}

TEST(SolveCommand, SaysWhenARouteIsNotProvedShortest) {
  EXPECT_THAT(run_shell("hanoi solve --disks 30 --pegs 5").err, HasSubstr("not proved shortest"));
  EXPECT_EQ(run_shell("hanoi solve --disks 30 --pegs 4").err, "");
}

TEST(SolveCommand, PrintsThePositionAfterSomeMoves) {
  EXPECT_EQ(run_shell("hanoi solve --disks 3 --after 4").out, "/21/3\n");
  EXPECT_EQ(run_shell("hanoi solve --disks 3 --after 8").status, 2);
  EXPECT_EQ(run_shell("hanoi solve --disks 3 --after -1").status, 2);
}

TEST(SolveCommand, StreamsARouteThatNeverEnds) {
  const Finished start = run_shell("hanoi solve --disks 10000 | head -n 2");
  EXPECT_EQ(start.out, "1 to B\n2 to C\n");
  EXPECT_EQ(start.err, "");
}

TEST(SolveCommand, RefusesBadPositionsAndSearchesOverTheBudget) {
  const Finished bad = run_hanoi({"solve"}, "3\n12\n\n");
  EXPECT_EQ(bad.status, 2);
  EXPECT_EQ(bad.out, "");
  EXPECT_THAT(bad.err, AllOf(HasSubstr("peg B"), HasSubstr("disk 2")));
  EXPECT_EQ(run_hanoi({"solve"}, "").status, 2);
  EXPECT_EQ(
      run_shell("hanoi solve --from 16,15,14,13,12,11,10,9,8,7,6,5,4,3/2/1/ --memory 1M").status,
      3);
}

TEST(ReplayCommand, JudgesTheSampleLists) {
  struct Case {
    std::string file;
    int status;
    std::string output;
  };
  const std::vector<Case> cases = {
      {"sentences", 0, "optimal: 3 moves, the minimum\nnotation: sentence"},
      {"counted-pairs", 0, "optimal: 3 moves, the minimum\nnotation: pairs"},
      {"triples", 0, "optimal: 3 moves, the minimum\nnotation: json"},
      {"idle", 0, "solved: 4 moves, 1 of them idle; the minimum is 3"},
      {"middle-peg", 1, "wrong-peg"},
      {"middle-peg", 1, "--to B"},
      {"larger-on-smaller", 1, "illegal: move 2, line 2"},
      {"larger-on-smaller", 1, "board: 2/1/"},
      {"buried", 1, "illegal: move 1, line 1: disk 1 lies on disk 2"}};
  for (const Case& sample : cases) {
    const std::string path = source_path("tests/cases/moves/" + sample.file + ".txt");
    const Finished replayed = run_hanoi({"replay", "--disks", "2", path});
    EXPECT_EQ(replayed.status, sample.status) << sample.file;
    EXPECT_THAT(replayed.out, HasSubstr(sample.output));
  }
}

TEST(ReplayCommand, JudgesTheSampleAnswers) {
  struct Case {
    std::string arguments;
    int status;
    std::vector<std::string> output;
  };
  const std::vector<Case> cases = {
      {"plan-then-list.txt --disks 3", 0, {"optimal", "passed over 4 lines"}},
      {"two-lists.txt --disks 2 --pick last", 0, {"optimal"}},
      {"two-lists.txt --disks 2", 2, {"--pick first or --pick last"}},
      {"cut-off.txt --disks 3 --pick last", 1, {"unfinished", "cut off after 3", "remaining: 4"}},
      {"own-pegs.txt --disks 3 --peg-names 'X, Y, Z'", 0, {"optimal"}},
      {"own-pegs.txt --disks 3", 2, {"--peg-names"}},
      {"german.txt --disks 3 --pattern 'Scheibe {disk} von {from} nach {to}'", 0, {"optimal"}},
      {"german.txt --disks 3", 2, {"\"Lege Scheibe 1 von A nach C\"", "--pattern"}},
      {"move-and-board.txt --disks 2 --pattern 'disk {disk} from {from} to {to}'", 0, {"optimal"}},
      {"move-and-board.txt --disks 2", 0, {"optimal"}},
      {"disks-from-zero.txt --disks 2 --first-disk 0", 0, {"optimal"}},
      {"disks-from-zero.txt --disks 2", 2, {"--first-disk 0"}},
      {"pegs-from-zero.csv --disks 2", 0, {"optimal", "pegs count from 0"}},
      {"positions.txt --disks 2", 0, {"optimal", "notation: positions"}},
      {"remarks.txt --disks 2", 0, {"optimal"}},
      {"objects.jsonl --disks 2", 0, {"optimal"}},
      {"escaped.json --disks 2", 0, {"optimal"}},
      {"wrong-board.md --disks 2", 1, {"illegal: move 2, line 4: the board"}},
      {"unknown-column.csv --disks 2", 0, {"ignored the columns or keys \"origin\""}},
      {"unknown-column.csv --disks 2 --map orign=from", 2, {}},
      {"disk-as-step.txt --disks 2", 2, {"malformed: line 2"}},
      {"and-back.txt --disks 2", 2, {"malformed: line 3"}},
      {"think.txt --disks 2", 2, {"malformed", "no move"}},
      {"draft-then-words.txt --disks 2 --pick last", 1, {"illegal", "lines: 3 to 3"}},
      {"twice.txt --disks 2 --pick last", 0, {"optimal", "lines: 7 to 9"}},
      {"cut-after-goal.txt --disks 2", 1, {"unfinished: the list is cut off"}},
      {"early-bracket.txt --disks 2", 2, {"malformed", "brackets"}},
      {"ring-column.csv --disks 2", 1, {"illegal"}},
      {"wrong-total.txt --disks 2", 0, {"optimal", "lines: 1 to 3"}},
      {"prompt.txt --disks 2", 0, {"optimal"}},
      {"introduction.md --disks 2", 0, {"optimal", "lines: 5 to 7"}},
      {"boards.txt --disks 2", 0, {"optimal"}},
      {"wrong-board.txt --disks 2", 1, {"illegal: move 2, line 4"}},
      {"wrong-board.txt --disks 2 --format json", 1, {R"("rule": "wrong-board")"}},
      {"explained.txt --disks 2", 0, {"optimal", "lines: 1 to 5", "at lines 3, 5"}},
      {"explained.txt --disks 2 --pick last", 0, {"optimal"}},
      {"restarted.txt --disks 2 --pick last", 0, {"optimal", "lines: 4 to 7"}},
      {"restarted.txt --disks 2", 2, {"malformed: line 4: a second list"}},
      {"code.txt --disks 1", 2, {"malformed"}},
      {"spaced-board.txt --disks 3", 0, {"optimal"}},
      {"four-pegs.txt --disks 3", 1, {"there is no peg D", "give --pegs 4"}},
      {"four-pegs.txt --disks 3 --pegs 4", 0, {"optimal"}},
      {"--batch keys.jsonl", 1, {"3        0       0           0          3        0          0"}},
      {"--batch rules.jsonl",
       1,
       {"3        0       0           0          0        0          3", "--map"}},
      {"--batch rules.jsonl --map rules=ignore", 0, {"3 of 3", "ignored the keys \"rules\""}}};
  for (const Case& sample : cases) {
    const Finished replayed =
        run_shell("hanoi replay " + sample.arguments, source_path("tests/cases/answers"));
    EXPECT_EQ(replayed.status, sample.status) << sample.arguments;
    for (const std::string& part : sample.output) {
      EXPECT_THAT(replayed.out, HasSubstr(part)) << sample.arguments;
    }
  }
}

TEST(ReplayCommand, ReadsOurOwnExport) {
  const Scratch folder;
  const Finished replayed = run_shell(
      "hanoi export . >/dev/null && hanoi replay 3-disk-moves.json --disks 3", folder.path());
  EXPECT_THAT(replayed.out, StartsWith("optimal: 7 moves")) << replayed;
}

TEST(ReplayCommand, WritesJson) {
  const std::vector<std::string> command = {"replay", "--disks", "2", "--format", "json"};
  EXPECT_THAT(run_hanoi(command, "1 to B\n2 to B").out,
              AllOf(HasSubstr(R"("verdict": "illegal")"), HasSubstr(R"("moves": "1")"),
                    HasSubstr(R"("minimum": "3")"), HasSubstr(R"("bad_move": "2")"),
                    HasSubstr(R"("rule": "larger-on-smaller")"), HasSubstr(R"("line": 2)")));
  const Finished malformed = run_hanoi(command, "1 to \xFF\\");
  EXPECT_EQ(malformed.status, 2);
  EXPECT_THAT(malformed.out, HasSubstr(R"(\"1 to \\xFF\\\" or elsewhere;)"));
}

TEST(ReplayCommand, RequiresTheMinimumOnlyOnRequest) {
  EXPECT_EQ(run_hanoi({"replay", "--disks", "1", "--optimal"}, "AB BC").status, 1);
  const std::string unproved =
      "hanoi solve --disks 40 --pegs 5 | hanoi replay --disks 40 --pegs 5 --format json";
  const Finished solved = run_shell(unproved);
  EXPECT_EQ(solved.status, 0);
  EXPECT_THAT(solved.out, AllOf(HasSubstr(R"("solved")"), HasSubstr(R"("minimum": null)")));
  EXPECT_EQ(run_shell(unproved + " --optimal").status, 3);
}

TEST(ReplayCommand, RefusesWhatItCannotRead) {
  EXPECT_EQ(run_shell("hanoi replay missing.txt --disks 2").status, 2);
  EXPECT_EQ(run_shell("hanoi replay . --disks 2").status, 2);
  EXPECT_EQ(run_shell("hanoi replay").status, 2);
}

TEST(ReplayCommand, StopsAtAnIllegalMoveInAnEndlessList) {
  EXPECT_THAT(run_shell("yes '2 to C' | hanoi replay --disks 2").out, StartsWith("illegal"));
}

TEST(ReplayCommandSlow, StreamsOneLongLineOfJson) {
  const Finished replayed = run_shell(
      "hanoi solve --disks 22 --notation json | tr -d '\\n' |"
      " (ulimit -d 32000; hanoi replay --disks 22)");
  EXPECT_THAT(replayed.out, StartsWith("optimal: 4,194,303 moves")) << replayed;
}

}  // namespace
}  // namespace hanoi::test
