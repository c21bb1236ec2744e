// The bound on pages is never too high, and pruning by it changes no answer.
#include <gmock/gmock.h>

#include <algorithm>
#include <array>
#include <nlohmann/json.hpp>
#include <vector>

#include "engines/forward/plain_depths.hpp"
#include "engines/forward/requests.hpp"
#include "engines/forward/thread_ranks.hpp"
#include "hanoi/engines/backward/backward.hpp"
#include "hanoi/engines/forward/bound/page_bound.hpp"
#include "hanoi/search/cross_check.hpp"
#include "support/process.hpp"

namespace hanoi::test {
namespace {

using testing::HasSubstr;
using testing::Not;

/// A size at which whole pages are dropped, for four to eight pegs.
int disks_for(int pegs) {
  return std::array{15, 14, 14, 9, 9}.at(pegs - 4);
}

/// For each table size, how far the bound is above the true distance where it is highest.
std::vector<int> largest_excesses(int pegs, int disks) {
  const SearchRequest request = pruned_request(pegs, disks + 1);
  const forward::Space space(request);
  const forward::Geometry& geometry = space.geometry();
  const std::vector<int> moves = plain_moves_to_middle(pegs, disks);
  const int page_size = forward::power(pegs, geometry.page_disks);
  const Monitor monitor;
  forward::Context context{{request, monitor}, forced_split(1, 3)};

  std::vector<int> excesses;
  for (int table_disks = 1; table_disks <= forward::most_table_disks(space); ++table_disks) {
    const forward::PageBound bound(space, table_disks, context);
    int& excess = excesses.emplace_back(-1000);
    int highest = 0;
    for (int page = 0; page < forward::power(pegs, space.key_disks()); ++page) {
      std::uint64_t key = 0;
      for (int disk = space.key_disks(); disk-- > 0;) {
        key = key << geometry.digit_bits | page / forward::power(pegs, disk) % pegs;
      }
      const int* first = &moves[page * page_size];
      const int claimed = bound.moves_from(geometry.address_of(key));
      excess = std::max(excess, claimed - *std::min_element(first, first + page_size));
      highest = std::max(highest, claimed);
    }
    EXPECT_EQ(highest > 0, table_disks > geometry.cell_disks);
  }
  return excesses;
}

using Bound = testing::TestWithParam<int>;
using BoundSlow = testing::TestWithParam<int>;
using BoundThreads = testing::TestWithParam<int>;

// These are the least sizes at which both tables know a disk.
TEST_P(BoundSlow, NeverExceedsTheTrueDistanceOfAnyPositionOfAPage) {
  const int disks = std::array{10, 8, 8, 6, 6}.at(GetParam() - 4);
  // Some page meets its bound, so one move more on every page would fail this.
  EXPECT_THAT(largest_excesses(GetParam(), disks), testing::Each(0));
}

TEST_P(Bound, EveryTableGivesTheUnprunedMovesRoutesAndRoute) {
  const int disks = disks_for(GetParam());
  const SearchResult whole = forward::search(pruned_request(GetParam(), disks, 0), {});
  EXPECT_FALSE(whole.pruned);
  std::uint64_t fewest_positions = whole.positions;
  for (int table_disks = 1; table_disks < disks; ++table_disks) {
    const SearchResult pruned = forward::search(pruned_request(GetParam(), disks, table_disks), {});
    EXPECT_TRUE(pruned.pruned);
    EXPECT_THAT(pruned.bound_disks, testing::AllOf(testing::Gt(0), testing::Le(table_disks)));
    EXPECT_EQ(pruned.moves, whole.moves);
    EXPECT_EQ(pruned.routes, whole.routes);
    EXPECT_EQ(pruned.route, whole.route);
    fewest_positions = std::min(fewest_positions, pruned.positions);
  }
  EXPECT_LT(fewest_positions, whole.positions) << "no page was dropped";
}

TEST_P(Bound, TheKnownLengthOnlyPrunes) {
  SearchRequest request = pruned_request(GetParam(), disks_for(GetParam()));
  const SearchResult expected = forward::search(request, {});
  for (const std::uint64_t length :
       {*expected.moves.to_uint64() + 1, *expected.moves.to_uint64() + 6, UINT64_MAX}) {
    request.known_length = length;
    const SearchResult found = forward::search(request, {});
    EXPECT_EQ(found.moves, expected.moves);
    EXPECT_EQ(found.routes, expected.routes);
    EXPECT_EQ(found.route, expected.route);
  }
  for (const std::uint64_t length : {std::uint64_t{0}, *expected.moves.to_uint64() - 1}) {
    request.known_length = length;
    EXPECT_THROW(forward::search(request, {}), InternalError);
  }
}

// A bound that is too high on a few pages may keep the moves and lose only routes.
TEST(BoundFault, APlantedOverestimateIsCaught) {
  SearchRequest request = pruned_request(5, 13);
  request.give_route = false;
  const SearchResult second = backward::search(request, {});
  int lost_some_routes = 0;
  for (std::uint64_t faulty = 0; faulty < 16; ++faulty) {
    const auto overestimate = [&](std::uint64_t address) {
      return address >> 60 == faulty ? 3 : 0;
    };
    const SearchResult first = forward::search(request, {}, {.overestimate = overestimate});
    EXPECT_EQ(first.moves, second.moves);
    if (first.routes != second.routes) {
      EXPECT_THROW(cross_check(request.puzzle, std::vector{first, second}), InternalError);
      ++lost_some_routes;
    }
  }
  EXPECT_GT(lost_some_routes, 0);

  const forward::Probe everywhere{.overestimate = [](std::uint64_t /*address*/) { return 1; }};
  EXPECT_THAT([&] { forward::search(request, {}, everywhere); },
              testing::ThrowsMessage<InternalError>(HasSubstr("no route within the known")));
}

TEST_P(BoundThreads, RanksShareTheFillingAndDropTheSamePages) {
  const SearchRequest request = pruned_request(GetParam(), disks_for(GetParam()), 9);
  const SearchResult expected = forward::search(request, {});
  run_ranks(3, [&](Exchange& exchange) {
    SearchRequest shared = request;
    shared.exchange = &exchange;
    expect_same_result(forward::search(shared, {}, forced_split(2, 3)), expected);
  });
}

INSTANTIATE_TEST_SUITE_P(Pegs, Bound, testing::Range(4, 9));
INSTANTIATE_TEST_SUITE_P(Pegs, BoundSlow, testing::Range(4, 9));
INSTANTIATE_TEST_SUITE_P(Pegs, BoundThreads, testing::Range(4, 9));

TEST(BoundChoiceThreads, RanksWithUnlikeBudgetsChooseOneTable) {
  const SearchRequest request = pruned_request(5, 17);
  std::array<int, 2> tables{};
  run_ranks(2, [&](Exchange& exchange) {
    SearchRequest shared = request;
    shared.exchange = &exchange;
    shared.memory_budget = exchange.rank() == 0 ? 10 << 20 : 1 << 30;
    tables.at(exchange.rank()) = forward::search(shared, {}).bound_disks;
  });
  EXPECT_EQ(tables[0], tables[1]);
  EXPECT_NE(tables[1], forward::search(request, {}).bound_disks);
}

TEST(BoundPosition, MayStartOnAnyPeg) {
  SearchRequest request = pruned_request(5, 14, 9);
  const SearchResult expected = forward::search(request, {});
  request.puzzle = {Position::tower(5, 14, 3), Position::tower(5, 14, 1)};
  const SearchResult found = forward::search(request, {});
  EXPECT_EQ(found.routes, expected.routes);
  EXPECT_EQ(found.positions, expected.positions);
}

TEST(BoundChoiceSlow, TheLeastMemoryIsBelowThePeakButNotFar) {
  for (const auto& [pegs, disks] :
       {std::pair{4, 21}, {5, 18}, {5, 20}, {6, 17}, {7, 13}, {8, 11}}) {
    const SearchRequest request = pruned_request(pegs, disks);
    const std::uint64_t peak = forward::search(request, {}).peak_memory;
    EXPECT_LE(peak, 16 * forward::least_memory(request)) << disks << " disks on " << pegs;
    EXPECT_LE(forward::least_memory(request), peak) << disks << " disks on " << pegs;
  }
}

std::string searched(std::vector<std::string> flags) {
  flags.insert(flags.begin(), {"search", "--disks", "11", "--format", "json"});
  const Finished run = run_hanoi(flags);
  EXPECT_EQ(run.status, 0) << run;
  return run.out;
}

TEST(BoundCommand, SetsTheTableOfWhicheverEnginesRun) {
  const auto searches = [](std::vector<std::string> flags) {
    flags.insert(flags.end(), {"--pegs", "4", "--engine", "both", "--coverage", "halfway"});
    return nlohmann::json::parse(searched(flags))["searches"];
  };
  for (const auto& search : searches({"--bound-disks", "6"})) {
    EXPECT_EQ(search["pruned"], true);
    EXPECT_EQ(search["bound_disks"], 6);
  }
  const auto unpruned = searches({"--bound-disks", "0", "--layers"});
  EXPECT_EQ(unpruned[0]["layers"].size(), 33U);
  EXPECT_EQ(unpruned[0]["layers"], unpruned[1]["layers"]);
  const auto layered = searches({"--layers"});
  EXPECT_EQ(layered[0]["layers"], unpruned[0]["layers"]);
  EXPECT_EQ(layered[1]["pruned"], true);
}

TEST(BoundCommand, IsIdleWhereNoBoundApplies) {
  EXPECT_THAT(searched({"--bound-disks", "6"}), Not(HasSubstr("\"pruned\": true")));
  EXPECT_EQ(run_hanoi({"search", "--disks", "3", "--bound-disks", "-1"}).status, 2);
}

}  // namespace
}  // namespace hanoi::test
