// The three layers that a breadth-first search needs at once. If every move can be undone, a move
// from the current layer leads to the previous, the current or the next one, and older layers can
// be forgotten. With one-way moves, the index must still know their positions.
//
// Positions lie end to end in the order found; an Offset counts along that order.
#pragma once

#include <cstdint>
#include <limits>

#include "hanoi/engines/backward/stacks.hpp"
#include "hanoi/engines/runtime/array.hpp"

namespace hanoi::backward {

/// Negative for a position in a dropped layer.
using Offset = std::int64_t;
inline constexpr Offset not_found = std::numeric_limits<Offset>::min();

/// A count of routes in 16 bytes, cheap enough to carry with every position. A sum past 128 bits
/// sticks at the largest value. That harms nothing unless it reaches the answer, and then the
/// caller must count again with exact integers or fail: it is never a wrong number.
class RouteCount {
 public:
  explicit RouteCount(std::uint64_t routes) : value_(routes) {}

  bool is_exact() const { return value_ != too_many; }

  RouteCount& operator+=(RouteCount other) {
    if (__builtin_add_overflow(value_, other.value_, &value_)) {
      value_ = too_many;
    }
    return *this;
  }

  Count exact() const;

 private:
  static constexpr __uint128_t too_many = ~__uint128_t{0};

  __uint128_t value_;
};

class Layers {
 public:
  explicit Layers(Job& job) : keys_(job), routes_(job) {}

  Offset current_begin() const { return current_; }
  Offset next_begin() const { return next_; }
  Offset end() const { return static_cast<Offset>(keys_.size()); }
  /// The positions in all dropped layers.
  std::int64_t dropped() const { return dropped_; }

  Key key(Offset offset) const { return keys_[offset]; }
  /// The previous layer keeps no counts.
  RouteCount& routes(Offset offset) { return routes_[offset - current_]; }

  /// A position joins the next layer by one call of each.
  void push_key(Key key) { keys_.push_back(key); }
  void push_routes(RouteCount routes) { routes_.push_back(routes); }

  /// These two close the gaps that dropped positions leave in the next layer.
  void copy(Offset from, Offset to) {
    keys_[to] = keys_[from];
    routes(to) = routes(from);
  }
  void truncate(Offset new_end);

  /// The next layer becomes the current one.
  void advance();

 private:
  Array<Key> keys_;
  Array<RouteCount> routes_;
  Offset current_ = 0;
  Offset next_ = 0;
  std::int64_t dropped_ = 0;
};

}  // namespace hanoi::backward
