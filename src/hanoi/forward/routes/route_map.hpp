// The positions that lie on shortest routes from the start to the targets, found by walking back
// from the targets. They are a tiny share of those searched, so exact counts are cheap here.
#pragma once

#include <cstddef>
#include <cstdint>
#include <deque>
#include <memory_resource>
#include <optional>
#include <vector>

#include "hanoi/core/count.hpp"
#include "hanoi/core/position.hpp"
#include "hanoi/forward/page/space.hpp"
#include "hanoi/forward/routes/page_replay.hpp"
#include "hanoi/forward/sweep/ranks.hpp"
#include "hanoi/forward/sweep/sweep.hpp"
#include "hanoi/runtime/budget.hpp"

namespace hanoi::forward {

class RouteMap {
 public:
  /// Every rank walks the whole map, and answers for the depths of its own positions.
  RouteMap(const Space& space, const SweepState& state, PageReplay& replay, const Ranks& ranks,
           Budget& budget, const Observer& observer);

  /// For each of the state's targets, the number of shortest routes to that one real position.
  std::pmr::vector<Count> routes_to_targets() const;

  /// One shortest route to a target, which need not be canonical. It depends only on the rules.
  std::vector<Move> route_to(PegSets target) const;

 private:
  std::size_t begin_of(std::uint64_t depth) const { return bounds_[deepest_ - depth]; }
  std::size_t end_of(std::uint64_t depth) const { return bounds_[deepest_ - depth + 1]; }
  /// Where a position stands among the map's positions at a depth, if it is one of them.
  std::optional<std::size_t> find(const PegSets& sets, std::uint64_t depth) const;

  const Space& space_;
  Budget& budget_;
  const Observer& observer_;
  std::uint64_t deepest_;
  /// Canonical, in a sorted run for each depth, the deepest first.
  std::pmr::deque<PegSets> positions_;
  std::pmr::deque<std::size_t> bounds_;
};

}  // namespace hanoi::forward
