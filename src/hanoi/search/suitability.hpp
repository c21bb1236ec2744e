// Which options go together, and with which puzzles.
#pragma once

#include "hanoi/search/search.hpp"

namespace hanoi {

/// Throws InputError, with what to try in their place, for options that no search can follow.
void require_suitable(const Puzzle& puzzle, const SearchOptions& options);

}  // namespace hanoi
