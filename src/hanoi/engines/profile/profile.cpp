#include "hanoi/engines/profile/profile.hpp"

#include <fmt/format.h>

#include <cmath>

#include "hanoi/engines/profile/routes.hpp"

namespace hanoi::profile {
namespace {

constexpr int max_large_disks = 32;
constexpr int max_small_disks = 16;
/// Past this, even two near positions would need the rows of many small disks.
constexpr int max_disks = 40;

/// The largest disk is always a large one, so the two ends never share a page.
int usable(int small_disks, const Puzzle& puzzle) {
  return std::clamp(small_disks, std::max(0, puzzle.disks() - max_large_disks),
                    std::clamp(puzzle.disks() - 1, 0, max_small_disks));
}

/// Fitted to measured runs, to within a factor of about three.
double expected_bytes(const Puzzle& puzzle, int small_disks) {
  const Board board(puzzle.rules());
  const double symmetries = static_cast<double>(board.symmetries.size());
  const double saving = puzzle.between_towers() && symmetries > 2 ? symmetries * 5 : symmetries;
  const double pages = 8 * std::pow(3.4, puzzle.disks() - small_disks) / saving / board.size();
  const double width = std::pow(2, small_disks);
  const double profiles = width * (puzzle.usual_towers() ? 16 : 50);
  return 1e6 + 150 * pages + profiles * (1000 + width / 4);
}

/// For ends that are far apart, about half the disks are the quickest. More of them make for fewer
/// pages, and so may help the search to fit its budget.
int small_disks_for(const Puzzle& puzzle, const SearchRequest& request) {
  if (request.profile_disks) {
    return usable(*request.profile_disks, puzzle);
  }
  const Board board(puzzle.rules());
  const bool row = board.size() == 3 && board.symmetries.size() == 2;
  int k = (puzzle.disks() + (row ? 1 : puzzle.between_towers() ? -2 : 0)) / 2;
  while (expected_bytes(puzzle, k) > static_cast<double>(*request.memory_budget) &&
         expected_bytes(puzzle, k + 1) < expected_bytes(puzzle, k)) {
    ++k;
  }
  return usable(k, puzzle);
}

SearchResult result_of(const Junction& junction, const SearchRequest& request, Workshop& shop) {
  SearchResult result{.engine = "profile",
                      .coverage = Coverage::meet,
                      .moves = junction.moves,
                      .profile_disks = junction.split.small};
  if (request.wants_routes()) {
    const Routes routes(junction, shop);
    if (request.count_routes) {
      result.routes = routes.count();
    }
    if (request.give_route) {
      result.route = routes.first();
    }
    if (request.give_guide) {
      result.guide = std::make_shared<RouteGuide>(routes.guide());
    }
  }
  result.peak_memory = shop.memory.peak();
  return result;
}

}  // namespace

SearchResult search(const SearchRequest& request, const Monitor& monitor, const Probe& probe) {
  if (const std::optional<Explanation> limit = size_limit(request)) {
    throw LimitError(*limit);
  }
  const Puzzle puzzle = request.puzzle.without_settled_disks();
  Workshop shop{request, monitor};
  Pool patterns(block_size, shop.memory);
  std::deque<Level> levels;
  // Ends that are not towers may be near each other. So k starts small, and rises by two whenever
  // the labels come to cost as much as the profiles.
  const int last = small_disks_for(puzzle, request);
  const bool fixed = request.profile_disks || puzzle.between_towers();
  for (int k = fixed ? last : std::min(last, usable(4 + last % 2, puzzle));;
       k = std::min(last, k + 2)) {
    while (std::ssize(levels) <= k) {
      levels.emplace_back(levels.empty() ? nullptr : &levels.back(), patterns, shop);
    }
    Junction junction(puzzle, levels.back(), probe.excess_error, shop);
    if (junction.run(k == last ? UINT64_MAX : std::uint64_t{24} << (3 * k / 2), probe.max_cost)) {
      return result_of(junction, request, shop);
    }
  }
}

std::optional<Explanation> size_limit(const SearchRequest& request) {
  const Puzzle& puzzle = request.puzzle;
  if (puzzle.pegs() != 4 || !puzzle.rules().two_way()) {
    return "the profile search takes only four pegs, and rules whose moves can all be undone";
  }
  if (puzzle.without_settled_disks().disks() > max_disks) {
    return fmt::format("the profile search takes at most {} disks", max_disks);
  }
  return std::nullopt;
}

std::uint64_t estimate_memory(const SearchRequest& request) {
  if (size_limit(request)) {
    return std::uint64_t{1} << 63;
  }
  const Puzzle puzzle = request.puzzle.without_settled_disks();
  return static_cast<std::uint64_t>(
      std::min(1e18, expected_bytes(puzzle, small_disks_for(puzzle, request))));
}

}  // namespace hanoi::profile
