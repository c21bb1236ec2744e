#include "hanoi/forward/routes/route_map.hpp"

#include <algorithm>
#include <bit>
#include <utility>

#include "hanoi/core/errors.hpp"

namespace hanoi::forward {
namespace {

/// Between two pegs, the one legal move is that of the smaller top disk. `visit` gets the position
/// after each move, and the move that would undo it.
template <class Visit>
void for_each_neighbour(const PegSets& sets, int pegs, Visit visit) {
  for (int a = 0; a < pegs; ++a) {
    for (int b = a + 1; b < pegs; ++b) {
      const std::uint32_t both = sets[a] | sets[b];
      if (both == 0) {
        continue;
      }
      const int disk = std::countr_zero(both);
      PegSets next = sets;
      next[a] ^= 1U << disk;
      next[b] ^= 1U << disk;
      const int lands_on = (next[a] >> disk & 1) != 0 ? a : b;
      visit(next, Move{disk + 1, lands_on, a + b - lands_on});
    }
  }
}

[[noreturn]] void throw_no_way_back() {
  throw InternalError("the forward search found no way back from a position that it had reached");
}

}  // namespace

RouteMap::RouteMap(const Space& space, const SweepState& state, PageReplay& replay,
                   const Ranks& ranks, Budget& budget, const Observer& observer)
    : space_(space),
      budget_(budget),
      observer_(observer),
      deepest_(state.target_depth),
      positions_(state.targets.begin(), state.targets.end(), &budget),
      bounds_({0, state.targets.size()}, &budget) {
  std::pmr::vector<PegSets> layer(&budget);
  for (std::uint64_t depth = deepest_; depth-- > 0;) {
    layer.clear();
    for (std::size_t i = begin_of(depth + 1); i < end_of(depth + 1); ++i) {
      observer.throw_if_stopped();
      for_each_neighbour(positions_[i], space.pegs(), [&](const PegSets& next, Move) {
        const PegSets sets = space.canonical(next);
        const Location location = space.location_of(sets);
        if (state.sharding.owns(location.address) && replay.is_at_depth(location, depth)) {
          layer.push_back(sets);
        }
      });
    }
    ranks.gather(layer);
    sort_without_repeats(layer);
    positions_.insert(positions_.end(), layer.begin(), layer.end());
    bounds_.push_back(positions_.size());
    observer.after_layer(
        {"walk back", space.pegs(), space.puzzle_disks(), depth, positions_.size(), budget.held()});
  }
  if (end_of(0) - begin_of(0) != 1 || positions_.back() != space.start()) {
    throw_no_way_back();
  }
}

std::optional<std::size_t> RouteMap::find(const PegSets& sets, std::uint64_t depth) const {
  const PegSets wanted = space_.canonical(sets);
  const auto begin = positions_.begin() + static_cast<std::ptrdiff_t>(begin_of(depth));
  const auto end = positions_.begin() + static_cast<std::ptrdiff_t>(end_of(depth));
  const auto found = std::lower_bound(begin, end, wanted);
  if (found == end || *found != wanted) {
    return std::nullopt;
  }
  return found - begin;
}

// Relabelled positions have equal counts, so each real neighbour adds the count of its canonical
// form. That gives the count of one real position, not the total for its class.
std::pmr::vector<Count> RouteMap::routes_to_targets() const {
  std::pmr::vector<Count> counts(1, Count(1), &budget_);
  std::pmr::vector<Count> deeper(&budget_);
  for (std::uint64_t depth = 1; depth <= deepest_; ++depth) {
    deeper.clear();
    for (std::size_t i = begin_of(depth); i < end_of(depth); ++i) {
      observer_.throw_if_stopped();
      Count& count = deeper.emplace_back();
      for_each_neighbour(positions_[i], space_.pegs(), [&](const PegSets& next, Move) {
        if (const auto index = find(next, depth - 1)) {
          count += counts[*index];
        }
      });
      if (count == 0) {
        throw_no_way_back();
      }
    }
    counts.swap(deeper);
  }
  return counts;
}

std::vector<Move> RouteMap::route_to(PegSets target) const {
  std::vector<Move> route(deepest_);
  for (std::uint64_t depth = deepest_; depth-- > 0;) {
    std::optional<PegSets> before;
    for_each_neighbour(target, space_.pegs(), [&](const PegSets& next, Move back) {
      if (!before && find(next, depth)) {
        before = next;
        route[depth] = back;
      }
    });
    if (!before) {
      throw_no_way_back();
    }
    target = *before;
  }
  return route;
}

}  // namespace hanoi::forward
