// Turns the words after a command's name into Arguments.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "cli/frame/command.hpp"

namespace hanoi::cli {

/// Gives no value if the words ask for the command's help. Throws InputError for wrong usage.
std::optional<Arguments> parse(std::string_view program, const Command& command,
                               const std::vector<std::string>& words);

}  // namespace hanoi::cli
