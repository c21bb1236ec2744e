#include "hanoi/io/text/cells.hpp"

#include <csv.h>

#include <algorithm>
#include <exception>
#include <new>
#include <utility>

#include "hanoi/io/text/strings.hpp"

namespace hanoi::text {
namespace {

/// libcsv knows no line numbers, so it is fed a line at a time.
class CellParser {
 public:
  CellParser(char separator, const CellSink& sink) : sink_(sink) {
    csv_init(&parser_, 0);
    csv_set_delim(&parser_, separator);
    // By default it would take a tab for padding.
    csv_set_space_func(&parser_, [](unsigned char c) { return c == ' ' ? 1 : 0; });
  }
  CellParser(const CellParser&) = delete;
  CellParser& operator=(const CellParser&) = delete;
  ~CellParser() { csv_free(&parser_); }

  void read(std::string_view text) {
    // Its buffer grows by a fixed step, which for one huge cell would take quadratic time.
    csv_set_blk_size(&parser_, 128 + text.size() / 16);
    for (; !text.empty(); ++line_) {
      feed(take_line(text));
      feed("\n");
    }
    csv_fini(&parser_, on_cell, on_row, this);
    rethrow();
  }

 private:
  void feed(std::string_view bytes) {
    const std::size_t taken =
        csv_parse(&parser_, bytes.data(), bytes.size(), on_cell, on_row, this);
    rethrow();
    if (taken < bytes.size()) {
      throw std::bad_alloc();
    }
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
    auto& self = *static_cast<CellParser*>(data);
    const std::string_view text(static_cast<const char*>(bytes), size);
    const auto breaks = static_cast<std::uint32_t>(std::count(text.begin(), text.end(), '\n'));
    self.guarded([&] { self.sink_.cell({text, self.field_++, self.line_ - breaks}); });
  }

  static void on_row(int /*terminator*/, void* data) {
    auto& self = *static_cast<CellParser*>(data);
    self.guarded([&] { self.sink_.end_row(std::exchange(self.field_, 0)); });
  }

  const CellSink& sink_;
  csv_parser parser_{};
  std::uint32_t line_ = 1;
  std::uint32_t field_ = 0;
  std::exception_ptr fault_;
};

void split_aligned(std::string_view text, const CellSink& sink) {
  for (std::uint32_t number = 1; !text.empty(); ++number) {
    std::uint32_t field = 0;
    for (std::string_view line = take_line(text); !(line = trimmed(line)).empty();) {
      std::string_view cell = line.substr(0, line.find_first_of(" \t"));
      line.remove_prefix(cell.size());
      if (cell.ends_with('"') && take_prefix(cell, "\"")) {
        take_suffix(cell, "\"");
      }
      sink.cell({cell, field++, number});
    }
    if (field > 0) {
      sink.end_row(field);
    }
  }
}

}  // namespace

void split_rows(std::string_view text, char separator, const CellSink& sink) {
  separator == ' ' ? split_aligned(text, sink) : CellParser(separator, sink).read(text);
}

std::span<const std::string_view> LineSplitter::split(std::string_view line) {
  cells_.clear();
  // Without quotes there is nothing to parse, and millions of rows go twice as fast.
  if (separator_ != ' ' && !is_one_of('"', line) && !trimmed(line).empty()) {
    for (std::size_t start = 0, end = 0; start <= line.size(); start = end + 1) {
      end = std::min(line.find(separator_, start), line.size());
      cells_.push_back(trimmed(line.substr(start, end - start)));
    }
    return cells_;
  }
  // The cells are no longer than their line, so the bytes never move under the views.
  bytes_.clear();
  bytes_.reserve(line.size());
  const auto keep = [this](const SplitCell& cell) {
    // A quote that is never closed takes in the line feed that the parser was given.
    const std::string_view text = cell.text.substr(0, cell.text.find('\n'));
    cells_.emplace_back(bytes_.data() + bytes_.size(), text.size());
    bytes_ += text;
  };
  split_rows(line, separator_, {keep, [](std::uint32_t /*cells*/) {}});
  return cells_;
}

}  // namespace hanoi::text
