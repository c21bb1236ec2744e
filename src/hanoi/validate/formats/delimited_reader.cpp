#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <utility>

#include "hanoi/text/cells.hpp"
#include "hanoi/text/numbers.hpp"
#include "hanoi/text/strings.hpp"
#include "hanoi/validate/formats/readers.hpp"

namespace hanoi::validation {

using namespace hanoi::text;

namespace {

/// The header is expected within this many bytes.
constexpr std::size_t sample_size = 1 << 16;

Document read_csv(std::string_view content, char separator,
                  JoinedLines joined_lines = JoinedLines::refuse_if_misquoted) {
  Document document;
  const auto add = [&](const SplitCell& cell) {
    document.add({cell.text, cell.field, cell.line, cell.field + 1});
  };
  split_rows(content, separator, {add, [&](std::uint32_t width) { document.end_row(width); }},
             joined_lines);
  document.end_sheet();
  return document;
}

/// Aligned columns, as R and pandas print them.
Document read_spaced(std::string_view text) {
  Document document;
  for (std::uint32_t number = 1; !text.empty(); ++number) {
    std::string_view line = take_line(text);
    // NumPy writes its header as a comment.
    if (line.size() > 2 && line.starts_with("# ") && is_letter(line[2])) {
      line.remove_prefix(2);
    }
    add_spaced_row(document, line, number);
  }
  document.end_sheet();
  return document;
}

struct Fit {
  std::size_t known_headings = 0;
  std::size_t numbers = 0;
  std::size_t cells = 0;

  std::array<std::size_t, 3> rank() const { return {known_headings, numbers, cells}; }
};

Fit fit_of(const Document& document, const Headings& headings) {
  Fit fit;
  for (const Sheet& sheet : document.sheets()) {
    for (std::size_t i = sheet.first_row; i < sheet.end_row; ++i) {
      const GridRow row = document.row(i);
      if (row.size() < 2) {
        continue;
      }
      for (const GridCell& cell : row) {
        fit.known_headings += headings.meaning_of(cell.text).role == Role::ignored ? 0 : 1;
        fit.numbers += is_number(cell.text) ? 1 : 0;
        ++fit.cells;
      }
    }
  }
  // Two headings make a header. More would only favour a separator that cuts headings apart.
  fit.known_headings = std::min<std::size_t>(fit.known_headings, 2);
  return fit;
}

}  // namespace

void add_spaced_row(Document& document, std::string_view line, std::uint32_t line_number) {
  std::uint32_t field = 0;
  LineSplitter splitter(' ');
  for (const std::string_view cell : splitter.split(line)) {
    document.add({cell, field, line_number, field + 1});
    ++field;
  }
  document.end_row();
}

Document read_delimited(std::string_view text, const Headings& headings) {
  // Excel's first line, "sep=;".
  if (text.size() > 5 && text.starts_with("sep=") && text[5] == '\n' && text[4] != '\n') {
    return read_csv(text, text[4]);
  }
  const std::string_view sample = text.substr(0, sample_size);
  std::pair<Fit, char> best = {{}, ','};
  for (const char separator : {',', ';', '\t', '|'}) {
    const Fit fit = fit_of(read_csv(sample, separator, JoinedLines::allow), headings);
    if (fit.rank() > best.first.rank()) {
      best = {fit, separator};
    }
  }
  if (best.first.known_headings < 2 &&
      fit_of(read_spaced(sample), headings).numbers > best.first.numbers) {
    return read_spaced(text);
  }
  return read_csv(text, best.second);
}

}  // namespace hanoi::validation
