// Restricted rules and meetings: published values, the choice of search, and the command.
#include <gmock/gmock.h>

#include <nlohmann/json.hpp>
#include <set>

#include "hanoi/io/positions/read_puzzle.hpp"
#include "hanoi/play/board.hpp"
#include "hanoi/search/policy.hpp"
#include "hanoi/search/search.hpp"
#include "support/process.hpp"

namespace hanoi {
namespace {

Puzzle towers_under(const char* rules, int pegs, int disks, Arc task) {
  return {Position::tower(pegs, disks, task.from), Position::tower(pegs, disks, task.to),
          read_rules(rules, pegs)};
}

struct Sequence {
  /// In the On-Line Encyclopedia of Integer Sequences.
  const char* entry;
  const char* rules;
  int pegs;
  Arc task;
  /// From one disk.
  std::vector<std::uint64_t> moves;
};

// clang-format off
const std::vector<Sequence> published_sequences{
    {"A160002", "row", 4, {0, 3}, {3, 10, 19, 34, 57, 88, 123, 176, 253, 342, 449, 572, 749, 980}},
    {"A291877", "star", 4, {0, 1},
     {1, 4, 7, 14, 23, 32, 47, 68, 93, 120, 153, 198, 255, 318, 399, 480, 579}},
    {"A291876", "star", 4, {1, 2},
     {2, 6, 12, 20, 32, 48, 66, 90, 122, 158, 206, 260, 324, 396, 492, 600}},
    {"A338024", "cycle", 4, {0, 1}, {1, 6, 15, 28, 57, 98, 179, 304, 521, 894, 1519}},
    {"A292764", "cycle", 4, {0, 2}, {2, 8, 18, 36, 66, 120, 210, 360, 618, 1052, 1790}},
    {"A338089", "cycle", 4, {0, 3}, {3, 10, 21, 40, 75, 134, 233, 400, 683, 1166, 1981}},
    {"A024023", "row", 3, {0, 2}, {2, 8, 26, 80, 242, 728, 2186, 6560, 19682, 59048, 177146}},
    {"A003462", "row", 3, {0, 1}, {1, 4, 13, 40, 121, 364, 1093, 3280, 9841, 29524, 88573}},
    {"A005665", "cycle", 3, {0, 1}, {1, 5, 15, 43, 119, 327, 895}},
    {"A005666", "cycle", 3, {0, 2}, {2, 7, 21, 59, 163, 447, 1223}}};
// clang-format on

constexpr int disks_for_both = 8;

TEST(PublishedRestricted, BothSearchesGiveTheFirstTerms) {
  for (const auto& [entry, rules, pegs, task, moves] : published_sequences) {
    for (int disks = 1; disks <= disks_for_both && disks <= std::ssize(moves); ++disks) {
      const SearchOutcome outcome = search(towers_under(rules, pegs, disks, task));
      EXPECT_EQ(outcome.moves, moves[disks - 1]) << entry << ", " << disks << " disks";
      EXPECT_EQ(outcome.evidence, Evidence::both_searches);
      EXPECT_FALSE(outcome.below_frame_stewart);
    }
  }
}

TEST(PublishedRestrictedSlow, TheForwardSearchGivesLaterTerms) {
  for (const auto& [entry, rules, pegs, task, moves] : published_sequences) {
    for (int disks = disks_for_both + 1; disks <= std::ssize(moves); ++disks) {
      const Puzzle puzzle = towers_under(rules, pegs, disks, task);
      const SearchOptions options{
          .engine = "forward",
          .coverage = puzzle.rules().two_way() ? Coverage::meet : Coverage::complete,
          .count_routes = false,
          .threads = 1};
      EXPECT_EQ(search(puzzle, options).moves, moves[disks - 1])
          << entry << ", " << disks << " disks";
    }
  }
}

TEST(RestrictedRoutesSlow, BothSearchesCountPast128BitsOnTheCycleOfFour) {
  for (const int goal : {1, 2, 3}) {
    const SearchOutcome outcome =
        search(towers_under("cycle", 4, 10, {0, goal}), {.engine = "both"});
    ASSERT_EQ(outcome.searches.size(), 2U);
    EXPECT_EQ(outcome.searches[0].routes, outcome.searches[1].routes);
    EXPECT_GT(outcome.routes.value_or(0).bit_width(), 128U);
  }
}

TEST(RestrictedChoice, NeverHalvesOrPrunes) {
  for (const char* rules : {"row", "star", "ring", "cycle"}) {
    for (int disks = 1; disks <= 31; ++disks) {
      const Puzzle puzzle = towers_under(rules, 4, disks, {0, 3});
      const Plan plan = plan_for(puzzle, {});
      for (const auto& runs : {plan.leads, plan.seconds}) {
        for (const auto& run : runs) {
          EXPECT_NE(run.coverage, Coverage::halfway);
          EXPECT_FALSE(request_for(run, puzzle, {}, {}, true).known_length);
        }
      }
    }
  }
}

TEST(RestrictedLimits, CloseEndsMeetHoweverManyDisksTheyHave) {
  for (const int pegs : {3, 4, 8}) {
    // The largest disk is free to move from A to B.
    std::vector<int> before(pegs == 8 ? 21 : 31, 2);
    before.back() = 0;
    std::vector<int> after = before;
    after.back() = 1;
    const Puzzle puzzle({pegs, before}, {pegs, after}, Rules::named("row", pegs));
    const SearchOutcome outcome = search(puzzle, {.give_route = true, .memory_budget = 1 << 28});
    EXPECT_EQ(outcome.moves, 1U);
    EXPECT_EQ(outcome.routes, 1U);
    EXPECT_TRUE(play_route(puzzle, outcome.route).solves);
  }
}

std::string search_output(const std::string& flags) {
  const test::Finished finished = test::run_shell("hanoi search " + flags);
  EXPECT_EQ(finished.status, 0) << finished;
  return finished.out;
}

nlohmann::json search_keys(const std::string& flags) {
  return nlohmann::json::parse(search_output("--format json " + flags));
}

TEST(RestrictedCommand, NamesTheRulesUnlessTheyAllowEveryMove) {
  auto star = search_keys("--pegs 4 --disks 5 --rules ad,da,ab,ba,ac,ca --from B --to C");
  EXPECT_EQ(star["rules"], "star");
  EXPECT_EQ(star["from"], "/54321//");
  EXPECT_EQ(star["moves"], "32");
  for (const std::string flags : {"--disks 5 --format json", "--disks 5 --coverage halfway"}) {
    const std::string usual = search_output(flags);
    EXPECT_THAT(usual, testing::Not(testing::HasSubstr("rules")));
    for (const char* rules : {" --rules all", " --rules ring", " --rules AB,BA,AC,CA,BC,CB"}) {
      EXPECT_EQ(search_output(flags + rules), usual);
    }
  }
}

TEST(RestrictedCommand, AMeetingClaimsNoFarthestDepthAndIsCheckedInAnotherWay) {
  auto result = search_keys("--pegs 4 --disks 8 --coverage meet");
  EXPECT_EQ(result["routes"], "11698");
  EXPECT_EQ(result["evidence"], "both-searches");
  EXPECT_EQ(result["searches"][0]["coverage"], "meet");
  EXPECT_FALSE(result["searches"][0].contains("farthest"));
  EXPECT_NE(result["searches"][1]["engine"], result["searches"][0]["engine"]);
}

TEST(RestrictedCommand, EachEngineListsTheLayersFromItsOwnEnd) {
  auto searches = search_keys("--pegs 4 --disks 3 --rules star --layers")["searches"];
  EXPECT_EQ(searches[0]["layers"].size(), 8U);
  EXPECT_EQ(searches[1]["layers"].size(), 13U);
}

TEST(RestrictedCommand, RefusesWhatDoesNotSuitTheRulesAndSaysWhy) {
  const std::vector<std::pair<std::string, std::string>> refusals{
      {"--rules AB,BA,BC,CB", "from peg A to peg D"},
      {"--rules line", "--rules takes"},
      {"--from E", "from A to D"},
      {"--rules row --coverage halfway", "needs every move to be allowed"},
      {"--rules cycle --coverage meet", "every move can be undone"},
      {"--rules cycle --checkpoint saved", "no checkpoints"},
      {"--coverage meet --checkpoint saved", "no checkpoints"},
      {"--coverage meet --layers", "no layers"},
      {"--coverage meet --engine backward", "the backward search has no --coverage meet"},
      {"--farthest --coverage meet", "only a complete search"},
      {"--farthest --coverage halfway", "only a complete search"},
      {"--farthest --engine backward", "the backward search does not list"}};
  const test::Scratch folder;
  for (const auto& [flags, cause] : refusals) {
    const auto finished =
        test::run_shell("hanoi search --pegs 4 --disks 3 " + flags, folder.path());
    EXPECT_EQ(finished.status, 2) << flags;
    EXPECT_EQ(finished.out, "");
    EXPECT_THAT(finished.err, testing::HasSubstr(cause));
  }
  EXPECT_FALSE(folder.has("saved"));
}

TEST(FarthestCommand, ListsPositionsWithTheUsersLabels) {
  EXPECT_THAT(search_output("--from 73// --farthest"),
              testing::EndsWith("The 4 positions at depth 3, counted by both searches:\n"
                                "3/7/\n/73/\n3//7\n//73\n"));
  EXPECT_EQ(search_keys("--disks 3 --rules row --farthest")["farthest_positions"],
            nlohmann::json::array({"//321"}));
  EXPECT_FALSE(search_keys("--disks 3").contains("farthest_positions"));
}

// Korf (AAAI 2004) found these.
TEST(FarthestCommandSlow, FifteenDisksHave588BeyondTheGoal) {
  auto result = search_keys("--pegs 4 --disks 15 --farthest --no-routes");
  EXPECT_EQ(result["moves"], "129");
  EXPECT_EQ(result["searches"][0]["farthest"], "130");
  EXPECT_EQ(result["searches"][1]["farthest"], "130");
  EXPECT_EQ(result["farthest_count"], "588");
  const std::vector<std::string> listed = result["farthest_positions"];
  ASSERT_EQ(listed.size(), 588U);
  EXPECT_EQ(std::set(listed.begin(), listed.end()).size(), 588U);
  for (const std::string& position : {listed.front(), listed.back()}) {
    EXPECT_EQ(search_keys("--to A --coverage meet --no-routes --from " + position)["moves"], "130");
  }
}

TEST(LayersCommandSlow, AreThoseOfThePuzzleThatWasAskedFor) {
  auto forward = search_keys("--pegs 4 --disks 15 --layers")["searches"][0];
  EXPECT_EQ(forward["coverage"], "complete");
  ASSERT_EQ(forward["layers"].size(), 131U);
  EXPECT_EQ(forward["layers"][130], "588");
}

TEST(LayersCommand, SaysWhoseLayersAHalfwaySearchLists) {
  EXPECT_THAT(search_output("--pegs 4 --disks 8 --coverage halfway --layers"),
              testing::HasSubstr("the first 17 layers of the puzzle with 7 disks"));
}

}  // namespace
}  // namespace hanoi
