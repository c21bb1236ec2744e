// What every reader makes of a file: sheets of rows of cells, each cell knowing where it came from.
// Empty cells and rows are not stored, so memory follows the content and not the shape.
#pragma once

#include <cstddef>
#include <cstdint>
#include <deque>
#include <functional>
#include <memory>
#include <memory_resource>
#include <string>
#include <string_view>
#include <vector>

namespace hanoi::validation {

inline constexpr std::size_t max_cells = 20'000'000;
inline constexpr std::size_t max_columns = 1'000'000;

/// Throws LimitError for more than max_cells.
void require_cell_count(std::size_t cells);

struct GridCell {
  std::string_view text;
  /// Cells with the same field stand under one heading. Counts from 0.
  std::uint32_t field = 0;
  std::uint32_t line = 0;
  /// The column in the file, from 1, or in JSON the node.
  std::uint32_t origin = 0;
  /// A JSON number, whose point is always a decimal point.
  bool bare = false;
};

/// Never empty. Valid until the document gets another cell.
struct GridRow {
  std::deque<GridCell>::const_iterator first;
  std::deque<GridCell>::const_iterator last;
  /// The fields that it has, empty ones included.
  std::size_t width = 0;

  auto begin() const { return first; }
  auto end() const { return last; }
  std::size_t size() const { return static_cast<std::size_t>(last - first); }
  std::uint32_t line() const { return first->line; }
  /// Null if the cell is empty.
  const GridCell* find(std::size_t field) const;
};

/// Rows that stand together: a whole CSV file, or one table of a Markdown file.
struct Sheet {
  std::size_t first_row = 0;
  std::size_t end_row = 0;
  /// The pegs, where the file gives them outside the rows; otherwise 0.
  int pegs = 0;
};

/// Something that a reader passed over, although it might hold a table.
struct Omission {
  std::uint32_t line = 0;
  std::string_view what;
};

class Document {
 public:
  /// Trims the text and keeps a copy of it. Throws LimitError past max_cells or max_columns.
  void add(GridCell cell);
  /// A `width` need be given only if the row ends in empty cells.
  void end_row(std::uint32_t width = 0);
  void end_sheet(int pegs = 0);

  GridRow row(std::size_t index) const;
  const std::vector<Sheet>& sheets() const { return sheets_; }

  /// Adds rows that are the sheet's columns. They are not among sheets().
  Sheet transposed(const Sheet& sheet);

  std::vector<Omission> omissions;
  /// Set for JSON only: the JSON Pointer of a cell's origin.
  std::function<std::string(std::uint32_t)> pointer_of;

 private:
  std::unique_ptr<std::pmr::monotonic_buffer_resource> texts_ =
      std::make_unique<std::pmr::monotonic_buffer_resource>();
  std::deque<GridCell> cells_;
  /// Row i is the cells from row_starts_[i] up to row_starts_[i + 1].
  std::vector<std::uint32_t> row_starts_ = {0};
  std::vector<std::uint32_t> widths_;
  std::vector<Sheet> sheets_;
};

}  // namespace hanoi::validation
