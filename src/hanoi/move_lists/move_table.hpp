// Moves in named columns: the rows of a table under its header, and the keys of a JSON object.
#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <string_view>
#include <vector>

#include "hanoi/move_lists/move_headings.hpp"
#include "hanoi/move_lists/tokens.hpp"
#include "hanoi/move_lists/written_move.hpp"
#include "hanoi/text/cells.hpp"

namespace hanoi::move_lists {

class MoveFields {
 public:
  /// False if the column has a value already.
  bool set(MoveColumn column, const Token& value);
  /// No value unless the columns state a move.
  std::optional<WrittenMove> move(Notation notation) const;

 private:
  std::array<std::optional<Token>, 4> values_;
};

class MoveTable {
 public:
  /// No value unless the line names "to", and "from" or "disk". Other columns are passed over.
  static std::optional<MoveTable> from_header(std::string_view line);

  std::optional<WrittenMove> read_row(std::string_view line);

  /// Whether a line that is no row has a disk or a peg where a row would have one.
  bool is_broken_row(std::string_view line);

 private:
  explicit MoveTable(char separator) : splitter_(separator) {}

  text::LineSplitter splitter_;
  std::vector<std::optional<MoveColumn>> columns_;
  Tokens scratch_;
};

}  // namespace hanoi::move_lists
