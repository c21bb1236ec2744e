#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "support/process.hpp"

namespace hanoi {
namespace {

using testing::HasSubstr;

test::Finished solve_batch(const std::string& records, std::vector<std::string> flags = {}) {
  flags.insert(flags.begin(), {"solve", "--batch", "-"});
  return test::run_hanoi(flags, records);
}

TEST(SolveBatch, WritesALineForEachRecordWithTheUsersLabels) {
  const test::Finished solved =
      solve_batch("{\"id\": \"a\", \"start\": \"73//\"}\n\n{\"n\": 0}", {"--next", "--to", "B"});
  EXPECT_EQ(solved.status, 0) << solved;
  EXPECT_EQ(
      solved.out,
      R"({"id":"a","moves":"3","evidence":"proved-formula","route":[[3,0,2],[7,0,1],[3,2,1]],"next":["AC"]}
{"id":null,"moves":"0","evidence":"proved-formula","route":[],"next":[]}
)");
}

TEST(SolveBatch, GoesOnAfterARecordThatIsBadOrOutOfReach) {
  for (const auto& [record, cause] : std::vector<std::pair<std::string, std::string>>{
           {"[1]", "not a JSON object"},
           {R"({"from": "12//"})", "lies on the smaller"},
           {R"({"disks": 2, "to": 2})", "write its letter"},
           {R"({"disks": 64})", "--count"},
           {R"({"disks": 30, "pegs": 5, "rules": "row"})", "a smaller puzzle"},
           {R"({"disks": 40, "pegs": 5})", "a smaller puzzle"}}) {
    const test::Finished solved = solve_batch(record + "\n{\"disks\": 1}\n", {"--next"});
    EXPECT_EQ(solved.status, 1) << solved;
    const std::size_t end = solved.out.find('\n');
    const auto first = nlohmann::json::parse(solved.out.substr(0, end));
    EXPECT_THAT(first.at("error").get<std::string>(), HasSubstr(cause));
    EXPECT_FALSE(first.contains("moves"));
    EXPECT_EQ(nlohmann::json::parse(solved.out.substr(end)).at("moves"), "1");
  }
}

TEST(SolveBatch, NamesTheKeysThatItIgnored) {
  const std::string record = R"({"disks": 2, "rules": "row", "ziel": "B"})";
  EXPECT_THAT(solve_batch(record).err, HasSubstr("ignored the keys \"ziel\""));
  EXPECT_THAT(solve_batch(record, {"--map", "ziel=to"}).out, HasSubstr(R"("moves":"4")"));
}

TEST(SolveBatch, TakesStoredResultsUnlessItIsDeep) {
  const std::string record = R"({"pegs": 4, "disks": 27, "rules": "row"})";
  EXPECT_EQ(solve_batch(record, {"--count"}).out,
            "{\"id\":null,\"moves\":\"12457\",\"evidence\":\"stored-result\"}\n");
  EXPECT_EQ(solve_batch(record, {"--count", "--deep", "--memory", "1M"}).status, 1);
  const std::string one = "hanoi solve --pegs 4 --disks 27 --rules row --count --memory 1M";
  EXPECT_EQ(test::run_shell(one).out, "12457\n");
  EXPECT_EQ(test::run_shell(one + " --deep").status, 3);
}

TEST(SolveBatch, AdvisesADeepSearchOnlyWhereThatGoesFurther) {
  const auto error = [](const char* record) { return solve_batch(record, {"--count"}).out; };
  EXPECT_THAT(error(R"({"disks": 14, "pegs": 5, "rules": "row"})"), HasSubstr("--deep"));
  EXPECT_THAT(error(R"({"from": "1/2///////"})"), testing::EndsWith("try a smaller puzzle\"}\n"));
}

TEST(SolveBatch, AnswersBeforeItWaitsForTheNextRecord) {
  const test::Finished talk = test::run_shell(R"(
    coproc hanoi solve --batch - --count
    for disks in 2 3; do
      echo "{\"disks\": $disks}" >&"${COPROC[1]}"
      read -r -t 60 answer <&"${COPROC[0]}" && echo "$answer" | cut -d'"' -f6
    done)");
  EXPECT_EQ(talk.out, "3\n7\n") << talk;
}

TEST(SolveBatch, GivesRoutesThatReplayCallsOptimal) {
  for (const std::string flags :
       {"--pegs 4", "--rules cycle --to random", "--pegs 5 --rules star"}) {
    const test::Scratch folder;
    const test::Finished scored = test::run_shell(
        "set -eo pipefail; hanoi random --disks 4 --count 60 --seed 1 --format json " + flags +
            R"( >p
        hanoi solve --batch p | sed 's/.*"route"/,"answer"/' >a
        paste -d '' <(sed 's/}$//' p) a | hanoi replay --batch - --optimal --format json |
          grep -c '"optimal"')",
        folder.path());
    EXPECT_EQ(scored.out, "60\n") << scored;
    EXPECT_EQ(scored.err, "");
  }
}

TEST(SolveBatchSlow, StreamsALongRoute) {
  const test::Finished solved =
      test::run_shell(R"(exec hanoi solve --batch - --memory 30M <<<'{"disks": 22}' >/dev/null)");
  EXPECT_EQ(solved.status, 0);
  EXPECT_LE(solved.peak_memory, 30U << 20);
}

TEST(SolveBatchSlow, KeepsItsTablesWithinTheBudget) {
  const test::Scratch folder;
  const test::Finished solved = test::run_shell(
      "for to in A B C D E; do hanoi random --pegs 5 --disks 10 --count 400 --seed 1 --to $to "
      "--format json --memory 48M; done >p; exec hanoi solve --batch p --count --memory 48M",
      folder.path());
  EXPECT_EQ(solved.status, 0);
  EXPECT_EQ(std::ranges::count(solved.out, '\n'), 2000);
  EXPECT_LE(solved.peak_memory, 48U << 20);
}

}  // namespace
}  // namespace hanoi
