// A board in a list: "52/31/4", "[[5,2],[3,1],[4]]", "[5, 2] [3, 1] [4]" or "A: [5, 2] B: [3, 1]".
#pragma once

#include <optional>
#include <string_view>

#include "hanoi/io/move_lists/tokens.hpp"

namespace hanoi::move_lists {

/// The whole text, if it is a position with no names for its pegs that cannot be a few moves or a
/// date.
std::optional<WrittenBoard> read_position(std::string_view written, const ListForm& form);

/// Removes such a position from the end of the line.
std::optional<WrittenBoard> take_last_position(std::string_view& line, const ListForm& form);

/// Removes stacks that are named by their pegs from the end of the line. Some pegs may be missing.
std::optional<WrittenBoard> take_last_stacks(Tokens& line, const ListForm& form);

/// Whether the line is a name and a stack of disks, as "Left: [3, 2, 1]" is, and not a move.
bool is_named_stack(TokenSpan line, const ListForm& form);

}  // namespace hanoi::move_lists
