// The fewest moves between two positions, and the number of shortest routes, found by looking at
// the positions. Several engines that share no move generation can do it, and all that run must
// agree.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "hanoi/core/count.hpp"
#include "hanoi/core/monitor.hpp"
#include "hanoi/core/position.hpp"
#include "hanoi/core/search_options.hpp"
#include "hanoi/core/search_result.hpp"

namespace hanoi {

struct SearchOutcome {
  Count moves;
  /// The number of shortest routes, if they were counted.
  std::optional<Count> routes;
  /// One shortest route, if it was asked for.
  std::vector<Move> route;
  /// For the moves and the routes.
  Evidence evidence = Evidence::both_searches;
  /// What ran, in the order of engine_names().
  std::vector<SearchResult> searches;
  std::size_t lead_index = 0;
  /// The largest disks that were left out, since they are in place.
  int settled_disks = 0;
  /// From the start, if a search of every disk found them all.
  std::shared_ptr<const Distances> distances;
  /// Whether a tower moved in fewer moves than Frame-Stewart's, which would be a discovery.
  bool below_frame_stewart = false;
  /// If the memory budget left one search where there would have been two: what the other needs.
  std::string budget_note;
  /// Why there is no count of routes, if one was asked for.
  std::string routes_note;

  /// The search that was asked for more than counts, such as the layers or the guide.
  const SearchResult& lead() const { return searches[lead_index]; }
};

/// Throws InputError for options that do not suit the puzzle, LimitError past the size limits or
/// the memory budget, InternalError if the searches disagree with each other or with a proved
/// formula, and Stopped at the monitor's request.
SearchOutcome search(const Puzzle& puzzle, const SearchOptions& options = {},
                     const Monitor& monitor = {});

/// Such as "forward".
std::vector<std::string_view> engine_names();

/// Whether the quickest search under these rules finds the distance to every position.
bool has_distances(int pegs, const Rules& rules);

inline constexpr int max_search_pegs = 8;
inline constexpr int max_search_threads = 1024;

/// The most disks that any engine takes, or no value if none takes this many pegs.
std::optional<int> max_search_disks(int pegs);

/// The cores that this process may use.
int default_threads();

/// The kernel that the forward search uses on this CPU, such as "avx2" or "portable".
std::string_view kernel_in_use(int pegs, Kernel kernel = Kernel::automatic);

}  // namespace hanoi
