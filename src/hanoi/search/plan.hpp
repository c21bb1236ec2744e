// Which engines search a puzzle, and how much of it. No choice here reads a clock.
#pragma once

#include <cstdint>
#include <vector>

#include "hanoi/core/search_request.hpp"
#include "hanoi/search/resources.hpp"
#include "hanoi/search/search.hpp"

namespace hanoi {

struct Plan {
  /// They run one after the other, so each has the whole budget.
  std::vector<Engine> engines;
  SearchRequest request;
  /// The expected peak of the hungrier engine, in bytes.
  std::uint64_t memory = 0;

  bool fits() const { return memory <= request.memory_budget; }
  /// An estimate can be twice too high, so only beyond that is it plain that a plan cannot fit.
  bool might_fit() const { return memory / 2 <= request.memory_budget; }
};

/// Every plan that the options allow, the preferred one first. There is at least one. Throws
/// InputError for options that do not suit the puzzle, which must be within the size limits.
std::vector<Plan> plans_for(const Puzzle& puzzle, const SearchOptions& options,
                            const Resources& resources);

}  // namespace hanoi
