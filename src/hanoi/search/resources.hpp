// The threads and memory that one search gets: what the caller asked for, held to what the system
// allows.
#pragma once

#include <algorithm>
#include <cstdint>

#include "hanoi/search/search.hpp"

namespace hanoi {

struct Resources {
  int threads = 1;
  std::uint64_t memory_budget = 0;
  /// Whether the budget is the caller's own, so that asking for more would help.
  bool budget_can_rise = false;
  /// The part of the budget that is in use already.
  std::uint64_t memory_held = 0;

  std::uint64_t memory_left() const { return memory_budget - std::min(memory_budget, memory_held); }
};

Resources resources_for(const SearchOptions& options);

}  // namespace hanoi
