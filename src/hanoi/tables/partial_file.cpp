#include "hanoi/tables/partial_file.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <fmt/ranges.h>
#include <unistd.h>

#include <algorithm>
#include <fstream>
#include <utility>

#include "hanoi/core/errors.hpp"
#include "hanoi/io/files/sha256.hpp"
#include "hanoi/io/text/strings.hpp"
#include "hanoi/io/text/terminal.hpp"
#include "hanoi/tables/recorded_command.hpp"

namespace hanoi::tables {
namespace {

constexpr std::string_view signature = "# Unfinished table, format 1: ";
constexpr std::string_view over_budget_mark = ",over-budget";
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
  // Earlier releases wrote no mark, but each of their warnings about memory has this word.
  row.over_budget =
      text::take_suffix(text, over_budget_mark) || text.find("budget") != std::string_view::npos;
  row.warning = text;
  return row;
}

std::size_t place_of(const TableRow& row, const TableShape& shape) {
  const auto task = std::ranges::lower_bound(shape.tasks, std::stoi(row.cells[0]), {}, &Task::pegs);
  const auto disks = std::ranges::lower_bound(shape.disks, std::stoi(row.cells[1]));
  return (task - shape.tasks.begin()) * shape.disks.size() + (disks - shape.disks.begin());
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

PartialFile::PartialFile(std::string path, const TableShape& shape, bool resume)
    : path_(std::move(path)),
      first_line_(std::string(signature) + printable(table_command(shape))),
      shape_(shape) {
  require_replaceable(path_);
  file_.reset(open(path_.c_str(), O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0666));
  if (file_.number() < 0) {
    fail_on_file("write", path_);
  }
  if (!lock_unless_taken(path_, file_.number())) {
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
    kept = read_rows([&](std::size_t place, const TableRow& row) { count(place, row); });
  }
  if (ftruncate(file_.number(), static_cast<off_t>(kept)) != 0) {
    fail_on_file("write", path_);
  }
  if (kept == 0) {
    write_all(file_.number(), first_line_ + '\n', path_);
  }
}

PartialFile::~PartialFile() {
  if (rows_ == 0) {
    remove();
  }
}

void PartialFile::append(std::size_t place, const TableRow& row) {
  Cells cells = row.cells;
  for (std::string& cell : cells) {
    std::ranges::replace(cell, ',', ';');
  }
  if (row.evidence) {
    cells.emplace_back(name_of(*row.evidence));
  }
  const std::string text = fmt::format("{},{}{}", fmt::join(cells, ","), printable(row.warning),
                                       row.over_budget ? over_budget_mark : "");
  write_all(file_.number(), fmt::format("{},{}\n", text, checksum(text, lines_)), path_);
  count(place, row);
}

void PartialFile::count(std::size_t place, const TableRow& row) {
  ++lines_;
  rows_ = std::max(rows_, place + 1);
  if (row.over_budget || again_.contains(place)) {
    again_[place] = row;
  }
}

void PartialFile::complete(Oracle& oracle) {
  for (const auto& [place, kept] : again_) {
    if (kept.over_budget) {
      // With less memory than before, the new row may be the worse one.
      const TableRow row = shape_.compute_row(place, oracle);
      if (weakness_of(row) <= weakness_of(kept)) {
        append(place, row);
      }
    }
  }
  while (rows_ < shape_.rows()) {
    append(rows_, shape_.compute_row(rows_, oracle));
  }
}

void PartialFile::for_each(const RowVisitor& visit) const {
  std::size_t visited = 0;
  read_rows([&](std::size_t place, const TableRow& row) {
    if (place == visited) {
      visit(visited++, again_.contains(place) ? again_.at(place) : row);
    }
  });
  if (visited != rows_) {
    throw InputError(fmt::format("{} was changed or removed during the run", path_));
  }
}

void PartialFile::remove() {
  unlink(path_.c_str());
}

std::size_t PartialFile::read_rows(const RowVisitor& visit) const {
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
    const TableRow parsed = parse_row(text, shape_.fields.size());
    visit(place_of(parsed, shape_), parsed);
    bytes += line.size() + 1;
  }
  return bytes;
}

/// It covers the request and the line's place too, so that no row can be lost, moved or borrowed.
std::string PartialFile::checksum(std::string_view text, std::size_t line) const {
  return sha256(fmt::format("{}\n{}\n{}", first_line_, line, text)).substr(0, checksum_digits);
}

}  // namespace hanoi::tables
