#include "hanoi/engines/diagram/walk.hpp"

#include <algorithm>
#include <map>

namespace hanoi::diagram {
namespace {

Placement placement_of(const Position& position) {
  Placement pegs(position.disks());
  std::ranges::generate(pegs, [&, disk = 0]() mutable { return position.peg_of(++disk); });
  return pegs;
}

void require_route(bool found) {
  if (!found) {
    throw InternalError("the diagram holds a distance that no route from the start has");
  }
}

/// Takes back each move that can end a shortest route to `pegs`, which lies at this depth, and
/// calls `keep(move)`. The first for which that is true stays taken back, and is the last.
void step_back(const Walk& walk, Placement& pegs, std::uint64_t depth, auto keep) {
  const Puzzle& puzzle = walk.puzzle;
  walk.job.throw_if_stopped();
  // A bit for each peg that holds no smaller disk. A move needs two of those.
  unsigned open = (1U << puzzle.pegs()) - 1;
  bool found = false;
  for (int disk = 1; disk <= puzzle.disks() && (open & (open - 1)) != 0; ++disk) {
    int& from = pegs[disk - 1];
    const int to = from;
    const unsigned sources = (open >> to & 1) != 0 ? open : 0;
    open &= ~(1U << to);
    for (from = 0; from < puzzle.pegs(); ++from) {
      if ((sources >> from & 1) != 0 && puzzle.rules().allows(from, to) &&
          walk.distance(pegs) == depth - 1) {
        found = true;
        if (keep(Move{disk, from, to})) {
          return;
        }
      }
    }
    from = to;
  }
  require_route(found);
}

}  // namespace

Count Walk::count_routes(std::uint64_t moves) const {
  // The positions at one depth, each with its number of routes to the goal.
  std::pmr::map<Placement, Count> layer({{placement_of(puzzle.goal()), 1}}, &job.budget);
  for (std::uint64_t depth = moves; depth > 0; --depth) {
    std::pmr::map<Placement, Count> nearer(&job.budget);
    for (const auto& entry : layer) {
      Placement pegs = entry.first;
      step_back(*this, pegs, depth, [&](const Move&) {
        nearer[pegs] += entry.second;
        return false;
      });
    }
    layer.swap(nearer);
  }
  require_route(layer.size() == 1 && layer.contains(placement_of(puzzle.start())));
  return layer.begin()->second;
}

std::vector<Move> Walk::find_route(std::uint64_t moves) const {
  job.budget.charge(moves * sizeof(Move));
  std::vector<Move> route(moves);
  Placement pegs = placement_of(puzzle.goal());
  for (std::uint64_t depth = moves; depth > 0; --depth) {
    step_back(*this, pegs, depth, [&](const Move& move) {
      route[depth - 1] = move;
      return true;
    });
  }
  require_route(pegs == placement_of(puzzle.start()));
  return route;
}

}  // namespace hanoi::diagram
