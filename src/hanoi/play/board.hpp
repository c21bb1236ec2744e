// Disks on plain stacks. The board states the rules again for itself and shares nothing with the
// searches or the solver, so it can check any route that they give.
#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <vector>

#include "hanoi/core/position.hpp"

namespace hanoi {

/// Why a move is illegal.
enum class BrokenRule {
  no_such_peg,
  empty_peg,
  no_such_disk,
  /// The disk is not on the peg that the move takes it from.
  disk_elsewhere,
  /// Another disk lies on it.
  disk_covered,
  larger_on_smaller,
  /// In a list of positions, no single move leads from one to the next. A Board never gives this.
  not_one_move,
  /// The puzzle's Rules allow no move from the one peg to the other.
  forbidden_move,
  /// A list shows a board that is not the true one. A Board never gives this either.
  wrong_board
};

class Board {
 public:
  Board(const Position& start, Rules rules);

  /// Makes the move, or changes nothing and names the rule that it breaks. Moving a top disk onto
  /// its own peg is legal under any rules.
  std::optional<BrokenRule> play(const Move& move);

  int pegs() const { return static_cast<int>(stacks_.size()); }
  int disks() const { return static_cast<int>(peg_of_disk_.size()); }
  int peg_of(int disk) const { return peg_of_disk_[disk - 1]; }
  /// The top disk of a peg, or 0 if it is empty.
  int top(int peg) const { return stacks_[peg].empty() ? 0 : stacks_[peg].back(); }
  /// A peg's disks, from bottom to top.
  std::span<const int> stack(int peg) const { return stacks_[peg]; }
  Position position() const { return {pegs(), peg_of_disk_}; }

 private:
  std::vector<std::vector<int>> stacks_;
  std::vector<int> peg_of_disk_;
  Rules rules_;
};

// Inline, since returning the result from a call takes a tenth of the time of a long replay.
[[gnu::always_inline]] inline std::optional<BrokenRule> Board::play(const Move& move) {
  if (move.from < 0 || move.from >= pegs() || move.to < 0 || move.to >= pegs()) {
    return BrokenRule::no_such_peg;
  }
  if (stacks_[move.from].empty()) {
    return BrokenRule::empty_peg;
  }
  if (move.disk < 1 || move.disk > disks()) {
    return BrokenRule::no_such_disk;
  }
  if (top(move.from) != move.disk) {
    return peg_of(move.disk) == move.from ? BrokenRule::disk_covered : BrokenRule::disk_elsewhere;
  }
  if (!rules_.usual() && move.from != move.to && !rules_.allows(move.from, move.to)) {
    return BrokenRule::forbidden_move;
  }
  if (!stacks_[move.to].empty() && top(move.to) < move.disk) {
    return BrokenRule::larger_on_smaller;
  }
  stacks_[move.from].pop_back();
  stacks_[move.to].push_back(move.disk);
  peg_of_disk_[move.disk - 1] = move.to;
  return std::nullopt;
}

struct PlayedRoute {
  /// The number of moves before the first illegal one: all of them, if none is.
  std::size_t legal_moves = 0;
  /// The rule that the next move breaks.
  std::optional<BrokenRule> broken;
  /// Whether every move is legal and the last leaves the goal position.
  bool solves = false;
};

PlayedRoute play_route(const Puzzle& puzzle, std::span<const Move> route);

}  // namespace hanoi
