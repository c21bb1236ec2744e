// The positions that lie on shortest routes from the start to the targets, found by walking back
// from the targets. They are a tiny share of those searched, so exact counts are cheap here.
#pragma once

#include <cstddef>
#include <cstdint>
#include <deque>
#include <functional>
#include <memory_resource>
#include <optional>
#include <span>
#include <vector>

#include "hanoi/core/route_guide.hpp"
#include "hanoi/engines/forward/sweep/sweep.hpp"

namespace hanoi::forward {

class RouteMap {
 public:
  /// Whether a canonical position is this rank's, and at that depth. It is known to be no
  /// shallower, and depths never rise from call to call.
  using DepthTest = std::function<bool(const Piles& sets, std::uint64_t depth)>;

  /// The targets are canonical and sorted. Every rank walks the whole map.
  RouteMap(const Space& space, std::span<const Piles> targets, std::uint64_t target_depth,
           const DepthTest& is_at_depth, Context& context);

  const Space& space() const { return space_; }
  const Piles& target(std::size_t index) const { return positions_[index]; }
  std::uint64_t target_depth() const { return deepest_; }

  /// Where a position, which need not be canonical, stands among the map's positions at a depth, if
  /// it is one of them.
  std::optional<std::size_t> find(const Piles& sets, std::uint64_t depth) const;

  /// For each of the targets, the number of shortest routes to that one real position.
  std::pmr::vector<Count> routes_to_targets(Context& context) const;

  /// One shortest route to a target, which need not be canonical. It depends only on the rules.
  std::vector<Move> route_to(Piles target) const;

  /// It holds a copy of the map, which outlives the search and its budget.
  RouteGuide guide(Budget& budget) const;

 private:
  std::size_t begin_of(std::uint64_t depth) const { return bounds_[deepest_ - depth]; }
  std::size_t end_of(std::uint64_t depth) const { return bounds_[deepest_ - depth + 1]; }

  Space space_;
  std::uint64_t deepest_;
  /// Canonical, in a sorted run for each depth, the deepest first.
  std::pmr::deque<Piles> positions_;
  std::pmr::deque<std::size_t> bounds_;
};

/// From a sweep's targets, by replaying its log.
RouteMap walk_back(Sweep& sweep);

/// Reads what the request wants of the shortest routes off a map that ends at the goal or, under
/// halfway coverage, at the middle positions.
void read_routes(const RouteMap& map, Context& context, SearchResult& result);

}  // namespace hanoi::forward
