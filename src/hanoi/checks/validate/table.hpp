// The one normal form of a table: a heading for each column, and a row for each puzzle. Titles are
// read, the rows of a header are joined, a sideways table is turned and a long one is spread.
//
// Every row of a grid ends up in a header, among a table's rows, as prose, or as a fault.
#pragma once

#include "hanoi/checks/validate/grid.hpp"
#include "hanoi/checks/validate/headings.hpp"
#include "hanoi/io/text/numbers.hpp"

namespace hanoi::validation {

struct Column {
  /// As a mapping names it. A third column with no heading is "unnamed column 3".
  std::string heading;
  /// It has no field if the column is not read.
  Meaning meaning;
  /// What the heading would mean in another table, or what the cells suggest.
  std::optional<Field> likely;
  /// Its first filled cell, or null.
  const Cell* first = nullptr;
  /// Most of its filled cells are whole numbers, and they do not merely number the rows.
  bool holds_counts = false;
  /// One of them is like "B" or "A to B".
  bool names_pegs = false;
  /// The rules that its heading or one of its cells mentions.
  std::string_view rules_hint;
  /// For advice only: the pegs on which most of its first cells are the usual moves, or 0.
  int fitting_pegs = 0;
  /// The mark on which all its telling cells agree.
  text::DecimalMark mark = text::DecimalMark::unknown;
};

struct Table {
  std::vector<Column> columns;
  /// Each has the rows under the same titles.
  std::vector<Grid> sections;
  /// A cell of each row that has numbers and cannot be read, with the reason.
  std::vector<std::pair<const Cell*, const char*>> faults;
  /// As in Grid.
  bool keyed = false;
  bool is_move_list = false;

  /// The first column that is read as this field.
  std::optional<std::size_t> column_of(Field field) const;
  bool has_values() const;
  bool is_ours() const { return is_move_list || has_values(); }
};

/// Rows with no header of ours make a table too, in which nothing is read.
std::vector<Table> find_tables(Document& document, Grid grid, const Headings& headings);

/// The first step of that, after which the disks run down a column.
void turn_upright(Document& document, Grid& grid, const Headings& headings);

/// The last step: spreads a long table, and decides what each column is read as.
void settle_columns(Table& table, const Headings& headings);

/// The cell that heads a column of disks, or null. Of several, it is the one that is surest.
const Cell* disks_heading(const Row& row, const Headings& headings);

}  // namespace hanoi::validation
