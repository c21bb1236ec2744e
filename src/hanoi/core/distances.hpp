// A table of distances: the fewest moves from one start to every position, under one set of rules.
#pragma once

#include <cstdint>

#include "hanoi/core/count.hpp"
#include "hanoi/core/position.hpp"

namespace hanoi {

/// For one thread at a time.
class Distances {
 public:
  Distances(Position start, Rules rules);
  virtual ~Distances() = default;

  const Position& start() const { return start_; }
  const Rules& rules() const { return rules_; }

  /// Whether the puzzle has these rules and this start, perhaps without its largest disks.
  bool covers(const Puzzle& puzzle) const;

  /// A position may have fewer disks than the start. The missing ones count as lying where they
  /// start, and a shortest route never moves those. So one table answers every smaller tower too.
  virtual Count to(const Position& position) const = 0;
  /// The bytes that it holds.
  virtual std::uint64_t memory() const = 0;

 private:
  Position start_;
  Rules rules_;
};

}  // namespace hanoi
