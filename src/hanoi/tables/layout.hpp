// Turns rows into the lines of one format, a row at a time, so that no table is held in memory.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "hanoi/tables/tables.hpp"

namespace hanoi::tables {

/// Our own cells: digits, a run of splits, a word, rules or nothing.
using Cells = std::vector<std::string>;

/// A column with its heading, which is its own name unless it was renamed.
using Field = Rename;

/// Whether it is the column for the rules, for the start's peg or for the goal's.
bool is_task_column(std::string_view name);

/// Whether it is a small number that names a row or a disk, which JSON need not quote.
bool is_label(const Field& field);

/// Gives the columns their headings. Throws InputError for a rename of no such column, and for
/// headings that are empty, not UTF-8 or not distinct.
std::vector<Field> with_headings(const std::vector<std::string_view>& columns,
                                 const std::vector<Rename>& renames = {});

/// A table's bytes, in order.
struct TableLayout {
  std::string header;
  std::function<std::string(const Cells&)> row;
  std::string footer;
};

/// Only text makes room for the `longest` cell of each column, and only a b-file names its `task`
/// outside its rows. The fields must outlive the layout.
TableLayout layout_of(TableFormat format, const std::vector<Field>& fields,
                      const Cells& longest = {}, std::string_view task = "");

/// A row's members in JSON, with the fields' headings as their keys.
Cells json_members(const std::vector<Field>& fields, Cells cells);

}  // namespace hanoi::tables
