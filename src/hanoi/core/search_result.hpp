// What searches report.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "hanoi/core/count.hpp"
#include "hanoi/core/evidence.hpp"
#include "hanoi/core/position.hpp"
#include "hanoi/core/route_guide.hpp"
#include "hanoi/core/search_options.hpp"

namespace hanoi {

/// Of a last layer with more positions than this, only the first are listed.
inline constexpr std::uint64_t max_farthest_positions = 100'000;

struct SearchResult {
  /// Its name in the table of engines.
  std::string engine;
  Coverage coverage = Coverage::complete;
  /// Whether its depths are not distances from the start, but from a goal that looks different.
  bool other_end = false;
  Count moves;
  /// The number of shortest routes, if they were counted.
  std::optional<Count> routes;
  /// One shortest route, if it was asked for.
  std::vector<Move> route;
  /// Real positions visited, not one for each symmetry class, or 0 if it does not visit them.
  std::uint64_t positions = 0;
  /// Real positions at each depth from where the search began. Empty if it pruned, or met.
  std::vector<std::uint64_t> layers;
  /// The depth of the last layer, if the search was complete.
  std::optional<Count> farthest;
  /// The number of positions there, if they were counted.
  std::optional<Count> farthest_count;
  /// Whether it skipped positions that provably lie on no shortest route.
  bool pruned = false;
  /// The forward search's kernel, such as "avx2" or "portable".
  std::string kernel;
  /// The most bytes that it held at once. Unlike the rest, this depends on the threads.
  std::uint64_t peak_memory = 0;
  /// The disks in the table of the lower bound that it pruned with, or 0 if it did not prune.
  int bound_disks = 0;
  /// If they were asked for: the positions of the last layer, in the order of their pegs from the
  /// largest disk down.
  std::vector<Position> farthest_positions;
  /// For the library's own listing of routes, if it was asked for.
  std::shared_ptr<const RouteGuide> guide;
  /// From the start, if the search found them all.
  std::shared_ptr<const Distances> distances;
  /// The disks that the profile search took as the small ones.
  std::optional<int> profile_disks;
};

/// What the searches of one puzzle agree on.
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
  /// From the start, if they were asked for.
  std::shared_ptr<const Distances> distances;
  /// Whether a tower moved in fewer moves than Frame-Stewart's, which would be a discovery.
  bool below_frame_stewart = false;
  /// If the memory budget left one search where there would have been two: what the other needs.
  std::string budget_note;
  /// Why there is no count of routes, if one was asked for.
  std::string routes_note;
  /// About what the searches cost, by their sizes and not by a clock. A quick search costs 1.
  double cost = 0;

  /// The search that was asked for more than counts, such as the layers or the guide.
  const SearchResult& lead() const { return searches[lead_index]; }
};

}  // namespace hanoi
