#include <fmt/format.h>
#include <gmock/gmock.h>

#include <algorithm>
#include <regex>
#include <string>

#include "support/process.hpp"

namespace hanoi::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

std::string plan_for(const std::string& flags) {
  const Finished planned = run_shell("hanoi solve --plan " + flags);
  EXPECT_EQ(planned.status, 0) << flags;
  EXPECT_EQ(planned.err, "") << flags;
  return planned.out;
}

TEST(SolvePlan, GivesDudeneysPiles) {
  EXPECT_THAT(
      plan_for("--pegs 4 --disks 21"),
      AllOf(HasSubstr("321 = 2 × 129 + 63, so park 15, move 6 on three pegs, fetch 15"),
            HasSubstr("129 = 2 × 49 + 31, so park 10,"), HasSubstr("49 = 2 × 17 + 15, so park 6,"),
            HasSubstr("17 = 2 × 5 + 7, so park 3,"), HasSubstr("1 disk: 1 move")));
}

TEST(SolvePlan, AddsUpAndIsTheRouteThatSolvePrints) {
  const std::regex step(R"((\d+) disks: (\d+) = 2 × (\d+) \+ (\d+), so park (\d+), move (\d+))");
  for (const auto& [pegs, disks] : {std::pair{3, 7}, {4, 8}, {4, 19}, {5, 13}, {6, 31}, {9, 40}}) {
    const std::string flags = fmt::format("--pegs {} --disks {}", pegs, disks);
    const std::string plan = plan_for(flags);
    std::smatch first;
    ASSERT_TRUE(std::regex_search(plan, first, step)) << plan;
    EXPECT_EQ(run_shell("hanoi solve --count " + flags).out, first.str(2) + '\n');
    // Once the smallest are parked, the others are alone on peg A and the parked ones on peg B.
    const std::string parked =
        run_shell(fmt::format("hanoi solve {} --after {} | cut -d/ -f2", flags, first.str(3))).out;
    EXPECT_EQ(disks > 9 ? std::ranges::count(parked, ',') + 1 : std::ssize(parked) - 1,
              std::stoi(first[5]))
        << flags;
    for (std::sregex_iterator line(plan.begin(), plan.end(), step), end; line != end; ++line) {
      const auto number = [&](int index) { return std::stoi(line->str(index)); };
      EXPECT_EQ(number(2), 2 * number(3) + number(4)) << line->str();
      EXPECT_EQ(number(1), number(5) + number(6)) << line->str();
    }
  }
}

TEST(SolvePlan, EndsWithWhatShowsThatNothingIsShorter) {
  for (const auto& [flags, reason] :
       {std::pair{"--disks 8", "by a short proof: the largest disk can move only"},
        {"--pegs 4 --disks 500", "Bousch"},
        {"--pegs 30 --disks 29", "by a short proof: the largest disk must move once"},
        {"--pegs 5 --disks 12", "search whose result is stored"},
        {"--pegs 5 --disks 26", "'hanoi search --pegs 5 --disks 26' would show"},
        {"--pegs 5 --disks 100", "Nothing known"},
        {"--pegs 9 --disks 9", "takes at most eight pegs"}}) {
    EXPECT_THAT(plan_for(flags + std::string(" | tail -n 1")), HasSubstr(reason));
  }
}

TEST(SolvePlan, StaysShortForAnySize) {
  for (const int pegs : {3, 4, 5, 1000}) {
    const std::string plan = plan_for(fmt::format("--pegs {} --disks 100000", pegs));
    EXPECT_LE(std::ranges::count(plan, '\n'), 12) << plan;
    EXPECT_LT(plan.size(), 4000) << plan;
  }
}

TEST(SolvePlan, LeavesOutTheDisksThatAreInPlace) {
  EXPECT_THAT(plan_for("--from /54321///76"),
              AllOf(HasSubstr("5 disks on five pegs, from peg B to peg E, with 2 larger disks"),
                    HasSubstr("Nothing is shorter")));
  EXPECT_THAT(plan_for("--disks 3 --to A"), HasSubstr("nothing to move"));
}

TEST(SolvePlan, IsRefusedWhereItDoesNotHold) {
  for (const auto& [flags, cause] : {std::pair{"--from 52/31/4", "no tower"},
                                     {"--disks 3 --rules row", "every move to be allowed"},
                                     {"--disks 3 --count", "not both"},
                                     {"--disks 3 --after 1", "not both"},
                                     {"--disks 3 --notation json", "not both"}}) {
    const Finished refused = run_shell(std::string("hanoi solve --plan ") + flags);
    EXPECT_EQ(refused.status, 2);
    EXPECT_EQ(refused.out, "");
    EXPECT_THAT(refused.err, HasSubstr(cause));
  }
}

TEST(SolvePlan, TheNoteNamesTheSearchOnlyIfItTakesThePuzzle) {
  EXPECT_THAT(
      run_shell("hanoi solve --pegs 5 --disks 26").err,
      AllOf(HasSubstr("not proved shortest"), HasSubstr("hanoi search --pegs 5 --disks 26")));
  EXPECT_THAT(run_shell("hanoi solve --pegs 5 --disks 60 --count").err,
              AllOf(HasSubstr("'hanoi search' takes at most"), Not(HasSubstr("--disks 60"))));
}

TEST(SolvePlan, TheNoteDoubtsOnlyWhatThePlanDoesNotProve) {
  for (const int disks : {1, 4, 25, 26}) {
    const std::string solve = "hanoi solve --pegs 5 --disks " + std::to_string(disks);
    const bool proved = disks <= 25;
    EXPECT_EQ(run_shell(solve).err.empty(), proved) << disks;
    EXPECT_EQ(run_shell(solve + " --plan").out.find("not proved") == std::string::npos, proved);
  }
}

}  // namespace
}  // namespace hanoi::test
