// Positions, moves and puzzles, as plain data. Disks count from 1, the smallest; pegs count from 0,
// which is peg A.
#pragma once

#include <optional>
#include <vector>

#include "hanoi/core/rules.hpp"

namespace hanoi {

struct Move {
  int disk = 0;
  int from = 0;
  int to = 0;

  friend bool operator==(const Move&, const Move&) = default;
};

/// The peg of each disk. A peg's disks can lie in one order only, so every such list is legal.
class Position {
 public:
  /// `peg_of_disk` starts with disk 1. Throws InputError for under three pegs or a disk on none.
  Position(int pegs, std::vector<int> peg_of_disk);

  static Position tower(int pegs, int disks, int peg);

  int pegs() const { return pegs_; }
  int disks() const { return static_cast<int>(peg_of_disk_.size()); }
  int peg_of(int disk) const { return peg_of_disk_[disk - 1]; }

  /// The peg that holds every disk, if there are disks and one does.
  std::optional<int> tower_peg() const;

  /// Without all but this many of the smallest disks.
  Position smallest(int disks) const;

  /// With the move's disk on its new peg, whether or not the move is legal.
  Position after(const Move& move) const;

  friend bool operator==(const Position&, const Position&) = default;

 private:
  int pegs_;
  std::vector<int> peg_of_disk_;
};

class Puzzle {
 public:
  /// Throws InputError unless the two have the same numbers of pegs and disks, and the rules are
  /// for those pegs.
  Puzzle(Position start, Position goal, Rules rules = {});

  /// A tower to be moved from the first peg to the last.
  static Puzzle classic(int pegs, int disks);

  const Position& start() const { return start_; }
  const Position& goal() const { return goal_; }
  const Rules& rules() const { return rules_; }
  int pegs() const { return start_.pegs(); }
  int disks() const { return start_.disks(); }

  /// Whether start and goal are towers of at least one disk, on two different pegs.
  bool between_towers() const;

  /// Between towers, with every move allowed. Only then do the halfway argument, Frame-Stewart's
  /// plan and the bounds hold.
  bool usual_towers() const { return rules_.usual() && between_towers(); }

  /// Leaves out the largest disks while they are in place. They are in nobody's way, so under any
  /// rules a shortest route never moves them.
  Puzzle without_settled_disks() const;

 private:
  Position start_;
  Position goal_;
  Rules rules_;
};

}  // namespace hanoi
