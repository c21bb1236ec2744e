// Says that memory, and no other limit, has stopped a search. The caller may then try a smaller
// one.
#pragma once

#include "hanoi/core/errors.hpp"

namespace hanoi {

struct OverBudget : LimitError {
  using LimitError::LimitError;
};

}  // namespace hanoi
