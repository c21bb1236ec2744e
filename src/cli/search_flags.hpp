// The flags of `search`, for every program that offers that command.
#pragma once

#include <vector>

#include "cli/frame/shared_flags.hpp"

namespace hanoi::cli {

inline constexpr Flag engine_flag{"engine", "auto|forward|backward|both",
                                  "auto runs both while that is quick, then the quicker one"};

/// All but `engine_flag`, which a program with one engine leaves out.
std::vector<Flag> search_flags();

/// What the flags ask for, with the engine left automatic.
SearchOptions read_search_flags(const Arguments& arguments);

}  // namespace hanoi::cli
