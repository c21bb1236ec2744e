// The backward search: Boost.Graph's breadth-first search over an implicit graph, from the goal.
// It shares no move generation with the forward search. See docs/backward-search.md.
#pragma once

#include <cstdint>

#include "hanoi/core/monitor.hpp"
#include "hanoi/core/search_request.hpp"
#include "hanoi/core/search_result.hpp"

namespace hanoi::backward {

/// Takes 3 to 8 pegs. A halfway search prunes if the request has a known length, and throws
/// InternalError if no route is that short. Throws LimitError at the memory budget, and Stopped on
/// a stop.
SearchResult search(const SearchRequest& request, const Monitor& monitor);

/// The expected peak bytes of that search, within a factor of two. Instant.
std::uint64_t estimate_memory(const SearchRequest& request);

}  // namespace hanoi::backward
