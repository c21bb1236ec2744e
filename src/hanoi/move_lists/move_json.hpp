// Lists of moves in JSON, and in the Python that models write for it: with single quotes, round
// brackets, comments and trailing commas.
#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <string_view>

#include "hanoi/move_lists/written_move.hpp"
#include "hanoi/text/input.hpp"

namespace hanoi::move_lists {

/// Where a list of moves, or an object around one, opens in the line: first, or after "moves =".
std::optional<std::size_t> find_json(std::string_view line);

/// Reads from the opening bracket to the closing one, and gives each move to `take`. Throws
/// Malformed, TextError or LimitError.
void read_json_moves(text::Input& input, const std::function<void(const WrittenMove&)>& take);

}  // namespace hanoi::move_lists
