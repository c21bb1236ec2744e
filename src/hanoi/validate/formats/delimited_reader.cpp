#include <csv.h>
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <exception>
#include <new>
#include <utility>

#include "hanoi/core/errors.hpp"
#include "hanoi/validate/formats/readers.hpp"
#include "hanoi/text/numbers.hpp"
#include "hanoi/validate/text.hpp"

namespace hanoi::reading {
namespace {

/// The header is expected within this many bytes.
constexpr std::size_t sample_size = 1 << 16;

/// libcsv knows no line numbers, so it is fed a line at a time.
class CsvReader {
 public:
  CsvReader(char separator, unsigned char options) {
    csv_init(&parser_, options);
    csv_set_delim(&parser_, separator);
    // By default it would take a tab for padding.
    csv_set_space_func(&parser_, [](unsigned char c) { return c == ' ' ? 1 : 0; });
  }
  CsvReader(const CsvReader&) = delete;
  CsvReader& operator=(const CsvReader&) = delete;
  ~CsvReader() { csv_free(&parser_); }

  /// False if the quotes break the rules, which only CSV_STRICT enforces.
  bool read(std::string_view text) {
    // Its buffer grows by a fixed step, which for one huge cell would take quadratic time.
    csv_set_blk_size(&parser_, 128 + text.size() / 16);
    for (; !text.empty(); ++line_) {
      if (!feed(take_line(text)) || !feed("\n")) {
        return false;
      }
    }
    const bool finished = csv_fini(&parser_, on_cell, on_row, this) == 0;
    rethrow();
    document.end_sheet();
    return finished;
  }

  /// The line on which the unfinished row began.
  std::uint32_t row_line() const { return row_line_; }

  Document document;
  bool has_cell_over_lines = false;

 private:
  bool feed(std::string_view bytes) {
    if (row_line_ == 0 && !trimmed(bytes).empty()) {
      row_line_ = line_;
    }
    const bool accepted =
        csv_parse(&parser_, bytes.data(), bytes.size(), on_cell, on_row, this) == bytes.size();
    rethrow();
    if (!accepted && csv_error(&parser_) != CSV_EPARSE) {
      throw std::bad_alloc();
    }
    return accepted;
  }

  /// An exception must not pass through libcsv's C frames, so it waits until they have returned.
  template <typename Action>
  void guarded(Action action) {
    try {
      if (!fault_) {
        action();
      }
    } catch (...) {
      fault_ = std::current_exception();
    }
  }

  void rethrow() const {
    if (fault_) {
      std::rethrow_exception(fault_);
    }
  }

  static void on_cell(void* bytes, std::size_t size, void* data) {
    auto& self = *static_cast<CsvReader*>(data);
    const std::string_view text(static_cast<const char*>(bytes), size);
    const auto breaks = static_cast<std::uint32_t>(std::count(text.begin(), text.end(), '\n'));
    self.has_cell_over_lines |= breaks > 0;
    const std::uint32_t field = self.field_++;
    self.guarded([&] { self.document.add({text, field, self.line_ - breaks, field + 1}); });
  }

  static void on_row(int /*terminator*/, void* data) {
    auto& self = *static_cast<CsvReader*>(data);
    self.row_line_ = 0;
    self.guarded([&] { self.document.end_row(std::exchange(self.field_, 0)); });
  }

  csv_parser parser_{};
  std::uint32_t line_ = 1;
  std::uint32_t row_line_ = 0;
  std::uint32_t field_ = 0;
  std::exception_ptr fault_;
};

/// A stray quote, as in `5" disk`, is harmless unless it joins lines, where it would hide rows.
Document read_csv(std::string_view text, char separator) {
  CsvReader lenient(separator, 0);
  lenient.read(text);
  if (lenient.has_cell_over_lines) {
    lenient.document = {};
    CsvReader strict(separator, CSV_STRICT | CSV_STRICT_FINI);
    if (!strict.read(text)) {
      throw InputError(fmt::format(
          "line {} has a quote that is not closed or not doubled, so rows would run together",
          strict.row_line()));
    }
    return std::move(strict.document);
  }
  return std::move(lenient.document);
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
      const Row row = document.row(i);
      if (row.size() < 2) {
        continue;
      }
      for (const Cell& cell : row) {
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
  for (std::uint32_t field = 0; !(line = trimmed(line)).empty(); ++field) {
    std::string_view text = line.substr(0, line.find_first_of(" \t"));
    line.remove_prefix(text.size());
    if (text.ends_with('"') && take_prefix(text, "\"")) {
      take_suffix(text, "\"");
    }
    document.add({text, field, line_number, field + 1});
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
    CsvReader reader(separator, 0);
    reader.read(sample);
    if (const Fit fit = fit_of(reader.document, headings); fit.rank() > best.first.rank()) {
      best = {fit, separator};
    }
  }
  if (best.first.known_headings < 2 &&
      fit_of(read_spaced(sample), headings).numbers > best.first.numbers) {
    return read_spaced(text);
  }
  return read_csv(text, best.second);
}

}  // namespace hanoi::reading
