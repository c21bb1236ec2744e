// What may be asked of a search.
#pragma once

#include <array>
#include <chrono>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "hanoi/core/distances.hpp"
#include "hanoi/core/exchange.hpp"

namespace hanoi {

enum class Coverage {
  /// Every position.
  complete,
  /// Between towers: all disks but the largest, up to the first depth at which it can move.
  halfway,
  /// From both ends at once, until the two sides meet. Every move must be one that can be undone.
  meet
};

/// The name that output uses, such as "halfway".
inline std::string_view name_of(Coverage coverage) {
  return std::array{"complete", "halfway", "meet"}.at(static_cast<std::size_t>(coverage));
}

/// How long one search may take.
enum class Effort {
  /// A second or two.
  quick,
  /// About ten seconds.
  patient,
  /// Whatever the memory budget allows.
  deep
};

enum class Kernel { automatic, portable };

struct CheckpointOptions {
  /// Made if it is missing. If it holds a checkpoint, the search resumes from that.
  std::string folder;
  /// The least time between saves. A stop request also saves, at the end of the layer in hand.
  std::chrono::seconds interval = std::chrono::minutes(10);
};

struct SearchOptions {
  /// "auto" runs the quickest engine, and another wherever that costs little. "both" always runs
  /// two. One of engine_names() runs that engine alone.
  std::string engine = "auto";
  /// With no value, a search visits as few positions as it can, unless all of them are nearly free.
  std::optional<Coverage> coverage;
  bool count_routes = true;
  /// Also gives one shortest route.
  bool give_route = false;
  /// Keeps the lead from pruning, and makes an automatic coverage complete for as long as that
  /// takes no more than patience.
  bool need_layers = false;
  /// With no value: default_threads(). No result depends on it.
  std::optional<int> threads;
  Kernel kernel = Kernel::automatic;
  /// Bytes. With no value: most of what the machine, the container and `ulimit` allow.
  std::optional<std::uint64_t> memory_budget;
  /// The part of that budget that the caller holds already.
  std::uint64_t memory_held = 0;
  /// Saves the search as it goes, or resumes it. One engine then runs alone.
  std::optional<CheckpointOptions> checkpoint;
  /// Shares the search with other processes, each of which gets the whole outcome. Again one engine
  /// runs alone. The threads and the budget are then those of this process.
  Exchange* exchange = nullptr;
  /// The disks in the table of the lower bound that prunes a halfway search; 0 turns pruning off.
  /// With no value, each engine chooses from the puzzle and the budget. It lowers any other value
  /// to the most that it can use. No answer depends on it.
  std::optional<int> bound_disks;
  /// The disks that the profile search takes as the small ones, which it chooses in the same way.
  std::optional<int> profile_disks;
  /// A puzzle that takes more is refused.
  Effort effort = Effort::deep;
  /// An automatic choice runs two engines up to this many disks, even where that is not quick.
  int both_to = 0;
  /// Also finds the farthest distance from the start and counts the positions there, by a complete
  /// search.
  bool count_farthest = false;
  /// The same, and lists those positions.
  bool give_farthest = false;
  /// Also gives the guide from which routes are listed.
  bool give_guide = false;
  /// Also gives the distances from the start to every position, by a complete search.
  bool give_distances = false;
  /// Those of an earlier outcome. If they cover the puzzle, the engine that found them may read
  /// them and not search again. Otherwise they are ignored. Count their bytes in `memory_held`.
  std::shared_ptr<const Distances> distances;
};

}  // namespace hanoi
