#include "hanoi/validate/foreign_tables.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "hanoi/findings/wording.hpp"
#include "hanoi/text/strings.hpp"
#include "hanoi/validate/cell_text.hpp"

namespace hanoi::validation {
namespace {

std::size_t numbers_in(const GridRow& row) {
  return std::count_if(row.begin(), row.end(),
                       [](const GridCell& cell) { return states_number(cell.text()); });
}

/// Whether a number stands under, or beside, a heading that is ours or looks like it.
bool has_values_like_ours(const FileCheck& check, const Table& table, const GridRow& header) {
  const auto is_like_ours = [&](const GridCell& cell) {
    const auto likely =
        check.headings.likely_column(cell.text(), check.document.pointer_of != nullptr);
    return check.headings.meaning_of(likely ? *likely : cell.text()).is_surely_values();
  };
  std::set<std::uint32_t> fields;
  for (const GridCell& cell : header) {
    if (is_like_ours(cell)) {
      fields.insert(cell.field);
    }
  }
  for (std::size_t i = table.first_row; i < table.end_row; ++i) {
    const GridRow row = check.document.row(i);
    const bool is_named = table.context.under_our_key ||
                          (numbers_in(row) > 1 && !states_number(row.begin()->text()) &&
                           check.headings.meaning_of(row.begin()->text()).is_surely_values());
    if (std::any_of(row.begin(), row.end(), [&](const GridCell& cell) {
          return (is_named || fields.contains(cell.field)) && states_number(cell.text());
        })) {
      return true;
    }
  }
  return false;
}

}  // namespace

void account_for_foreign(FileCheck& check, const Table& table) {
  const GridRow header = likely_header(check.document, table.first_row, table.end_row);
  Finding finding{.status = Status::unchecked, .place = check.place_of(header.line())};
  bool has_numbers = false;
  for (std::size_t i = table.first_row; i < table.end_row && !has_numbers; ++i) {
    has_numbers = numbers_in(check.document.row(i)) > (table.alone ? 0 : 1);
  }
  if (has_values_like_ours(check, table, header)) {
    finding.name = "table";
    finding.message = "no column for the disks among " + cells_of(header);
    check.report(std::move(finding));
  } else if (!table.alone && numbers_in(header) > 1) {
    finding.name = "rows";
    finding.message = "no header stands above them";
    check.report(std::move(finding));
  } else if (has_numbers) {
    check.note_ignored(
        header.line(),
        (check.document.pointer_of ? "the keys " : "a table headed ") + cells_of(header));
  }
}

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
    list = findings::joined(std::move(list), ", ", text::in_quotes(cell.text()));
  }
  return list;
}

}  // namespace hanoi::validation
