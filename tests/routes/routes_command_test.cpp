#include <gmock/gmock.h>

#include <csignal>
#include <nlohmann/json.hpp>

#include "support/process.hpp"

namespace hanoi::test {
namespace {

using nlohmann::json;
using testing::HasSubstr;
using testing::StartsWith;

void expect_refusal(const std::string& flags, int status, std::string_view words) {
  const Finished finished = run_shell("hanoi routes " + flags);
  EXPECT_EQ(finished.status, status) << flags << finished;
  EXPECT_EQ(finished.out, "") << flags;
  EXPECT_THAT(finished.err, HasSubstr(words));
}

TEST(RoutesCommand, SummarisesInJson) {
  const Finished finished = run_shell("hanoi routes --pegs 4 --disks 4 --format json");
  ASSERT_EQ(finished.status, 0) << finished;
  EXPECT_EQ(json::parse(finished.out), json::parse(R"({
    "pegs": 4, "disks": 4, "from": "4321///", "to": "///4321", "moves": "9", "routes": "22",
    "positions_on_routes": "44", "evidence": "both-searches"})"));
}

TEST(RoutesCommand, PrintsOnlyRoutes) {
  const Finished list = run_shell("hanoi routes --pegs 4 --disks 2 --list");
  EXPECT_EQ(list.out, "AB AD BD\nAC AD CD\n");
  EXPECT_EQ(list.err, "");
  const Finished sample = run_shell("hanoi routes --disks 2 --sample 2 --seed 0");
  EXPECT_EQ(sample.out, "AB AC BC\nAB AC BC\n");
  EXPECT_EQ(sample.err, "");
}

TEST(RoutesCommand, NamesTheSeedThatItChose) {
  const std::string command = "hanoi routes --pegs 4 --disks 7 --sample 5 ";
  const Finished first = run_shell(command);
  ASSERT_THAT(first.err, HasSubstr("--seed "));
  EXPECT_EQ(run_shell(command + first.err.substr(first.err.find("--seed "))).out, first.out);
}

TEST(RoutesCommand, WritesRecordsThatReplayReadsAsTheyAre) {
  for (const std::string puzzle :
       {"--pegs 4 --disks 4", "--from 30,7/12// --to 12//30,7/", "--from 21// --to A", "--disks 0",
        "--pegs 4 --disks 3 --rules star", "--disks 3 --from B --to A --rules AB,BC,CA,AC"}) {
    const Finished records = run_shell("hanoi routes --sample 3 --seed 1 --format json " + puzzle);
    const Finished replayed = run_hanoi({"replay", "--batch", "-", "--optimal"}, records.out);
    EXPECT_EQ(replayed.status, 0) << records << replayed;
    EXPECT_THAT(replayed.out, HasSubstr("3 of 3 records"));
  }
  EXPECT_EQ(run_shell("hanoi routes --from 7// --rules row --list --format json").out,
            R"({"id":"1","pegs":3,"from":"7//","to":"//7","rules":"row",)"
            R"("answer":[[7,0,1],[7,1,2]]})"
            "\n");
}

TEST(RoutesCommand, WritesALongRouteWhole) {
  const Finished finished =
      run_shell("hanoi routes --disks 15 --engine forward --list | hanoi replay --disks 15");
  EXPECT_THAT(finished.out, StartsWith("optimal: 32,767 moves")) << finished;
}

TEST(RoutesCommandSlow, Samples21Disks) {
  const Finished records =
      run_shell("hanoi routes --pegs 4 --disks 21 --sample 20 --seed 1 --format json");
  const Finished replayed = run_hanoi({"replay", "--batch", "-", "--optimal"}, records.out);
  EXPECT_EQ(replayed.status, 0) << records.err << replayed;
  EXPECT_THAT(replayed.out, HasSubstr("20 of 20 records"));
}

TEST(RoutesCommand, DrawsWithTheUsersLabels) {
  EXPECT_EQ(run_shell("hanoi routes --from 7/5/ --graph").out,
            "digraph routes {\n"
            "  node [shape=box];\n"
            "  \"7/5/\" [style=bold];\n"
            "  \"//75\" [style=bold];\n"
            "  \"7/5/\" -> \"/5/7\" [label=\"AC\"];\n"
            "  \"/5/7\" -> \"//75\" [label=\"BC\"];\n"
            "}\n");
}

TEST(RoutesCommand, EndsQuietlyAtAClosedPipe) {
  const Finished finished = run_shell(
      "hanoi routes --pegs 4 --disks 11 --engine forward --list --limit 74056628 | head -n 2 "
      "| wc -l; echo ${PIPESTATUS[0]}");
  EXPECT_EQ(finished.out, "2\n" + std::to_string(128 + SIGPIPE) + "\n");
  EXPECT_EQ(finished.err, "");
}

TEST(RoutesCommand, RefusesWhatIsTooLargeAndSaysWhatToDo) {
  expect_refusal("--pegs 4 --disks 11 --engine forward --list", 3, "--limit");
  expect_refusal("--pegs 4 --disks 12 --engine forward --graph", 3, "--sample");
  expect_refusal("--disks 13 --engine forward --graph", 3, "at least 8,191 moves");
  expect_refusal("--pegs 4 --disks 8 --memory 1K", 3, "a larger --memory");
  expect_refusal("--pegs 9 --disks 2", 3, "at most 8 pegs");
}

TEST(RoutesCommand, RefusesFlagsThatDoNotGoTogether) {
  expect_refusal("--disks 2 --list --sample 1", 2, "either --list or --sample");
  expect_refusal("--disks 2 --limit 1", 2, "--limit needs --list");
  expect_refusal("--disks 2 --list --seed 1", 2, "--seed needs --sample");
  expect_refusal("--disks 2 --graph --format json", 2, "DOT");
  expect_refusal("--disks 2 --sample many", 2, "--sample takes a whole number");
  expect_refusal("--disks 2 --engine backward", 2, "gives no route");
}

}  // namespace
}  // namespace hanoi::test
