// The backward search: Boost.Graph's breadth-first search over an implicit graph, from the goal.
// docs/internals/backward-search.md explains the whole.
#pragma once

#include "hanoi/core/monitor.hpp"
#include "hanoi/core/search_request.hpp"

namespace hanoi::backward {

/// A halfway search prunes if the request has a known length, and throws InternalError if no route
/// is that short. Throws LimitError at the memory budget, and Stopped on request.
SearchResult search(const SearchRequest& request, const Monitor& monitor);

/// Why the search cannot take this request with any amount of memory, if that is so.
std::optional<Explanation> size_limit(const SearchRequest& request);

/// Bytes that the search needs at least.
std::uint64_t least_memory(const SearchRequest& request);

}  // namespace hanoi::backward
