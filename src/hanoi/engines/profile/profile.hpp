// The profile search, for four pegs under two-way rules. It splits the disks into the k smallest
// and the others, works out once what the small ones cost, and searches over the moves of the large
// ones alone. It uses no bound and no known length. docs/internals/profile-search.md explains it.
#pragma once

#include <cstdint>
#include <optional>

#include "hanoi/core/explanation.hpp"
#include "hanoi/core/monitor.hpp"
#include "hanoi/core/search_request.hpp"
#include "hanoi/core/search_result.hpp"

namespace hanoi::profile {

/// Past this, even two near positions would need the rows of many small disks.
inline constexpr int max_disks = 40;

/// What tests may set.
struct Probe {
  /// Taken off every excess, to show that such a fault is caught.
  int excess_error = 0;
  /// The highest cost that a label can hold.
  int max_cost = 0xffff;
  /// The most farthest positions that are listed.
  std::size_t most_listed = max_farthest_positions;
};

/// A complete search also finds the farthest distance and the number of positions there, unless
/// it is asked for the distances and not for the farthest. Any other coverage is a meeting. Throws
/// LimitError at the memory budget or past a size limit, and Stopped on request.
SearchResult search(const SearchRequest& request, const Monitor& monitor, const Probe& probe = {});

/// Why the search cannot take this request with any amount of memory, if that is so.
std::optional<Explanation> size_limit(const SearchRequest& request);

/// Bytes that the request certainly needs. A complete search takes several times as many.
std::uint64_t least_memory(const SearchRequest& request);

}  // namespace hanoi::profile
