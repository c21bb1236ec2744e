// Which rows and columns a request asks for.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "hanoi/quantities/task.hpp"
#include "hanoi/tables/tables.hpp"

namespace hanoi::tables {

/// Each task has a row for each number of disks.
struct TableShape {
  /// Throws for a request that no table can meet.
  explicit TableShape(const TableRequest& request);

  std::size_t rows() const { return tasks.size() * disks.size(); }
  const Task& task_of(std::size_t row) const { return tasks[row / disks.size()]; }
  int disks_of(std::size_t row) const { return disks[row % disks.size()]; }

  bool has(std::string_view column) const;
  std::vector<int> pegs() const;
  /// A ring of three pegs allows every move, so it is the last task that tells.
  bool restricted() const { return !tasks.back().usual(); }
  /// Otherwise each task has its own last peg.
  bool has_one_goal() const { return tasks.front().to() == tasks.back().to(); }

  /// One for each number of pegs. These and the disks rise.
  std::vector<Task> tasks;
  std::vector<int> disks;
  /// Pegs and disks come first, and then any for the rules and the two pegs.
  std::vector<std::string> columns;
};

/// Whether it is the column for the rules, for the start's peg or for the goal's.
bool names_task(std::string_view column);

/// "1,3,6..10", for numbers that rise.
std::string as_runs(const std::vector<int>& numbers);

}  // namespace hanoi::tables
