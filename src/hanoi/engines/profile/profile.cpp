#include "hanoi/engines/profile/profile.hpp"

#include <fmt/format.h>

#include <cmath>

#include "hanoi/engines/profile/distance_table.hpp"
#include "hanoi/engines/profile/farthest.hpp"
#include "hanoi/engines/profile/routes.hpp"

namespace hanoi::profile {
namespace {

constexpr int max_large_disks = 32;
constexpr int max_small_disks = 16;

bool is_complete(const SearchRequest& request) {
  return request.coverage == Coverage::complete;
}

/// The largest disk is always a large one, so the two ends of a meeting never share a page.
int usable(int small_disks, const Puzzle& puzzle) {
  return std::clamp(small_disks, std::max(0, puzzle.disks() - max_large_disks),
                    std::clamp(puzzle.disks() - 1, 0, max_small_disks));
}

/// No complete search stores fewer pages.
double all_pages(const Puzzle& puzzle, int small_disks) {
  const Board board(puzzle.rules());
  const auto images = std::ranges::count_if(board.symmetries, [&](const Relabelling& symmetry) {
    for (int disk = 1; disk <= puzzle.disks(); ++disk) {
      if (symmetry.peg[puzzle.start().peg_of(disk)] != puzzle.start().peg_of(disk)) {
        return false;
      }
    }
    return true;
  });
  return std::pow(4, puzzle.disks() - small_disks) / static_cast<double>(images);
}

/// Fitted to measured runs, to within a factor of about three. It only guides the choice of k.
double expected_bytes(const Puzzle& puzzle, bool complete, int small_disks) {
  const Board board(puzzle.rules());
  const double symmetries = static_cast<double>(board.symmetries.size());
  const double saving = puzzle.between_towers() && symmetries > 2 ? symmetries * 5 : symmetries;
  const double met = 8 * std::pow(3.4, puzzle.disks() - small_disks) / saving / board.size();
  const double width = std::pow(2, small_disks);
  const double profiles = width * (puzzle.usual_towers() ? 16 : 50);
  return (complete ? 200 * all_pages(puzzle, small_disks) : 70 * met) +
         profiles * (500 + width / 7);
}

/// For ends that are far apart, about half the disks are the quickest. More of them make for fewer
/// pages, and so may help the search to fit its budget.
int small_disks_for(const Puzzle& puzzle, const SearchRequest& request) {
  if (request.profile_disks) {
    return usable(*request.profile_disks, puzzle);
  }
  const bool complete = is_complete(request);
  const Board board(puzzle.rules());
  const bool row = board.size() == 3 && board.symmetries.size() == 2;
  int twice = puzzle.disks() + (row ? 1 : puzzle.between_towers() ? -2 : 0);
  if (complete) {
    // Each further small disk more than doubles the time to look up a distance.
    twice = puzzle.disks() + (puzzle.start().tower_peg() && !row ? 0 : 1) +
            (request.give_distances ? 0 : 2);
  }
  int k = twice / 2;
  while (expected_bytes(puzzle, complete, k) > static_cast<double>(*request.memory_budget) &&
         expected_bytes(puzzle, complete, k + 1) < expected_bytes(puzzle, complete, k)) {
    ++k;
  }
  return usable(k, puzzle);
}

/// All that one search holds. A table of distances keeps it afterwards.
struct Search {
  Search(const SearchRequest& request, const Monitor& monitor) : resources(request, monitor) {}

  Level& level(int small_disks) {
    while (std::ssize(levels) <= small_disks) {
      levels.emplace_back(levels.empty() ? nullptr : &levels.back(), patterns, resources);
    }
    return levels[small_disks];
  }

  Resources resources;
  Pool patterns{block_size, resources.budget};
  std::deque<Level> levels;
  std::optional<Meeting> meeting;
};

/// Ends that are not towers may be near each other. So k starts small, and rises by two whenever
/// the labels have cost a good part of what the next rows would.
void meet(Search& search, const SearchRequest& request, const Probe& probe) {
  const Puzzle& puzzle = request.puzzle;
  const int last = small_disks_for(puzzle, request);
  const bool fixed = request.profile_disks || puzzle.between_towers();
  for (int k = fixed ? last : std::min(last, usable(4 + last % 2, puzzle));;
       k = std::min(last, k + 2)) {
    search.meeting.reset();
    search.meeting.emplace(puzzle, false, search.level(k), probe.excess_error, search.resources);
    if (search.meeting->run(k == last ? UINT64_MAX : 1000 + (std::uint64_t{1} << 2 * k) / 8,
                            probe.max_cost)) {
      return;
    }
  }
}

SearchResult complete(const std::shared_ptr<Search>& search, const SearchRequest& request,
                      const Probe& probe) {
  const Puzzle& puzzle = request.puzzle;
  Level& level = search->level(small_disks_for(puzzle, request));
  Meeting& meeting =
      search->meeting.emplace(puzzle, true, level, probe.excess_error, search->resources);
  meeting.run_to_the_end(probe.max_cost);
  const std::shared_ptr<const Side> side(search, &meeting.sides.front());
  const auto table = std::make_shared<DistanceTable>(puzzle, side, search->resources);
  // The one side meets the goal where that lies.
  meeting.moves = table->distance(meeting.goal);
  meeting.positions.emplace_back(meeting.goal, meeting.moves);
  SearchResult result;
  if (request.count_farthest || request.give_farthest || !request.give_distances) {
    add_farthest(result, *side, request.give_farthest ? probe.most_listed : 0, search->resources);
  }
  if (request.give_distances) {
    result.distances = table;
  }
  return result;
}

}  // namespace

SearchResult search(const SearchRequest& request, const Monitor& monitor, const Probe& probe) {
  if (const std::optional<Explanation> limit = size_limit(request)) {
    throw LimitError(*limit);
  }
  const auto search = std::make_shared<Search>(request, monitor);
  SearchResult result;
  if (is_complete(request)) {
    result = complete(search, request, probe);
  } else {
    meet(*search, request, probe);
    result.coverage = Coverage::meet;
  }
  if (request.wants_routes()) {
    add_routes(result, request, *search->meeting, search->resources);
  }
  result.engine = "profile";
  result.moves = search->meeting->moves;
  result.profile_disks = search->meeting->paging.small;
  result.peak_memory = search->resources.budget.peak();
  search->resources.release();
  return result;
}

std::optional<Explanation> size_limit(const SearchRequest& request) {
  if (request.puzzle.pegs() != 4 || !request.puzzle.rules().two_way()) {
    return "the profile search takes only four pegs, and rules whose moves can all be undone";
  }
  const int disks = request.puzzle.disks();
  if (!is_complete(request) && disks > 0 &&
      request.puzzle.start().peg_of(disks) == request.puzzle.goal().peg_of(disks)) {
    return "the profile search meets only where the largest disk is out of place";
  }
  if (disks > max_disks) {
    return fmt::format("the profile search takes at most {} disks", max_disks);
  }
  return std::nullopt;
}

std::uint64_t least_memory(const SearchRequest& request) {
  if (size_limit(request)) {
    return std::uint64_t{1} << 63;
  }
  if (!is_complete(request)) {
    return 0;
  }
  // A page takes a slot of 16 bytes in a table that is at most three quarters full, and room for
  // four labels. Each placement on a gate has a profile of its own, at 8 bytes for each block.
  const int k = small_disks_for(request.puzzle, request);
  return static_cast<std::uint64_t>(
      std::min(1e18, 45 * all_pages(request.puzzle, k) + std::pow(4, k) / 8));
}

}  // namespace hanoi::profile
