// The message for a search that is over the memory budget: what it needs, and what to try instead.
#pragma once

#include "hanoi/core/errors.hpp"
#include "hanoi/search/policy.hpp"

namespace hanoi {

/// `least` is what kept the run from starting. With no value, it ran until memory gave out.
OverBudget refusal(const Run& run, const Puzzle& puzzle, const SearchOptions& options,
                   const Resources& resources, std::optional<std::uint64_t> least);

}  // namespace hanoi
