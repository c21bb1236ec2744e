// A move whose parts have names: a row of a table under its header, or the keys of a JSON object.
#pragma once

#include "hanoi/io/move_lists/tokens.hpp"
#include "hanoi/io/text/cells.hpp"

namespace hanoi::move_lists {

/// Takes a cell or a key's value: as a part of the move, as a board, or else as one to ignore.
/// False if a part is no disk or peg, or stands twice.
bool read_field(std::optional<schema::Field> field, std::string_view name, std::string_view text,
                const ListForm& form, Parts& move, Entry& entry);

class MoveTable {
 public:
  /// No value unless the line names "to", and "from" or "disk".
  static std::optional<MoveTable> from_header(std::string_view line, const ListForm& form);

  /// A line that is no row is broken if it has a peg where a row would have one.
  Fit read_row(std::string_view line, const ListForm& form, Entry& entry);

 private:
  explicit MoveTable(char separator) : splitter_(separator) {}

  text::LineSplitter splitter_;
  std::vector<std::optional<schema::Field>> fields_;
  std::vector<std::string> names_;
};

}  // namespace hanoi::move_lists
