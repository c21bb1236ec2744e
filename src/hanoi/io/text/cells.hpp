// Cells between separators, quoted as in CSV. Spaces around a cell are dropped. If the separator is
// itself a space, the columns are aligned ones, and any run of spaces and tabs parts two cells.
#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace hanoi::text {

struct SplitCell {
  /// Without its quotes. It is valid only during the call.
  std::string_view text;
  /// Its place in the row, from 0.
  std::uint32_t field = 0;
  /// The line on which it starts, from 1.
  std::uint32_t line = 0;
};

struct CellSink {
  std::function<void(const SplitCell&)> cell;
  /// After each row, with its number of cells. An empty line is no row.
  std::function<void(std::uint32_t)> end_row;
};

/// Splits a whole decoded text. A quoted cell may run over lines, and if it is never closed, to the
/// end.
void split_rows(std::string_view text, char separator, const CellSink& sink);

/// Splits the lines of a stream one at a time, and reuses its memory.
class LineSplitter {
 public:
  explicit LineSplitter(char separator) : separator_(separator) {}

  /// The cells are valid until the next call.
  std::span<const std::string_view> split(std::string_view line);

 private:
  char separator_;
  std::string bytes_;
  std::vector<std::string_view> cells_;
};

}  // namespace hanoi::text
