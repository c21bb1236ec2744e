// The fewest moves to one goal from every position, by a plain breadth-first search. It serves
// small puzzles on more than three pegs, where no formula gives a distance.
#pragma once

#include <cstddef>
#include <cstdint>
#include <deque>
#include <vector>

#include "hanoi/core/position.hpp"

namespace hanoi::play {

/// A table of this many positions takes about a second, and 20 MB while it is filled.
inline constexpr std::size_t max_table_positions = std::size_t{1} << 22;
inline constexpr int max_table_pegs = 8;

class DistanceTable {
 public:
  /// No distance in a table that fits is this long.
  static constexpr std::uint8_t unreached = 255;

  static bool fits(int pegs, int disks);

  explicit DistanceTable(const Position& goal);

  const Position& goal() const { return goal_; }
  std::size_t bytes() const { return distances_.size(); }

  /// A position's index has a digit for each disk: its peg.
  std::uint32_t index_of(const Position& position) const;
  std::uint32_t index_after(std::uint32_t index, const Move& move) const {
    return index + (move.to - move.from) * weights_[move.disk - 1];
  }
  int distance(std::uint32_t index) const { return distances_[index]; }

 private:
  void fill();

  Position goal_;
  /// The value of each disk's digit.
  std::vector<std::uint32_t> weights_;
  std::vector<std::uint8_t> distances_;
};

/// Keeps the newest tables, for the many lists of a batch.
class DistanceTables {
 public:
  /// Valid until the next call. The puzzle must fit.
  const DistanceTable& to(const Position& goal);

 private:
  std::deque<DistanceTable> tables_;
  std::size_t bytes_ = 0;
};

}  // namespace hanoi::play
