#include <algorithm>
#include <array>

#include "hanoi/checks/validate/formats/readers.hpp"
#include "hanoi/io/text/cells.hpp"
#include "hanoi/io/text/decoding.hpp"
#include "hanoi/io/text/numbers.hpp"
#include "hanoi/io/text/strings.hpp"

namespace hanoi::validation {

using namespace hanoi::text;

namespace {

/// A quote that is not closed, or two ditto marks, make one cell of the rows that follow.
bool holds_rows(std::string_view cell, char separator) {
  if (!is_one_of('\n', cell) || !is_one_of(separator, cell)) {
    return false;
  }
  const std::string parts = replaced(cell, std::string{separator}, {"\n"});
  return std::ranges::any_of(split(parts, '\n'), is_number);
}

std::size_t known_headings(std::span<const Cell> cells, const Headings& headings) {
  return std::ranges::count_if(
      cells, [&](const Cell& cell) { return headings.meaning_of(cell.text()).field.has_value(); });
}

/// A comment becomes one cell, unless it is a header, as NumPy writes it.
void read_comment(Document& document, std::vector<Cell>& cells, const Headings& headings) {
  if (cells[0].text() == "#" && known_headings(cells, headings) >= 2) {
    cells.erase(cells.begin());
    for (Cell& cell : cells) {
      cell.origin = cell.column--;
    }
  } else if (known_headings(cells, headings) < 2) {
    std::string comment;
    for (const Cell& cell : cells) {
      comment.append(cell.text()) += ' ';
    }
    cells = {document.cell(comment, 0, cells[0].line)};
  }
}

Document read_csv(std::string_view content, char separator, const Headings& headings,
                  bool is_trial = false) {
  Document document;
  Grid& grid = document.grids.emplace_back();
  std::vector<Cell> cells;
  LineSplitter splitter(separator);
  for (std::uint32_t line = 1; !content.empty(); ++line) {
    cells.clear();
    for (const std::string_view cell : splitter.take_row(content, max_columns)) {
      if (!is_trial && holds_rows(cell, separator)) {
        throw TextError(line,
                        "a quote opens a cell that takes in the rows below it; close it, or "
                        "if it is a ditto mark, write the text out");
      }
      cells.push_back(document.cell(cell, cells.size(), line));
      line += static_cast<std::uint32_t>(std::ranges::count(cell, '\n'));
    }
    if (!cells.empty() &&
        (cells[0].text().starts_with("# ") || (separator == ' ' && cells[0].text() == "#"))) {
      read_comment(document, cells, headings);
    }
    // A bar at the end of a line only frames the table.
    const bool is_framed = separator == '|' && !cells.empty() && cells.back().size == 0;
    document.add_row(grid, cells, cells.size() - (is_framed ? 1 : 0));
  }
  return document;
}

struct Fit {
  char separator = ',';
  /// Two make a header. More would only favour a separator that cuts headings apart.
  std::size_t known_headings = 0;
  std::size_t numbers = 0;
  std::size_t cells = 0;
  /// The rows that have a number, and are not as wide as the row above.
  std::size_t ragged = 0;

  std::array<std::size_t, 3> rank() const { return {known_headings, numbers, cells}; }
};

/// The header is expected within the first 64 KiB.
Fit fit_of(std::string_view content, char separator, const Headings& headings) {
  const Document document =
      read_csv(content.substr(0, 1 << 16), separator, headings, /*is_trial=*/true);
  Fit fit{separator};
  std::size_t width = 0;
  for (const Row& row : document.grids[0].rows) {
    if (row.cells.size() > 1) {
      fit.known_headings += fit.known_headings < 2 ? known_headings(row.cells, headings) : 0;
      fit.known_headings = std::min<std::size_t>(fit.known_headings, 2);
      const auto numbers =
          std::ranges::count_if(row.cells, [](auto& c) { return is_number(c.text()); });
      fit.numbers += numbers;
      fit.ragged += numbers > 0 && width > 0 && width != row.width ? 1 : 0;
      width = row.width;
      fit.cells += row.cells.size();
    }
  }
  return fit;
}

/// With a tab for each gap of two spaces or more, so that a heading may have several words.
std::string with_tabs(std::string_view content) {
  std::string tabbed;
  while (!content.empty()) {
    for (std::string_view line = trimmed(take_line(content)); !line.empty();) {
      const std::string_view cell = line.substr(0, line.find("  "));
      line = trimmed(line.substr(cell.size()));
      tabbed.append(cell).append(line.empty() ? "" : "\t");
    }
    tabbed += '\n';
  }
  return tabbed;
}

}  // namespace

Document read_delimited(std::string_view content, const Headings& headings) {
  // Excel's first line, "sep=;".
  if (content.size() > 5 && content.starts_with("sep=") && content[5] == '\n' &&
      content[4] != '\n') {
    return read_csv(content, content[4], headings);
  }
  Fit best;
  for (const char separator : {',', ';', '\t', '|'}) {
    const Fit fit = fit_of(content, separator, headings);
    best = fit.rank() > best.rank() ? fit : best;
  }
  if (best.known_headings < 2) {
    // Aligned columns, as R and pandas print them. Prose has far fewer numbers.
    const Fit spaced = fit_of(content, ' ', headings);
    if (spaced.numbers > best.numbers && 5 * spaced.numbers > spaced.cells) {
      const std::string tabbed = with_tabs(content);
      const Fit wide = fit_of(tabbed, '\t', headings);
      return wide.numbers > 0 && wide.known_headings == 2 && wide.ragged < spaced.ragged
                 ? read_csv(tabbed, '\t', headings)
                 : read_csv(content, ' ', headings);
    }
  }
  return read_csv(content, best.separator, headings);
}

}  // namespace hanoi::validation
