// The fewest moves to one goal from every position, by a plain breadth-first search. It serves
// small puzzles on more than three pegs or under restricted rules, where no formula gives a
// distance.
#pragma once

#include <cstddef>
#include <cstdint>
#include <deque>
#include <vector>

#include "hanoi/core/position.hpp"

namespace hanoi::play {

/// A table of this many positions takes about a second, and 20 MB while it is filled, or 32 MB
/// under restricted rules.
inline constexpr std::size_t max_table_positions = std::size_t{1} << 22;
inline constexpr int max_table_pegs = 8;

class DistanceTable {
 public:
  static bool fits(int pegs, int disks);

  /// No distance in the table of this puzzle, which must fit, is this long.
  static std::size_t distance_limit(const Puzzle& puzzle);

  /// The start plays no part.
  explicit DistanceTable(const Puzzle& puzzle);

  bool serves(const Puzzle& puzzle) const {
    return puzzle.goal() == goal_ && puzzle.rules() == rules_;
  }
  std::size_t bytes() const { return narrow_.size() + wide_.size() * sizeof(std::uint32_t); }

  /// A position's index has a digit for each disk: its peg.
  std::uint32_t index_of(const Position& position) const;
  std::uint32_t index_after(std::uint32_t index, const Move& move) const {
    return index + (move.to - move.from) * weights_[move.disk - 1];
  }
  std::uint32_t distance(std::uint32_t index) const {
    return wide_.empty() ? narrow_[index] : wide_[index];
  }

 private:
  template <typename Distance>
  std::vector<Distance> distances() const;

  Position goal_;
  Rules rules_;
  /// The value of each disk's digit.
  std::vector<std::uint32_t> weights_;
  /// Only one is filled. The usual rules on four pegs or more need a byte for a distance, but in a
  /// row of three a route can pass through every position.
  std::vector<std::uint8_t> narrow_;
  std::vector<std::uint32_t> wide_;
};

/// Keeps the newest tables, for the many lists of a batch.
class DistanceTables {
 public:
  /// Valid until the next call. The puzzle must fit.
  const DistanceTable& of(const Puzzle& puzzle);

 private:
  std::deque<DistanceTable> tables_;
  std::size_t bytes_ = 0;
};

}  // namespace hanoi::play
