#include <gmock/gmock.h>

#include <csignal>
#include <cstdio>
#include <functional>
#include <sstream>
#include <thread>

#include "support/process.hpp"

namespace hanoi::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

class JudgeCommand : public testing::Test {
 protected:
  Launch launch(const std::string& script, std::vector<std::string> flags) const {
    flags.insert(flags.begin(), "judge");
    flags.insert(flags.end(), {"--", "sh", "-c", script});
    return {.arguments = flags, .folder = folder_.path()};
  }

  Finished judge_once(const std::string& script, std::vector<std::string> flags = {}) const {
    flags.insert(flags.end(), {"--inputs", folder_.write("inputs", "21//\n")});
    return run(launch(script, flags));
  }

  void expect_failure(const std::string& script, const std::string& report,
                      const std::string& seconds = "60") const {
    const Finished judged = judge_once(script, {"--time-limit", seconds});
    EXPECT_EQ(judged.status, 1) << script;
    EXPECT_THAT(judged.out, HasSubstr(report)) << script;
  }

  /// Starts a child in the solver's group and one in a session of its own, and lists all three.
  static constexpr const char* start_children =
      "sleep 100 & a=$!; setsid sleep 100 & echo $$ $a $! >new; mv new ids; ";

  bool any_listed_process_exists() const {
    std::istringstream ids(folder_.read("ids"));
    bool exists = false;
    int listed = 0;
    for (int id = 0; ids >> id; ++listed) {
      exists |= kill(id, 0) == 0;
    }
    EXPECT_EQ(listed, 3);
    return exists;
  }

  static bool eventually(const std::function<bool()>& holds) {
    for (int tries = 0; tries < 3000 && !holds(); ++tries) {
      std::this_thread::sleep_for(std::chrono::milliseconds(10));
    }
    return holds();
  }

  Scratch folder_;
};

using JudgeCommandThreads = JudgeCommand;

TEST_F(JudgeCommand, PassesOurSolverAndGivesTheScore) {
  folder_.write("solver", "hanoi solve\n");
  const Finished judged =
      run(launch("sh solver", {"--seed", "7", "--source", "solver", "--optimal"}));
  EXPECT_EQ(judged.status, 0) << judged;
  EXPECT_THAT(judged.out,
              AllOf(HasSubstr("seed: 7"), HasSubstr("score: 12 bytes"), HasSubstr("10 of 10")));
}

TEST_F(JudgeCommand, SendsTheFixedInputsAsPrintedAndRepeatsWithTheSeed) {
  run(launch("cat >>first", {"--seed", "1"}));
  run(launch("cat >>second", {"--seed", "1"}));
  EXPECT_THAT(folder_.read("first"),
              testing::StartsWith("321\n\n\n54321\n\n\n7654321\n\n\n52\n31\n4\n6\n75\n321\n"));
  EXPECT_EQ(folder_.read("first"), folder_.read("second"));
}

TEST_F(JudgeCommand, ExplainsAFailureOnTheFifthRunAlone) {
  const Finished judged = run(launch("hanoi solve 2>gap; test ! -s gap", {}));
  EXPECT_EQ(judged.status, 1);
  EXPECT_THAT(judged.out,
              AllOf(HasSubstr("FAILED: 1 of 10 runs failed."), HasSubstr("own numbering rule")));
  EXPECT_THAT(run(launch("true", {})).out, Not(HasSubstr("numbering rule")));
}

TEST_F(JudgeCommand, GivesEachWrongAnswerItsVerdict) {
  expect_failure("echo 2 to C", "illegal");
  expect_failure("echo 2 to C; echo oops >&2; exit 1", "illegal");
  expect_failure("true", "unfinished");
  expect_failure("hanoi solve --to B", "wrong-peg");
  expect_failure("hanoi solve --notation pairs", "malformed");
}

