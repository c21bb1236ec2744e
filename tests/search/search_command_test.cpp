#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "support/process.hpp"

namespace hanoi::test {
namespace {

using nlohmann::json;
using testing::HasSubstr;
using testing::MatchesRegex;

json search_json(const std::string& flags) {
  const Finished finished = run_shell("hanoi search --format json " + flags);
  EXPECT_EQ(finished.status, 0) << finished;
  return json::parse(finished.out);
}

TEST(SearchCommand, WritesCountsAsStringsAndSaysWhatRan) {
  json result = search_json("--pegs 4 --disks 8 --layers");
  EXPECT_EQ(result["pegs"], 4);
  EXPECT_EQ(result["disks"], 8);
  EXPECT_EQ(result["moves"], "33");
  EXPECT_EQ(result["routes"], "11698");
  EXPECT_EQ(result["evidence"], "both-searches");
  ASSERT_EQ(result["searches"].size(), 2U);
  EXPECT_EQ(result["searches"][0]["engine"], "forward");
  EXPECT_EQ(result["searches"][1]["engine"], "backward");
  for (json& search : result["searches"]) {
    EXPECT_EQ(search["coverage"], "complete");
    EXPECT_EQ(search["positions"], "65536");
    EXPECT_EQ(search["farthest"], "33");
    EXPECT_EQ(search["layers"].size(), 34U);
    EXPECT_EQ(search["layers"][1], "3");
  }
}

TEST(SearchCommand, LeavesOutWhatWasNotAskedForOrNotSeen) {
  json result = search_json(
      "--pegs 4 --disks 8 --engine forward --coverage halfway --no-routes --kernel portable");
  EXPECT_TRUE(result.at("routes").is_null());
  EXPECT_EQ(result["evidence"], "forward-search");
  EXPECT_EQ(result["searches"][0]["kernel"], "portable");
  EXPECT_FALSE(result["searches"][0].contains("layers"));
  EXPECT_FALSE(result["searches"][0].contains("farthest"));
}

TEST(SearchCommand, APrunedSearchSaysSoAndHasNoLayers) {
  json result = search_json("--pegs 5 --disks 10 --engine backward --coverage halfway --layers");
  EXPECT_EQ(result["moves"], "31");
  EXPECT_EQ(result["evidence"], "backward-search");
  EXPECT_EQ(result["searches"][0]["pruned"], true);
  EXPECT_FALSE(result["searches"][0].contains("layers"));
}

TEST(SearchCommand, KeepsTheUsersLabelsInARoute) {
  json result = search_json("--from 73// --to b --route");
  EXPECT_EQ(result["to"], "/73/");
  EXPECT_EQ(result["route"], json::parse("[[3, 0, 2], [7, 0, 1], [3, 2, 1]]"));
}

TEST(SearchCommand, TakesNoDisks) {
  json result = search_json("--disks 0 --route --layers");
  EXPECT_EQ(result["moves"], "0");
  EXPECT_EQ(result["routes"], "1");
  EXPECT_EQ(result["route"], json::array());
}

TEST(SearchCommand, RefusesWithAStatusAndOneLine) {
  const std::vector<std::pair<std::string, int>> refusals{
      {"", 2},
      {"--pegs 2 --disks 3", 2},
      {"--pegs 4 --from 21//", 2},
      {"--from 2/1/ --coverage halfway", 2},
      {"--disks 3 --engine backward --route", 2},
      {"--disks 1001", 3},
      {"--disks 25 --engine forward", 3},
      {"--disks 99999999999999999999", 3},
      {"--pegs 9 --disks 3", 3},
      {"--pegs 4 --disks 65", 3},
      {"--pegs 5 --disks 27", 3},
      {"--pegs 5 --disks 27 --engine backward --layers --memory 1M", 3},
      {"--pegs 8 --disks 21 --coverage complete", 3},
      {"--pegs 4 --disks 21 --memory 1M", 3}};
  for (const auto& [flags, status] : refusals) {
    const Finished finished = run_shell("hanoi search " + flags);
    EXPECT_EQ(finished.status, status) << flags;
    EXPECT_EQ(finished.out, "");
    EXPECT_THAT(finished.err, MatchesRegex("hanoi: [^\n]+\n"));
  }
}

TEST(SearchCommandSlow, KeepsTheWholeProcessWithinTheBudget) {
  for (const auto& [flags, mebibytes] : std::vector<std::pair<std::string, std::uint64_t>>{
           {"table --pegs 4 --disks 30..44 --rules cycle --columns moves", 64},
           {"search --pegs 4 --disks 21 --rules row --threads 16", 150},
           {"search --pegs 4 --disks 21 --rules row --threads 64", 110},
           {"search --pegs 4 --disks 16 --engine forward --coverage complete --threads 16", 100},
           {"search --pegs 5 --disks 18 --engine backward", 40}}) {
    const Finished finished =
        run_shell("exec hanoi " + flags + " --memory " + std::to_string(mebibytes) + "M");
    EXPECT_THAT(finished.status, testing::AnyOf(0, 3)) << finished;
    EXPECT_LE(finished.peak_memory, mebibytes << 20) << flags;
  }
}

/// Whether it answered. Otherwise it must have refused.
bool answers_within(int mebibytes, const std::string& flags) {
  const Finished finished = run_shell("ulimit -v " + std::to_string(mebibytes * 1024) +
                                      "; hanoi search --pegs 4 --disks 16 " + flags);
  if (finished.status == 0) {
    EXPECT_THAT(finished.out, HasSubstr("77,187,607,256,997,410"));
  } else {
    EXPECT_EQ(finished.status, 3) << mebibytes << " MiB, " << flags << '\n' << finished;
    EXPECT_EQ(finished.out, "");
  }
  return finished.status == 0;
}

// The sanitizers cannot run in a limited address space. The shared libraries take 45 MiB of it.
TEST(SearchCommandSlow, AnswersOrExitsThreeUnderUlimit) {
  for (const std::string flags : {"--engine forward --threads 64", "--engine backward"}) {
    EXPECT_FALSE(answers_within(52, flags));
    for (const int mebibytes : {58, 64, 80, 96}) {
      answers_within(mebibytes, flags);
    }
    EXPECT_TRUE(answers_within(700, flags));
  }
}

}  // namespace
}  // namespace hanoi::test
