// What every reader makes of a file: grids of cells, each of which knows where it came from. Empty
// cells and rows are not stored, so memory follows the content and not the shape.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <memory_resource>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "hanoi/checks/validate/titles.hpp"

namespace hanoi::validation {

inline constexpr std::size_t max_cells = 20'000'000;
inline constexpr std::size_t max_columns = 100'000;

/// Packed, since a file may have a cell for every two of its bytes.
struct Cell {
  const char* bytes = nullptr;
  std::uint32_t size = 0;
  std::uint32_t line = 0;
  /// The column in the file, from 1, or in JSON the node.
  std::uint32_t origin = 0;
  /// Its column in the grid, from 0.
  std::uint32_t column : 31 = 0;
  /// A JSON number, whose point is always a decimal point.
  bool bare : 1 = false;

  std::string_view text() const { return {bytes, size}; }
  Cell moved_to(std::size_t other) const {
    return {bytes, size, line, origin, static_cast<std::uint32_t>(other) & 0x7FFF'FFFF, bare};
  }
};

/// It has at least one cell, and its cells live as long as their document.
struct Row {
  std::span<Cell> cells;
  /// Its columns, empty ones included.
  std::size_t width = 0;

  /// Null if the cell is empty.
  const Cell* at(std::size_t column) const;
};

/// Rows that stand together: a whole CSV file, or one table of a page.
struct Grid {
  std::vector<Row> rows;
  Titles titles;
  /// Its first row is the keys of JSON objects, and each of its other rows is an object.
  bool keyed = false;
};

class Document {
 public:
  /// Keeps a copy of the trimmed text. Throws LimitError past max_columns.
  Cell cell(std::string_view content, std::size_t column, std::uint32_t line);

  /// The same cell with another text.
  Cell reworded(Cell cell, std::string_view content);

  /// Adds a row of those cells that are not empty, if any. Throws LimitError past max_cells.
  void add_row(Grid& grid, std::span<const Cell> cells, std::size_t width);

  std::vector<Grid> grids;
  /// What the text outside the grids says.
  Mentions prose;
  bool is_page = false;
  /// The lines at which Markdown has the rows of a table as text, and whether that is code.
  std::vector<std::pair<std::uint32_t, bool>> stray_rows;
  /// Set for JSON only: the JSON Pointer of a cell's origin.
  std::function<std::string(std::uint32_t)> pointer_of;

 private:
  std::unique_ptr<std::pmr::monotonic_buffer_resource> memory_ =
      std::make_unique<std::pmr::monotonic_buffer_resource>();
  std::size_t cells_ = 0;
};

}  // namespace hanoi::validation
