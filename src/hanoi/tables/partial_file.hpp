// The finished rows of a table that is still being computed. The first line names the request. Each
// further line is a row's cells, its evidence if that is kept apart, its warning and a checksum,
// with commas between. A comma within a cell is stored as a semicolon. A line is written in one
// piece, so a kill can tear only the last one, which is then dropped. A row that ran out of memory
// has a mark after its warning. It may come again, and its last line counts.
#pragma once

#include <cstddef>
#include <map>
#include <string>
#include <string_view>

#include "hanoi/io/files/files.hpp"
#include "hanoi/tables/shape.hpp"

namespace hanoi::tables {

class PartialFile {
 public:
  /// Opens or makes the file and locks it. If it holds rows, then it must be resumed, be of this
  /// table and be undamaged; otherwise this throws InputError and leaves it as it is.
  PartialFile(std::string path, const TableShape& shape, bool resume);
  /// A file with no rows is removed.
  ~PartialFile();

  /// Computes the rows that ran out of memory again, and then those that are missing.
  void complete(Oracle& oracle);
  void for_each(const RowVisitor& visit) const;
  void remove();

 private:
  void append(std::size_t place, const TableRow& row);
  void count(std::size_t place, const TableRow& row);
  /// Returns the bytes that the first line and the whole rows take.
  std::size_t read_rows(const RowVisitor& visit) const;
  std::string checksum(std::string_view text, std::size_t line) const;

  std::string path_;
  std::string first_line_;
  const TableShape& shape_;
  Descriptor file_;
  std::size_t rows_ = 0;
  std::size_t lines_ = 0;
  /// By their places, the latest form of the rows that may come again.
  std::map<std::size_t, TableRow> again_;
};

}  // namespace hanoi::tables
