// The cells of a table's rows, from quantities.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "hanoi/quantities/quantities.hpp"
#include "hanoi/tables/layout.hpp"
#include "hanoi/tables/shape.hpp"
#include "hanoi/tables/tables.hpp"

namespace hanoi::tables {

struct TableRow {
  Cells cells;
  /// One line on what the row lacks, and why. Usually empty.
  std::string warning;
  /// For a b-file, which has no column for it.
  std::optional<Evidence> evidence;
};

TableRow compute_row(const TableRequest& request, const TableShape& shape, std::size_t row,
                     Quantities& quantities);

}  // namespace hanoi::tables
