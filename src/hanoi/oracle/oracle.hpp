// Every number that we can state about moving a tower, by name, with the evidence for it. All
// checks and tables ask here, so each search runs at most once for one Oracle.
//
// What runs depends only on the size and the reach, never on a clock or on earlier questions: two
// searches while that is quick, then one, then the formula if there is one. Under restricted rules
// there is none.
#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <tuple>

#include "hanoi/core/count.hpp"
#include "hanoi/core/monitor.hpp"
#include "hanoi/core/search_result.hpp"
#include "hanoi/oracle/task.hpp"
#include "hanoi/search/policy.hpp"

namespace hanoi {

enum class Quantity {
  /// The fewest moves. Where no search is made, Frame-Stewart's if the rules are the usual ones.
  moves,
  /// The number of shortest routes.
  routes,
  /// Always by formula. It has no value under restricted rules.
  frame_stewart,
  /// The positions that a complete search visits.
  positions,
  /// The depth of its last layer.
  farthest,
  /// The positions in its largest layer.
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
  /// Within the reach, two searches run up to this many disks even where that is not quick.
  int both_to = 0;
  /// The routes will be asked for too, so a search for the moves may as well count them.
  bool with_routes = false;
  /// The tallest tower of this task that will be asked about. One search may then answer them all.
  int up_to = 0;
  /// Past a quick search, a stored result answers if there is one.
  bool stored = false;
  /// For moves and routes, if it is not left to the policy.
  std::optional<Coverage> coverage;
};

/// Why a number has less evidence than a search, or than the two searches, would have given it.
enum class Shortfall { none, beyond_reach, over_budget };

struct Answer {
  /// No value if it takes a search and none was made. The evidence then means nothing.
  std::optional<Count> value;
  Evidence evidence = Evidence::upper_bound;
  Shortfall shortfall = Shortfall::none;
  /// The shortfall in words, such as "searches of about ten seconds reach 21 disks on 4 pegs".
  std::string note;
};

/// What a search found, or why none was made.
struct Survey {
  /// Null if none was made. It lives as long as the Oracle.
  const SearchOutcome* outcome = nullptr;
  Shortfall shortfall = Shortfall::none;
  std::string note;
};

/// What searches may use. With no value, the defaults of SearchOptions apply.
struct Allowance {
  std::optional<int> threads;
  std::optional<std::uint64_t> memory_budget;
};

/// For one thread at a time. Its functions throw InputError for under three pegs or negative disks,
/// LimitError past the limits in formula.hpp, InternalError if the searches disagree, and Stopped.
/// A search that is over the memory budget is a Shortfall, not an error.
class Oracle {
 public:
  explicit Oracle(Allowance allowance = {}, Monitor monitor = {});

  /// For a tower that moves from the first peg to the last.
  Answer get(Quantity quantity, int pegs, int disks, Demand demand = {});
  Answer get(Quantity quantity, const Task& task, int disks, Demand demand = {});

  /// For the sizes of the layers, which are in the outcome's lead.
  Survey layers(int pegs, int disks, Demand demand = {});

  /// For the shortest route that the lead finds, which is in the outcome.
  Survey route(int pegs, int disks, Demand demand = {});
  Survey route(const Task& task, int disks, Demand demand = {});

  const Allowance& allowance() const { return allowance_; }
  const Monitor& monitor() const { return monitor_; }

  /// The number of times that a search was asked for and its answer was not yet known.
  std::size_t searches_started() const { return attempts_.size(); }

 private:
  enum class Goal { moves, routes, farthest, layers, route };
  /// The task, the disks, whether routes are counted, one is given and layers are needed, and the
  /// searches to try.
  using Key = std::tuple<Task, int, bool, bool, bool, Plan>;
  struct Attempt {
    std::optional<SearchOutcome> outcome;
    std::string refusal;
    Shortfall shortfall = Shortfall::over_budget;
  };
  struct Tallest {
    int disks = 0;
    std::shared_ptr<const Distances> distances;
  };

  Answer searched(Quantity quantity, Goal goal, const Task& task, int disks, Demand demand);
  SearchOptions options_for(Goal goal, const Task& task, Demand demand) const;
  Survey survey(Goal goal, const Task& task, int disks, Demand demand);
  Survey search_once(const Task& task, int disks, SearchOptions options);

  Allowance allowance_;
  Monitor monitor_;
  std::map<Key, Attempt> attempts_;
  /// For each number of pegs, rules and starting peg. It answers for every goal and smaller tower.
  std::map<std::tuple<int, Rules, int>, Tallest> tallest_;
};

}  // namespace hanoi
