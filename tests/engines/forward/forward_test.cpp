// The forward search against itself and a plain search. tests/search holds it to the backward one
// and to published values.
#include <gtest/gtest.h>

#include <algorithm>

#include "engines/forward/plain_depths.hpp"
#include "engines/forward/requests.hpp"
#include "engines/forward/thread_ranks.hpp"
#include "hanoi/play/board.hpp"

namespace hanoi::test {
namespace {

/// Enough for many pages, and for every kind of relabelling between them.
int key_disks_for(int pegs) {
  return pegs <= 5 ? 3 : 2;
}

using Forward = testing::TestWithParam<int>;
using ForwardThreads = testing::TestWithParam<int>;

using VectorKernel = testing::TestWithParam<int>;

TEST_P(VectorKernel, GivesTheLayersAndRouteOfThePortableOne) {
  if (forward::kernel_name(GetParam(), Kernel::automatic, {}) == "portable") {
    GTEST_SKIP() << "this build or this CPU has no vector kernel";
  }
  std::mt19937 random(1);
  for (int key_disks = -3; key_disks <= key_disks_for(GetParam()); ++key_disks) {
    for (SearchRequest request : varied_requests(GetParam(), key_disks, random)) {
      const SearchResult fastest = forward::search(request, {});
      request.kernel = Kernel::portable;
      const SearchResult portable = forward::search(request, {});
      EXPECT_NE(fastest.kernel, portable.kernel);
      expect_same_result(fastest, portable);
    }
  }
}

TEST_P(Forward, AgreesWithAPlainSearchAndItsRouteIsLegal) {
  std::mt19937 random(2);
  // The plain search holds every position, so on many pegs it stops at one disk in the key.
  for (int key_disks = -3; key_disks <= (GetParam() <= 5 ? 2 : 1); ++key_disks) {
    for (const SearchRequest& request : varied_requests(GetParam(), key_disks, random)) {
      const SearchResult result = forward::search(request, {});
      Board board(request.puzzle.start(), Rules());
      for (const Move& move : result.route) {
        ASSERT_FALSE(board.play(move));
      }
      EXPECT_EQ(board.position(), request.puzzle.goal());

      const std::vector<int> depths = plain_depths(request.puzzle.pegs(), request.puzzle.disks(),
                                                   {index_of(request.puzzle.start())});
      EXPECT_EQ(result.route.size(), depths[index_of(request.puzzle.goal())]);
      EXPECT_EQ(result.moves, depths[index_of(request.puzzle.goal())]);
      if (request.coverage == Coverage::complete) {
        EXPECT_EQ(result.layers, layers_of(depths));
        EXPECT_EQ(result.farthest_count, result.layers.back());
        EXPECT_EQ(result.farthest_positions,
                  deepest_of(request.puzzle.pegs(), request.puzzle.disks(), depths));
      }
    }
  }
}

TEST_P(ForwardThreads, AnyNumberOfThreadsGivesTheSameResult) {
  std::mt19937 random(3);
  for (const SearchRequest& request : varied_requests(GetParam(), 2, random)) {
    const SearchResult expected = forward::search(request, {}, forced_split(1, 1));
    for (const std::size_t threads : {1, 2, 3, 7}) {
      expect_same_result(forward::search(request, {}, forced_split(threads, 2 * threads + 3)),
                         expected);
    }
  }
}

TEST_P(ForwardThreads, AnyNumberOfRanksGivesTheSameResult) {
  std::mt19937 random(4);
  for (const SearchRequest& request : varied_requests(GetParam(), 2, random)) {
    const SearchResult expected = forward::search(request, {});
    run_ranks(2 + static_cast<int>(random() % 4), [&](Exchange& exchange) {
      SearchRequest shared = request;
      shared.exchange = &exchange;
      // Ranks on unlike machines would plan differently.
      const auto split = forced_split(1 + exchange.rank() % 2, 3 + exchange.rank());
      expect_same_result(forward::search(shared, {}, split), expected);
    });
  }
}

INSTANTIATE_TEST_SUITE_P(Pegs, VectorKernel, testing::Range(4, 7));
INSTANTIATE_TEST_SUITE_P(Pegs, Forward, testing::Range(3, 9));
INSTANTIATE_TEST_SUITE_P(Pegs, ForwardThreads, testing::Range(3, 9));

TEST(ForwardLimitsThreads, AnyBudgetIsKept) {
  SearchRequest request{Puzzle::classic(4, 12)};
  const SearchResult expected = forward::search(request, {});
  int refusals = 0;
  for (request.memory_budget = 1000; request.memory_budget < 1 << 24; *request.memory_budget *= 2) {
    try {
      const SearchResult result = forward::search(request, {}, forced_split(3, 8));
      expect_same_result(result, expected);
      EXPECT_LE(result.peak_memory, request.memory_budget);
    } catch (const LimitError&) {
      ++refusals;
    }
  }
  EXPECT_GT(refusals, 5);
  EXPECT_LT(refusals, 14);
}

TEST(ForwardLimits, TheLeastMemoryShowsWhatIsHopeless) {
  for (const SearchRequest& request :
       {SearchRequest(Puzzle::classic(4, 22)), SearchRequest(Puzzle::classic(8, 16)),
        pruned_request(4, 28, 0), pruned_request(4, 31), pruned_request(5, 27),
        pruned_request(4, 26, 22)}) {
    EXPECT_GT(forward::least_memory(request), 1e10) << description_of(request.puzzle);
  }
  EXPECT_EQ(forward::least_memory(meeting(Puzzle::classic(4, 31))), 0U);
}

TEST(ForwardLimitsThreads, AStopEndsEveryThread) {
  std::stop_source source;
  std::uint64_t deepest = 0;
  const auto stop_at_twenty = [&](const Progress& progress) {
    deepest = progress.depth;
    if (deepest == 20) {
      source.request_stop();
    }
  };
  EXPECT_THROW(forward::search({Puzzle::classic(4, 12)}, {stop_at_twenty, source.get_token()},
                               forced_split(3, 8)),
               Stopped);
  EXPECT_EQ(deepest, 20U);
}

// These sizes have keys that use every peg, and shards that span many blocks.
TEST(ForwardSlow, KernelsAgreeAndNeedTheirLeastMemory) {
  std::vector<SearchRequest> requests;
  const std::vector<std::pair<int, int>> complete_and_halfway_disks = {{15, 16}, {14, 18}, {12, 15},
                                                                       {11, 14}, {10, 12}, {9, 11}};
  std::mt19937 random(5);
  int pegs = 3;
  for (const auto& [complete, halfway] : complete_and_halfway_disks) {
    requests.push_back({Puzzle::classic(pegs, complete)});
    requests.push_back({Puzzle::classic(pegs, halfway), {.coverage = Coverage::halfway}});
    requests.push_back(varied_requests(pegs, pegs <= 5 ? 6 : 4, random).back());
    ++pegs;
  }
  for (SearchRequest& request : requests) {
    SCOPED_TRACE(testing::Message() << request.puzzle.disks() << " disks on "
                                    << request.puzzle.pegs() << ", " << name_of(*request.coverage));
    request.threads = 2;
    request.give_route = false;
    const auto measure = [&] {
      SearchResult result = forward::search(request, {});
      EXPECT_LE(forward::least_memory(request), result.peak_memory);
      return result;
    };
    const SearchResult fastest = measure();
    request.count_routes = false;
    request.kernel = Kernel::portable;
    EXPECT_EQ(measure().layers, fastest.layers);
  }
}

}  // namespace
}  // namespace hanoi::test
