#include "hanoi/engines/forward/routes/route_map.hpp"

#include <algorithm>
#include <bit>
#include <memory>

#include "hanoi/core/errors.hpp"

namespace hanoi::forward {
namespace {

/// Between two pegs, only the smaller top disk can have just moved. `visit` gets the position
/// before each such move that the rules allow, and the move.
template <class Visit>
void for_each_predecessor(const Piles& sets, const Space& space, Visit visit) {
  for (int a = 0; a < space.pegs(); ++a) {
    for (int b = a + 1; b < space.pegs(); ++b) {
      const std::uint32_t both = sets[a] | sets[b];
      if (both == 0) {
        continue;
      }
      const int disk = std::countr_zero(both);
      const int to = (sets[a] >> disk & 1) != 0 ? a : b;
      if (space.rules().allows(a + b - to, to)) {
        Piles before = sets;
        before[a] ^= 1U << disk;
        before[b] ^= 1U << disk;
        visit(before, Move{disk + 1, a + b - to, to});
      }
    }
  }
}

[[noreturn]] void throw_no_way_back() {
  throw InternalError("the forward search found no way back from a position that it had reached");
}

}  // namespace

RouteMap::RouteMap(const Space& space, std::span<const Piles> targets, std::uint64_t target_depth,
                   const DepthTest& is_at_depth, Context& context)
    : space_(space),
      deepest_(target_depth),
      positions_(targets.begin(), targets.end(), &context.budget),
      bounds_({0, targets.size()}, &context.budget) {
  std::pmr::vector<Piles> layer(&context.budget);
  for (std::uint64_t depth = deepest_; depth-- > 0;) {
    layer.clear();
    for (std::size_t i = begin_of(depth + 1); i < end_of(depth + 1); ++i) {
      context.throw_if_stopped();
      for_each_predecessor(positions_[i], space, [&](const Piles& before, Move) {
        const Piles sets = space.canonical(before);
        if (is_at_depth(sets, depth)) {
          layer.push_back(sets);
        }
      });
    }
    context.ranks.gather(layer);
    sort_without_repeats(layer);
    positions_.insert(positions_.end(), layer.begin(), layer.end());
    bounds_.push_back(positions_.size());
    context.report("walk back", depth, positions_.size());
  }
  if (end_of(0) - begin_of(0) != 1 || positions_.back() != space.start()) {
    throw_no_way_back();
  }
}

RouteGuide RouteMap::guide(Budget& budget) const {
  budget.charge(positions_.size() * sizeof(Piles) + bounds_.size() * sizeof(std::size_t));
  // The copy of a pmr container takes its memory from the heap.
  return {
      [map = std::make_shared<const RouteMap>(*this)](const PegSets& sets, std::uint64_t depth) {
        Piles piles;
        std::ranges::copy(sets, piles.begin());
        return map->find(piles, depth).has_value();
      }};
}

std::optional<std::size_t> RouteMap::find(const Piles& sets, std::uint64_t depth) const {
  if (depth > deepest_) {
    return std::nullopt;
  }
  const Piles wanted = space_.canonical(sets);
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
std::pmr::vector<Count> RouteMap::routes_to_targets(Context& context) const {
  std::pmr::vector<Count> counts(1, Count(1), &context.budget);
  std::pmr::vector<Count> deeper(&context.budget);
  for (std::uint64_t depth = 1; depth <= deepest_; ++depth) {
    deeper.clear();
    for (std::size_t i = begin_of(depth); i < end_of(depth); ++i) {
      context.throw_if_stopped();
      Count& count = deeper.emplace_back();
      for_each_predecessor(positions_[i], space_, [&](const Piles& before, Move) {
        if (const auto index = find(before, depth - 1)) {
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

std::vector<Move> RouteMap::route_to(Piles target) const {
  std::vector<Move> route(deepest_);
  for (std::uint64_t depth = deepest_; depth-- > 0;) {
    std::optional<Piles> before;
    for_each_predecessor(target, space_, [&](const Piles& sets, Move move) {
      if (!before && find(sets, depth)) {
        before = sets;
        route[depth] = move;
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