TEST_F(JudgeCommand, ReadsOtherNotationsOnlyOnRequest) {
  const std::string sentences = "hanoi solve --notation sentence";
  expect_failure(sentences, "--notation auto");
  EXPECT_EQ(judge_once(sentences, {"--notation", "sentence"}).status, 0);
  EXPECT_EQ(judge_once(sentences, {"--notation", "pairs"}).status, 1);
  EXPECT_EQ(judge_once("hanoi solve | tr ABC XYZ", {"--peg-names", "X,Y,Z"}).status, 0);
  EXPECT_EQ(judge_once("hanoi solve | tr 12 01", {"--first-disk", "0"}).status, 0);
  EXPECT_EQ(judge_once(sentences, {"--notation", "strict", "--pick", "last"}).status, 2);
  EXPECT_EQ(judge_once(sentences, {"--pattern", "{to}"}).status, 2);
  const Finished noted = judge_once("echo Thinking; " + sentences,
                                    {"--pattern", "Move disk {disk} from {from} to {to}"});
  EXPECT_EQ(noted.status, 0);
  EXPECT_THAT(noted.out, HasSubstr("in run 1: passed over 1 line"));
}

TEST_F(JudgeCommand, WaitsForTheEndOfASolverWhoseFirstListIsPicked) {
  const std::string solve = "hanoi solve --notation json; yes Done | head -n 20000";
  EXPECT_EQ(judge_once(solve, {"--pick", "first"}).status, 0);
  EXPECT_THAT(judge_once(solve + "; exit 3", {"--pick", "first"}).out, HasSubstr("crashed"));
}

TEST_F(JudgeCommand, NarrowsAllInputsToSomeDisks) {
  EXPECT_THAT(run(launch("hanoi solve", {"--all", "--disks", "1..2"})).out,
              HasSubstr("OK: 12 of 12 runs passed."));
  EXPECT_EQ(run(launch("true", {"--disks", "3..5"})).status, 2);
  for (const char* range : {"5..3", "3..10", "0", "3-5"}) {
    EXPECT_EQ(run(launch("true", {"--all", "--disks", range})).status, 2) << range;
  }
}

TEST_F(JudgeCommand, RequiresAShortestRouteOnlyOnRequest) {
  EXPECT_EQ(judge_once("echo 1 to A; hanoi solve").status, 0);
  EXPECT_EQ(judge_once("echo 1 to A; hanoi solve", {"--optimal"}).status, 1);
}

TEST_F(JudgeCommand, ReportsACrashWithTheEndOfStderr) {
  expect_failure("hanoi solve; exit 3", "exited with status 3");
  expect_failure("printf '1 t'; kill -USR1 $$", "crashed");
  const Finished judged = judge_once("seq 100000 >&2; printf '\\033[2J' >&2; exit 1");
  EXPECT_THAT(judged.out, AllOf(HasSubstr("stderr: 100000"), Not(HasSubstr("stderr: 99000")),
                                Not(HasSubstr("\033"))));
}

TEST_F(JudgeCommand, EndsASolverThatNeverDoes) {
  expect_failure("sleep 100", "timeout", "0.2");
  expect_failure("hanoi solve; exec >&- 2>&-; sleep 100", "timeout", "0.2");
  expect_failure("yes 1 to A", "timeout", "0.2");
  expect_failure("yes >&2", "timeout", "0.2");
  expect_failure("yes", "malformed");
  expect_failure("yes | tr -d '\\n'", "malformed");
}

TEST_F(JudgeCommand, DoesNotMindASolverThatNeverReads) {
  EXPECT_EQ(judge_once("exec <&-; hanoi solve --disks 2").status, 0);
}

TEST_F(JudgeCommand, EndsChildrenThatHoldThePipe) {
  EXPECT_EQ(judge_once(std::string(start_children) + "hanoi solve").status, 0);
  EXPECT_FALSE(any_listed_process_exists());
}

