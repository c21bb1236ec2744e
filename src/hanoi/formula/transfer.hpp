// The step that every route is made of: a run of consecutive disks goes from one peg to another by
// Frame-Stewart's method, which on three pegs is the classic recursion.
#pragma once

#include <vector>

#include "hanoi/core/count.hpp"
#include "hanoi/core/position.hpp"

namespace hanoi {

struct Transfer {
  int smallest = 1;
  int disks = 1;
  int from = 0;
  int to = 0;
  /// The other pegs that it may use. A single disk needs none.
  std::vector<int> spares;

  int pegs() const { return static_cast<int>(spares.size()) + 2; }
  Count length() const;
};

Count length_of(const std::vector<Transfer>& route);

/// Replaces the last transfer, of two disks or more, by its three parts, so that the first is last.
void split_last(std::vector<Transfer>& pending);

/// Appends the moves of a transfer that has one disk, or one spare peg and under 32 disks.
void append_moves(const Transfer& transfer, std::vector<Move>& moves);

}  // namespace hanoi
