#include "hanoi/tables/layout.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <set>
#include <utility>

#include "hanoi/core/errors.hpp"
#include "hanoi/files/json_tree.hpp"
#include "hanoi/findings/findings.hpp"
#include "hanoi/schema/columns.hpp"
#include "hanoi/tables/notes.hpp"
#include "hanoi/tables/quoting.hpp"

namespace hanoi {

Rename parse_rename(std::string_view text) {
  const std::size_t equals = text.find('=');
  if (equals == std::string_view::npos) {
    throw InputError(fmt::format("--rename takes COLUMN=HEADING, not '{}'", printable(text)));
  }
  const auto trimmed = [](std::string_view part) {
    constexpr std::string_view blanks = " \t\r\n";
    part.remove_prefix(std::min(part.size(), part.find_first_not_of(blanks)));
    return std::string(part.substr(0, part.find_last_not_of(blanks) + 1));
  };
  return {trimmed(text.substr(0, equals)), trimmed(text.substr(equals + 1))};
}

std::string_view name_of(TableFormat format) {
  constexpr std::array<std::string_view, 5> names = {"text", "csv", "json", "markdown", "bfile"};
  return names.at(static_cast<std::size_t>(format));
}

namespace tables {
namespace {

/// Past this, padding would only add bytes.
constexpr std::size_t widest_text_column = 100;

std::string spelt(TableFormat format, const std::string& heading) {
  switch (format) {
    case TableFormat::csv:
      return csv_field(heading);
    case TableFormat::json:
      return json_string(heading);
    case TableFormat::markdown:
      return markdown_cell(heading);
    default:
      return printable(heading);
  }
}

std::string markdown_line(const Cells& cells) {
  return fmt::format("| {} |\n", join(cells, " | "));
}

}  // namespace

std::string join(const std::vector<std::string>& parts, std::string_view separator) {
  std::string joined;
  for (const std::string& part : parts) {
    joined.append(&part == parts.data() ? "" : separator).append(part);
  }
  return joined;
}

bool is_label(const Field& field) {
  return field.column == column::pegs || field.column == column::disks ||
         field.column == column::move || field.column == column::disk;
}

std::vector<Field> with_headings(const std::vector<std::string>& columns,
                                 const std::vector<Rename>& renames) {
  std::vector<Field> fields;
  fields.reserve(columns.size());
  for (const std::string& column : columns) {
    fields.push_back({column, column});
  }
  std::set<std::string> renamed;
  for (const Rename& rename : renames) {
    const auto column = std::find(columns.begin(), columns.end(), rename.column);
    if (column == columns.end()) {
      throw InputError(fmt::format("there is no column '{}' to rename; the columns are {}",
                                   printable(rename.column), join(columns, ", ")));
    }
    if (!renamed.insert(rename.column).second) {
      throw InputError(fmt::format("{} is renamed twice", rename.column));
    }
    if (rename.heading.empty() || !is_utf8(rename.heading)) {
      throw InputError(fmt::format("the heading for {} is {}", rename.column,
                                   rename.heading.empty() ? "empty" : "not UTF-8"));
    }
    fields[column - columns.begin()].heading = rename.heading;
  }
  std::set<std::string> headings;
  for (const Field& field : fields) {
    if (!headings.insert(inert_in_spreadsheets(field.heading)).second) {
      throw InputError(
          fmt::format("two columns would have the heading '{}'", printable(field.heading)));
    }
  }
  return fields;
}

Layout::Layout(TableFormat format, std::vector<Field> fields, int pegs)
    : format_(format), fields_(std::move(fields)), pegs_(pegs) {
  for (const Field& field : fields_) {
    const std::string& heading = headings_.emplace_back(spelt(format, field.heading));
    widths_.push_back(std::count_if(heading.begin(), heading.end(),
                                    [](char byte) { return (byte & 0xC0) != 0x80; }));
  }
}

void Layout::make_room_for(const Cells& cells) {
  const Cells shown = for_people(cells);
  for (std::size_t i = 0; i < widths_.size(); ++i) {
    widths_[i] = std::max(widths_[i], std::min(shown[i].size(), widest_text_column));
  }
}

std::string Layout::header() const {
  switch (format_) {
    case TableFormat::text:
      return text_line(headings_);
    case TableFormat::csv:
      return join(headings_, ",") + '\n';
    case TableFormat::json:
      return "[";
    case TableFormat::markdown: {
      Cells rules;
      for (const Field& field : fields_) {
        rules.emplace_back(field.column == column::evidence ? "---" : "---:");
      }
      return markdown_line(headings_) + markdown_line(rules);
    }
    case TableFormat::bfile:
      break;
  }
  // The first comment keeps our own name, by which `validate` knows the column.
  const Field& values = fields_.back();
  return fmt::format(bfile_comment, values.column, pegs_) + '\n' +
         (values.heading == values.column ? "" : fmt::format("# {}\n", headings_.back()));
}

std::string Layout::row(const Cells& cells) {
  switch (format_) {
    case TableFormat::text:
      return text_line(for_people(cells));
    case TableFormat::csv:
      return join(cells, ",") + '\n';
    case TableFormat::json:
      return (std::exchange(has_rows_, true) ? ",\n  " : "\n  ") + json_object(cells);
    case TableFormat::markdown:
      return markdown_line(cells);
    case TableFormat::bfile:
      break;
  }
  return cells.back().empty() ? "" : fmt::format("{} {}\n", cells[1], cells.back());
}

std::string Layout::footer() const {
  return format_ == TableFormat::json ? "\n]\n" : "";
}

Cells Layout::for_people(Cells cells) const {
  for (std::size_t i = 0; i < cells.size(); ++i) {
    if (!is_label(fields_[i]) && fields_[i].column != column::best_splits) {
      const std::optional<Count> count = Count::parse(cells[i]);
      cells[i] = count ? with_commas(*count) : cells[i];
    }
  }
  return cells;
}

std::string Layout::text_line(const Cells& cells) const {
  std::string line;
  for (std::size_t i = 0; i < cells.size(); ++i) {
    line += fields_[i].column == column::evidence ? fmt::format("{:<{}}  ", cells[i], widths_[i])
                                                  : fmt::format("{:>{}}  ", cells[i], widths_[i]);
  }
  return line.substr(0, line.find_last_not_of(' ') + 1) + '\n';
}

std::string Layout::json_object(const Cells& cells) const {
  Cells members;
  for (std::size_t i = 0; i < cells.size(); ++i) {
    const std::string_view quote = is_label(fields_[i]) ? "" : "\"";
    members.push_back(cells[i].empty()
                          ? headings_[i] + ": null"
                          : fmt::format("{0}: {1}{2}{1}", headings_[i], quote, cells[i]));
  }
  return fmt::format("{{{}}}", join(members, ", "));
}

}  // namespace tables
}  // namespace hanoi
