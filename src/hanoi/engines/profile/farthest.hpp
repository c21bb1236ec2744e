// The positions that are farthest from the end of a finished side, by branch and bound. No position
// on a page is further away than the greatest cost on some of its gates, plus the radius of those
// gates. Only a page whose bound reaches the best distance so far is split, and so on down.
#pragma once

#include "hanoi/engines/profile/side.hpp"

namespace hanoi::profile {

/// Adds their distance and number to the result, and the first of them.
void add_farthest(SearchResult& result, const Side& side, std::size_t most_listed,
                  Resources& resources);

}  // namespace hanoi::profile
