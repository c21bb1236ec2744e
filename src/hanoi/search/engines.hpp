// The table of engines. Nothing else names one: the policy, the cross-check, the flags and the
// output all read these rows.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "hanoi/core/monitor.hpp"
#include "hanoi/core/search_request.hpp"
#include "hanoi/search/search.hpp"

namespace hanoi {

/// A number of disks for each number of pegs from three, or 0 where the engine does not serve them.
using DisksByPegs = std::array<int, max_search_pegs - 2>;

/// The kinds of question that differ in how they can be searched, or in how far.
enum class Family {
  /// A table of distances, under any rules.
  table,
  /// Towers on two different pegs, under the usual rules.
  towers,
  usual,
  /// Rules under which every move can be undone.
  two_way,
  /// Rules with one move from each peg.
  cycle,
  /// Rules with at most one move more than a cycle.
  sparse,
  any
};

/// One way in which an engine searches, and how far that goes with the routes counted. The sizes
/// are fixed, not timed, so that evidence is the same on every machine.
struct Way {
  Family family;
  Coverage coverage;
  /// How many times longer each further disk takes. With no value, it is the number of pegs.
  std::optional<double> growth;
  DisksByPegs quick;
  DisksByPegs patient;
};

/// What an engine can do besides counting moves and routes.
enum Ability : unsigned {
  gives_route = 1U << 0,
  gives_layers = 1U << 1,
  gives_farthest = 1U << 2,
  gives_distances = 1U << 3,
  /// Its table of distances answers every question that it covers, and not only the moves.
  reads_distances = 1U << 4,
  saves_and_shares = 1U << 5,
  /// Its depths are distances to the goal, and not from the start.
  starts_at_goal = 1U << 6,
  /// It prepares nothing, so ends that are close together meet cheaply at any size.
  meets_early = 1U << 7
};

struct Engine {
  std::string_view name;
  /// Completes "it serves only".
  std::string_view serves;
  unsigned abilities;
  DisksByPegs most_disks;
  /// For each coverage, the first way that suits a question counts.
  std::vector<Way> ways;
  SearchResult (*search)(const SearchRequest& request, const Monitor& monitor);
  /// Why it cannot take the request with any amount of memory, if that is so.
  std::optional<Explanation> (*size_limit)(const SearchRequest& request);
  /// Bytes that the search certainly needs.
  std::uint64_t (*least_memory)(const SearchRequest& request);
  /// Of reading one distance from its table, where a quick search costs 1.
  double lookup_cost = 0;

  bool has(unsigned wanted) const { return (abilities & wanted) == wanted; }
};

using Engines = std::span<const Engine>;

Engines all_engines();

/// That of the search in the options' checkpoint, if they name one that holds a search.
std::optional<Coverage> saved_coverage(const SearchOptions& options);

/// search(), with these engines only.
SearchOutcome search_with(Engines engines, const Puzzle& whole, const SearchOptions& options,
                          const Monitor& monitor);

}  // namespace hanoi
