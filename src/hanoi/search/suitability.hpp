// Which options go with which puzzles and engines.
#pragma once

#include "hanoi/core/errors.hpp"
#include "hanoi/search/engines.hpp"

namespace hanoi {

bool names_engine(const SearchOptions& options);
bool wants_farthest(const SearchOptions& options);
/// Whether there is a checkpoint, or there are ranks.
bool is_saved_or_shared(const SearchOptions& options);

/// Those that a lead must have.
unsigned abilities_wanted(const SearchOptions& options);

/// Throws InputError, with the cause and what to try, and LimitError for too many pegs.
void require_suitable(const Puzzle& puzzle, const SearchOptions& options, Engines engines);

/// For suitable options with which no engine takes the puzzle.
InputError unserved(const SearchOptions& options, Engines engines);

}  // namespace hanoi
