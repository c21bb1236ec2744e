#include "hanoi/routes/routes.hpp"

#include <fmt/format.h>

#include <bit>
#include <cstddef>
#include <queue>
#include <random>
#include <set>
#include <utility>

#include "hanoi/core/errors.hpp"

namespace hanoi {
namespace {

using routes::Branch;
using routes::RouteGraph;
using routes::Waypoint;

constexpr int max_route_disks = 8 * sizeof(PegSets::value_type) - 1;

/// The standard fixes the engine's numbers but not its distributions. So we take as many bits as
/// the largest index has, and draw again if they give too much, which is less than half the time.
Count draw_index(std::mt19937_64& engine, const Count& count) {
  const std::size_t bits = (count - 1).bit_width();
  while (true) {
    Count index;
    std::size_t drawn = 0;
    for (; drawn < bits; drawn += 64) {
      index = (index << 64) + engine();
    }
    index >>= drawn - bits;
    if (index < count) {
      return index;
    }
  }
}

/// The sets leave out the settled disks, which lie where they start.
Position position_of(const PegSets& sets, Position start) {
  for (int peg = 0; peg < start.pegs(); ++peg) {
    for (std::uint64_t pile = sets[peg]; pile != 0; pile &= pile - 1) {
      start = start.after({.disk = std::countr_zero(pile) + 1, .to = peg});
    }
  }
  return start;
}

void require_drawable(std::uint64_t moves, std::string_view at_least) {
  if (moves > max_graph_moves) {
    throw LimitError(fmt::format("the graph has {}{}, and at most {} can be drawn", at_least,
                                 counted(moves, "move"), with_commas(max_graph_moves)),
                     "try fewer disks, or " + setting("sample", "10") + " for some of the routes");
  }
}

}  // namespace

ShortestRoutes::ShortestRoutes(Puzzle puzzle, SearchOptions options, Monitor monitor)
    : puzzle_(std::move(puzzle)), resources_(resources_for(options)), monitor_(std::move(monitor)) {
  if (puzzle_.disks() > max_route_disks) {
    throw LimitError(fmt::format("routes are listed for at most {} disks, not {}", max_route_disks,
                                 with_commas(puzzle_.disks())));
  }
  options.count_routes = true;
  options.give_guide = true;
  const SearchOutcome outcome = search(puzzle_.without_settled_disks(), options, monitor_);
  if (!outcome.lead().guide) {
    throw InternalError("the search gave no guide to its routes");
  }
  moves_ = outcome.moves.to_uint64().value();
  count_ = outcome.routes.value();
  evidence_ = outcome.evidence;
  guide_ = outcome.lead().guide;
  // The guide counts against the budget too. It is a copy of something that the search held at
  // the same time, so it is at most half the peak.
  resources_.memory_held += outcome.lead().peak_memory / 2;
}

const RouteGraph& ShortestRoutes::built() {
  if (graph_) {
    return *graph_;
  }
  std::unique_ptr<RouteGraph> graph;
  try {
    graph = std::make_unique<RouteGraph>(puzzle_.without_settled_disks(), moves_, *guide_,
                                         resources_.memory_left(), monitor_);
  } catch (const OverBudget&) {
    throw OverBudget(fmt::format("the search found {}, but their graph is over the memory budget",
                                 counted(count_, "shortest route")),
                     one_of("try ", {"fewer disks", resources_.budget_can_rise
                                                        ? "a larger " + setting("memory_budget")
                                                        : "a machine that allows more memory"}));
  }
  if (const Count& found = graph->completions(graph->start()); found != count_) {
    throw InternalError(fmt::format("the search counted {}, but their graph has {}",
                                    counted(count_, "shortest route"), with_commas(found)));
  }
  graph_ = std::move(graph);
  // This frees more than a walk holds, so walks need no budget.
  guide_.reset();
  return *graph_;
}

void ShortestRoutes::list(std::optional<std::uint64_t> limit, const RouteSink& take) {
  if (!limit && count() > max_listed_routes) {
    throw LimitError(
        fmt::format("there are {}, and a list without a limit may have {}",
                    counted(count(), "shortest route"), with_commas(max_listed_routes)),
        "try " + setting("limit", "100") + " for the first ones, or " + setting("sample", "100") +
            " in place of " + setting("list"));
  }
  std::uint64_t index = 0;
  built().walk(0, monitor_, [&](std::span<const Move> route) {
    if (index != limit) {
      take(index++, route);
    }
    return index != limit;
  });
}

void ShortestRoutes::sample(std::uint64_t draws, std::uint64_t seed, const RouteSink& take) {
  std::mt19937_64 engine(seed);
  for (std::uint64_t draw = 0; draw < draws; ++draw) {
    const Count index = draw_index(engine, count());
    built().walk(index, monitor_, [&](std::span<const Move> route) {
      take(index, route);
      return false;
    });
  }
}

std::vector<GraphMove> ShortestRoutes::graph() {
  require_drawable(moves(), "at least ");
  const RouteGraph& graph = built();
  require_drawable(graph.real_moves(), "");

  std::vector<GraphMove> all;
  std::set<PegSets> seen;
  std::vector<Branch> branches;
  for (std::queue<Waypoint> waiting({graph.start()}); !waiting.empty(); waiting.pop()) {
    graph.branches_from(waiting.front(), branches);
    for (const auto& [move, after] : branches) {
      all.push_back({position_of(waiting.front().position, puzzle_.start()), move,
                     position_of(after.position, puzzle_.start())});
      if (seen.insert(after.position).second) {
        waiting.push(after);
      }
    }
  }
  return all;
}

}  // namespace hanoi
