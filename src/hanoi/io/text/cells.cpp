#include "hanoi/io/text/cells.hpp"

#include <csv.h>

#include <algorithm>
#include <memory>
#include <new>
#include <optional>

#include "hanoi/io/text/strings.hpp"

namespace hanoi::text {

/// No exception may pass through libcsv's C frames. So it is given at most one cell's end at a
/// time, and its call only takes note of that.
void LineSplitter::take_quoted(std::string_view& text, std::size_t most) {
  csv_parser parser{};
  csv_init(&parser, 0);
  const std::unique_ptr<csv_parser, decltype(&csv_free)> owner(&parser, csv_free);
  csv_set_delim(&parser, separator_);
  // By default it would take a tab for padding, and a CR for a line's end.
  csv_set_space_func(&parser, [](unsigned char c) { return c == ' ' || c == '\r' ? 1 : 0; });
  csv_set_term_func(&parser, [](unsigned char c) { return c == '\n' ? 1 : 0; });
  const auto on_cell = [](void* bytes, std::size_t size, void* cell) {
    static_cast<std::optional<std::string_view>*>(cell)->emplace(static_cast<char*>(bytes), size);
  };
  unquoted_.clear();
  for (bool has_ended = false; !has_ended && cells_.size() <= most;) {
    const auto is_end = [&](char c) { return c == separator_ || c == '\n'; };
    const std::string_view piece =
        text.substr(0, std::ranges::find_if(text, is_end) - text.begin() + 1);
    text.remove_prefix(piece.size());
    // Its buffer grows by a fixed step, which for one huge cell would take quadratic time.
    csv_set_blk_size(&parser, 128 + piece.size() + csv_get_buffer_size(&parser));
    std::optional<std::string_view> cell;
    if (piece.empty()) {
      csv_fini(&parser, on_cell, nullptr, &cell);
    } else if (csv_parse(&parser, piece.data(), piece.size(), on_cell, nullptr, &cell) <
               piece.size()) {
      throw std::bad_alloc();
    }
    if (cell) {
      cells_.emplace_back(unquoted_.emplace_back(*cell));
    }
    has_ended = piece.empty() || (cell && piece.back() == '\n');
  }
}

std::span<const std::string_view> LineSplitter::take_row(std::string_view& text, std::size_t most) {
  cells_.clear();
  const bool is_aligned = separator_ == ' ';
  // Without quotes there is nothing to parse, and millions of rows go twice as fast.
  if (!is_aligned && is_one_of('"', text.substr(0, text.find('\n')))) {
    take_quoted(text, most);
    return cells_;
  }
  const std::string_view line = take_line(text);
  if (line.find_first_not_of(' ') == std::string_view::npos) {
    return {};
  }
  for (std::size_t start = 0, end = 0; start <= line.size() && cells_.size() <= most;
       start = end + 1) {
    end = std::min(is_aligned ? line.find_first_of(" \t", start) : line.find(separator_, start),
                   line.size());
    const std::string_view cell = trimmed(line.substr(start, end - start));
    if (!is_aligned || !cell.empty()) {
      const bool is_quoted = cell.starts_with('"') && cell.ends_with('"');
      cells_.push_back(is_quoted ? cell.substr(1, cell.size() - 2) : cell);
    }
  }
  return cells_;
}

}  // namespace hanoi::text
