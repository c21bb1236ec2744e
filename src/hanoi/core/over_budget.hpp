// Says that memory, and no other limit, has stopped a search. The caller may then try a smaller
// one.
#pragma once

#include <cstddef>
#include <string>

#include "hanoi/core/errors.hpp"

namespace hanoi {

class OverBudget : public LimitError {
 public:
  /// `advice` names flags of the `search` command, which other commands may not have.
  explicit OverBudget(const std::string& cause, const std::string& advice = "")
      : LimitError(advice.empty() ? cause : cause + "; " + advice), cause_size_(cause.size()) {}

  std::string cause() const { return {what(), cause_size_}; }

 private:
  std::size_t cause_size_;
};

}  // namespace hanoi
