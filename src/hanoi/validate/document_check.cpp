#include <fmt/format.h>

#include <algorithm>

#include "hanoi/findings/wording.hpp"
#include "hanoi/text/numbers.hpp"
#include "hanoi/text/strings.hpp"
#include "hanoi/validate/file_check.hpp"

namespace hanoi::validation {

using namespace hanoi::text;

namespace {

/// The first row that is more than a title.
GridRow likely_header(const Document& document, std::size_t first_row, std::size_t end_row) {
  for (std::size_t i = first_row; i < end_row; ++i) {
    if (document.row(i).size() > 1) {
      return document.row(i);
    }
  }
  return document.row(first_row);
}

std::string cells_of(const GridRow& row) {
  constexpr std::size_t longest = 300;
  std::string list;
  for (const GridCell& cell : row) {
    if (list.size() > longest) {
      return list + ", ...";
    }
    list = findings::joined(std::move(list), ", ", in_quotes(cell.text));
  }
  return list;
}

bool has_row_of_numbers(const Document& document, const Table& table) {
  for (std::size_t i = table.first_row; i < table.end_row; ++i) {
    const GridRow row = document.row(i);
    if (std::count_if(row.begin(), row.end(), [](const GridCell& c) { return is_number(c.text); }) >
        1) {
      return true;
    }
  }
  return false;
}

/// A title goes unmentioned. A table about something else gets a note, and one that looks like ours
/// counts as unchecked.
void account_for_foreign(FileCheck& check, const Table& table) {
  const bool has_numbers = has_row_of_numbers(check.document, table);
  if (!has_numbers && (!table.alone || table.end_row - table.first_row < 2)) {
    return;
  }
  const GridRow header = likely_header(check.document, table.first_row, table.end_row);
  const auto names_values = [&](const GridCell& cell) {
    const Meaning meaning = check.headings.meaning_of(cell.text);
    return meaning.role == Role::value && !meaning.doubtful;
  };
  const auto is_value = [](const GridCell& cell) { return is_number(cell.text); };
  if (std::any_of(header.begin(), header.end(), names_values)) {
    check.report({.name = "table",
                  .status = Status::unchecked,
                  .place = check.place_of(header.line()),
                  .message = "no column for the disks among " + cells_of(header)});
  } else if (!table.alone && std::all_of(header.begin(), header.end(), is_value)) {
    check.report({.name = "rows",
                  .status = Status::unchecked,
                  .place = check.place_of(header.line()),
                  .message = "they stand above the header"});
  } else if (!table.alone && !table.columns.empty()) {
    check.report({.name = "table",
                  .status = Status::unchecked,
                  .place = check.place_of(header.line()),
                  .message = "no column of values among " + cells_of(header)});
  } else if (check.document.pointer_of) {
    for (const GridCell& cell : header) {
      if (check.headings.meaning_of(cell.text).role == Role::ignored) {
        check.list_as_ignored(in_quotes(cell.text));
      }
    }
  } else {
    check.report({.status = Status::note,
                  .place = check.place_of(header.line()),
                  .message = "ignored a table headed " + cells_of(header)});
  }
}

Explanation why_nothing_was_checked(const Document& document, bool has_ours) {
  if (has_ours) {
    return "nothing was checked: no row has a value that could be recomputed";
  }
  if (document.sheets().empty()) {
    return "nothing was checked: the file holds no table";
  }
  const Sheet& sheet = document.sheets().front();
  return fmt::format(
             "nothing was checked: a table needs a heading for the disks and one for a value, but "
             "this "
             "has {}\nthe headings that we know: {}\nname yours with ",
             cells_of(likely_header(document, sheet.first_row, sheet.end_row)), known_headings()) +
         setting("headings", "HEADING=COLUMN");
}

}  // namespace

void check_document(FileCheck& check, Document& document, bool required) {
  std::vector<Table> tables;
  for (const Sheet& sheet : document.sheets()) {
    check.quantities.monitor().throw_if_stopped();
    for (Table& table : find_tables(document, sheet, check.headings)) {
      tables.push_back(std::move(table));
    }
  }
  const bool has_ours = std::any_of(tables.begin(), tables.end(), [](const Table& table) {
    return table.kind != Table::Kind::foreign;
  });
  for (const Table& table : tables) {
    if (table.kind == Table::Kind::move_list) {
      check_move_list(check, table);
    } else if (table.kind == Table::Kind::values) {
      check_values(check, table);
      for (const Column& column : table.columns) {
        if (column.meaning.role == Role::ignored) {
          check.list_as_ignored(in_quotes(column.heading->text));
        }
      }
    } else if (has_ours || !required) {
      account_for_foreign(check, table);
    }
  }
  for (const Omission& omission : document.omissions) {
    check.report({.status = Status::note,
                  .place = check.place_of(omission.line),
                  .message = fmt::format("ignored {}", omission.what)});
  }
  check.finish();
  if (!required && !has_ours) {
    check.note_once("it holds no table of ours");
  } else if (!check.compared_any() && !check.found_fault()) {
    check.report({.name = "file",
                  .status = Status::error,
                  .message = check.worded(why_nothing_was_checked(document, has_ours))});
  }
}

}  // namespace hanoi::validation