TEST_F(JudgeCommand, LeavesNoProcessAfterASignal) {
  for (const int signal : {SIGINT, SIGKILL}) {
    Process judge(launch(std::string(start_children) + "wait", {"--time-limit", "100"}));
    ASSERT_TRUE(eventually([&] { return folder_.has("ids"); }));
    ASSERT_TRUE(any_listed_process_exists());
    judge.send(signal);
    const Finished judged = judge.wait();
    EXPECT_EQ(judged.signal, signal);
    EXPECT_EQ(judged.out, "");
    EXPECT_TRUE(eventually([&] { return !any_listed_process_exists(); }));
    std::remove(folder_.path("ids").c_str());
  }
}

TEST_F(JudgeCommand, RefusesWhatItCannotStart) {
  const std::string not_executable = folder_.write("text", "echo 1 to C\n");
  for (const std::string& program :
       {folder_.path("missing"), not_executable, folder_.path(), std::string("hanoi solve")}) {
    const Finished judged = run_hanoi({"judge", "--", program});
    EXPECT_EQ(judged.status, 2) << program;
    EXPECT_THAT(judged.err, HasSubstr("cannot start"));
  }
  EXPECT_EQ(run_hanoi({"judge"}).status, 2);
  EXPECT_EQ(judge_once("true", {"--time-limit", "nan"}).status, 2);
  EXPECT_EQ(judge_once("true", {"--all"}).status, 2);
}

TEST_F(JudgeCommand, KeepsTheSolversTextAsTextInEveryFormat) {
  const std::string script = R"(printf '<&"\377\n::error::x\n' >&2)";
  EXPECT_THAT(judge_once(script, {"--format", "json"}).out,
              AllOf(HasSubstr(R"("verdict": "unfinished")"), HasSubstr("<&\\\"\uFFFD\\n")));
  EXPECT_THAT(judge_once(script, {"--format", "junit"}).out,
              AllOf(HasSubstr("<failure"), HasSubstr("&lt;&amp;"), Not(HasSubstr("\xFF"))));
  EXPECT_THAT(judge_once(script, {"--format", "github"}).out,
              AllOf(HasSubstr("::error title=run 1"), Not(HasSubstr("\n::error::x"))));
}

TEST_F(JudgeCommand, HoldsASolverToTheRulesAndToTheirMinimum) {
  const Finished usual = judge_once("hanoi solve", {"--rules", "row"});
  EXPECT_EQ(usual.status, 1);
  EXPECT_THAT(usual.out,
              AllOf(HasSubstr("rules: row"), HasSubstr("may not go from peg A to peg C")));
  // A route for the row is legal under these rules too, but CA allows a shorter one.
  const Finished longer =
      judge_once("hanoi solve --rules row", {"--rules", "AB,BA,BC,CB,CA", "--optimal"});
  EXPECT_EQ(longer.status, 1);
  EXPECT_THAT(longer.out, HasSubstr("8 moves; the minimum is 7"));
  EXPECT_EQ(judge_once("true", {"--rules", "AB,BC,CD,DA"}).status, 2);
}

TEST_F(JudgeCommand, PassesOurSolverFromEverywhereUnderOneWayRules) {
  EXPECT_THAT(run(launch("hanoi solve --rules cycle",
                         {"--rules", "cycle", "--all", "--disks", "1..3", "--optimal"}))
                  .out,
              HasSubstr("OK: 39 of 39"));
}

TEST_F(JudgeCommand, RunsTowersOnOnePeg) {
  EXPECT_THAT(run(launch("hanoi solve", {"--from", "b", "--disks", "2..3"})).out,
              AllOf(HasSubstr("/21/ "), HasSubstr("/321/ "), HasSubstr("OK: 2 of 2")));
  for (const std::vector<std::string>& flags : {std::vector<std::string>{"--from", "A"},
                                                {"--from", "C", "--disks", "3"},
                                                {"--from", "1", "--disks", "3"},
                                                {"--from", "A", "--disks", "0..3"},
                                                {"--from", "A", "--disks", "3", "--all"}}) {
    EXPECT_EQ(run(launch("true", flags)).status, 2) << testing::PrintToString(flags);
  }
}

