#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cstdint>
#include <fstream>
#include <random>
#include <stop_token>
#include <string>
#include <string_view>
#include <vector>

#include "engines/backward/requests.hpp"
#include "hanoi/core/errors.hpp"
#include "hanoi/engines/backward/backward.hpp"
#include "hanoi/engines/backward/searches.hpp"

namespace hanoi::backward {
namespace {

void expect_safe_bound(const SearchRequest& request) {
  SCOPED_TRACE(std::to_string(request.puzzle.pegs()) + " pegs, " +
               std::to_string(request.puzzle.disks()) + " disks");
  const std::uint64_t peak = search(request, {}).peak_memory;
  EXPECT_LE(least_memory(request), peak);
}

/// `most_disks` starts with three pegs.
void expect_safe_bounds(SearchRequest (*request_for)(int, int), std::array<int, 6> most_disks) {
  for (int pegs = 3; pegs <= 8; ++pegs) {
    for (int disks = 1; disks <= most_disks[pegs - 3]; ++disks) {
      expect_safe_bound(request_for(pegs, disks));
    }
  }
}

SearchRequest complete_from_scattered_disks(int pegs, int disks) {
  std::vector<int> peg_of_disk(disks);
  for (int disk = 0; disk < disks; ++disk) {
    peg_of_disk[disk] = disk % pegs;
  }
  return {Puzzle(Position::tower(pegs, disks, 0), Position(pegs, peg_of_disk))};
}

TEST(BackwardLeastMemorySlow, HoldsForCompleteSearches) {
  expect_safe_bounds(complete, {13, 10, 8, 7, 6, 6});
  expect_safe_bounds(complete_from_scattered_disks, {13, 10, 8, 7, 6, 6});
}

TEST(BackwardLeastMemorySlow, HoldsUnderRestrictedRules) {
  constexpr std::array most_disks = {12, 9, 8, 7, 6, 6};
  std::mt19937_64 random(4);
  for (int pegs = 3; pegs <= 8; ++pegs) {
    for (int disks = 1; disks <= most_disks[pegs - 3]; ++disks) {
      for (const std::string_view rules : {"row", "star", "ring", "cycle"}) {
        SCOPED_TRACE(rules);
        expect_safe_bound(restricted(rules, pegs, disks, pegs - 1, 0));
        expect_safe_bound(restricted(rules, pegs, disks, 0, pegs / 2));
      }
      for (int trial = 0; trial < 4; ++trial) {
        const Rules rules = random_rules(pegs, random);
        SCOPED_TRACE(rules.name());
        expect_safe_bound(between_random_positions(pegs, disks, rules, random));
      }
    }
  }
}

TEST(BackwardLeastMemorySlow, HoldsForHalfwaySearches) {
  expect_safe_bounds(unpruned, {13, 13, 12, 11, 11, 10});
  expect_safe_bounds(pruned, {14, 16, 15, 16, 13, 12});
}

double resident_bytes() {
  std::ifstream statm("/proc/self/statm");
  double mapped_pages = 0;
  double resident_pages = 0;
  statm >> mapped_pages >> resident_pages;
  return resident_pages * static_cast<double>(sysconf(_SC_PAGESIZE));
}

TEST(BackwardMemorySlow, ThePeakIsWhatTheSystemSees) {
  for (const SearchRequest& request : {complete(4, 11), pruned(5, 17)}) {
    const double before = resident_bytes();
    double most = before;
    const Monitor monitor{[&](const Progress&) { most = std::max(most, resident_bytes()); }};
    const auto peak = static_cast<double>(search(request, monitor).peak_memory);
    EXPECT_NEAR(most - before, peak, peak / 4);
  }
}

TEST(BackwardMemory, AnyBudgetGivesTheRightAnswerOrSaysItIsTooSmall) {
  for (SearchRequest request : {complete(4, 8), unpruned(4, 11), pruned(5, 13),
                                restricted("row", 3, 9, 0, 2), restricted("cycle", 8, 5, 0, 7)}) {
    const SearchResult expected = search(request, {});
    int refusals = 0;
    for (std::uint64_t budget = 1; budget < 2 * expected.peak_memory; budget += budget / 2 + 1) {
      request.memory_budget = budget;
      try {
        const SearchResult result = search(request, {});
        EXPECT_EQ(result.routes, expected.routes);
        EXPECT_LE(result.peak_memory, budget);
      } catch (const OverBudget&) {
        ++refusals;
      }
    }
    EXPECT_GT(refusals, 0);
    EXPECT_NO_THROW(search(request, {}));
  }
}

TEST(BackwardMemory, ThePeakIncludesTheListOfLayers) {
  const SearchResult result = search(restricted("row", 3, 11, 0, 2), {});
  EXPECT_GT(result.peak_memory, result.layers.size() * (sizeof(std::uint64_t) + 4));
}

TEST(BackwardMemory, ATightBudgetTradesTimeForMemory) {
  int changes = 0;
  for (int disks = 12; disks <= 22; ++disks) {
    SearchRequest request = pruned(6, disks);
    const int quickest = choose_bound_disks(request);
    request.memory_budget = 1;
    changes += choose_bound_disks(request) != quickest ? 1 : 0;
  }
  EXPECT_GT(changes, 0);
}

TEST(BackwardLeastMemory, HoldsWithAnyTableAndShowsWhatIsHopeless) {
  for (int bound_disks = 0; bound_disks <= 11; ++bound_disks) {
    expect_safe_bound(pruned_with(4, 12, bound_disks));
  }
  for (const SearchRequest& request :
       {complete(4, 15), unpruned(4, 21), pruned(4, 26), pruned_with(4, 21, 20)}) {
    EXPECT_GT(least_memory(request), 3e9);
  }
}

TEST(BackwardLimits, RefusesWhatItCannotNumberAndSaysSoBeforehand) {
  EXPECT_TRUE(size_limit(complete(3, 21)));
  for (const SearchRequest& request :
       {complete(3, 20), complete(4, 15), pruned(4, 31), pruned(8, 21)}) {
    EXPECT_FALSE(size_limit(request));
  }
}

TEST(BackwardLimits, SuggestsHalfwayOnlyWhereItHolds) {
  EXPECT_THAT(size_limit(complete(4, 16))->worded(), testing::HasSubstr("halfway"));
  for (const SearchRequest& request :
       {restricted("cycle", 4, 16, 0, 3), complete_from_scattered_disks(4, 16)}) {
    EXPECT_THAT(size_limit(request)->worded(), testing::EndsWith("; try engine = forward"));
  }
  EXPECT_FALSE(size_limit(restricted("cycle", 4, 15, 0, 3)));
}

TEST(BackwardMonitor, ReportsRisingProgress) {
  std::vector<Progress> reports;
  const SearchResult result =
      search(complete(4, 9), {[&](const Progress& progress) { reports.push_back(progress); }});
  ASSERT_GT(reports.size(), 2U);
  const Progress& last = reports.back();
  EXPECT_EQ(last.pegs, 4);
  EXPECT_EQ(last.disks, 9);
  EXPECT_GT(last.depth, reports.front().depth);
  EXPECT_GT(last.positions, result.positions / 2);
  EXPECT_LE(last.memory, result.peak_memory);
}

void expect_stop_in(const SearchRequest& request, std::string_view stage) {
  std::stop_source source;
  int later_reports = 0;
  const auto stop_at_stage = [&](const Progress& progress) {
    later_reports += source.stop_requested() ? 1 : 0;
    if (progress.stage == stage) {
      source.request_stop();
    }
  };
  EXPECT_THROW(search(request, {stop_at_stage, source.get_token()}), Stopped);
  EXPECT_EQ(later_reports, 0);
}

TEST(BackwardMonitor, StopsAtOnceInEveryStage) {
  expect_stop_in(complete(4, 10), "backward search");
  expect_stop_in(restricted("cycle", 4, 10, 0, 3), "backward search, routes");
  expect_stop_in(pruned(4, 14), "backward search, table");
  expect_stop_in(pruned(4, 14), "backward search");
}

}  // namespace
}  // namespace hanoi::backward
