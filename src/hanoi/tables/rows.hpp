// The cells of a table's rows, from the oracle.
#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "hanoi/tables/shape.hpp"

namespace hanoi::tables {

struct TableRow {
  Cells cells;
  /// One line on what the row lacks, and why. Usually empty.
  std::string warning;
  /// For a b-file, which has no column for it.
  std::optional<Evidence> evidence;
};

/// Is given a row after its place in the table.
using RowVisitor = std::function<void(std::size_t, const TableRow&)>;

TableRow compute_row(const TableRequest& request, const TableShape& shape, std::size_t index,
                     Oracle& oracle);

}  // namespace hanoi::tables
