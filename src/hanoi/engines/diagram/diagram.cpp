#include "hanoi/engines/diagram/diagram.hpp"

#include <cmath>

#include "hanoi/engines/diagram/farthest.hpp"
#include "hanoi/engines/diagram/saturation.hpp"
#include "hanoi/engines/diagram/walk.hpp"

namespace hanoi::diagram {
namespace {

/// The diagram outlives the search, so it has a budget of its own, which is then charged to the
/// job.
template <int Pegs>
auto build(const Position& start, const Rules& rules, Job& job) {
  auto diagram = std::make_shared<DistanceDiagram<Pegs>>(start, rules, job.budget.left());
  Saturation<Pegs>(*diagram, job.monitor).add_roots();
  job.budget.charge(diagram->budget().peak());
  job.budget.refund(diagram->budget().peak() - diagram->memory());
  return diagram;
}

/// A route that has come so far is a shortest one if just the rest is left from there to the goal.
template <int Pegs>
RouteGuide guide_for(const Puzzle& puzzle, const Count& length, Job& job) {
  return {[back = build<Pegs>(puzzle.goal(), puzzle.rules().reversed(), job), length](
              const PegSets& sets, std::uint64_t moves) {
    const auto peg_of = [&](int disk) {
      const auto holds_it = [&](std::uint64_t set) { return (set >> (disk - 1) & 1) != 0; };
      return static_cast<int>(std::ranges::find_if(sets, holds_it) - sets.begin());
    };
    return back->distance(back->start().disks(), peg_of) + moves == length;
  }};
}

template <int Pegs>
SearchResult search_on(Job& job) {
  const SearchRequest& request = job.request;
  const Puzzle& puzzle = request.puzzle;
  auto diagram = std::dynamic_pointer_cast<const DistanceDiagram<Pegs>>(request.distances);
  if (!diagram || !diagram->covers(puzzle)) {
    diagram = build<Pegs>(puzzle.start(), puzzle.rules(), job);
  }
  SearchResult result = {
      .engine = "diagram", .moves = diagram->to(puzzle.goal()), .distances = diagram};
  const std::uint64_t moves = result.moves.to_uint64().value_or(UINT64_MAX);
  if ((request.give_route || request.give_guide) && moves > max_route_moves) {
    throw LimitError("the diagram search gives routes of at most " +
                     counted(max_route_moves, "move") + ", and this one is longer");
  }
  Farthest<Pegs>(*diagram, job).add_to(result);
  const Puzzle moving = puzzle.without_settled_disks();
  const auto distance = [&](const Placement& pegs) {
    return diagram->distance(moving.disks(), [&](int disk) { return pegs[disk - 1]; });
  };
  const Walk walk = {moving, distance, job};
  if (request.count_routes && moves <= max_counted_moves(Pegs)) {
    result.routes = walk.count_routes(moves);
  }
  if (request.give_route) {
    result.route = walk.find_route(moves);
  }
  if (request.give_guide) {
    result.guide = std::make_shared<RouteGuide>(guide_for<Pegs>(puzzle, moves, job));
  }
  result.peak_memory = job.budget.peak();
  return result;
}

}  // namespace

SearchResult search(const SearchRequest& request, const Monitor& monitor) {
  if (const std::optional<Explanation> limit = size_limit(request)) {
    throw LimitError(*limit);
  }
  Job job{request, monitor};
  return request.puzzle.pegs() == 3 ? search_on<3>(job) : search_on<4>(job);
}

std::optional<Explanation> size_limit(const SearchRequest& request) {
  const int pegs = request.puzzle.pegs();
  const int most = pegs == 3 ? max_disks_on_three_pegs : max_disks_on_four_pegs;
  if (pegs > 4 || request.puzzle.disks() > most) {
    return "the diagram search takes at most " + (pegs > 4 ? "4 pegs" : counted(most, "disk"));
  }
  return std::nullopt;
}

std::uint64_t least_memory(const SearchRequest& request) {
  const Puzzle& puzzle = request.puzzle;
  if (puzzle.pegs() == 3 || (request.distances && request.distances->covers(puzzle))) {
    return 0;
  }
  // Well below the growth of every graph that was measured. Four arcs make the one-way cycle.
  const std::size_t arcs = puzzle.rules().arcs(4).size();
  const double growth = arcs == 4 ? 1.15 : arcs <= 7 && !puzzle.rules().two_way() ? 1.55 : 2.2;
  return whole_bytes(100 * std::pow(growth, puzzle.disks()));
}

}  // namespace hanoi::diagram
