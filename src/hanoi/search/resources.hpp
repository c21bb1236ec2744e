// The threads and memory that one search gets: what the caller asked for, held to what the system
// allows.
#pragma once

#include <cstdint>

#include "hanoi/search/search.hpp"

namespace hanoi {

struct Resources {
  int threads = 1;
  std::uint64_t memory_budget = 0;
  /// Whether the budget is the caller's own, so that asking for more would help.
  bool budget_can_rise = false;
};

Resources resources_for(const SearchOptions& options);

}  // namespace hanoi
