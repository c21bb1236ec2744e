#include "hanoi/oracle/oracle.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "hanoi/core/errors.hpp"

namespace hanoi {
namespace {

using testing::HasSubstr;

constexpr Demand quick{.effort = Effort::quick};

TEST(Oracle, AnswersEverythingAboutASmallPuzzleAndSearchesOnce) {
  Oracle oracle;
  const Answer routes = oracle.get(Quantity::routes, 4, 8);
  EXPECT_EQ(routes.value, Count(11'698));
  EXPECT_EQ(routes.evidence, Evidence::both_searches);
  EXPECT_EQ(routes.shortfall, Shortfall::none);
  EXPECT_EQ(oracle.get(Quantity::moves, 4, 8, quick).value, Count(33));
  EXPECT_EQ(oracle.searches_started(), 1U);
  EXPECT_EQ(oracle.get(Quantity::positions, 4, 8).value, Count(65'536));
  EXPECT_EQ(oracle.get(Quantity::farthest, 4, 8).value, Count(33));
  EXPECT_EQ(oracle.route(Puzzle::classic(4, 8)).outcome->route.size(), 33U);
}

TEST(Oracle, TheWidestLayerOnThreePegsIsTheLast) {
  EXPECT_EQ(Oracle().get(Quantity::widest_layer, 3, 6).value, Count(64));
}

TEST(Oracle, NoDisksTakeNoMovesByOneRoute) {
  Oracle oracle;
  EXPECT_EQ(oracle.get(Quantity::moves, 5, 0).value, Count(0));
  EXPECT_EQ(oracle.get(Quantity::routes, 5, 0).value, Count(1));
}

TEST(Oracle, PastTheReachMovesComeFromTheFormulaAndRoutesFromNowhere) {
  Oracle oracle;
  const Answer four = oracle.get(Quantity::moves, 4, 36);
  EXPECT_EQ(four.value, Count(1793));
  EXPECT_EQ(four.evidence, Evidence::proved_formula);
  EXPECT_EQ(four.shortfall, Shortfall::beyond_effort);
  EXPECT_EQ(oracle.get(Quantity::moves, 5, 35, {.effort = Effort::deep}).evidence,
            Evidence::upper_bound);
  EXPECT_EQ(oracle.get(Quantity::moves, 3, 1001).evidence, Evidence::proved_formula);

  const Answer routes = oracle.get(Quantity::routes, 9, 2);
  EXPECT_FALSE(routes.value);
  EXPECT_THAT(routes.note, HasSubstr("at most 8 pegs"));
  EXPECT_EQ(oracle.searches_started(), 0U);
}

TEST(Oracle, ABudgetThatForbidsTheSearchIsSaidAndTriedOnce) {
  Oracle oracle({.memory_budget = 1024});
  const Answer moves = oracle.get(Quantity::moves, 4, 15, {.stored = false});
  EXPECT_EQ(moves.value, Count(129));
  EXPECT_EQ(moves.evidence, Evidence::proved_formula);
  EXPECT_EQ(moves.shortfall, Shortfall::over_budget);
  EXPECT_THAT(moves.note, testing::EndsWith("the budget is 1.0 KiB")) << "without advice on flags";
  const std::size_t started = oracle.searches_started();
  EXPECT_FALSE(oracle.get(Quantity::routes, 4, 15, {.stored = false}).value);
  EXPECT_EQ(oracle.get(Quantity::routes, 4, 15).evidence, Evidence::stored_result);
  EXPECT_EQ(oracle.searches_started(), started);
}

TEST(Oracle, ABudgetThatLeavesOneSearchOfTwoIsSaid) {
  const Answer moves = Oracle({.memory_budget = 20 << 20}).get(Quantity::widest_layer, 4, 12);
  EXPECT_EQ(moves.evidence, Evidence::search_by("forward"));
  EXPECT_EQ(moves.shortfall, Shortfall::over_budget);
  EXPECT_THAT(moves.note, HasSubstr("the budget is 20.0 MiB"));
}

TEST(OracleSlow, BothSearchesRunPastTheQuickSizesOnlyOnDemand) {
  const int disks = 13;
  Oracle oracle;
  const Answer both = oracle.get(Quantity::widest_layer, 4, disks, {.both_to = disks});
  const Answer one = Oracle().get(Quantity::widest_layer, 4, disks);
  EXPECT_EQ(both.evidence, Evidence::both_searches);
  EXPECT_EQ(one.evidence, Evidence::search_by("forward"));
  EXPECT_EQ(one.value, both.value);
}

TEST(Oracle, RefusesBadSizesAndObeysAStop) {
  EXPECT_THROW(Oracle().get(Quantity::routes, 2, 3), InputError);
  EXPECT_THROW(Oracle().get(Quantity::routes, 4, 100'001), LimitError);
  std::stop_source stop;
  stop.request_stop();
  EXPECT_THROW(Oracle({}, {.stop = stop.get_token()}).get(Quantity::moves, 4, 3), Stopped);
}

TEST(Oracle, TasksShareASearchOnlyIfTheirNumbersAreTheSame) {
  Oracle oracle;
  const auto moves = [&](const TaskText& text) {
    return oracle.get(Quantity::moves, read_task(text, 3), 3).value;
  };
  EXPECT_EQ(moves({}), Count(7));
  EXPECT_EQ(moves({"ring", "B", "A"}), Count(7));
  EXPECT_EQ(oracle.searches_started(), 1U);
  EXPECT_EQ(moves({"row"}), Count(26));
  EXPECT_EQ(moves({"row", "A", "B"}), Count(13));
  EXPECT_EQ(moves({"cycle"}), Count(21));
  EXPECT_EQ(moves({"cycle", "C", "A"}), Count(15));
}

TEST(Oracle, LayersAreThoseFromTheStart) {
  Oracle oracle;
  EXPECT_EQ(oracle.get(Quantity::farthest, read_task({"star", "A", "B"}, 4), 3).value, Count(7));
  EXPECT_EQ(oracle.get(Quantity::farthest, read_task({"star", "B", "A"}, 4), 3).value, Count(12));
}

TEST(Oracle, LayersRestOnBothSearchesOnlyWhereTheyWereCompared) {
  Oracle oracle;
  const Task star = read_task({"star", "A", "B"}, 4);
  EXPECT_EQ(oracle.get(Quantity::widest_layer, star, 4).evidence, Evidence::search_by("forward"));
  EXPECT_EQ(oracle.get(Quantity::widest_layer, 4, 4).evidence, Evidence::both_searches);
  EXPECT_EQ(oracle.get(Quantity::farthest, read_task({"cycle"}, 5), 3).evidence,
            Evidence::search_by("forward"));
  for (const Quantity quantity : {Quantity::moves, Quantity::routes, Quantity::positions,
                                  Quantity::farthest, Quantity::farthest_count}) {
    EXPECT_EQ(oracle.get(quantity, star, 4).evidence, Evidence::both_searches);
  }
}

TEST(Oracle, RestrictedRulesHaveNoFormula) {
  Oracle oracle;
  for (const Quantity quantity : {Quantity::moves, Quantity::routes, Quantity::frame_stewart,
                                  Quantity::seconds, Quantity::centuries}) {
    const Answer answer = oracle.get(quantity, read_task({"row"}, 3), 1001);
    EXPECT_FALSE(answer.value) << name_of(quantity);
    EXPECT_EQ(answer.shortfall, Shortfall::beyond_reach);
  }
}

TEST(Oracle, OneDiagramAnswersEverySmallerTowerAndEveryGoal) {
  int built = 0;
  const Monitor monitor{[&](const Progress& progress) {
    built += progress.stage == "diagram search" && progress.disks == 20 ? 1 : 0;
  }};
  Oracle oracle({}, monitor);
  const auto moves = [&](const char* to, int disks) {
    return oracle.get(Quantity::moves, read_task({"row", "A", to}, 3), disks, {.up_to = 30});
  };
  EXPECT_EQ(moves("C", 20).value, Count(3'486'784'400));
  const int after_one = built;
  EXPECT_EQ(moves("B", 20).value, Count(1'743'392'200));
  EXPECT_EQ(moves("C", 30).value, Count(205'891'132'094'648));
  EXPECT_EQ(name_of(moves("C", 25).evidence), "diagram-search");
  EXPECT_EQ(built, after_one);
}

TEST(Oracle, StoredResultsAnswerOnlyPastAQuickSearchAndNeverAtTheDeepEffort) {
  Oracle oracle({.memory_budget = 1 << 20});
  EXPECT_EQ(oracle.get(Quantity::routes, 4, 28).evidence, Evidence::stored_result);
  EXPECT_EQ(oracle.get(Quantity::moves, 4, 28).value, Count(769));
  const Puzzle row = read_task({"row"}, 4).with_disks(27);
  EXPECT_EQ(oracle.minimum(row).value, Count(12'457));
  EXPECT_EQ(oracle.get(Quantity::moves, row).value, Count(12'457));
  EXPECT_FALSE(oracle.get(Quantity::routes, 4, 28, {.stored = false}).value);
  EXPECT_EQ(oracle.searches_started(), 0U);
  EXPECT_FALSE(oracle.minimum(row, Effort::deep).value);
  EXPECT_FALSE(oracle.get(Quantity::routes, 4, 28, {.effort = Effort::deep}).value);
  EXPECT_TRUE(Oracle().get(Quantity::routes, 4, 9).evidence.searched());
}

TEST(Oracle, KnowsNoMinimumBeyondProofAndSearch) {
  EXPECT_FALSE(Oracle().minimum(Puzzle::classic(5, 40)).exact());
  EXPECT_FALSE(Oracle({.memory_budget = 1}).minimum(Puzzle::classic(5, 12), Effort::deep).exact());
  EXPECT_EQ(Oracle().minimum(Puzzle::classic(5, 10)).evidence, Evidence::both_searches);
  EXPECT_EQ(Oracle().minimum(Puzzle::classic(4, 28)).evidence, Evidence::proved_formula);
}

// Korf (AAAI 2004) found these.
TEST(OracleSlow, CountsTheFarthestPositionsByTwoSearches) {
  Oracle oracle;
  EXPECT_EQ(oracle.get(Quantity::farthest, 4, 15).value, Count(130));
  const Answer count = oracle.get(Quantity::farthest_count, 4, 15);
  EXPECT_EQ(count.value, Count(588));
  EXPECT_EQ(count.evidence, Evidence::both_searches);
  EXPECT_EQ(oracle.searches_started(), 1U);
}

TEST(OracleSlow, FindsTheFarthestPositionsWithTheLayersWhileThoseAreInReach) {
  const Demand demand{.effort = Effort::deep, .with_layers = true};
  Oracle oracle;
  EXPECT_EQ(name_of(oracle.get(Quantity::farthest, 4, 17, demand).evidence), "forward-search");
  EXPECT_EQ(oracle.get(Quantity::widest_layer, 4, 17, demand).value, Count(572'584'122));
  EXPECT_EQ(oracle.searches_started(), 1U);

  const Answer alone = Oracle({.memory_budget = 64 << 20}).get(Quantity::farthest, 4, 18, demand);
  EXPECT_EQ(alone.value, Count(225));
  EXPECT_EQ(name_of(alone.evidence), "profile-search");
}

TEST(OracleSlow, DoesNotSearchStoredLayersForTheFarthestPositions) {
  const Answer answer = Oracle().get(Quantity::farthest, 4, 17, {.with_layers = true});
  EXPECT_EQ(name_of(answer.evidence), "profile-search");
}

TEST(Oracle, HaveNames) {
  EXPECT_EQ(name_of(Quantity::centuries), "centuries");
  EXPECT_EQ(quantity_named("widest_layer"), Quantity::widest_layer);
  EXPECT_FALSE(quantity_named("evidence"));
}

}  // namespace
}  // namespace hanoi
