// The relabellings of pegs that leave a whole puzzle as it is. Two pegs are interchangeable if both
// are empty at the start and at the goal, and swapping them leaves the rules unchanged. Positions
// that differ only in that way have equally many routes to the goal, so one can stand for all.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "hanoi/core/position.hpp"
#include "hanoi/core/route_guide.hpp"

namespace hanoi::routes {

PegSets peg_sets_of(const Position& position);

/// For each peg of a canonical form, the real peg that it stands for.
using RealPegs = std::array<std::uint8_t, std::tuple_size_v<PegSets>>;

class SparePegs {
 public:
  explicit SparePegs(const Puzzle& puzzle);

  /// In the canonical form, the piles on interchangeable pegs are in falling order.
  PegSets canonical(const PegSets& position) const;
  RealPegs real_pegs(const PegSets& position) const;

  /// The number of real positions that have the same canonical form as this one.
  int class_size(const PegSets& position) const;

 private:
  /// Each has at least two pegs, all interchangeable with each other.
  std::vector<std::vector<int>> groups_;
};

}  // namespace hanoi::routes
