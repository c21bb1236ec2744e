// What a mistyped command, flag or choice was probably meant to be.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

namespace hanoi::cli {

/// The known word that `typed` begins, or that is a slip or two away from it.
std::optional<std::string_view> nearest_word(std::string_view typed,
                                             const std::vector<std::string_view>& known);

}  // namespace hanoi::cli
