// One route of a graph at a time. To find the k-th, take at each position the first branch whose
// completions, with those of the branches before it, are more than k. The next route is the first
// one through the last branch that was left untried, so a list repeats no work.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "hanoi/core/count.hpp"
#include "hanoi/core/monitor.hpp"
#include "hanoi/routes/route_graph.hpp"

namespace hanoi::routes {

class RouteWalk {
 public:
  /// `moves` is the length of the graph's routes.
  RouteWalk(const RouteGraph& graph, std::uint64_t moves, const Monitor& monitor);

  /// `index` must be below the number of routes.
  void go_to(const Count& index);
  /// Goes to the next route. False if this was the last.
  bool advance();

  std::span<const Move> route() const { return route_; }

 private:
  struct Untried {
    std::size_t moves_before;
    Branch branch;
  };

  /// Ends the route with that one of the completions from here.
  void complete(Waypoint here, Count index);

  const RouteGraph& graph_;
  const Monitor& monitor_;
  std::vector<Move> route_;
  /// The one that comes next in the order is last.
  std::vector<Untried> untried_;
  std::vector<Branch> branches_;
};

}  // namespace hanoi::routes
