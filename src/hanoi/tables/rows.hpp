// The cells of a table's rows, from quantities.
#pragma once

#include <string>
#include <vector>

#include "hanoi/quantities/quantities.hpp"
#include "hanoi/tables/layout.hpp"
#include "hanoi/tables/tables.hpp"

namespace hanoi::tables {

struct TableRow {
  Cells cells;
  /// One line on what the row lacks, and why. Usually empty.
  std::string warning;
};

/// All the columns, pegs and disks first. Throws for a request that no table can meet.
std::vector<std::string> columns_of(const TableRequest& request);

TableRow compute_row(const TableRequest& request, const std::vector<std::string>& columns,
                     int disks, Quantities& quantities);

}  // namespace hanoi::tables
