// Checks what a row says about how its values were found. That cannot be recomputed, but a row that
// claims a search must at least hold something that a search gives.
#pragma once

#include "hanoi/validate/file_check.hpp"

namespace hanoi::validation {

struct RowFacts {
  int disks = 0;
  /// The most pegs among the row's values.
  int pegs = 0;
  bool has_searched_value = false;
};

/// For a cell under Role::searched or Role::evidence.
void check_mark(FileCheck& check, const GridCell& cell, const Column& column, const RowFacts& row);

}  // namespace hanoi::validation
