// Turns rows into the lines of one format, a row at a time, so that no table is held in memory.
#pragma once

#include <cstddef>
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

class TableLayout {
 public:
  /// Only a b-file names its task outside its rows.
  TableLayout(TableFormat format, std::vector<Field> fields, std::string task = "");

  /// Widens the text format's columns to fit this row.
  void make_room_for(const Cells& cells);

  /// These three give the table's bytes in order. Only a b-file has comments.
  std::string header(const std::vector<std::string>& comments = {}) const;
  std::string row(const Cells& cells);
  std::string footer() const { return format_ == TableFormat::json ? "\n]\n" : ""; }

 private:
  std::string text_line(const Cells& cells) const;
  Cells for_people(Cells cells) const;

  TableFormat format_;
  std::vector<Field> fields_;
  std::string task_;
  /// As the format spells them.
  Cells headings_;
  std::vector<std::size_t> widths_;
  bool has_rows_ = false;
};

/// A row's members in JSON, with the fields' headings as their keys.
Cells json_members(const std::vector<Field>& fields, Cells cells);

}  // namespace hanoi::tables
