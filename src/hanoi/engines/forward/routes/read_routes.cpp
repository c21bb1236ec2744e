// What a request wants of the shortest routes.
//
// Between towers, a shortest route goes to a middle position, moves the largest disk, and then
// retraces a route to that position with the two pegs swapped.
#include <memory>
#include <utility>

#include "hanoi/engines/forward/routes/route_map.hpp"

namespace hanoi::forward {
namespace {

/// `routes` counts the shortest routes to each canonical middle position.
Count count_whole_routes(const RouteMap& map, std::span<const Count> routes) {
  Count total;
  for (std::size_t i = 0; i < routes.size(); ++i) {
    // Its piles can stand on any of the pegs other than the start's and the goal's.
    std::uint64_t real_positions = 1;
    int free_pegs = map.space().pegs() - 2;
    for (const std::uint32_t pile : map.target(i)) {
      real_positions *= pile != 0 ? free_pegs-- : 1;
    }
    total += routes[i] * routes[i] * real_positions;
  }
  return total;
}

std::vector<Move> whole_route(const Puzzle& puzzle, const RouteMap& map) {
  const int from = puzzle.start().peg_of(1);
  const int to = puzzle.goal().peg_of(1);
  // A canonical middle position leaves the last spare peg empty; the route needs the goal's so.
  Piles middle = map.target(0);
  std::swap(middle[to], middle[map.space().spare_pegs().back()]);

  std::vector<Move> route = map.route_to(middle);
  const std::size_t half = route.size();
  route.reserve(2 * half + 1);
  route.push_back({puzzle.disks(), from, to});
  const auto mirrored = [&](int peg) { return peg == from || peg == to ? from + to - peg : peg; };
  for (std::size_t i = half; i-- > 0;) {
    route.push_back({route[i].disk, mirrored(route[i].to), mirrored(route[i].from)});
  }
  return route;
}

RouteGuide whole_guide(const Puzzle& puzzle, const RouteMap& map, Budget& budget) {
  return {[half = map.guide(budget), middle = map.target_depth(), from = puzzle.start().peg_of(1),
           to = puzzle.goal().peg_of(1),
           largest = 1ULL << (puzzle.disks() - 1)](PegSets sets, std::uint64_t moves) {
    if (moves > middle) {
      std::swap(sets[from], sets[to]);
      moves = 2 * middle + 1 - moves;
    }
    const bool largest_in_place = (sets[from] & largest) != 0;
    sets[from] &= ~largest;
    return largest_in_place && half.may_pass(sets, moves);
  }};
}

}  // namespace

void read_routes(const RouteMap& map, Context& context, SearchResult& result) {
  const SearchRequest& request = context.request;
  const bool halfway = map.space().halfway();
  if (request.count_routes) {
    const auto routes = map.routes_to_targets(context);
    result.routes = halfway ? count_whole_routes(map, routes) : routes.front();
  }
  if (request.give_route) {
    context.budget.charge(result.moves.to_uint64().value() * sizeof(Move));
    result.route = halfway ? whole_route(request.puzzle, map) : map.route_to(map.space().goal());
  }
  if (request.give_guide) {
    result.guide = std::make_shared<RouteGuide>(
        halfway ? whole_guide(request.puzzle, map, context.budget) : map.guide(context.budget));
  }
}

}  // namespace hanoi::forward
