// The one door to every number that we can state. It takes a puzzle, a quantity and an effort, and
// gives a value with its evidence, or the reason that it has none. It alone holds the formulas, the
// stored results, what has been searched, and the memory that this takes.
//
//   hanoi::Oracle oracle;
//   const hanoi::Answer answer = oracle.minimum(hanoi::read_puzzle({.from = "52/31/4"}).puzzle);
//
// Nothing depends on a clock. Once the questions about one goal have cost as much as a table of its
// distances would, the oracle makes that table, and the evidence then names the table's engine.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "hanoi/core/count.hpp"
#include "hanoi/core/monitor.hpp"
#include "hanoi/core/search_result.hpp"
#include "hanoi/io/positions/read_puzzle.hpp"
#include "hanoi/oracle/task.hpp"

namespace hanoi {

enum class Quantity {
  /// The fewest moves. Where no search is made, a formula's if there is one.
  moves,
  /// The number of shortest routes.
  routes,
  /// Always by formula. It has a value only between towers, under the usual rules.
  frame_stewart,
  /// The positions that a complete search visits.
  positions,
  /// The greatest distance from the start.
  farthest,
  /// The positions at that distance.
  farthest_count,
  /// The most positions at one distance from the start.
  widest_layer,
  /// The time for the fewest moves at one a second, rounded down. A year has 365.25 days.
  seconds,
  years,
  centuries
};

/// The enumerator's own spelling, such as "widest_layer".
std::string_view name_of(Quantity quantity);
std::optional<Quantity> quantity_named(std::string_view name);

struct Demand {
  Effort effort = Effort::patient;
  /// Within the effort, two searches run up to this many disks even where that is not quick.
  int both_to = 0;
  /// The routes will be asked for too, so a search for the moves may as well count them.
  bool with_routes = false;
  /// The tallest tower of this task that will be asked about. One search may then answer them all.
  int up_to = 0;
  /// Past a quick search, a stored result answers if there is one. At the deep effort none does.
  bool stored = true;
  /// For moves and routes, if it is not left to the policy.
  std::optional<Coverage> coverage;
  /// The layers will be asked for too, so their search may as well find the farthest positions.
  bool with_layers = false;
};

/// Why a number has less evidence than a search, or than the two searches, would have given it.
enum class Shortfall { none, beyond_effort, beyond_reach, over_budget };

struct Answer {
  /// No value if it takes a search and none was made. The evidence then means nothing.
  std::optional<Count> value;
  Evidence evidence = Evidence::upper_bound;
  Shortfall shortfall = Shortfall::none;
  /// The shortfall in words, such as "searches of about ten seconds reach 21 disks on 4 pegs".
  std::string note;

  /// Whether the value is known to be right, and not only an upper bound.
  bool exact() const { return value && evidence != Evidence::upper_bound; }
};

/// What a search found, or why none was made.
struct Survey {
  /// Null if none was made.
  std::shared_ptr<const SearchOutcome> outcome;
  Shortfall shortfall = Shortfall::none;
  std::string note;
};

/// For a caller that cannot go on without the number.
LimitError limit_error(Shortfall shortfall, const std::string& note);

/// For one thread at a time. Its functions throw InputError for under three pegs or negative disks,
/// LimitError past 100,000 disks or 1,000 pegs, InternalError if the searches disagree, and
/// Stopped. A search that is too long or over the memory budget is a Shortfall, not an error.
class Oracle {
 public:
  /// Of the options, it follows the threads, the kernel and the memory. All that it keeps counts
  /// against that memory.
  explicit Oracle(const SearchOptions& options = {}, Monitor monitor = {});
  Oracle(Oracle&& other) noexcept;
  ~Oracle();

  /// With the strongest evidence that the effort allows: two searches while that is quick, then
  /// one or a stored result, then a formula.
  Answer get(Quantity quantity, const Puzzle& puzzle, Demand demand = {});
  /// The same for a tower.
  Answer get(Quantity quantity, const Task& task, int disks, Demand demand = {});
  /// The same for a tower that moves from the first peg to the last.
  Answer get(Quantity quantity, int pegs, int disks, Demand demand = {});

  /// The fewest moves, as soon as they can be had: what is proved is not searched for.
  Answer minimum(const Puzzle& puzzle, Effort effort = Effort::patient);

  /// What is known without a search of whether Frame-Stewart's plan is a shortest route.
  static Evidence evidence_for_plan(int pegs, int disks);

  /// For the sizes of a tower's layers, which are in the outcome's lead.
  Survey layers(int pegs, int disks, Demand demand = {});

  /// For one shortest route, which is in the outcome. If a table gave it, that has no searches.
  Survey route(const Puzzle& puzzle, Demand demand = {});

  /// The options that it follows, and no others.
  const SearchOptions& allowance() const;
  const Monitor& monitor() const;

  /// The number of searches that it has started.
  std::size_t searches_started() const;
  /// About what its searches and lookups have cost, where a quick search costs 1.
  double cost() const;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace hanoi
