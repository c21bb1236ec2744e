// Holds the searches to each other and to what is proved, before anybody sees their numbers.
#pragma once

#include <vector>

#include "hanoi/search/search.hpp"

namespace hanoi {

/// Takes one result, or the forward and then the backward one. Throws InternalError if they differ,
/// or if a result cannot be true.
SearchOutcome cross_check(const Puzzle& puzzle, std::vector<SearchResult> results);

}  // namespace hanoi
