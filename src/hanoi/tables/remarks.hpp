// What is said about a table's rows, once for each run of rows of which the same is true.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "hanoi/tables/rows.hpp"

namespace hanoi::tables {

/// Each of these takes rows in their order.
class Warnings {
 public:
  explicit Warnings(const TableShape& shape) : shape_(shape) {}

  void add(std::size_t row, const std::string& warning);
  std::vector<std::string> lines() const;

 private:
  struct Run {
    int pegs;
    std::vector<int> disks;
    std::size_t last_row;
    std::string warning;
  };
  const TableShape& shape_;
  std::vector<Run> runs_;
};

/// How the values of a b-file were obtained. Rows within a run may be left out.
class EvidenceComments {
 public:
  void add(int disks, const TableRow& row);
  std::vector<std::string> lines() const;

 private:
  struct Run {
    int first;
    int last;
    /// Empty for rows with no value.
    std::string method;
  };
  std::vector<Run> runs_;
};

}  // namespace hanoi::tables
