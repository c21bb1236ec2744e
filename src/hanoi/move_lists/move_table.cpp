#include "hanoi/move_lists/move_table.hpp"

#include <algorithm>
#include <string>
#include <utility>

namespace hanoi::play {

bool Row::set(MoveColumn column, const Token& value) {
  return !std::exchange(values_[static_cast<std::size_t>(column)], value);
}

std::optional<WrittenMove> Row::move(Notation notation) const {
  const auto& [step, disk, from, to] = values_;
  if (!to || (!from && !disk) || (from && from->kind != to->kind) ||
      (disk && disk->kind != Kind::number) || (step && step->kind != Kind::number)) {
    return std::nullopt;
  }
  return WrittenMove{.notation = notation,
                     .step = step ? std::optional(step->value) : std::nullopt,
                     .disk = disk ? std::optional(disk->value) : std::nullopt,
                     .from = from ? std::optional(from->peg()) : std::nullopt,
                     .to = to->peg()};
}

void Table::split(std::string_view line) {
  cells_.clear();
  bool quoted = false;
  std::size_t start = 0;
  for (std::size_t at = 0; at <= line.size(); ++at) {
    if (at < line.size() && (quoted || line[at] != separator_)) {
      quoted ^= line[at] == '"';
      continue;
    }
    // Spaces line columns up, so a run of them is one separator.
    if (separator_ != ' ' || at > start) {
      cells_.push_back(line.substr(start, at - start));
    }
    start = at + 1;
  }
}

std::optional<Table> Table::from_header(std::string_view line) {
  Table table;
  for (const char separator : {',', ';', '|', '\t'}) {
    if (line.find(separator) != std::string_view::npos) {
      table.separator_ = separator;
    }
  }
  table.split(line);
  Row sample;
  for (const std::string_view cell : table.cells_) {
    const auto column = move_column_named(cell);
    // Without separators, a sentence could pass for a header with some columns to spare.
    const bool stray = !column && table.separator_ == ' ' && cell != "#";
    if (stray || (column && !sample.set(*column, {Kind::number}))) {
      return std::nullopt;
    }
    table.columns_.push_back(column);
  }
  return sample.move(Notation::table) ? std::optional(std::move(table)) : std::nullopt;
}

std::optional<WrittenMove> Table::read_row(std::string_view line) {
  split(line);
  Row row;
  cells_.resize(std::max(cells_.size(), columns_.size()));
  for (std::size_t at = 0; at < cells_.size(); ++at) {
    if (at >= columns_.size()) {
      if (cells_[at].find_first_not_of(" \t") != std::string_view::npos) {
        return std::nullopt;
      }
    } else if (const auto column = columns_[at]) {
      const auto value = lone_value(cells_[at], scratch_);
      if (!value) {
        return std::nullopt;
      }
      row.set(*column, *value);
    }
  }
  return row.move(Notation::table);
}

bool Table::is_broken_row(std::string_view line) {
  split(line);
  for (std::size_t at = 0; cells_.size() == columns_.size() && at < cells_.size(); ++at) {
    if (columns_[at] && lone_value(cells_[at], scratch_)) {
      return true;
    }
  }
  return false;
}

}  // namespace hanoi::play
