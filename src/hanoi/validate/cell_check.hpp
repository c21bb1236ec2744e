// Checks one cell of a table of values, once its row has said which puzzle it is about.
#pragma once

#include "hanoi/validate/file_check.hpp"
#include "hanoi/text/numbers.hpp"

namespace hanoi::reading {

struct StatedValue {
  const Cell& cell;
  const Cell& heading;
  Meaning meaning;
  int pegs = 0;
  int disks = 0;
};

void check_number(FileCheck& check, const StatedValue& value, const Number& number);
void check_splits(FileCheck& check, const StatedValue& value);

/// Says what the two readings of a number such as 25.000 are.
std::string ambiguity_of(const Number& number);

}  // namespace hanoi::reading
