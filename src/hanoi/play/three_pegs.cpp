#include "hanoi/play/three_pegs.hpp"

#include <algorithm>
#include <utility>

namespace hanoi {
namespace {

using Plan = std::vector<Transfer>;

int third_peg(int one, int other) {
  return 3 - one - other;
}

void move_tower(Plan& plan, int disks, int from, int to) {
  if (disks > 0) {
    plan.push_back({1, disks, from, to, {third_peg(from, to)}});
  }
}

/// Takes the disks up to `largest` from a tower on `peg` to their places in `goal`.
void spread(Plan& plan, int largest, int peg, const Position& goal) {
  for (int disk = largest; disk >= 1; --disk) {
    if (const int place = goal.peg_of(disk); place != peg) {
      move_tower(plan, disk - 1, peg, third_peg(peg, place));
      plan.push_back(Transfer::of({disk, peg, place}));
      peg = third_peg(peg, place);
    }
  }
}

/// Gathering disks into a tower is spreading them, played backwards.
Plan gather(const Position& start, int largest, int peg) {
  Plan plan;
  spread(plan, largest, peg, start);
  std::reverse(plan.begin(), plan.end());
  for (Transfer& transfer : plan) {
    std::swap(transfer.from, transfer.to);
  }
  return plan;
}

}  // namespace

std::vector<Transfer> plan_three_pegs(const Puzzle& puzzle) {
  const int largest = puzzle.disks();
  const int from = puzzle.start().peg_of(largest);
  const int to = puzzle.goal().peg_of(largest);
  const int third = third_peg(from, to);

  Plan once = gather(puzzle.start(), largest - 1, third);
  once.push_back(Transfer::of({largest, from, to}));
  spread(once, largest - 1, third, puzzle.goal());

  Plan twice = gather(puzzle.start(), largest - 1, to);
  twice.push_back(Transfer::of({largest, from, third}));
  move_tower(twice, largest - 1, to, from);
  twice.push_back(Transfer::of({largest, third, to}));
  spread(twice, largest - 1, from, puzzle.goal());

  return length_of(twice) < length_of(once) ? twice : once;
}

}  // namespace hanoi
