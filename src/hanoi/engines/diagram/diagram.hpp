// The diagram search: it holds the distance from the start to every position in one decision
// diagram, and never visits the positions one by one. See docs/internals/diagram-search.md.
#pragma once

#include "hanoi/core/monitor.hpp"
#include "hanoi/core/search_request.hpp"

namespace hanoi::diagram {

inline constexpr int max_disks_on_three_pegs = 1000;
inline constexpr int max_disks_on_four_pegs = 80;
/// The longest route that is given.
inline constexpr std::uint64_t max_route_moves = 20'000'000;
/// The longest routes that are counted. On four pegs the counts have digits in proportion to the
/// moves, so the time is quadratic.
constexpr std::uint64_t max_counted_moves(int pegs) {
  return pegs == 3 ? 1 << 20 : 50'000;
}

/// Takes three or four pegs, any rules and any two positions, and always gives `distances`. Throws
/// LimitError at the memory budget or past a size limit, and Stopped on a stop.
SearchResult search(const SearchRequest& request, const Monitor& monitor);

/// Why search() would refuse the request whatever its budget. Instant, and never throws.
std::optional<Explanation> size_limit(const SearchRequest& request);

/// Bytes that the search needs at least.
std::uint64_t least_memory(const SearchRequest& request);

}  // namespace hanoi::diagram
