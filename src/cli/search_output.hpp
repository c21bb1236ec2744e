// What `search` prints, for every program that offers that command.
#pragma once

#include "cli/frame/shared_flags.hpp"
#include "hanoi/io/text/field_list.hpp"

namespace hanoi::cli {

/// The keys that state a puzzle in JSON.
text::FieldList puzzle_fields(const LabelledPuzzle& labelled);

/// Follows --format, --layers, --farthest and --route.
void print_outcome(const LabelledPuzzle& labelled, const SearchOutcome& outcome,
                   const Arguments& arguments, Console& console, std::optional<int> ranks = {});

}  // namespace hanoi::cli
