// Checks what a row says about how its values were found. That cannot be recomputed, but a row that
// claims a search must hold something that a search gives, and a search of ours must reach it.
#pragma once

#include <optional>

#include "hanoi/validate/file_check.hpp"

namespace hanoi::validation {

struct RowFacts {
  int disks = 0;
  /// The most pegs among the row's values.
  int pegs = 0;
  bool has_searched_value = false;
  /// The most pegs among the searched values, and our best evidence for one with so many.
  int searched_pegs = 0;
  Evidence evidence = Evidence::upper_bound;

  void add_searched(int value_pegs, std::optional<Evidence> value_evidence);
};

/// For a cell under Role::searched or Role::evidence.
void check_mark(FileCheck& check, const GridCell& cell, const Column& column, const RowFacts& row);

}  // namespace hanoi::validation
