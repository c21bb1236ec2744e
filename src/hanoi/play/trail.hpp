// Where a list first wastes a move.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "hanoi/oracle/oracle.hpp"

namespace hanoi {

/// Follows a list's legal moves. Once a move is wasted the minimum can never be met again, so one
/// distance settles a whole stretch of moves. Only the stretch with the first wasted move is kept,
/// and bisection finds it there.
class Trail {
 public:
  /// Without an oracle it follows nothing.
  Trail(const Puzzle& puzzle, Oracle* oracle, Effort effort);

  void follow(const Move& move) {
    constexpr std::size_t stretch = std::size_t{1} << 16;
    if (oracle_ != nullptr && !ended_) {
      moves_.push_back(move);
      ended_ = moves_.size() == stretch && !drop_stretch();
    }
  }

  /// The fewest moves from here to the goal, if that search is quick enough to be one of many.
  std::optional<Count> remaining(const Position& position) const;

  /// From 1, or 0 if there is none. No value if a distance that it needs is unknown.
  std::optional<std::uint64_t> first_wasted_move() const;

 private:
  bool drop_stretch();
  Position after(std::size_t moves) const;
  /// Whether the stretch has wasted a move by then.
  std::optional<bool> has_wasted(std::size_t moves) const;

  const Puzzle& puzzle_;
  Oracle* oracle_;
  Effort effort_;
  /// The stretch starts here, after this many moves.
  Position start_;
  std::uint64_t dropped_ = 0;
  std::vector<Move> moves_;
  bool ended_ = false;
};

}  // namespace hanoi
