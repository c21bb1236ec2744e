#include "hanoi/oracle/oracle.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <utility>

#include "hanoi/core/errors.hpp"
#include "hanoi/formula/duration.hpp"
#include "hanoi/formula/formula.hpp"
#include "hanoi/oracle/stored_results.hpp"
#include "hanoi/search/cross_check.hpp"

namespace hanoi {
namespace {

constexpr std::array<std::string_view, 9> quantity_names = {
    "moves",        "routes",  "frame_stewart", "positions", "farthest",
    "widest_layer", "seconds", "years",         "centuries"};

/// A number about every position, if this search found it.
std::optional<Count> read_off(Quantity quantity, const SearchResult& result) {
  if (quantity == Quantity::farthest) {
    return result.other_end ? std::nullopt : result.farthest;
  }
  if (result.layers.empty() || (quantity == Quantity::widest_layer && result.other_end)) {
    return std::nullopt;
  }
  return quantity == Quantity::positions ? result.positions : std::ranges::max(result.layers);
}

std::string reach_text(const Task& task, int most_disks, const SearchOptions& options) {
  if (most_disks < 0) {
    return fmt::format("searches take at most {} pegs", max_search_pegs);
  }
  const char* time =
      options.effort == Effort::quick ? " of a second or two" : " of about ten seconds";
  return fmt::format("{}searches{} reach {} on {} pegs{}",
                     options.coverage == Coverage::complete ? "complete " : "",
                     options.effort != Effort::deep ? time : "", counted(most_disks, "disk"),
                     task.pegs(), task.usual() ? "" : " under these rules");
}

Answer as_duration(Answer moves, TimeUnit unit) {
  if (moves.value) {
    moves.value = duration_of(*moves.value, unit);
  }
  return moves;
}

}  // namespace

std::string_view name_of(Quantity quantity) {
  return quantity_names.at(static_cast<std::size_t>(quantity));
}

std::optional<Quantity> quantity_named(std::string_view name) {
  const auto* const found = std::find(quantity_names.begin(), quantity_names.end(), name);
  if (found == quantity_names.end()) {
    return std::nullopt;
  }
  return static_cast<Quantity>(found - quantity_names.begin());
}

Oracle::Oracle(Allowance allowance, Monitor monitor)
    : allowance_(allowance), monitor_(std::move(monitor)) {}

Answer Oracle::get(Quantity quantity, int pegs, int disks, Demand demand) {
  return get(quantity, Task(pegs), disks, demand);
}

Answer Oracle::get(Quantity quantity, const Task& task, int disks, Demand demand) {
  monitor_.throw_if_stopped();
  const int pegs = task.pegs();
  switch (quantity) {
    case Quantity::moves: {
      Answer answer = searched(quantity, Goal::moves, task, disks, demand);
      if (!answer.value && task.usual()) {
        answer.value = frame_stewart(pegs, disks);
        answer.evidence = formula_evidence(pegs, disks);
      }
      return answer;
    }
    case Quantity::routes:
      return searched(quantity, Goal::routes, task, disks, demand);
    case Quantity::frame_stewart:
      if (!task.usual()) {
        return {.shortfall = Shortfall::beyond_reach,
                .note = "Frame-Stewart's plan is only for the usual rules"};
      }
      return {.value = frame_stewart(pegs, disks), .evidence = formula_evidence(pegs, disks)};
    case Quantity::farthest:
      return searched(quantity, Goal::farthest, task, disks, demand);
    case Quantity::positions:
    case Quantity::widest_layer:
      return searched(quantity, Goal::layers, task, disks, demand);
    case Quantity::seconds:
      return get(Quantity::moves, task, disks, demand);
    case Quantity::years:
      return as_duration(get(Quantity::moves, task, disks, demand), TimeUnit::year);
    case Quantity::centuries:
      return as_duration(get(Quantity::moves, task, disks, demand), TimeUnit::century);
  }
  throw InternalError("an unknown quantity was asked for");
}

Survey Oracle::layers(int pegs, int disks, Demand demand) {
  return survey(Goal::layers, Task(pegs), disks, demand);
}

Survey Oracle::route(int pegs, int disks, Demand demand) {
  return route(Task(pegs), disks, demand);
}

Survey Oracle::route(const Task& task, int disks, Demand demand) {
  return survey(Goal::route, task, disks, demand);
}

Answer Oracle::searched(Quantity quantity, Goal goal, const Task& task, int disks, Demand demand) {
  if (demand.stored && disks > disks_within(task.with_disks(1),
                                            options_for(goal, task, {.effort = Effort::quick}))) {
    if (const std::optional<Count> value = stored_result(quantity, task, disks)) {
      return {value, Evidence::stored_result};
    }
  }
  auto [outcome, shortfall, note] = survey(goal, task.for_counting(), disks, demand);
  if (outcome == nullptr) {
    return {.shortfall = shortfall, .note = note};
  }
  if (goal == Goal::routes && !outcome->routes) {
    return {.shortfall = Shortfall::beyond_reach, .note = outcome->routes_note};
  }
  if (goal == Goal::moves || goal == Goal::routes) {
    return {goal == Goal::moves ? outcome->moves : outcome->routes, outcome->evidence, shortfall,
            note};
  }
  const auto has_it = [&](const SearchResult& one) { return read_off(quantity, one).has_value(); };
  return {read_off(quantity, outcome->lead()).value(), evidence_among(outcome->searches, has_it),
          shortfall, note};
}

SearchOptions Oracle::options_for(Goal goal, const Task& task, Demand demand) const {
  const bool everywhere = goal == Goal::farthest || goal == Goal::layers;
  const bool distances = has_distances(task.pegs(), task.rules());
  // Under the usual rules a search that finds the moves counts the routes for little more.
  const bool with_routes = demand.with_routes || (task.usual() && !distances);
  return {.coverage = everywhere ? Coverage::complete : demand.coverage,
          .count_routes = goal == Goal::routes || (goal == Goal::moves && with_routes),
          .give_route = goal == Goal::route,
          .need_layers = goal == Goal::layers || (everywhere && !distances),
          .threads = allowance_.threads,
          .memory_budget = allowance_.memory_budget,
          .effort = demand.effort,
          .both_to = demand.both_to,
          .give_distances = goal == Goal::farthest && distances};
}

Survey Oracle::survey(Goal goal, const Task& task, int disks, Demand demand) {
  require_formula_size(task.pegs(), disks);
  SearchOptions options = options_for(goal, task, demand);
  const int most_disks = disks_within(task.with_disks(1), options);
  if (disks > most_disks) {
    return {nullptr, Shortfall::beyond_reach, reach_text(task, most_disks, options)};
  }
  if (is_small(task.with_disks(disks))) {
    // One complete run of two searches answers every question.
    return search_once(task, disks,
                       {.give_route = true,
                        .need_layers = true,
                        .threads = allowance_.threads,
                        .memory_budget = allowance_.memory_budget});
  }
  const int top = std::min(demand.up_to, most_disks);
  if (top > disks && goal != Goal::layers && has_distances(task.pegs(), task.rules())) {
    search_once(task, top, options);
  }
  Survey found = search_once(task, disks, options);
  if (found.outcome == nullptr && goal == Goal::moves && options.count_routes && !task.usual()) {
    // What is asked for besides must not put the answer itself out of reach.
    options.count_routes = false;
    found = search_once(task, disks, options);
  }
  return found;
}

Survey Oracle::search_once(const Task& task, int disks, SearchOptions options) {
  const Puzzle puzzle = task.with_disks(disks);
  Tallest& tallest = tallest_[{task.pegs(), task.rules(), task.from()}];
  options.distances = disks <= tallest.disks ? tallest.distances : nullptr;
  const auto attempt = [&]() -> Attempt {
    // A refusal's advice is for one who chose the search's options, which our callers do not.
    try {
      SearchOutcome outcome = search(puzzle, options, monitor_);
      if (outcome.distances && disks > tallest.disks) {
        tallest = {disks, outcome.distances};
      }
      // Only the tallest are worth their memory.
      outcome.distances.reset();
      for (SearchResult& result : outcome.searches) {
        result.distances.reset();
      }
      return {std::move(outcome)};
    } catch (const OverBudget& refusal) {
      return {std::nullopt, refusal.cause().worded()};
    } catch (const LimitError& refusal) {
      return {std::nullopt, refusal.cause().worded(), Shortfall::beyond_reach};
    }
  };
  Key key(task, disks, options.count_routes, options.give_route, options.need_layers, Plan());
  try {
    std::get<Plan>(key) = plan_for(puzzle, options);
  } catch (const LimitError& refusal) {
    return {nullptr, Shortfall::beyond_reach, refusal.cause().worded()};
  }
  auto known = attempts_.find(key);
  if (known == attempts_.end()) {
    known = attempts_.emplace(std::move(key), attempt()).first;
  }
  const Attempt& made = known->second;
  const std::string& note = made.outcome ? made.outcome->budget_note : made.refusal;
  return {made.outcome ? &*made.outcome : nullptr, note.empty() ? Shortfall::none : made.shortfall,
          note};
}

}  // namespace hanoi
