// How long a route takes at one move a second.
#pragma once

#include <cstdint>

#include "hanoi/core/count.hpp"

namespace hanoi {

/// Each has the value of its length in seconds. A year has 365.25 days.
enum class TimeUnit : std::uint64_t {
  second = 1,
  minute = 60,
  hour = 60 * minute,
  day = 24 * hour,
  year = 365 * day + day / 4,
  century = 100 * year
};

/// Whole units, rounded down.
inline Count duration_of(const Count& moves, TimeUnit unit) {
  return moves / static_cast<std::uint64_t>(unit);
}

}  // namespace hanoi
