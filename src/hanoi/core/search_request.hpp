// What the search module asks of one engine. It has checked the sizes already, and asks only for
// what the table of engines says that the engine can do.
#pragma once

#include <cstdint>
#include <optional>

#include "hanoi/core/position.hpp"
#include "hanoi/core/search_options.hpp"
#include "hanoi/core/search_result.hpp"

namespace hanoi {

/// The coverage, the threads and the memory budget always have values. By default the search is
/// complete, on one thread and without a limit.
struct SearchRequest : SearchOptions {
  SearchRequest(Puzzle to_solve, SearchOptions options = {});

  /// Whether anything is wanted of the shortest routes but their length.
  bool wants_routes() const { return count_routes || give_route || give_guide; }

  Puzzle puzzle;
  /// The length of some route. It may prune a search, and never answers for one.
  std::optional<std::uint64_t> known_length;
};

}  // namespace hanoi
