#include "hanoi/io/text/cells.hpp"

#include <csv.h>

#include <algorithm>
#include <memory>
#include <new>
#include <optional>
#include <utility>

#include "hanoi/io/text/strings.hpp"

namespace hanoi::text {
namespace {

/// What the last bytes that libcsv was given have ended.
struct Ended {
  std::optional<std::string_view> cell;
  bool row = false;
};

/// libcsv knows no line numbers, and no exception may pass through its C frames. So it is given at
/// most one cell's end at a time, and its calls only take note of that.
void split_quoted(std::string_view text, char separator, const CellSink& sink) {
  csv_parser parser{};
  csv_init(&parser, 0);
  const std::unique_ptr<csv_parser, decltype(&csv_free)> owner(&parser, csv_free);
  csv_set_delim(&parser, separator);
  // By default it would take a tab for padding, and a CR for a line's end.
  csv_set_space_func(&parser, [](unsigned char c) { return c == ' ' || c == '\r' ? 1 : 0; });
  csv_set_term_func(&parser, [](unsigned char c) { return c == '\n' ? 1 : 0; });
  // Its buffer grows by a fixed step, which for one huge cell would take quadratic time.
  csv_set_blk_size(&parser, 128 + text.size() / 16);
  const auto on_cell = [](void* bytes, std::size_t size, void* ended) {
    static_cast<Ended*>(ended)->cell.emplace(static_cast<const char*>(bytes), size);
  };
  const auto on_row = [](int /*end*/, void* ended) { static_cast<Ended*>(ended)->row = true; };
  std::uint32_t line = 1;
  std::uint32_t field = 0;
  const auto feed = [&](std::string_view piece) {
    Ended ended;
    if (piece.empty()) {
      csv_fini(&parser, on_cell, on_row, &ended);
    } else if (csv_parse(&parser, piece.data(), piece.size(), on_cell, on_row, &ended) <
               piece.size()) {
      throw std::bad_alloc();
    }
    if (ended.cell) {
      const auto breaks = static_cast<std::uint32_t>(std::ranges::count(*ended.cell, '\n'));
      sink.cell({*ended.cell, field++, line - breaks});
    }
    if (ended.row) {
      sink.end_row(std::exchange(field, 0));
    }
  };
  for (; !text.empty(); ++line) {
    for (std::string_view rest = take_line(text); !rest.empty();) {
      const std::size_t size = std::min(rest.find(separator), rest.size() - 1) + 1;
      feed(std::exchange(rest, rest.substr(size)).substr(0, size));
    }
    feed("\n");
  }
  feed("");
}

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
  separator == ' ' ? split_aligned(text, sink) : split_quoted(text, separator, sink);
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
