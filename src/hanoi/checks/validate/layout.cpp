// Finds the headers in a grid, and sorts the other rows.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "hanoi/checks/validate/cell_text.hpp"
#include "hanoi/checks/validate/table.hpp"
#include "hanoi/io/text/strings.hpp"

namespace hanoi::validation {
namespace {

using Rows = std::span<const Row>;

/// The general row has a letter for its disks.
bool is_variable(const Cell* cell) {
  const std::string plain = text::plain_notation(cell == nullptr ? "" : cell->text());
  return plain.size() == 1 && text::is_letter(plain[0]);
}

/// A key and its value, such as "pegs" and "4", are joined as a title would have them.
std::string line_of(const Row& row) {
  const bool is_pair = row.cells.size() == 2 && schema::field_named(row.cells[0].text());
  std::string line;
  for (const Cell& cell : row.cells) {
    // Otherwise "NA,16" would have a word beside its number, as a title has.
    if (!text::is_blank(cell.text())) {
      line.append(line.empty() ? "" : (is_pair ? ": " : " ")).append(cell.text());
    }
  }
  return line;
}

class Layout {
 public:
  Layout(const Grid& grid, const Headings& headings)
      : headings_(headings), titles_(grid.titles), keyed_(grid.keyed) {}

  std::vector<Table> tables_of(Rows rows) {
    const std::vector<Header> headers = find_headers(rows);
    for (const Row& row : rows.first(headers.front().start)) {
      if (const std::string line = line_of(row); is_prose(line)) {
        titles_.read(line);
      } else {
        table_.faults.emplace_back(row.cells.data(), "no header stands above this row");
      }
    }
    std::vector<Table> tables;
    for (std::size_t i = 0; i < headers.size(); ++i) {
      const Header& header = headers[i];
      const std::size_t end = i + 1 < headers.size() ? headers[i + 1].start : rows.size();
      read_header(rows.subspan(header.start, header.end - header.start));
      const Rows body = rows.subspan(header.end, end - header.end);
      const std::size_t shift = header.disks && has_row_names(body) ? 1 : 0;
      table_.columns.insert(table_.columns.begin(), shift, {"unnamed column 1"});
      // In a list of moves, replay says what a disk may look like.
      const bool lists_moves = table_.column_of(Field::to) && !table_.has_values();
      read_body(body,
                header.disks && !lists_moves ? std::optional(*header.disks + shift) : std::nullopt);
      settle_columns(table_, headings_);
      tables.push_back(std::exchange(table_, {}));
    }
    return tables;
  }

 private:
  struct Header {
    std::size_t start = 0;
    std::size_t end = 0;
    /// The column that every row must have a number in. No value if the table is not ours.
    std::optional<std::size_t> disks;
  };

  /// Whether the row next to a header belongs to it.
  bool continues(const Row& row, std::size_t disks, bool is_above) const {
    if (const Cell* const cell = row.at(disks);
        cell != nullptr && headings_.meaning_of(cell->text()).field != Field::disks) {
      return false;
    }
    if (row.cells.size() > 1) {
      return !has_number(row);
    }
    // By itself, "Four pegs" below a header starts a section, and other words above it are a title.
    const Meaning meaning = headings_.meaning_of(row.cells[0].text());
    return row.cells[0].column > 0 && meaning.field && !meaning.weak &&
           (is_above || meaning.pegs == 0);
  }

  std::vector<Header> find_headers(Rows rows) const {
    if (keyed_) {
      const Cell* const disks = disks_heading(rows[0], headings_);
      return {{0, 1, disks == nullptr ? std::nullopt : std::optional<std::size_t>(disks->column)}};
    }
    std::vector<Header> headers;
    bool has_rows = false;
    for (std::size_t i = 0; i < rows.size(); ++i) {
      if (!headers.empty() && states_number(rows[i].at(*headers.back().disks))) {
        has_rows = true;
        continue;
      }
      const Cell* const disks =
          rows[i].cells.size() > 1 ? disks_heading(rows[i], headings_) : nullptr;
      if (disks == nullptr) {
        continue;
      }
      const Header header = header_at(rows, i, disks->column, has_rows ? headers.back().end : 0);
      // With no numbers below it, "n | 2^n - 1" is a row of the table above.
      const auto next = std::find_if(rows.begin() + static_cast<std::ptrdiff_t>(header.end),
                                     rows.end(), [](auto& row) { return row.cells.size() > 1; });
      if (has_rows && (next == rows.end() || !states_number(next->at(disks->column)))) {
        continue;
      }
      if (!has_rows && !headers.empty()) {
        headers.pop_back();
      }
      headers.push_back(header);
      has_rows = false;
      i = header.end - 1;
    }
    return headers.empty() ? std::vector{foreign_header(rows)} : headers;
  }

  Header header_at(Rows rows, std::size_t index, std::size_t disks, std::size_t earliest) const {
    constexpr std::size_t most_rows = 4;
    Header header{index, index + 1, disks};
    while (header.start > earliest && index - header.start < most_rows &&
           continues(rows[header.start - 1], disks, true)) {
      --header.start;
    }
    while (header.end < rows.size() && header.end - index < most_rows &&
           continues(rows[header.end], disks, false)) {
      ++header.end;
    }
    return header;
  }

  /// The first row of several cells, unless it holds a number.
  static Header foreign_header(Rows rows) {
    const auto first =
        std::ranges::find_if(rows, [](const Row& row) { return row.cells.size() > 1; });
    const auto start = static_cast<std::size_t>(first == rows.end() ? 0 : first - rows.begin());
    return {start, has_number(rows[start]) ? start : start + 1};
  }

