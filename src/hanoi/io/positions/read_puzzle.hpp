// Positions as people write them. Pegs run from A, and each lists its disks from bottom to top:
//
//   52/31/4            a digit for each disk
//   12,5/3,1/          one comma or space anywhere makes every number a whole label
//   [[5,2],[3,1],[4]]  lists in brackets, as in JSON; the commas may be left out
//   52\n31\n4\n        the challenge's form: a line for each peg; empty last lines may be missing
//
// Readers throw InputError, naming the peg and the disk, or LimitError past the limits below.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "hanoi/core/explanation.hpp"
#include "hanoi/core/position_text.hpp"

namespace hanoi {

inline constexpr int max_position_disks = 100'000;
inline constexpr int max_position_pegs = 1'000;
inline constexpr int max_disk_label = 999'999'999;
inline constexpr std::size_t max_position_bytes = std::size_t{4} << 20;

/// A puzzle as a person states it. The positions may be the bytes of a file, in UTF-8 or UTF-16.
struct PuzzleText {
  /// The start. With `disks`, which stands for a tower, it is the letter of the tower's peg, and by
  /// default A.
  std::optional<std::string> from;
  std::optional<int> disks;
  /// By default the positions' own number of pegs, or else 3.
  std::optional<int> pegs;
  /// A position, or the peg for a tower: its letter, or its number from 1. By default the last.
  std::optional<std::string> to;
  /// How warnings name these fields.
  SettingWording wording;
  /// As read_rules() takes them. By default every move is allowed.
  std::optional<std::string> rules;
};

struct LabelledPuzzle {
  Puzzle puzzle;
  /// What the user calls each disk, from the smallest. These rise, and may have gaps.
  std::vector<int> labels;
  /// For the caller to show, such as a gap in the labels.
  std::vector<std::string> warnings;
};

LabelledPuzzle read_puzzle(const PuzzleText& text);

/// Whether a goal is written as a position, and not as the peg for a tower.
bool is_whole_position(std::string_view goal);

/// A name that Rules::named() takes, or one-way moves such as "AB,BA,BC,CA", in either letter case.
Rules read_rules(std::string_view written, int pegs);

}  // namespace hanoi
