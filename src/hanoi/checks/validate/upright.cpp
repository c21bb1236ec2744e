// Gives a grid of pegs by disks, or a table that runs sideways, the shape of an ordinary table.
#include <algorithm>
#include <map>
#include <set>
#include <utility>

#include "hanoi/checks/validate/cell_text.hpp"
#include "hanoi/checks/validate/table.hpp"
#include "hanoi/io/text/strings.hpp"

namespace hanoi::validation {
namespace {

/// The field that the rows or the columns of a grid count.
std::optional<Field> axis_of(std::string_view name, const Headings& headings) {
  const std::optional<Field> field = headings.meaning_of(name).field;
  return field == Field::disk ? Field::disks : field;
}

/// The name of what a grid's columns count: in its corner, as in "Disks / Pegs", or as in "n=3".
std::string name_across(std::span<const Cell> header) {
  const std::size_t bar = header[0].text().find_first_of("/\\");
  std::string name(bar < header[0].size ? header[0].text().substr(bar + 1) : header.back().text());
  std::erase_if(name, [all = text::is_number(name)](char c) { return all || text::is_digit(c); });
  return name;
}

/// A grid of pegs by disks becomes an ordinary table, upright or sideways, with "4 pegs" for its 4.
void label_grids(Document& document, Grid& grid, const Headings& headings) {
  const auto name_pegs = [&](Cell& cell) {
    const text::Number number = number_in(cell);
    cell = number.is_count() ? document.reworded(cell, number.digits + " pegs") : cell;
  };
  bool pegs_run_down = false;
  for (const Row& row : std::exchange(grid.rows, {})) {
    grid.rows.push_back(row);
    pegs_run_down = pegs_run_down && (row.cells.size() == 1 || has_number(row));
    if (pegs_run_down && states_number(row.cells.data())) {
      name_pegs(row.cells[0]);
      continue;
    }
    if ((row.cells[0].column == 0 && states_number(row.cells.data())) || !has_number(row)) {
      continue;
    }
    // The row above may hold the corner, and the name that the header lacks.
    const Row above = grid.rows[std::max<std::size_t>(grid.rows.size(), 2) - 2];
    std::vector<Cell> cells(above.cells[0].column < row.cells[0].column ? 1 : 0, above.cells[0]);
    cells.insert(cells.end(), row.cells.begin(), row.cells.end());
    const std::string across = name_across(cells);
    const bool is_above =
        across.empty() && std::ranges::all_of(above.cells, [&](auto& cell) {
          return cell.column == cells[0].column || cell.text() == above.cells.back().text();
        });
    const auto down =
        axis_of(cells[0].text().substr(0, cells[0].text().find_first_of("/\\")), headings);
    const std::set axes = {down, axis_of(is_above ? above.cells.back().text() : across, headings)};
    if (axes == std::set<std::optional<Field>>{Field::disks, Field::pegs}) {
      pegs_run_down = down == Field::pegs;
      std::for_each(cells.begin(), pegs_run_down ? cells.begin() : cells.end(), name_pegs);
      cells[0] = document.reworded(cells[0], "disks");
      grid.rows.resize(grid.rows.size() - 1 -
                       static_cast<std::size_t>(is_above && grid.rows.size() > 1));
      document.add_row(grid, cells, row.width);
    }
  }
}

/// Its disks run along a row, and no row is a header with values.
bool is_sideways(std::span<const Row> rows, const Headings& headings) {
  bool found = false;
  for (std::size_t i = 0; i < rows.size(); ++i) {
    const Cell* const disks = disks_heading(rows[i], headings);
    if (disks == nullptr) {
      continue;
    }
    const auto is_heading = [&](const Cell& cell) {
      return cell.column > disks->column && headings.meaning_of(cell.text()).field;
    };
    if (std::ranges::any_of(rows[i].cells, is_heading) || !has_number(rows[i])) {
      return false;
    }
    found = found || i + 1 == rows.size() || !states_number(rows[i + 1].at(disks->column));
  }
  return found;
}

/// Rows of one cell are titles, and come first.
std::vector<Row> turned(Document& document, std::span<const Row> rows) {
  Grid grid;
  std::map<std::size_t, std::vector<Cell>> columns;
  std::size_t width = 0;
  for (const Row& row : rows) {
    if (row.cells.size() == 1 && !schema::field_named(row.cells[0].text())) {
      grid.rows.push_back(row);
      continue;
    }
    for (const Cell& cell : row.cells) {
      columns[cell.column].push_back(cell.moved_to(width));
    }
    ++width;
  }
  for (const auto& [index, cells] : columns) {
    document.add_row(grid, cells, width);
  }
  return std::move(grid.rows);
}

}  // namespace

void turn_upright(Document& document, Grid& grid, const Headings& headings) {
  label_grids(document, grid, headings);
  if (is_sideways(grid.rows, headings)) {
    grid.rows = turned(document, grid.rows);
  }
}

}  // namespace hanoi::validation
