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

Rename parse_rename(std::string_view text) {
  const std::size_t equals = text.find('=');
  if (equals == std::string_view::npos) {
    throw InputError(setting("renames") +
                     fmt::format(" takes COLUMN=HEADING, not '{}'", printable(text)));
  }
  return {std::string(text::trimmed(text.substr(0, equals))),
          std::string(text::trimmed(text.substr(equals + 1)))};
}

std::string_view name_of(TableFormat format) {
  constexpr std::array<std::string_view, 5> names = {"text", "csv", "json", "markdown", "bfile"};
  return names.at(static_cast<std::size_t>(format));
}

namespace tables {
namespace {

/// Past this, padding would only add bytes.
constexpr std::size_t widest_text_column = 100;

/// A line of CSV does its own escaping.
std::string spelt(TableFormat format, const std::string& heading) {
  if (format == TableFormat::markdown) {
    return text::markdown_cell(heading);
  }
  return format == TableFormat::csv ? heading : printable(heading);
}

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

TableLayout::TableLayout(TableFormat format, std::vector<Field> fields, std::string task)
    : format_(format), fields_(std::move(fields)), task_(std::move(task)) {
  for (const Field& field : fields_) {
    const std::string& heading = headings_.emplace_back(spelt(format, field.heading));
    widths_.push_back(text::count_characters(heading));
  }
}

void TableLayout::make_room_for(const Cells& cells) {
  const Cells shown = for_people(cells);
  for (std::size_t i = 0; i < widths_.size(); ++i) {
    widths_[i] = std::max(widths_[i], std::min(shown[i].size(), widest_text_column));
  }
}

std::string TableLayout::header(const std::vector<std::string>& comments) const {
  switch (format_) {
    case TableFormat::text:
      return text_line(headings_);
    case TableFormat::csv:
      return csv_line(headings_);
    case TableFormat::json:
      return "[";
    case TableFormat::markdown: {
      Cells rules;
      for (const Field& field : fields_) {
        rules.emplace_back(holds_words(field) ? "---" : "---:");
      }
      return markdown_line(headings_) + markdown_line(rules);
    }
    case TableFormat::bfile:
      break;
  }
  // The first comment keeps our own name, by which `validate` knows the column.
  const Field& values = fields_.back();
  std::string lines =
      fmt::format(bfile_comment, values.column, task_) + '\n' +
      (values.heading == values.column ? "" : fmt::format("# {}\n", headings_.back()));
  for (const std::string& comment : comments) {
    lines += fmt::format("# {}\n", comment);
  }
  return lines;
}

std::string TableLayout::row(const Cells& cells) {
  switch (format_) {
    case TableFormat::text:
      return text_line(for_people(cells));
    case TableFormat::csv:
      return csv_line(cells);
    case TableFormat::json:
      return fmt::format("{}\n  {{{}}}", std::exchange(has_rows_, true) ? "," : "",
                         fmt::join(json_members(fields_, cells), ", "));
    case TableFormat::markdown:
      return markdown_line(cells);
    case TableFormat::bfile:
      break;
  }
  return cells.back().empty() ? "" : fmt::format("{} {}\n", cells[1], cells.back());
}

Cells TableLayout::for_people(Cells cells) const {
  for (std::size_t i = 0; i < cells.size(); ++i) {
    if (cells[i].empty()) {
      // With nothing there, a reader would take the next column's cell for this one's.
      cells[i] = "-";
    } else if (quantity_named(fields_[i].column)) {
      cells[i] = in_groups_of_three(cells[i]);
    }
  }
  return cells;
}

std::string TableLayout::text_line(const Cells& cells) const {
  std::string line;
  for (std::size_t i = 0; i < cells.size(); ++i) {
    line += holds_words(fields_[i]) ? fmt::format("{:<{}}  ", cells[i], widths_[i])
                                    : fmt::format("{:>{}}  ", cells[i], widths_[i]);
  }
  return line.substr(0, line.find_last_not_of(' ') + 1) + '\n';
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
