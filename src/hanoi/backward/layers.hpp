// The three layers that a breadth-first search needs at once. Every move can be undone, so a move
// from the current layer leads to the previous, the current or the next one, and older layers can
// be dropped. Positions lie end to end in the order found; a place is an offset into that order.
#pragma once

#include <cstddef>
#include <cstdint>
#include <limits>
#include <span>

#include "hanoi/backward/job.hpp"
#include "hanoi/backward/route_count.hpp"
#include "hanoi/backward/stacks.hpp"

namespace hanoi::backward {

/// Negative for a position in a dropped layer.
using Place = std::int64_t;
inline constexpr Place nowhere = std::numeric_limits<Place>::min();

class Layers {
 public:
  explicit Layers(Job& job) : keys_(job), routes_(job) {}

  Place current_begin() const { return current_; }
  Place next_begin() const { return next_; }
  Place end() const { return static_cast<Place>(keys_.size()); }
  /// The positions in all dropped layers.
  std::int64_t dropped() const { return dropped_; }

  Key key(Place place) const { return keys_[place]; }
  /// The previous layer keeps no counts.
  RouteCount& routes(Place place) { return routes_[place - current_]; }

  std::span<const Key> next_keys() const { return keys_.from(next_); }
  std::span<RouteCount> next_routes() { return routes_.from(next_ - current_); }

  /// A position joins the next layer by one call of each.
  void push_key(Key key) { keys_.push_back(key); }
  void push_routes(RouteCount routes) { routes_.push_back(routes); }

  /// Removes the positions of the next layer whose count was set to zero.
  void remove_routeless() {
    Place kept = next_;
    for (Place place = next_; place < end(); ++place) {
      keys_[kept] = keys_[place];
      routes(kept) = routes(place);
      kept += routes(place).is_zero() ? 0 : 1;
    }
    keys_.truncate(kept);
    routes_.truncate(kept - current_);
  }

  /// The next layer becomes the current one.
  void advance() {
    keys_.drop_front(current_);
    routes_.drop_front(next_ - current_);
    dropped_ += current_;
    current_ = next_ - current_;
    next_ = end();
  }

 private:
  Array<Key> keys_;
  Array<RouteCount> routes_;
  Place current_ = 0;
  Place next_ = 0;
  std::int64_t dropped_ = 0;
};

}  // namespace hanoi::backward
