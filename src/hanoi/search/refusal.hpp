// The message for a search that is over the memory budget: what it needs, and what to try instead.
#pragma once

#include "hanoi/core/over_budget.hpp"
#include "hanoi/search/policy.hpp"

namespace hanoi {

/// A plan that was expected to fit is one that ran until memory gave out.
OverBudget refusal(const Plan& plan, const SearchOptions& options, const Resources& resources);

}  // namespace hanoi
