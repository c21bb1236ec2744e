// What the text of a cell says, and whether that is the right number.
#pragma once

#include "hanoi/checks/validate/grid.hpp"
#include "hanoi/io/text/numbers.hpp"

namespace hanoi::validation {

/// The number in a cell, without a noun of ours: "3 disks", "n = 3" and "7 moves" give theirs.
text::Number number_in(const Cell& cell, text::DecimalMark mark = text::DecimalMark::unknown);

/// The numbers of a cell such as "2³ − 1 = 7" or "7 (2³ − 1)". Any other cell has none.
std::vector<text::Number> equated_numbers(std::string_view cell);

/// Whether the number is the count or, if it shows itself to be rounded, the count to the nearest
/// unit of its last digit that is not a trailing zero.
bool matches(const text::Number& number, const Count& count);

/// Why a wrong number is wrong, such as "wrapped at 32 bits", or nothing.
std::string cause_of(const text::Number& found, const Count& expected);

/// Whether the whole cell is one number, of any kind. A null cell is none.
bool states_number(const Cell* cell);
bool has_number(const Row& row);

/// Whether a cell that is no number starts with a whole one, as "10 [1]" and "585 million years"
/// do. A date does not, nor does a running time such as "12 ms".
bool starts_with_count(std::string_view cell);

/// Of a program's time or memory.
bool is_unit_of_cost(std::string_view word);

/// Whether it has a digit, in any of the common scripts.
bool has_digit(std::string_view cell);

/// Whether a line is a title or a footnote, and not a row that has lost its separators, as "4;16"
/// and "4 disks: 16 moves" have.
bool is_prose(std::string_view line);

/// As far as its characters show.
bool is_position(std::string_view cell);

/// Such as "B", "2" or "Peg B".
bool is_peg(std::string_view cell);

}  // namespace hanoi::validation
