// The forward search under restricted rules, and from both ends.
#include <gtest/gtest.h>

#include <algorithm>
#include <numeric>

#include "engines/backward/plain_search.hpp"
#include "engines/forward/plain_depths.hpp"
#include "engines/forward/requests.hpp"
#include "engines/forward/thread_ranks.hpp"
#include "hanoi/engines/diagram/diagram.hpp"
#include "hanoi/engines/forward/page/shape.hpp"
#include "hanoi/io/positions/read_puzzle.hpp"
#include "hanoi/play/board.hpp"

namespace hanoi::test {
namespace {

void expect_route(const Puzzle& puzzle, const SearchResult& result) {
  EXPECT_EQ(result.route.size(), result.moves);
  EXPECT_TRUE(play_route(puzzle, result.route).solves);
}

/// A route that is not counted comes from two smaller searches, so that is tried too.
void expect_meeting_to_give(const SearchResult& complete, const SearchRequest& request) {
  SearchRequest both_ends = meeting(request);
  for (const bool count_routes : {true, false}) {
    both_ends.count_routes = count_routes;
    const SearchResult met = forward::search(both_ends, {}, forced_split(1, 3));
    EXPECT_EQ(met.coverage, Coverage::meet);
    EXPECT_EQ(met.moves, complete.moves);
    EXPECT_EQ(met.routes, count_routes ? complete.routes : std::nullopt);
    EXPECT_TRUE(met.layers.empty());
    EXPECT_FALSE(met.farthest);
    expect_route(request.puzzle, met);
  }
}

void expect_agreement_of_all(const SearchRequest& request) {
  const Puzzle& puzzle = request.puzzle;
  SCOPED_TRACE(description_of(puzzle));
  const SearchResult result = forward::search(request, {});
  const std::vector<int> depths =
      plain_depths(puzzle.pegs(), puzzle.disks(), {index_of(puzzle.start())}, puzzle.rules());
  EXPECT_EQ(result.moves, depths[index_of(puzzle.goal())]);
  EXPECT_EQ(result.layers, layers_of(depths));
  EXPECT_EQ(result.farthest, result.layers.size() - 1);
  EXPECT_EQ(result.farthest_count, result.layers.back());
  EXPECT_EQ(result.positions, depths.size());
  EXPECT_EQ(result.farthest_positions, deepest_of(puzzle.pegs(), puzzle.disks(), depths));
  expect_route(puzzle, result);

  const SearchResult second = backward::search({puzzle}, {});
  EXPECT_EQ(result.moves, second.moves);
  EXPECT_EQ(result.routes, second.routes);
  EXPECT_EQ(second.farthest_count, second.layers.back());
  // The plain search that counts routes is too slow for the larger puzzles.
  if (depths.size() < 10'000) {
    const auto all = backward::plain_search(puzzle.pegs(), puzzle.disks(),
                                            {index_of(puzzle.start())}, puzzle.rules());
    EXPECT_EQ(result.routes, all[index_of(puzzle.goal())].routes);
  }
  if (puzzle.rules().two_way()) {
    expect_meeting_to_give(result, request);
  }
}

void expect_agreement_with_key_of(int key_disks, int pegs) {
  std::mt19937 random(100 * pegs + key_disks);
  const int disks = forward::Geometry{pegs}.page_disks + key_disks;
  for (const auto& requests :
       {two_way_requests(pegs, key_disks, random), one_way_requests(pegs, disks, random)}) {
    for (const SearchRequest& request : requests) {
      expect_agreement_of_all(request);
    }
  }
}

using Restricted = testing::TestWithParam<int>;
using RestrictedSlow = testing::TestWithParam<int>;
using RestrictedThreads = testing::TestWithParam<int>;

TEST_P(Restricted, AgreesWithThePlainAndBackwardSearches) {
  for (int key_disks = -forward::Geometry{GetParam()}.page_disks; key_disks <= 1; ++key_disks) {
    expect_agreement_with_key_of(key_disks, GetParam());
  }
}

TEST_P(RestrictedSlow, AgreesWithThePlainAndBackwardSearchesOverManyPages) {
  expect_agreement_with_key_of(GetParam() <= 4 ? 3 : 2, GetParam());
}

// A key of four disks can use four spare pegs, and its sides meet in many pages.
TEST_P(RestrictedSlow, MeetsAsTheCompleteSearchDoesWithALongKey) {
  std::mt19937 random(1);
  for (const SearchRequest& request : two_way_requests(GetParam(), 4 - GetParam() / 6, random)) {
    SCOPED_TRACE(description_of(request.puzzle));
    expect_meeting_to_give(forward::search(request, {}), request);
  }
}

TEST_P(Restricted, MeetsAsTheCompleteSearchDoesUnderTheUsualRules) {
  std::mt19937 random(2);
  for (const int key_disks : {-3, 0, 2}) {
    for (SearchRequest request : varied_requests(GetParam(), key_disks, random)) {
      if (request.coverage == Coverage::complete) {
        SCOPED_TRACE(description_of(request.puzzle));
        const SearchResult complete = forward::search(request, {});
        expect_meeting_to_give(complete, request);
        request.puzzle = {request.puzzle.goal(), request.puzzle.start()};
        expect_meeting_to_give(complete, request);
      }
    }
  }
}

TEST_P(RestrictedThreads, AnyNumberOfThreadsGivesTheSameResult) {
  std::mt19937 random(3);
  for (const SearchRequest& complete : two_way_requests(GetParam(), 2, random)) {
    SCOPED_TRACE(description_of(complete.puzzle));
    for (const SearchRequest& request : {complete, meeting(complete)}) {
      expect_same_result(forward::search(request, {}, forced_split(3, 7)),
                         forward::search(request, {}, forced_split(1, 1)));
    }
  }
}

TEST_P(RestrictedThreads, AnyNumberOfRanksGivesTheSameResult) {
  std::mt19937 random(4);
  for (const SearchRequest& request : two_way_requests(GetParam(), 2, random)) {
    const SearchResult expected = forward::search(request, {});
    run_ranks(2 + static_cast<int>(random() % 2), [&](Exchange& exchange) {
      SearchRequest shared = request;
      shared.exchange = &exchange;
      expect_same_result(forward::search(shared, {}, forced_split(1, 2 + exchange.rank())),
                         expected);
    });
  }
}

INSTANTIATE_TEST_SUITE_P(Pegs, Restricted, testing::Range(3, 9));
INSTANTIATE_TEST_SUITE_P(Pegs, RestrictedSlow, testing::Range(3, 9));
// Three pegs would have the threads wait for each other in each of 3^n layers.
INSTANTIATE_TEST_SUITE_P(Pegs, RestrictedThreads, testing::Values(4, 5, 7));

TEST(RestrictedKernel, GivesThePortableOnesResultUnderAllTwoWayRulesOfFourPegs) {
  if (forward::kernel_name(4, Kernel::automatic, Rules::named("row", 4)) == "portable") {
    GTEST_SKIP() << "this build or this CPU has no vector kernel";
  }
  const Position start(4, {0, 1, 1, 3, 2, 0, 3, 2, 1});
  int connected = 0;
  for (int pairs = 0; pairs < 1 << 6; ++pairs) {
    std::vector<Arc> arcs;
    for (int from = 0; from < 4; ++from) {
      for (int to = 0; to < 4; ++to) {
        if (from != to && (pairs >> forward::pair_index(from, to) & 1) != 0) {
          arcs.push_back({from, to});
        }
      }
    }
    try {
      SearchRequest request{Puzzle{start, Position::tower(4, 9, 0), {4, arcs}},
                            {.give_route = true, .give_farthest = true}};
      const SearchResult fastest = forward::search(request, {});
      request.kernel = Kernel::portable;
      const SearchResult portable = forward::search(request, {});
      EXPECT_NE(fastest.kernel, portable.kernel);
      expect_same_result(fastest, portable);
      ++connected;
    } catch (const InputError&) {
      continue;  // Some peg cannot reach another.
    }
  }
  EXPECT_EQ(connected, 38);
}

// On three pegs, each disk of a farthest position is off one peg that the larger disks decide.
TEST(Farthest, OfALastLayerPastTheLimitTheFirstAreListed) {
  const SearchRequest request(Puzzle::classic(3, 17),
                              {.count_routes = false, .give_farthest = true});
  const SearchResult result = forward::search(request, {});
  EXPECT_EQ(result.farthest_count, 1U << 17);
  EXPECT_EQ(result.farthest_positions.size(), max_farthest_positions);
  EXPECT_TRUE(result.farthest_positions == diagram::search(request, {}).farthest_positions);
}

SearchRequest across(const char* rules, int pegs, int disks, Coverage coverage) {
  return {Puzzle{Position::tower(pegs, disks, 0), Position::tower(pegs, disks, pegs - 1),
                 read_rules(rules, pegs)},
          {.coverage = coverage}};
}

std::vector<SearchRequest> one_of_each_kind() {
  return {across("row", 4, 9, Coverage::complete), across("star", 4, 10, Coverage::meet),
          across("cycle", 4, 7, Coverage::complete)};
}

TEST(RestrictedLimitsThreads, AnyBudgetIsKept) {
  for (SearchRequest request : one_of_each_kind()) {
    const SearchResult expected = forward::search(request, {});
    int answers = 0;
    int refusals = 0;
    for (request.memory_budget = 1000; request.memory_budget < 1 << 25;
         *request.memory_budget *= 3) {
      try {
        const SearchResult result = forward::search(request, {}, forced_split(2, 3));
        expect_same_result(result, expected);
        EXPECT_LE(result.peak_memory, request.memory_budget);
        ++answers;
      } catch (const LimitError&) {
        ++refusals;
      }
    }
    EXPECT_GT(answers, 0);
    EXPECT_GT(refusals, 3);
  }
}

TEST(RestrictedLimitsSlow, EachSearchNeedsItsLeastMemory) {
  using enum Coverage;
  for (SearchRequest request :
       {across("row", 3, 11, complete), across("cycle", 3, 12, complete),
        across("AB,BA,BC,CA", 3, 12, complete), across("AB,BA,BC,CA,CB", 3, 13, complete),
        across("row", 4, 12, complete), across("star", 4, 14, complete),
        across("cycle", 4, 11, complete), across("row", 5, 10, complete),
        across("cycle", 5, 8, complete), across("row", 8, 7, complete)}) {
    for (const bool count_routes : {false, true}) {
      SCOPED_TRACE(description_of(request.puzzle) + (count_routes ? ", with routes" : ""));
      request.count_routes = count_routes;
      const std::uint64_t peak = forward::search(request, {}).peak_memory;
      EXPECT_LE(forward::least_memory(request), peak);
    }
  }
}

TEST(RestrictedLimitsThreads, AStopEndsTheSearchOrTheWalkBackInTheNextLayer) {
  for (const SearchRequest& request : one_of_each_kind()) {
    for (const std::string_view stage : {"forward search", "walk back"}) {
      std::stop_source source;
      const auto stop_at_twenty = [&](const Progress& progress) {
        EXPECT_FALSE(source.stop_requested());
        if (progress.stage == stage && progress.depth == 20) {
          source.request_stop();
        }
      };
      EXPECT_THROW(
          forward::search(request, {stop_at_twenty, source.get_token()}, forced_split(2, 3)),
          Stopped);
    }
  }
}

}  // namespace
}  // namespace hanoi::test
