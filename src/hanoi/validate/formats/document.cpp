#include "hanoi/validate/formats/document.hpp"

#include <algorithm>
#include <utility>

#include "hanoi/core/count.hpp"
#include "hanoi/core/errors.hpp"
#include "hanoi/text/strings.hpp"

namespace hanoi::validation {

using namespace hanoi::text;

void require_cell_count(std::size_t cells) {
  if (cells > max_cells) {
    throw LimitError("the file is over the limit of " + with_commas(max_cells) + " cells");
  }
}

const GridCell* GridRow::find(std::size_t field) const {
  const auto cell = std::find_if(first, last, [&](const GridCell& c) { return c.field == field; });
  return cell == last ? nullptr : &*cell;
}

void Document::add(GridCell cell) {
  const std::string_view text = trimmed(cell.text);
  if (text.empty()) {
    return;
  }
  require_cell_count(cells_.size() + 1);
  if (cell.field >= max_columns) {
    throw LimitError("line " + std::to_string(cell.line) + " is over the limit of " +
                     with_commas(max_columns) + " columns");
  }
  auto* const copy = static_cast<char*>(texts_->allocate(text.size(), 1));
  cell.text = {copy, text.copy(copy, text.size())};
  cells_.push_back(cell);
}

void Document::end_row(std::uint32_t width) {
  if (cells_.size() > row_starts_.back()) {
    row_starts_.push_back(static_cast<std::uint32_t>(cells_.size()));
    widths_.push_back(std::max(width, cells_.back().field + 1));
  }
}

void Document::end_sheet(int pegs) {
  const Sheet sheet{sheets_.empty() ? 0 : sheets_.back().end_row, row_starts_.size() - 1, pegs};
  if (sheet.end_row > sheet.first_row) {
    sheets_.push_back(sheet);
  }
}

GridRow Document::row(std::size_t index) const {
  return {cells_.begin() + row_starts_[index], cells_.begin() + row_starts_[index + 1],
          widths_[index]};
}

Sheet Document::transposed(const Sheet& sheet) {
  std::vector<std::pair<std::uint32_t, GridCell>> by_old_field;
  for (std::size_t i = sheet.first_row; i < sheet.end_row; ++i) {
    for (GridCell cell : row(i)) {
      const auto old_field =
          std::exchange(cell.field, static_cast<std::uint32_t>(i - sheet.first_row));
      by_old_field.emplace_back(old_field, cell);
    }
  }
  require_cell_count(cells_.size() + by_old_field.size());
  std::sort(by_old_field.begin(), by_old_field.end(), [](const auto& a, const auto& b) {
    return std::pair(a.first, a.second.field) < std::pair(b.first, b.second.field);
  });
  const std::size_t first_row = row_starts_.size() - 1;
  for (std::size_t i = 0; i < by_old_field.size(); ++i) {
    cells_.push_back(by_old_field[i].second);
    if (i + 1 == by_old_field.size() || by_old_field[i + 1].first != by_old_field[i].first) {
      end_row();
    }
  }
  return {first_row, row_starts_.size() - 1, sheet.pegs};
}

}  // namespace hanoi::validation
