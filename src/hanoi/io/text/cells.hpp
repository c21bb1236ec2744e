// Cells between separators, quoted as in CSV. Spaces around a cell are dropped. If the separator is
// itself a space, the columns are aligned ones, and any run of spaces and tabs parts two cells.
#pragma once

#include <deque>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace hanoi::text {

/// Takes decoded text. Its cells have lost their quotes, and are valid until the next call.
class LineSplitter {
 public:
  explicit LineSplitter(char separator) : separator_(separator) {}

  /// Removes the first row from the text. A quoted cell may run over lines, and if it is never
  /// closed, to the end. An empty line has no cells. Of a row with over `most` cells it gives more
  /// than `most`, but perhaps not all.
  std::span<const std::string_view> take_row(std::string_view& text, std::size_t most);

  std::span<const std::string_view> split(std::string_view line) {
    return take_row(line, line.size());
  }

 private:
  void take_quoted(std::string_view& text, std::size_t most);

  char separator_;
  std::deque<std::string> unquoted_;
  std::vector<std::string_view> cells_;
};

}  // namespace hanoi::text
