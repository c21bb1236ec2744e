// The positions that a solver is given. The challenge allows three pegs and 3 to 9 disks.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "hanoi/play/random_puzzles.hpp"

namespace hanoi {

inline constexpr int max_input_disks = 100;
inline constexpr std::size_t max_inputs = 100'000;

/// A position, as write_position() gives it.
using SolverInput = std::string;

/// The challenge's fifth run. It has no disk 4, which breaks the challenge's own numbering rule.
inline constexpr std::string_view challenge_input_with_gap = "6/75/321";

/// The five fixed inputs, then five random ones, which have every size that those lack.
std::vector<SolverInput> challenge_inputs(std::uint64_t seed);

/// Every position on three pegs, with the fewest disks first. By default these are all that the
/// challenge allows. Throws InputError unless the numbers of disks lie from 1 to 9.
std::vector<SolverInput> all_inputs(int first_disks = 3, int last_disks = 9);

/// A tower of each size on one peg. Throws InputError unless the sizes rise from 1 to
/// max_input_disks at most.
std::vector<SolverInput> tower_inputs(int pegs, int peg, int first_disks, int last_disks);

/// Reads one position a line, with slashes or in JSON, passing over empty lines and "#" comments.
/// A text with no such line has a line for each peg, in the challenge's form. Throws
/// InputError with the line, or LimitError past the limits above.
std::vector<SolverInput> read_inputs(std::string_view text, int pegs = 3);

}  // namespace hanoi
