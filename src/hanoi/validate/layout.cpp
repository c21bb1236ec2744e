#include "hanoi/validate/layout.hpp"

#include <algorithm>
#include <optional>
#include <string>

#include "hanoi/text/numbers.hpp"

namespace hanoi::validation {

using namespace hanoi::text;

namespace {

template <typename Predicate>
std::size_t count_columns(const Table& table, Predicate matches) {
  return std::count_if(table.columns.begin(), table.columns.end(),
                       [&](const Column& column) { return matches(column.meaning); });
}

template <typename Predicate>
void ignore_columns(Table& table, Predicate matches) {
  for (Column& column : table.columns) {
    column.meaning = matches(column.meaning) ? Meaning{} : column.meaning;
  }
}

/// Keeps a doubtful heading only where its neighbours bear it out.
void settle_doubts(Table& table) {
  for (Column& column : table.columns) {
    if (column.meaning.role == Role::disk) {
      column.meaning = {.role = Role::disks, .doubtful = true};
    }
  }
  for (const Role role : {Role::disks, Role::pegs, Role::long_name}) {
    if (count_columns(table, [&](const Meaning& m) { return m.role == role && !m.doubtful; }) > 0) {
      ignore_columns(table, [&](const Meaning& m) { return m.role == role && m.doubtful; });
    }
  }
  // "seconds" and "positions" are mostly what somebody's program took, unless beside "centuries".
  const bool legend =
      count_columns(table, [](const Meaning& m) { return m.quantity == Quantity::centuries; }) > 0;
  const bool is_long =
      table.with(Role::long_name) != nullptr && table.with(Role::long_value) != nullptr;
  ignore_columns(table, [&](const Meaning& m) {
    return (m.role == Role::value && m.doubtful &&
            (!legend || m.quantity == Quantity::positions)) ||
           ((m.role == Role::long_name || m.role == Role::long_value) && !is_long) ||
           m.role == Role::move || m.role == Role::from || m.role == Role::to;
  });
}

/// No value unless the row names a column for the disks.
std::optional<Table> header_in(const GridRow& row, const Headings& headings) {
  Table table{.width = row.width};
  for (const GridCell& cell : row) {
    table.columns.push_back({cell.field, &cell, headings.meaning_of(cell.text)});
  }
  // The cells of a row of JSON come in the order of the text.
  std::sort(table.columns.begin(), table.columns.end(),
            [](const Column& a, const Column& b) { return a.field < b.field; });
  if (table.with(Role::disk) != nullptr && table.with(Role::from) != nullptr &&
      table.with(Role::to) != nullptr) {
    table.kind = Table::Kind::move_list;
    return table;
  }
  settle_doubts(table);
  const Column* const disks = table.with(Role::disks);
  if (disks == nullptr) {
    return std::nullopt;
  }
  if (count_columns(table, [](const Meaning& m) { return m.holds_values(); }) > 0) {
    table.kind = Table::Kind::values;
  } else if (disks->meaning.doubtful || row.size() < 2) {
    return std::nullopt;
  }
  return table;
}

/// How much of a table its header alone lets us check.
std::size_t reach_of(const Table& table) {
  const bool has_pegs = table.with(Role::pegs) != nullptr;
  return count_columns(
      table, [&](const Meaning& m) { return m.holds_values() && (has_pegs || m.pegs != 0); });
}

/// R and pandas number the rows in a first column that has no heading, not even an empty one.
void skip_row_numbers(const Document& document, Table& table) {
  bool any_full = false;
  std::optional<int> previous;
  for (std::size_t i = table.first_row; i < table.end_row; ++i) {
    const GridRow row = document.row(i);
    const auto number = row.begin()->field == 0 ? read_run(row.begin()->text) : std::nullopt;
    if (!number || row.width != table.width + 1 ||
        (previous ? number->first - 1 != *previous : number->first > 1)) {
      return;
    }
    previous = number->first;
    any_full = any_full || row.find(table.width) != nullptr;
  }
  if (any_full) {
    ++table.width;
    for (Column& column : table.columns) {
      ++column.field;
    }
  }
}

std::vector<Table> tables_by_rows(const Document& document, const Sheet& sheet,
                                  const Headings& headings) {
  std::vector<Table> tables(1, Table{.first_row = sheet.first_row});
  const Column* key = nullptr;
  for (std::size_t i = sheet.first_row; i < sheet.end_row; ++i) {
    const GridRow row = document.row(i);
    const GridCell* const disks = key == nullptr ? nullptr : row.find(key->field);
    auto next =
        disks != nullptr && is_number(disks->text) ? std::nullopt : header_in(row, headings);
    // Right under a header, "disks, moves, moves" is a row of units.
    if (!next || (key != nullptr && tables.back().first_row == i &&
                  reach_of(*next) < reach_of(tables.back()))) {
      continue;
    }
    tables.back().end_row = i;
    next->first_row = next->kind == Table::Kind::foreign ? i : i + 1;
    const Table& table = tables.emplace_back(std::move(*next));
    key = table.kind == Table::Kind::foreign
              ? nullptr
              : table.with(table.kind == Table::Kind::values ? Role::disks : Role::disk);
  }
  tables.back().end_row = sheet.end_row;
  std::erase_if(tables, [](const Table& table) {
    return table.kind == Table::Kind::foreign && table.first_row == table.end_row;
  });
  for (Table& table : tables) {
    table.pegs = sheet.pegs;
    table.alone = tables.size() == 1;
    if (!document.pointer_of) {
      skip_row_numbers(document, table);
    }
  }
  return tables;
}

bool has_ours(const std::vector<Table>& tables) {
  return std::any_of(tables.begin(), tables.end(),
                     [](const Table& table) { return table.kind != Table::Kind::foreign; });
}

bool a_row_starts_with_disks(const Document& document, const Sheet& sheet,
                             const Headings& headings) {
  for (std::size_t i = sheet.first_row; i < sheet.end_row; ++i) {
    if (headings.meaning_of(document.row(i).begin()->text).role == Role::disks) {
      return true;
    }
  }
  return false;
}

}  // namespace

const Column* Table::at(std::uint32_t field) const {
  const auto column = std::partition_point(columns.begin(), columns.end(),
                                           [&](const Column& c) { return c.field < field; });
  return column != columns.end() && column->field == field ? &*column : nullptr;
}

const Column* Table::with(Role role) const {
  const auto column = std::find_if(columns.begin(), columns.end(),
                                   [&](const Column& c) { return c.meaning.role == role; });
  return column == columns.end() ? nullptr : &*column;
}

std::vector<Table> find_tables(Document& document, const Sheet& sheet, const Headings& headings) {
  std::vector<Table> tables = tables_by_rows(document, sheet, headings);
  if (!has_ours(tables) && a_row_starts_with_disks(document, sheet, headings)) {
    std::vector<Table> sideways = tables_by_rows(document, document.transposed(sheet), headings);
    if (has_ours(sideways)) {
      return sideways;
    }
  }
  return tables;
}

}  // namespace hanoi::validation
