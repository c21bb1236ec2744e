#include "hanoi/checks/validate/grid.hpp"

#include <algorithm>

#include "hanoi/core/count.hpp"
#include "hanoi/core/errors.hpp"
#include "hanoi/io/text/strings.hpp"

namespace hanoi::validation {

const Cell* Row::at(std::size_t column) const {
  const auto found =
      std::ranges::find_if(cells, [&](const Cell& cell) { return cell.column == column; });
  return found == cells.end() ? nullptr : &*found;
}

Cell Document::cell(std::string_view content, std::size_t column, std::uint32_t line) {
  if (column >= max_columns) {
    throw LimitError("a row is over the limit of " + with_commas(max_columns) + " columns");
  }
  const auto origin = static_cast<std::uint32_t>(column + 1);
  return reworded(Cell{.line = line, .origin = origin}.moved_to(column), text::trimmed(content));
}

Cell Document::reworded(Cell cell, std::string_view content) {
  auto* const bytes = static_cast<char*>(memory_->allocate(content.size(), 1));
  std::ranges::copy(content, bytes);
  cell.bytes = bytes;
  cell.size = static_cast<std::uint32_t>(content.size());
  return cell;
}

void Document::add_row(Grid& grid, std::span<const Cell> cells, std::size_t width) {
  const auto is_filled = [](const Cell& cell) { return cell.size > 0; };
  const auto filled = static_cast<std::size_t>(std::ranges::count_if(cells, is_filled));
  if ((cells_ += filled) > max_cells) {
    throw LimitError("the file is over the limit of " + with_commas(max_cells) + " cells");
  }
  if (filled > 0) {
    Cell* const kept = std::pmr::polymorphic_allocator<Cell>(memory_.get()).allocate(filled);
    std::ranges::copy_if(cells, kept, is_filled);
    grid.rows.push_back({{kept, filled}, width});
  }
}

}  // namespace hanoi::validation