TEST_F(JudgeCommand, SendsTheHeightToASolverThatReadsIt) {
  const auto judged = [](const std::string& words) {
    return run_shell("hanoi judge --notation auto " + words, source_path("tests/cases/solvers"))
        .out;
  };
  EXPECT_THAT(judged("--input height --disks 1..5 --optimal -- ./height.sh"),
              HasSubstr("OK: 5 of 5"));
  EXPECT_THAT(judged("--input height --disks 1..5 --optimal --to B -- ./height.sh 2"),
              HasSubstr("OK: 5 of 5"));
  EXPECT_THAT(judged("--input height --disks 2 -- ./height.sh 2"),
              AllOf(HasSubstr("wrong-peg"), HasSubstr("--to B")));
  EXPECT_THAT(judged("--from A --disks 2 -- ./height.sh"), HasSubstr("give --input height"));
  EXPECT_THAT(judged("--input height --disks 3 --pegs 4 --optimal -- sh -c 'read n; hanoi solve "
                     "--disks $n --pegs 4'"),
              HasSubstr("moves 5, minimum 5"));
  EXPECT_THAT(judged("--input height --disks 3 --pegs 4 --to C --optimal -- ./height.sh"),
              HasSubstr("7 moves; the minimum is 5"));
  EXPECT_EQ(run(launch("true", {"--input", "height"})).status, 2);
  EXPECT_EQ(run(launch("true", {"--pegs", "4"})).status, 2);
}

TEST_F(JudgeCommand, PutsTheNumberOfDisksInTheCommand) {
  const Finished judged = run_shell(
      "hanoi judge --input height --disks 1..5 --notation auto --optimal --time-limit 60 -- "
      "python3 argument.py {disks}",
      source_path("tests/cases/solvers"));
  EXPECT_THAT(judged.out, HasSubstr("OK: 5 of 5"));
  expect_failure("echo n={disks},{disks} {other} >&2", "stderr: n=2,2 {other}");
}

TEST_F(JudgeCommand, RefusesAMapThatMatchesNothing) {
  const std::string solver = "echo origin,disk,to; echo A,1,B; echo A,2,C; echo B,1,C";
  EXPECT_EQ(judge_once(solver, {"--map", "origin=from"}).status, 0);
  const Finished refused = judge_once(solver, {"--map", "orign=from"});
  EXPECT_EQ(refused.status, 2);
  EXPECT_THAT(refused.err, HasSubstr("\"orign\"; check --map"));
}

TEST_F(JudgeCommand, CatchesASolverThatFailsOnOneSize) {
  const std::string solver = source_path("tests/cases/solvers/fails-on-8.py");
  EXPECT_THAT(
      run_hanoi({"judge", "--seed", "2", "--time-limit", "60", "--", "python3", solver}).out,
      HasSubstr("crashed"));
}

TEST_F(JudgeCommand, SaysWhenTheRulesLeaveTheMinimumUnknown) {
  std::vector<std::string> flags{"--pegs", "5",       "--rules", "row",      "--from",
                                 "A",      "--disks", "40",      "--format", "json"};
  EXPECT_THAT(run(launch("true", flags)).out, HasSubstr(R"("minimum": null)"));
  flags.emplace_back("--optimal");
  const Finished refused = run(launch("true", flags));
  EXPECT_EQ(refused.status, 3);
  EXPECT_EQ(refused.out, "");
}

TEST_F(JudgeCommandThreads, StopsAtTheSameTwentyFailuresWithAnyThreads) {
  const Finished alone = run(launch("true", {"--all", "--threads", "1"}));
  EXPECT_EQ(alone.status, 1);
  EXPECT_THAT(alone.out, HasSubstr("stopped after 20 failures"));
  EXPECT_EQ(run(launch("true", {"--all", "--threads", "7"})).out, alone.out);
}

}  // namespace
}  // namespace hanoi::test
