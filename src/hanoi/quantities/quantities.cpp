#include "hanoi/quantities/quantities.hpp"

#include <algorithm>
#include <array>
#include <tuple>
#include <utility>
#include <vector>

#include "hanoi/core/errors.hpp"
#include "hanoi/core/over_budget.hpp"
#include "hanoi/formula/duration.hpp"
#include "hanoi/formula/formula.hpp"
#include "hanoi/search/policy.hpp"

namespace hanoi {
namespace {

constexpr std::array<std::string_view, 9> quantity_names = {
    "moves",        "routes",  "frame_stewart", "positions", "farthest",
    "widest_layer", "seconds", "years",         "centuries"};

std::optional<Effort> effort_of(Reach reach) {
  if (reach == Reach::deep) {
    return std::nullopt;
  }
  return reach == Reach::quick ? Effort::quick : Effort::patient;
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
  const bool small = is_small(pegs, disks);
  const SearchOptions options{
      .coverage = small || goal == Goal::layers ? Coverage::complete : Coverage::halfway,
      .count_routes = small || goal == Goal::counts,
      .give_route = small || goal == Goal::route,
      .threads = allowance_.threads,
      .memory_budget = allowance_.memory_budget,
      .effort = effort_of(demand.reach),
      .both_to = demand.both_to};
  if (auto note = beyond_reach(pegs, disks, options)) {
    return {nullptr, Shortfall::beyond_reach, std::move(*note)};
  }

  const Puzzle puzzle = Puzzle::classic(pegs, disks);
  Key key(pegs, disks, *options.coverage, options.count_routes, options.give_route, {});
  for (const Choice& choice : choices_for(puzzle, options)) {
    std::get<std::vector<EngineChoice>>(key).push_back(choice.engine);
  }
  auto known = attempts_.find(key);
  if (known == attempts_.end()) {
    known = attempts_.emplace(std::move(key), attempt(puzzle, options)).first;
  }
  const Attempt& made = known->second;
  const std::string& note = made.outcome ? made.outcome->budget_note : made.refusal;
  return {made.outcome ? &*made.outcome : nullptr,
          note.empty() ? Shortfall::none : Shortfall::over_budget, note};
}

Quantities::Attempt Quantities::attempt(const Puzzle& puzzle, const SearchOptions& options) const {
  // A refusal's advice is for one who chose the search's options, which our callers do not.
  try {
    return {search(puzzle, options, monitor_)};
  } catch (const OverBudget& refusal) {
    return {std::nullopt, refusal.cause().worded()};
  }
}

}  // namespace hanoi
