#include "hanoi/tables/layout.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <set>
#include <utility>

#include "hanoi/core/count.hpp"
#include "hanoi/core/errors.hpp"
#include "hanoi/io/schema/columns.hpp"
#include "hanoi/io/text/decoding.hpp"
#include "hanoi/io/text/escape.hpp"
#include "hanoi/io/text/json_writer.hpp"
#include "hanoi/io/text/strings.hpp"
#include "hanoi/io/text/terminal.hpp"

namespace hanoi {

std::string_view name_of(TableFormat format) {
  constexpr std::array<std::string_view, 5> names = {"text", "csv", "json", "markdown", "bfile"};
  return names.at(static_cast<std::size_t>(format));
}

namespace tables {
namespace {

/// Past this, padding would only add bytes.
constexpr std::size_t widest_text_column = 100;

bool holds_words(const Field& field) {
  return field.column == column::evidence || is_task_column(field.column);
}

std::string csv_line(Cells cells) {
  std::ranges::transform(cells, cells.begin(), text::csv_field);
  return fmt::format("{}\n", fmt::join(cells, ","));
}

std::string markdown_line(const Cells& cells) {
  return fmt::format("| {} |\n", fmt::join(cells, " | "));
}

std::string for_people(const Field& field, const std::string& cell) {
  if (cell.empty()) {
    // With nothing there, a reader would take the next column's cell for this one's.
    return "-";
  }
  return quantity_named(field.column) ? in_groups_of_three(cell) : cell;
}

TableLayout text_layout(const std::vector<Field>& fields, Cells headings, const Cells& longest) {
  std::ranges::transform(headings, headings.begin(), printable);
  std::vector<std::size_t> widths(fields.size());
  for (std::size_t i = 0; i < fields.size(); ++i) {
    widths[i] = std::max(text::count_characters(headings[i]),
                         std::min(for_people(fields[i], longest.at(i)).size(), widest_text_column));
  }
  const auto padded = [&fields, widths](const Cells& cells) {
    std::string line;
    for (std::size_t i = 0; i < cells.size(); ++i) {
      line += holds_words(fields[i]) ? fmt::format("{:<{}}  ", cells[i], widths[i])
                                     : fmt::format("{:>{}}  ", cells[i], widths[i]);
    }
    return line.substr(0, line.find_last_not_of(' ') + 1) + '\n';
  };
  return {padded(headings), [&fields, padded](Cells cells) {
            std::ranges::transform(fields, cells, cells.begin(), for_people);
            return padded(cells);
          }};
}

}  // namespace

bool is_task_column(std::string_view name) {
  return name == column::rules || name == column::from_peg || name == column::to_peg;
}

bool is_label(const Field& field) {
  return field.column == column::pegs || field.column == column::disks ||
         field.column == column::move || field.column == column::disk;
}

std::vector<Field> with_headings(const std::vector<std::string_view>& columns,
                                 const std::vector<Rename>& renames) {
  std::vector<Field> fields;
  fields.reserve(columns.size());
  for (const std::string_view column : columns) {
    fields.push_back({std::string(column), std::string(column)});
  }
  std::set<std::string> renamed;
  for (const Rename& rename : renames) {
    const auto column = std::find(columns.begin(), columns.end(), rename.column);
    if (column == columns.end()) {
      throw InputError(fmt::format("there is no column '{}' to rename; the columns are {}",
                                   printable(rename.column), fmt::join(columns, ", ")));
    }
    if (!renamed.insert(rename.column).second) {
      throw InputError(fmt::format("{} is renamed twice", rename.column));
    }
    if (rename.heading.empty() || !text::is_utf8(rename.heading)) {
      throw InputError(fmt::format("the heading for {} is {}", rename.column,
                                   rename.heading.empty() ? "empty" : "not UTF-8"));
    }
    fields[column - columns.begin()].heading = text::printable_lines(rename.heading, "\t\n");
  }
  std::set<std::string> headings;
  for (const Field& field : fields) {
    if (!headings.insert(text::inert_in_spreadsheets(field.heading)).second) {
      throw InputError(
          fmt::format("two columns would have the heading '{}'", printable(field.heading)));
    }
  }
  return fields;
}

TableLayout layout_of(TableFormat format, const std::vector<Field>& fields, const Cells& longest,
                      std::string_view task) {
  Cells headings(fields.size());
  std::ranges::transform(fields, headings.begin(), &Field::heading);
  switch (format) {
    case TableFormat::text:
      return text_layout(fields, headings, longest);
    case TableFormat::csv:
      return {csv_line(headings), csv_line};
    case TableFormat::json: {
      auto row = [&fields, comma = ""](const Cells& cells) mutable {
        return fmt::format("{}\n  {{{}}}", std::exchange(comma, ","),
                           fmt::join(json_members(fields, cells), ", "));
      };
      return {"[", row, "\n]\n"};
    }
    case TableFormat::markdown: {
      std::ranges::transform(headings, headings.begin(), text::markdown_cell);
      std::string header = markdown_line(headings) + '|';
      for (const Field& field : fields) {
        header += holds_words(field) ? " --- |" : " ---: |";
      }
      return {header + '\n', markdown_line};
    }
    case TableFormat::bfile:
      break;
  }
  // The first comment keeps our own name, by which `validate` knows the column.
  const auto& [name, heading] = fields.back();
  const auto row = [](const Cells& cells) {
    return cells.back().empty() ? "" : fmt::format("{} {}\n", cells[1], cells.back());
  };
  return {fmt::format(bfile_comment, name, task) + '\n' +
              (heading == name ? "" : fmt::format("# {}\n", printable(heading))),
          row};
}

Cells json_members(const std::vector<Field>& fields, Cells cells) {
  for (std::size_t i = 0; i < cells.size(); ++i) {
    const std::string value = is_label(fields[i]) ? cells[i] : text::json_string(cells[i]);
    cells[i] = text::json_string(fields[i].heading) + ": " + (cells[i].empty() ? "null" : value);
  }
  return cells;
}

}  // namespace tables
}  // namespace hanoi
