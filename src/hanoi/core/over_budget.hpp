// How an engine says that memory, and no other limit, has stopped it. The search module then tries
// a smaller plan, or tells the user what would fit.
#pragma once

#include "hanoi/core/errors.hpp"

namespace hanoi {

struct OverBudget : LimitError {
  using LimitError::LimitError;
};

}  // namespace hanoi