  /// A heading in an upper row also covers the empty cells to its right, which is how a spreadsheet
  /// saves merged cells.
  void read_header(Rows header) {
    table_.keyed = keyed_;
    std::vector<std::vector<std::string_view>> parts;
    for (const Row& row : header) {
      parts.resize(std::max(parts.size(), row.width));
    }
    for (const Row& row : header) {
      for (auto cell = row.cells.begin(); cell != row.cells.end(); ++cell) {
        const std::size_t next = cell + 1 == row.cells.end() ? parts.size() : cell[1].column;
        for (std::size_t i = cell->column; i < (&row == &header.back() ? cell->column + 1 : next);
             ++i) {
          if (parts[i].empty() || parts[i].back() != cell->text()) {
            parts[i].push_back(cell->text().substr(0, 1'000));
          }
        }
      }
    }
    for (const std::vector<std::string_view>& each : parts) {
      add_column(each);
    }
  }

  void add_column(const std::vector<std::string_view>& parts) {
    Column column{parts.empty() ? fmt::format("unnamed column {}", table_.columns.size() + 1)
                                : fmt::to_string(fmt::join(parts, " "))};
    column.meaning = headings_.meaning_of(column.heading);
    if (parts.size() > 1 && !headings_.target_of(column.heading)) {
      // What stands over the disks or the pegs is only their neighbour's.
      const Meaning lowest = headings_.meaning_of(parts.back());
      column.meaning =
          lowest.gives_puzzle() || lowest.field == Field::ignored ? lowest : column.meaning;
    }
    table_.columns.push_back(std::move(column));
  }

  /// R and pandas print the row numbers with nothing above them, not even an empty cell.
  bool has_row_names(Rows body) const {
    for (std::size_t i = 0; i < body.size(); ++i) {
      const std::size_t first = body[0].cells[0].text() == "0" ? 0 : 1;
      if (body[i].width != table_.columns.size() + 1 || body[i].at(body[i].width - 1) == nullptr ||
          body[i].cells[0].text() != std::to_string(first + i)) {
        return false;
      }
    }
    return !keyed_ && !body.empty();
  }

  void read_body(Rows body, std::optional<std::size_t> disks) {
    std::size_t needed = 0;
    for (std::size_t i = 0; i < table_.columns.size(); ++i) {
      needed = table_.columns[i].meaning.field > Field::ignored ? i + 1 : needed;
    }
    const bool is_foreign =
        !disks && !table_.column_of(Field::from) && !table_.column_of(Field::to);
    for (const Row& row : body) {
      while (is_foreign && table_.columns.size() <= row.cells.back().column) {
        add_column({});
      }
      const auto surplus = std::ranges::find_if(
          row.cells, [&](const Cell& cell) { return cell.column >= table_.columns.size(); });
      if (disks ? !states_number(row.at(*disks)) && !is_variable(row.at(*disks))
                : !is_foreign && !keyed_ && row.cells.size() == 1) {
        read_other_row(row);
      } else if (std::any_of(surplus, row.cells.end(),
                             [](auto& c) { return has_digit(c.text()); })) {
        table_.faults.emplace_back(
            &*surplus, "more cells than the header has; quote any number that holds the separator");
      } else if (!is_foreign && row.width < needed) {
        table_.faults.emplace_back(row.cells.data(), "the row has fewer cells than the header");
      } else {
        if (table_.sections.empty() || table_.sections.back().titles != titles_) {
          table_.sections.push_back({.titles = titles_});
        }
        table_.sections.back().rows.push_back({{row.cells.begin(), surplus}, row.width});
      }
    }
  }

  /// A line that we cannot read is still a row if it begins with a digit or has two filled cells.
  /// But "Source: Dudeney, 1907" is a footnote and "pegs,4" a title, though CSV cuts them.
  void read_other_row(const Row& row) {
    const std::string line = line_of(row);
    std::string rest;
    mentions_in(line, &rest);
    const bool is_labelled = !keyed_ && text::is_among(text::folded(line.substr(0, line.find(':'))),
                                                       {"source", "note", "pegs", "rules"});
    // A text may go on after its table, with a numbered list of whole sentences.
    const bool starts_row = text::is_digit(rest[0]) && std::ranges::count(rest, ' ') < 8;
    const auto is_filled = [](const Cell& cell) { return !text::is_blank(cell.text()); };
    if (is_labelled ||
        (std::ranges::count_if(row.cells, is_filled) < 2 && is_prose(line) && !starts_row)) {
      titles_.read(keyed_ ? "" : line);
    } else {
      table_.faults.emplace_back(row.cells.data(),
                                 keyed_ ? "the row has no number of disks"
                                        : "the row has no number of disks, or is not split into "
                                          "cells as the header is; if it is "
                                          "a note, start it with \"Note:\"");
    }
  }

  const Headings& headings_;
  Titles titles_;
  bool keyed_;
  Table table_;
};

}  // namespace

const Cell* disks_heading(const Row& row, const Headings& headings) {
  const Cell* found = nullptr;
  for (const Cell& cell : row.cells) {
    const Meaning meaning = headings.meaning_of(cell.text());
    if (meaning.field == Field::disks && !meaning.weak) {
      return &cell;
    }
    if (found == nullptr && (meaning.field == Field::disks || meaning.field == Field::disk)) {
      found = &cell;
    }
  }
  return found;
}

std::vector<Table> find_tables(Document& document, Grid grid, const Headings& headings) {
  if (grid.rows.empty()) {
    return {};
  }
  if (!grid.keyed) {
    turn_upright(document, grid, headings);
  }
  return Layout(grid, headings).tables_of(grid.rows);
}

}  // namespace hanoi::validation
