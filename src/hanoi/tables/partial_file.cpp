#include "hanoi/tables/partial_file.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <fmt/ranges.h>
#include <unistd.h>

#include <algorithm>
#include <fstream>
#include <utility>

#include "hanoi/core/errors.hpp"
#include "hanoi/io/files/files.hpp"
#include "hanoi/io/files/sha256.hpp"
#include "hanoi/io/text/strings.hpp"
#include "hanoi/io/text/terminal.hpp"

namespace hanoi::tables {
namespace {

constexpr std::string_view signature = "# Unfinished table, format 1: ";
constexpr std::size_t checksum_digits = 16;

TableRow parse_row(std::string_view text, std::size_t columns) {
  TableRow row;
  while (row.cells.size() < columns) {
    const std::size_t comma = text.find(',');
    std::ranges::replace(row.cells.emplace_back(text.substr(0, comma)), ';', ',');
    text.remove_prefix(comma + 1);
  }
  // A warning starts with the name of a column, so it is never taken for evidence.
  row.evidence = evidence_named(text.substr(0, text.find(',')));
  if (row.evidence) {
    text::take_prefix(text, name_of(*row.evidence) + ',');
  }
  row.warning = text;
  return row;
}

std::pair<int, int> puzzle_of(const TableRow& row) {
  return {std::stoi(row.cells[0]), std::stoi(row.cells[1])};
}

/// The stored format has only the warning to tell by.
bool ran_out_of_memory(const TableRow& row) {
  return row.warning.find("budget") != std::string::npos;
}

/// The number of empty cells, and whether the moves fell back on a formula.
std::pair<std::ptrdiff_t, bool> weakness_of(const TableRow& row) {
  const auto says = [&](const char* words) { return row.warning.find(words) != std::string::npos; };
  return {std::ranges::count(row.cells, ""), says("proved-formula") || says("upper-bound")};
}

/// A line that no line feed ends was torn, and does not count.
bool read_whole_line(std::istream& in, std::string& line) {
  return std::getline(in, line) && !in.eof();
}

}  // namespace

PartialFile::PartialFile(std::string path, const std::string& command, std::size_t columns,
                         bool resume)
    : path_(std::move(path)),
      first_line_(std::string(signature) + printable(command)),
      columns_(columns) {
  require_replaceable(path_);
  descriptor_ = open(path_.c_str(), O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0666);
  if (descriptor_ < 0) {
    fail_on_file("write", path_);
  }
  try {
    take_over(resume);
  } catch (...) {
    close(descriptor_);
    throw;
  }
}

PartialFile::~PartialFile() {
  if (rows_ == 0) {
    remove();
  }
  close(descriptor_);
}

void PartialFile::take_over(bool resume) {
  if (!lock_unless_taken(path_, descriptor_)) {
    throw InputError(fmt::format("another run is writing {}", path_));
  }
  std::ifstream in(path_, std::ios::binary);
  std::string first;
  const bool whole = read_whole_line(in, first);
  if (!first.starts_with(signature) && (whole || !signature.starts_with(first))) {
    throw InputError(fmt::format(
        "{} is not an unfinished table that this version can resume; move it away", path_));
  }
  std::size_t kept = 0;
  if (std::string line; read_whole_line(in, line)) {
    if (first != first_line_) {
      throw InputError(
          fmt::format("{} holds rows of another request ({}); resume that or remove it", path_,
                      printable(first.substr(signature.size()))));
    }
    if (!resume) {
      throw InputError(path_ + " holds finished rows",
                       "add " + setting("resume") + " to go on from them, or remove it");
    }
    kept = read_rows([&](const TableRow& row) { count(row); });
  }
  if (ftruncate(descriptor_, static_cast<off_t>(kept)) != 0) {
    fail_on_file("write", path_);
  }
  if (kept == 0) {
    write_all(descriptor_, first_line_ + '\n', path_);
  }
}

void PartialFile::append(const TableRow& row) {
  Cells cells = row.cells;
  for (std::string& cell : cells) {
    std::ranges::replace(cell, ',', ';');
  }
  if (row.evidence) {
    cells.emplace_back(name_of(*row.evidence));
  }
  const std::string text = fmt::format("{},{}", fmt::join(cells, ","), printable(row.warning));
  write_all(descriptor_, fmt::format("{},{}\n", text, checksum(text, lines_)), path_);
  count(row);
}

void PartialFile::count(const TableRow& row) {
  ++lines_;
  if (const auto known = again_.find(puzzle_of(row)); known != again_.end()) {
    known->second.second = row;
    return;
  }
  if (ran_out_of_memory(row)) {
    again_[puzzle_of(row)] = {rows_, row};
  }
  ++rows_;
}

void PartialFile::complete(std::size_t rows, const std::function<TableRow(std::size_t)>& compute) {
  for (const auto& [puzzle, latest] : again_) {
    const auto& [place, kept] = latest;
    if (!ran_out_of_memory(kept)) {
      continue;
    }
    // With less memory than before, the new row may be the worse one.
    if (const TableRow row = compute(place); weakness_of(row) <= weakness_of(kept)) {
      append(row);
    }
  }
  while (rows_ < rows) {
    append(compute(rows_));
  }
}

void PartialFile::for_each(const RowVisitor& visit) const {
  std::size_t visited = 0;
  read_rows([&](const TableRow& row) {
    const auto latest = again_.find(puzzle_of(row));
    if (latest == again_.end() || latest->second.first == visited) {
      visit(visited++, latest == again_.end() ? row : latest->second.second);
    }
  });
  if (visited != rows_) {
    throw InputError(fmt::format("{} was changed or removed during the run", path_));
  }
}

void PartialFile::remove() {
  unlink(path_.c_str());
}

std::size_t PartialFile::read_rows(const std::function<void(const TableRow&)>& visit) const {
  std::ifstream in(path_, std::ios::binary);
  std::string line;
  read_whole_line(in, line);
  std::size_t bytes = line.size() + 1;
  for (std::size_t row = 0; read_whole_line(in, line); ++row) {
    const std::string_view text = std::string_view(line).substr(0, line.rfind(','));
    if (line != fmt::format("{},{}", text, checksum(text, row))) {
      throw InputError(
          fmt::format("{} is damaged at line {}; delete the lines from there on", path_, row + 2));
    }
    visit(parse_row(text, columns_));
    bytes += line.size() + 1;
  }
  return bytes;
}

/// It covers the request and the line's place too, so that no row can be lost, moved or borrowed.
std::string PartialFile::checksum(std::string_view text, std::size_t line) const {
  return sha256(fmt::format("{}\n{}\n{}", first_line_, line, text)).substr(0, checksum_digits);
}

}  // namespace hanoi::tables
