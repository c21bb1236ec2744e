// Finds the tables in a sheet: where each header is, what its columns mean, and where its rows end.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "hanoi/validate/formats/document.hpp"
#include "hanoi/validate/headings.hpp"

namespace hanoi::validation {

struct Column {
  std::uint32_t field = 0;
  const GridCell* heading = nullptr;
  Meaning meaning;
};

/// A header and the rows under it, or rows that belong to no header of ours.
struct Table {
  enum class Kind { foreign, values, move_list };

  Kind kind = Kind::foreign;
  /// The rows below the header. A foreign table has no header apart from these.
  std::size_t first_row = 0;
  std::size_t end_row = 0;
  /// In the order of their fields.
  std::vector<Column> columns;
  std::size_t width = 0;
  /// The pegs, where the file gives them outside the rows; otherwise 0.
  int pegs = 0;
  /// Whether it is all of its sheet.
  bool alone = false;

  /// Null if there is none.
  const Column* at(std::uint32_t field) const;
  const Column* with(Role role) const;
};

/// Every row of the sheet is in one of the tables. If no row is a header but a column is, the sheet
/// is read sideways.
std::vector<Table> find_tables(Document& document, const Sheet& sheet, const Headings& headings);

}  // namespace hanoi::validation
