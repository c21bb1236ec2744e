// A move whose parts have names: a row of a table under its header, or the keys of a JSON object.
#pragma once

#include "hanoi/io/move_lists/tokens.hpp"
#include "hanoi/io/text/cells.hpp"

namespace hanoi::move_lists {

struct Heading {
  std::optional<schema::Field> field;
  std::string name;
};

/// Takes a cell or a key's value: as a part of the move, as a board, or else as one to ignore.
/// False if a part is no disk or peg, or stands twice.
bool read_field(const Heading& heading, std::string_view text, const ListForm& form, Parts& move,
                Entry& entry);

class MoveTable {
 public:
  /// No value unless the line names "to", and "from" or "disk".
  static std::optional<MoveTable> from_header(std::string_view line, const ListForm& form);

  bool read_row(std::string_view line, const ListForm& form, Entry& entry);

  /// Whether a line that is no row has a peg where a row would have one.
  bool is_broken_row(std::string_view line, const ListForm& form);

 private:
  explicit MoveTable(char separator) : splitter_(separator) {}

  text::LineSplitter splitter_;
  std::vector<Heading> columns_;
};

}  // namespace hanoi::move_lists
