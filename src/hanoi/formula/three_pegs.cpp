#include "hanoi/formula/three_pegs.hpp"

#include <algorithm>
#include <utility>

namespace hanoi {
namespace {

using Transfers = std::vector<Transfer>;

int third_peg(int one, int other) {
  return 3 - one - other;
}

void move_tower(Transfers& route, int disks, int from, int to) {
  if (disks > 0) {
    route.push_back({1, disks, from, to, {third_peg(from, to)}});
  }
}

/// Takes the disks up to `largest` from a tower on `peg` to their places in `goal`.
void spread(Transfers& route, int largest, int peg, const Position& goal) {
  for (int disk = largest; disk >= 1; --disk) {
    if (const int target = goal.peg_of(disk); target != peg) {
      move_tower(route, disk - 1, peg, third_peg(peg, target));
      route.push_back({.smallest = disk, .from = peg, .to = target});
      peg = third_peg(peg, target);
    }
  }
}

/// Gathering disks into a tower is spreading them, played backwards.
Transfers gather(const Position& start, int largest, int peg) {
  Transfers route;
  spread(route, largest, peg, start);
  std::reverse(route.begin(), route.end());
  for (Transfer& transfer : route) {
    std::swap(transfer.from, transfer.to);
  }
  return route;
}

}  // namespace

Transfers shortest_three_peg_route(const Puzzle& puzzle) {
  const int largest = puzzle.disks();
  const int from = puzzle.start().peg_of(largest);
  const int to = puzzle.goal().peg_of(largest);
  const int third = third_peg(from, to);

  Transfers once = gather(puzzle.start(), largest - 1, third);
  once.push_back({.smallest = largest, .from = from, .to = to});
  spread(once, largest - 1, third, puzzle.goal());

  Transfers twice = gather(puzzle.start(), largest - 1, to);
  twice.push_back({.smallest = largest, .from = from, .to = third});
  move_tower(twice, largest - 1, to, from);
  twice.push_back({.smallest = largest, .from = third, .to = to});
  spread(twice, largest - 1, from, puzzle.goal());

  return length_of(twice) < length_of(once) ? twice : once;
}

}  // namespace hanoi
