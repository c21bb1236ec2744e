// Runs the checks on the tables of one file, and accounts for all that no check read.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "hanoi/checks/validate/cell_text.hpp"
#include "hanoi/checks/validate/checks.hpp"
#include "hanoi/core/errors.hpp"

namespace hanoi::validation {
namespace {

Mentions mentions_anywhere(const Document& document) {
  Mentions mentions = document.prose;
  for (const Grid& grid : document.grids) {
    for (const Row& row : grid.rows) {
      for (const Cell& cell : row.cells) {
        if (std::ranges::any_of(cell.text(), text::is_letter)) {
          const Mentions here = mentions_in(cell.text());
          // A last line by itself is a caption.
          const bool is_caption = &row == &grid.rows.back() && row.cells.size() == 1 && !grid.keyed;
          mentions.add({here.pegs, is_caption ? here.rules_in_label : here.rules});
        }
      }
    }
  }
  return mentions;
}

/// The mappings under which the unread counts of a table would be checked, where its cells or its
/// headings bear them out.
std::string advice_for(const FileReport& report, const Table& table, NamedPegs file_pegs) {
  constexpr std::size_t most_columns = 20;
  const bool has_disks = table.column_of(Field::disks).has_value();
  const bool has_pegs = report.run.options.pegs || table.column_of(Field::pegs) ||
                        (!table.sections.empty() && table.sections[0].titles.pegs.any());
  std::vector<std::string> flags;
  for (const Column& column :
       std::span(table.columns).first(std::min(table.columns.size(), most_columns))) {
    const int pegs = column.fitting_pegs;
    std::string target;
    if (column.meaning.field || !column.holds_counts) {
      continue;
    }
    if (Meaning{column.likely}.holds_values()) {
      target = has_disks ? schema::name_of(*column.likely) : "";
    } else if (pegs > 0) {
      const bool is_implied = has_pegs || (pegs == 3 && file_pegs.count <= 3);
      target = is_implied ? "moves" : fmt::format("moves ({} pegs)", pegs);
    } else if (column.likely == Field::disks && !has_disks) {
      target = "disks";
    }
    flags.push_back(target.empty() ? "" : report.worded(report.mapping(column, target)));
  }
  std::erase(flags, "");
  return fmt::to_string(fmt::join(flags, " "));
}

/// Why a column that is neither read nor mapped cannot be ignored. It is empty if it can.
std::string doubt_about(const Column& column, bool has_disks, bool needs_goal) {
  if (needs_goal && column.names_pegs) {
    return "it seems to name pegs, which we read only under from and to";
  }
  if (has_disks) {
    return column.holds_counts ? "its whole numbers were not read" : "";
  }
  const bool seems_ours = Meaning{column.likely}.holds_values() || column.likely == Field::value;
  return column.holds_counts || (seems_ours && has_digit(column.first->text()))
             ? "we read no counts without their disks beside them"
             : "";
}

/// Reports each row and column that was not read, or adds the column to those that are `ignored`.
void account_for(FileReport& report, const Table& table, std::string advice,
                 std::vector<std::string>& ignored) {
  for (const auto& [cell, reason] : table.faults) {
    report.add(Status::unchecked, *cell, reason);
  }
  const TaskText& asked = report.run.options.task;
  const bool is_ours = table.is_ours();
  const bool needs_goal = is_ours && (table.column_of(Field::rules) || asked.rules) &&
                          !table.column_of(Field::to) && !asked.to;
  const bool has_disks = is_ours || table.column_of(Field::disks);
  for (const Column& column : table.columns) {
    if (column.first == nullptr || column.meaning.field > Field::ignored) {
      continue;
    }
    const std::string name = text::in_quotes(column.heading);
    const auto object = [&](Status status, const Explanation& cause) {
      const Explanation way_out =
          one_of("; to leave it out, add ", {report.mapping(column, "ignore")});
      report.add({.name = "column " + name,
                  .status = status,
                  .place = report.place_of(*column.first),
                  .message = report.worded(cause + way_out)});
    };
    const std::string doubt =
        column.meaning.field ? "" : doubt_about(column, has_disks, needs_goal);
    if (!doubt.empty() && report.said.insert(name + doubt).second) {
      object(Status::unchecked,
             doubt + one_of("; to read the table, add ", {std::exchange(advice, {})}));
    } else if (doubt.empty() && (is_ours || has_digit(column.first->text())) &&
               report.said.insert(name).second) {
      ignored.push_back(name);
      if (report.run.options.strict_columns && !column.meaning.field) {
        object(Status::failed, "ignored, which " + setting("strict_columns") + " forbids");
      }
    }
  }
}

[[noreturn]] void refuse_foreign_file(const FileReport& report, const std::vector<Table>& tables,
                                      NamedPegs file_pegs) {
  const auto table =
      std::ranges::find_if(tables, [](auto& each) { return !each.sections.empty(); });
  if (table == tables.end()) {
    throw InputError("nothing was checked: the file holds no table with rows that we can read");
  }
  std::string headings;
  for (const Column& column : table->columns) {
    headings += (headings.empty() ? "" : ", ") + text::in_quotes(column.heading);
  }
  throw InputError(
      "nothing was checked: a table needs a column such as disks and one such as moves or routes, "
      "so rename or map your headings; it has " +
      text::shortened(headings, 200) + one_of("; add ", {advice_for(report, *table, file_pegs)}));
}

}  // namespace

void check_document(FileReport& report, Document& document, const Headings& headings, bool required,
                    bool stored) {
  const Mentions in_file = mentions_anywhere(document);
  std::vector<Table> tables;
  for (Grid& grid : document.grids) {
    std::ranges::move(find_tables(document, std::move(grid), headings), std::back_inserter(tables));
  }
  for (const auto& [line, is_code] : document.stray_rows) {
    report.add(is_code ? Status::note : Status::unchecked,
               is_code ? "ignored a table in a block of code"
                       : "GitHub shows these rows as prose; a table needs a header, a rule such as "
                         "|--|--| with as many cells, and no empty line",
               line);
  }
  for (const Table& table : tables) {
    for (const Column& column : table.columns) {
      report.read_columns[schema::heading_key(column.heading)] +=
          column.meaning.field > Field::ignored ? 1 : 0;
    }
  }
  if (required && std::ranges::none_of(tables, &Table::is_ours)) {
    refuse_foreign_file(report, tables, in_file.pegs);
  }
  Facts facts;
  for (const Table& table : tables) {
    if (table.is_ours()) {
      read_facts(report, table, in_file, facts);
    }
  }
  check_facts(report, facts.list, stored);
  std::vector<std::string> ignored;
  for (const Table& table : tables) {
    account_for(report, table, advice_for(report, table, in_file.pegs), ignored);
  }
  if (!ignored.empty()) {
    report.add({.status = Status::note,
                .message = fmt::format("ignored columns: {}", fmt::join(ignored, ", ")),
                .ignored_columns = ignored.size()});
  }
}

}  // namespace hanoi::validation
