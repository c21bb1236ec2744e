#include "hanoi/quantities/quantities.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <utility>

#include "hanoi/core/errors.hpp"
#include "hanoi/core/over_budget.hpp"
#include "hanoi/formula/duration.hpp"
#include "hanoi/formula/formula.hpp"

namespace hanoi {
namespace {

constexpr std::array<std::string_view, 9> quantity_names = {
    "moves",        "routes",  "frame_stewart", "positions", "farthest",
    "widest_layer", "seconds", "years",         "centuries"};

/// The most disks that one search takes within this reach.
int disks_in_reach(Reach reach, int pegs, EngineChoice engine, Coverage coverage) {
  const Effort effort = reach == Reach::quick ? Effort::quick : Effort::patient;
  return (reach == Reach::deep ? max_search_disks(pegs)
                               : disks_within(effort, pegs, engine, coverage))
      .value_or(-1);
}

/// The engine for a single search. Left to itself, search() would turn to the slower one if the
/// quicker is over the budget, however long that takes.
EngineChoice engine_in_reach(Reach reach, int pegs, int disks, Coverage coverage) {
  if (disks > disks_in_reach(reach, pegs, EngineChoice::backward, coverage)) {
    return EngineChoice::forward;
  }
  return disks > disks_in_reach(reach, pegs, EngineChoice::forward, coverage)
             ? EngineChoice::backward
             : EngineChoice::automatic;
}

std::string reach_note(Reach reach, int pegs, Coverage coverage, int most_disks) {
  if (pegs > max_search_pegs) {
    return fmt::format("searches take at most {} pegs", max_search_pegs);
  }
  constexpr std::array<std::string_view, 3> lengths = {" of a second or two",
                                                       " of about ten seconds", ""};
  return fmt::format("{}searches{} reach {} disks on {} pegs",
                     coverage == Coverage::complete ? "complete " : "",
                     lengths.at(static_cast<std::size_t>(reach)), most_disks, pegs);
}

std::optional<Count> read_off(Quantity quantity, const SearchOutcome& outcome) {
  const SearchResult& first = outcome.searches.front();
  switch (quantity) {
    case Quantity::routes:
      return outcome.routes;
    case Quantity::positions:
      return first.positions;
    case Quantity::farthest:
      return first.farthest;
    case Quantity::widest_layer:
      return *std::max_element(first.layers.begin(), first.layers.end());
    default:
      return outcome.moves;
  }
}

Answer answer_from(Quantity quantity, Survey survey) {
  Answer answer{.shortfall = survey.shortfall, .note = std::move(survey.note)};
  if (survey.outcome != nullptr) {
    answer.value = read_off(quantity, *survey.outcome);
    answer.evidence = survey.outcome->evidence;
  }
  return answer;
}

Answer as_duration(Answer moves, TimeUnit unit) {
  moves.value = duration_of(*moves.value, unit);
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

Quantities::Quantities(Allowance allowance, Monitor monitor)
    : allowance_(allowance), monitor_(std::move(monitor)) {}

Answer Quantities::get(Quantity quantity, int pegs, int disks, Demand demand) {
  monitor_.throw_if_stopped();
  switch (quantity) {
    case Quantity::moves: {
      Answer answer = answer_from(quantity, survey(Goal::counts, pegs, disks, demand));
      if (!answer.value) {
        answer.value = frame_stewart(pegs, disks);
        answer.evidence = formula_evidence(pegs);
      }
      return answer;
    }
    case Quantity::routes:
      return answer_from(quantity, survey(Goal::counts, pegs, disks, demand));
    case Quantity::frame_stewart:
      return {.value = frame_stewart(pegs, disks), .evidence = formula_evidence(pegs)};
    case Quantity::positions:
    case Quantity::farthest:
    case Quantity::widest_layer:
      return answer_from(quantity, layers(pegs, disks, demand));
    case Quantity::seconds:
      return get(Quantity::moves, pegs, disks, demand);
    case Quantity::years:
      return as_duration(get(Quantity::moves, pegs, disks, demand), TimeUnit::year);
    case Quantity::centuries:
      return as_duration(get(Quantity::moves, pegs, disks, demand), TimeUnit::century);
  }
  throw InternalError("an unknown quantity was asked for");
}

Survey Quantities::layers(int pegs, int disks, Demand demand) {
  return survey(Goal::layers, pegs, disks, demand);
}

Survey Quantities::route(int pegs, int disks, Demand demand) {
  return survey(Goal::route, pegs, disks, demand);
}

Survey Quantities::survey(Goal goal, int pegs, int disks, Demand demand) {
  require_formula_size(pegs, disks);
  // One complete run of both searches answers every question about a small puzzle.
  const bool small =
      disks <= disks_in_reach(Reach::quick, pegs, EngineChoice::both, Coverage::complete);
  const Coverage coverage = small || goal == Goal::layers ? Coverage::complete : Coverage::halfway;
  const EngineChoice single = goal == Goal::route ? EngineChoice::forward : EngineChoice::automatic;
  const int most_disks = disks_in_reach(demand.reach, pegs, single, coverage);
  if (disks > most_disks) {
    return {nullptr, Shortfall::beyond_reach, reach_note(demand.reach, pegs, coverage, most_disks)};
  }

  SearchOptions options{.engine = EngineChoice::both,
                        .coverage = coverage,
                        .count_routes = small || goal == Goal::counts,
                        .give_route = small || goal == Goal::route};
  Survey found;
  const auto succeeds = [&] {
    const Attempt& made = attempt(pegs, disks, options);
    if (made.outcome) {
      found.outcome = &*made.outcome;
    } else {
      found.shortfall = Shortfall::over_budget;
      found.note = made.refusal;
    }
    return made.outcome.has_value();
  };
  const int both_to = disks_in_reach(Reach::quick, pegs, EngineChoice::both, coverage);
  if (disks <= std::max(both_to, demand.both_to) && succeeds()) {
    return found;
  }
  // Where the two do not fit the budget, one search is still better than none.
  options.engine =
      goal == Goal::route ? single : engine_in_reach(demand.reach, pegs, disks, coverage);
  succeeds();
  return found;
}

const Quantities::Attempt& Quantities::attempt(int pegs, int disks, SearchOptions options) {
  const std::tuple key(pegs, disks, options.engine, *options.coverage, options.count_routes,
                       options.give_route);
  if (const auto known = attempts_.find(key); known != attempts_.end()) {
    return known->second;
  }
  options.threads = allowance_.threads;
  options.memory_budget = allowance_.memory_budget;
  Attempt made;
  try {
    made.outcome = search(Puzzle::classic(pegs, disks), options, monitor_);
  } catch (const OverBudget& refusal) {
    made.refusal = refusal.cause().worded();
  }
  return attempts_.emplace(key, std::move(made)).first->second;
}

}  // namespace hanoi
