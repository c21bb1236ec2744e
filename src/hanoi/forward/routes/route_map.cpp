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
void for_each_neighbour(const Board& board, int pegs, Visit visit) {
  for (int a = 0; a < pegs; ++a) {
    for (int b = a + 1; b < pegs; ++b) {
      const std::uint32_t both = board[a] | board[b];
      if (both == 0) {
        continue;
      }
      const int disk = std::countr_zero(both);
      Board next = board;
      next[a] ^= 1U << disk;
      next[b] ^= 1U << disk;
      const int lands_on = (next[a] >> disk & 1) != 0 ? a : b;
      visit(next, Move{disk + 1, lands_on, a + b - lands_on});
    }
  }
}

[[noreturn]] void lose_the_way() {
  throw InternalError("the forward search found no way back from a position that it had reached");
}

}  // namespace

RouteMap::RouteMap(const Space& space, const SweepState& state, PageReplay& replay,
                   const Ranks& ranks, Budget& budget, const Watch& watch)
    : space_(space),
      budget_(budget),
      watch_(watch),
      deepest_(state.target_depth),
      boards_(state.targets.begin(), state.targets.end(), &budget),
      bounds_({0, state.targets.size()}, &budget) {
  std::pmr::vector<Board> layer(&budget);
  for (std::uint64_t depth = deepest_; depth-- > 0;) {
    layer.clear();
    for (std::size_t i = begin_of(depth + 1); i < end_of(depth + 1); ++i) {
      watch.throw_if_stopped();
      for_each_neighbour(boards_[i], space.pegs(), [&](const Board& next, Move) {
        const Board board = space.canonical(next);
        const Place place = space.place_of(board);
        if (state.sharding.owns(place.address) && replay.is_at_depth(place, depth)) {
          layer.push_back(board);
        }
      });
    }
    ranks.gather(layer);
    sort_without_repeats(layer);
    boards_.insert(boards_.end(), layer.begin(), layer.end());
    bounds_.push_back(boards_.size());
    watch.pause(
        {"walk back", space.pegs(), space.puzzle_disks(), depth, boards_.size(), budget.held()});
  }
  if (end_of(0) - begin_of(0) != 1 || boards_.back() != space.start()) {
    lose_the_way();
  }
}

std::optional<std::size_t> RouteMap::find(const Board& board, std::uint64_t depth) const {
  const Board wanted = space_.canonical(board);
  const auto begin = boards_.begin() + static_cast<std::ptrdiff_t>(begin_of(depth));
  const auto end = boards_.begin() + static_cast<std::ptrdiff_t>(end_of(depth));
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
      watch_.throw_if_stopped();
      Count& count = deeper.emplace_back();
      for_each_neighbour(boards_[i], space_.pegs(), [&](const Board& next, Move) {
        if (const auto index = find(next, depth - 1)) {
          count += counts[*index];
        }
      });
      if (count == 0) {
        lose_the_way();
      }
    }
    counts.swap(deeper);
  }
  return counts;
}

std::vector<Move> RouteMap::route_to(Board target) const {
  std::vector<Move> route(deepest_);
  for (std::uint64_t depth = deepest_; depth-- > 0;) {
    std::optional<Board> before;
    for_each_neighbour(target, space_.pegs(), [&](const Board& next, Move back) {
      if (!before && find(next, depth)) {
        before = next;
        route[depth] = back;
      }
    });
    if (!before) {
      lose_the_way();
    }
    target = *before;
  }
  return route;
}

}  // namespace hanoi::forward
