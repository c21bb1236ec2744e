// What `search` prints, for every program that offers that command.
#pragma once

#include <optional>

#include "cli/frame/shared_flags.hpp"

namespace hanoi::cli {

/// Follows --format, --layers and --route.
void print_outcome(const LabelledPuzzle& labelled, const SearchOutcome& outcome,
                   const Arguments& arguments, Console& console, std::optional<int> ranks = {});

}  // namespace hanoi::cli
