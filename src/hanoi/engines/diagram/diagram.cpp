#include "hanoi/engines/diagram/diagram.hpp"

#include <bit>
#include <cmath>

#include "hanoi/core/route_guide.hpp"
#include "hanoi/engines/diagram/saturation.hpp"
#include "hanoi/engines/diagram/walk.hpp"

namespace hanoi::diagram {
namespace {

/// The graph outlives the search, so it has a budget of its own, which is then charged to `budget`.
template <int Pegs>
std::shared_ptr<const Graph<Pegs>> build(const Position& start, const Rules& rules, Budget& budget,
                                         const Monitor& monitor) {
  const auto graph = std::make_shared<Graph<Pegs>>(start, rules, budget.left());
  Saturation<Pegs>{*graph, start, rules, monitor};  // NOLINT(bugprone-unused-raii): it only fills.
  budget.charge(graph->budget().peak());
  budget.refund(graph->budget().peak() - graph->memory());
  return graph;
}

/// A route that has come so far is a shortest one if just the rest is left from there to the goal.
template <int Pegs>
RouteGuide guide_for(const Puzzle& puzzle, const Count& length, Budget& budget,
                     const Monitor& monitor) {
  const auto back = build<Pegs>(puzzle.goal(), puzzle.rules().reversed(), budget, monitor);
  return {[back, length, left = back->reader(puzzle.disks()), pegs = placement_of(puzzle.start())](
              const PegSets& sets, std::uint64_t moves) mutable {
    for (int peg = 0; peg < Pegs; ++peg) {
      for (std::uint64_t disks = sets[peg]; disks != 0; disks &= disks - 1) {
        pegs[std::countr_zero(disks)] = peg;
      }
    }
    return left(pegs) + moves == length;
  }};
}

template <int Pegs>
SearchResult search_on(const SearchRequest& request, const Monitor& monitor) {
  const Puzzle& puzzle = request.puzzle;
  Budget budget(*request.memory_budget);
  auto graph = std::dynamic_pointer_cast<const Graph<Pegs>>(request.distances);
  if (graph && graph->covers(puzzle)) {
    budget.charge(graph->memory());
  } else {
    graph = build<Pegs>(puzzle.start(), puzzle.rules(), budget, monitor);
  }
  SearchResult result = {.engine = "diagram",
                         .moves = graph->to(puzzle.goal()),
                         .farthest = graph->farthest(puzzle.disks()),
                         .distances = graph};
  const std::uint64_t moves = result.moves.to_uint64().value_or(UINT64_MAX);
  if ((request.give_route || request.give_guide) && moves > max_route_moves) {
    throw LimitError("the diagram search gives routes of at most " +
                     counted(max_route_moves, "move") + ", and this one is longer");
  }
  const Puzzle moving = puzzle.without_settled_disks();
  const Walk walk = {moving, graph->reader(moving.disks()), budget, monitor};
  if (request.count_routes && moves <= max_counted_moves(Pegs)) {
    result.routes = walk.count_routes(moves);
  }
  if (request.give_route) {
    result.route = walk.find_route(moves);
  }
  if (request.give_guide) {
    result.guide = std::make_shared<RouteGuide>(guide_for<Pegs>(puzzle, moves, budget, monitor));
  }
  result.peak_memory = budget.peak();
  return result;
}

}  // namespace

SearchResult search(const SearchRequest& request, const Monitor& monitor) {
  if (const std::optional<Explanation> limit = size_limit(request)) {
    throw LimitError(*limit);
  }
  return request.puzzle.pegs() == 3 ? search_on<3>(request, monitor)
                                    : search_on<4>(request, monitor);
}

std::optional<Explanation> size_limit(const SearchRequest& request) {
  const int pegs = request.puzzle.pegs();
  const int most = pegs == 3 ? max_disks_on_three_pegs : max_disks_on_four_pegs;
  if (pegs > 4 || request.puzzle.disks() > most) {
    return "the diagram search takes at most " + (pegs > 4 ? "4 pegs" : counted(most, "disk"));
  }
  return std::nullopt;
}

std::uint64_t estimate_memory(const SearchRequest& request) {
  const int pegs = request.puzzle.pegs();
  const Rules& rules = request.puzzle.rules();
  int arcs = 0;
  for (int pair = 0; pair < pegs * pegs; ++pair) {
    arcs += rules.allows(pair / pegs, pair % pegs) ? 1 : 0;
  }
  // Fitted to runs. Only a one-way cycle joins four pegs with four arcs.
  const double disks = request.puzzle.disks();
  const double scale = rules.usual() ? 20 : rules.two_way() ? 50 : 100 * (arcs - 4.5);
  const double bytes = pegs == 3   ? 5 * disks * (disks + 200)
                       : arcs == 4 ? 1e5 * std::pow(1.17, disks)
                                   : scale * std::pow(3, disks);
  return static_cast<std::uint64_t>(size_limit(request) ? 0x1p63 : std::min(3e4 + bytes, 0x1p63));
}

}  // namespace hanoi::diagram
