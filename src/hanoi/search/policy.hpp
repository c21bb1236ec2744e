// The one place that decides which engines search a puzzle. Each engine says whether it can answer
// a question, and about what that costs. The cheapest leads, and the next takes over if it runs out
// of memory. Another checks it, if that is cheap or was asked for.
#pragma once

#include <vector>

#include "hanoi/core/errors.hpp"
#include "hanoi/search/engines.hpp"
#include "hanoi/search/resources.hpp"

namespace hanoi {

inline constexpr std::uint64_t capped_bytes = 16 << 20;
/// Some hundredths of a second, which is also about what filling those bytes takes.
inline constexpr double slight_cost = 1.0 / 80;

/// More effort, and not more memory, is what the puzzle takes.
struct BeyondEffort : LimitError {
  BeyondEffort() : LimitError("no search reaches this puzzle with the effort allowed") {}
};

/// An engine, and a way for it to search one puzzle.
struct Run {
  const Engine* engine;
  Coverage coverage;
  /// A quick search costs 1.
  double cost;
  /// The most disks that it takes with the effort allowed.
  int reach;
  /// It gets only capped_bytes, which are enough if the ends are close together.
  bool capped = false;
};

/// Each list has the cheapest first.
struct Plan {
  /// Those that give all that is asked for.
  std::vector<Run> leads;
  /// For a second opinion on the counts. It has one run for each engine, that of the lead too.
  std::vector<Run> seconds;
};

/// There is at least one lead. Throws InputError for options that do not suit the puzzle, and
/// LimitError if too few engines take it within the effort.
Plan plan_for(const Puzzle& puzzle, const SearchOptions& options, Engines engines = all_engines());

/// That plan's leads, or none if no engine takes the puzzle within the effort.
std::vector<Run> leads_for(const Puzzle& puzzle, const SearchOptions& options,
                           Engines engines = all_engines());

/// The most disks that the options allow in puzzles of this one's kind, however many it has itself.
/// It is -1 where no engine takes such puzzles.
int disks_within(const Puzzle& puzzle, const SearchOptions& options);

/// What to ask of an engine. Only a lead is asked for more than counts.
SearchRequest request_for(const Run& run, const Puzzle& puzzle, const SearchOptions& options,
                          const Resources& resources, bool leads);

/// About what a run has cost, now that it has ended.
double cost_of(const Run& run, const SearchResult& result);

}  // namespace hanoi
