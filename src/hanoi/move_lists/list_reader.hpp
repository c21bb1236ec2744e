// Finds the list in a text: which lines are its moves, and which may be passed over.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "hanoi/move_lists/written_move.hpp"
#include "hanoi/text/input.hpp"

namespace hanoi::move_lists {

/// How the moves so far have fared. A list has `stopped` at an illegal or malformed move.
enum class Standing { under_way, at_goal, stopped };

using MoveSink = std::function<Standing(const WrittenMove&, std::uint64_t line)>;

struct ListReport {
  std::optional<Malformed> problem;
  std::vector<std::string> notes;
};

/// If `strict`, takes nothing but lines such as "1 to C". Throws LimitError.
ListReport read_list(text::Input& input, bool strict, const MoveSink& sink);

}  // namespace hanoi::move_lists
