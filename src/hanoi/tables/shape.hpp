// The rows and columns that a request asks for, and their cells, which come from the oracle.
#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "hanoi/oracle/task.hpp"
#include "hanoi/tables/layout.hpp"

namespace hanoi::tables {

struct TableRow {
  Cells cells;
  /// One line on what the row lacks, and why. Usually empty.
  std::string warning;
  /// For a b-file, which has no column for it.
  std::optional<Evidence> evidence;
  /// Whether more memory might give a better row.
  bool over_budget = false;
};

/// Is given a row after its place in the table.
using RowVisitor = std::function<void(std::size_t, const TableRow&)>;

/// Each task has a row for each number of disks.
struct TableShape {
  /// Throws for a request that no table can meet.
  explicit TableShape(const TableRequest& asked);

  TableRow compute_row(std::size_t index, Oracle& oracle) const;
  std::size_t rows() const { return tasks.size() * disks.size(); }
  const Task& task_of(std::size_t row) const { return tasks[row / disks.size()]; }
  int disks_of(std::size_t row) const { return disks[row % disks.size()]; }

  /// A ring of three pegs allows every move, so it is the last task that tells.
  bool restricted() const { return !tasks.back().usual(); }
  /// Otherwise each task has its own last peg.
  bool has_one_goal() const { return tasks.front().to() == tasks.back().to(); }

  const TableRequest& request;
  /// One for each number of pegs. These and the disks rise.
  std::vector<Task> tasks;
  std::vector<int> disks;
  /// Whether the columns for the rules and the two pegs follow those for pegs and disks.
  bool names_task = false;
  /// The columns after those, which say something about the row's puzzle.
  std::vector<std::string> values;
  /// Every column, with its heading.
  std::vector<Field> fields;
};

/// "1,3,6..10", for numbers that rise.
std::string as_runs(const std::vector<int>& numbers);

}  // namespace hanoi::tables
