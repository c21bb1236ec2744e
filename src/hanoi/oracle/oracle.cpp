#include "hanoi/oracle/oracle.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <utility>

#include "hanoi/formula/duration.hpp"
#include "hanoi/formula/formula.hpp"
#include "hanoi/formula/three_pegs.hpp"
#include "hanoi/oracle/searches.hpp"
#include "hanoi/oracle/steps.hpp"
#include "hanoi/oracle/stored_results.hpp"
#include "hanoi/search/cross_check.hpp"

namespace hanoi {
namespace {

constexpr std::array<std::string_view, 10> quantity_names = {
    "moves",          "routes",       "frame_stewart", "positions", "farthest",
    "farthest_count", "widest_layer", "seconds",       "years",     "centuries"};

/// Past this, a search finds a route sooner than a walk over a table does.
constexpr std::uint64_t longest_walk = 10'000;

bool is_about_routes(Quantity quantity) {
  return quantity == Quantity::moves || quantity == Quantity::routes;
}

SearchOptions options_for(Quantity quantity, const Demand& demand) {
  const bool farthest = quantity == Quantity::farthest || quantity == Quantity::farthest_count;
  const bool routes = is_about_routes(quantity);
  return {.coverage = routes ? demand.coverage : Coverage::complete,
          .count_routes = quantity == Quantity::routes || (routes && demand.with_routes),
          .need_layers = !routes && (!farthest || demand.with_layers),
          .effort = demand.effort,
          .both_to = demand.both_to,
          .count_farthest = !routes};
}

/// A number about every position, if this search found it.
std::optional<Count> read_off(Quantity quantity, const SearchResult& result) {
  if (result.other_end && quantity != Quantity::positions) {
    return std::nullopt;
  }
  if (quantity == Quantity::farthest || quantity == Quantity::farthest_count) {
    return quantity == Quantity::farthest ? result.farthest : result.farthest_count;
  }
  if (result.layers.empty()) {
    return std::nullopt;
  }
  return quantity == Quantity::positions ? result.positions : std::ranges::max(result.layers);
}

Answer read_off(Quantity quantity, const Survey& survey) {
  const auto& [outcome, shortfall, note] = survey;
  if (!outcome) {
    return {.shortfall = shortfall, .note = note};
  }
  if (quantity == Quantity::routes && !outcome->routes) {
    return {.shortfall = Shortfall::beyond_reach, .note = outcome->routes_note};
  }
  if (is_about_routes(quantity)) {
    return {quantity == Quantity::moves ? outcome->moves : outcome->routes, outcome->evidence,
            shortfall, note};
  }
  const auto has_it = [&](const SearchResult& one) { return read_off(quantity, one).has_value(); };
  return {read_off(quantity, outcome->lead()).value(), evidence_among(outcome->searches, has_it),
          shortfall, note};
}

std::string reach_text(const Task& task, int most_disks, const SearchOptions& options) {
  if (most_disks < 0) {
    return fmt::format("searches take at most {} pegs", max_search_pegs);
  }
  const std::array times{" of a second or two", " of about ten seconds", ""};
  return fmt::format("{}searches{} reach {} on {} pegs{}",
                     options.coverage == Coverage::complete ? "complete " : "",
                     times.at(static_cast<std::size_t>(options.effort)),
                     counted(most_disks, "disk"), task.pegs(),
                     task.usual() ? "" : " under these rules");
}

Task task_of(const Puzzle& towers) {
  return {towers.pegs(), towers.rules(), towers.start().peg_of(1), towers.goal().peg_of(1)};
}

std::optional<Count> stored_answer(Quantity quantity, const Task& task, int disks,
                                   const Demand& demand) {
  const bool allowed = demand.stored && demand.effort != Effort::deep;
  return allowed ? stored_result(quantity, task, disks) : std::nullopt;
}

/// Whether a stored result answers in place of a search, which a quick one never does.
bool is_spared_a_search(Quantity quantity, const Task& task, int disks, const Demand& demand) {
  const SearchOptions quick = options_for(quantity, {.effort = Effort::quick});
  return disks > disks_within(task.with_disks(1), quick) &&
         stored_answer(quantity, task, disks, demand);
}

/// Fills in what no search gave, where a formula can.
Answer or_formula(Answer answer, Quantity quantity, const Task& task, int disks) {
  if (!answer.value && task.usual() && quantity == Quantity::moves) {
    answer.value = frame_stewart(task.pegs(), disks);
    answer.evidence = formula_evidence(task.pegs(), disks);
  } else if (!answer.value && task.usual() && quantity == Quantity::routes && task.pegs() == 3) {
    // The largest disk moves once, and the rest must then all be on the one other peg. So, by
    // induction, there is one shortest route.
    answer.value = 1;
    answer.evidence = Evidence::proved_formula;
  }
  return answer;
}

/// The puzzle must have no settled disks.
std::optional<Answer> proved_minimum(const Puzzle& puzzle) {
  if (puzzle.disks() == 0) {
    return Answer{0, Evidence::proved_formula};
  }
  if (puzzle.usual_towers() &&
      formula_evidence(puzzle.pegs(), puzzle.disks()) == Evidence::proved_formula) {
    return Answer{frame_stewart(puzzle.pegs(), puzzle.disks()), Evidence::proved_formula};
  }
  if (is_usual_three_pegs(puzzle)) {
    return Answer{length_of(shortest_three_peg_route(puzzle)), Evidence::proved_formula};
  }
  return std::nullopt;
}

bool is_time(Quantity quantity) {
  return quantity == Quantity::seconds || quantity == Quantity::years ||
         quantity == Quantity::centuries;
}

Answer as_time(Answer moves, Quantity time) {
  if (moves.value && time != Quantity::seconds) {
    const TimeUnit unit = time == Quantity::years ? TimeUnit::year : TimeUnit::century;
    moves.value = duration_of(*moves.value, unit);
  }
  return moves;
}

Answer no_plan() {
  return {.shortfall = Shortfall::beyond_reach,
          .note = "Frame-Stewart's plan is only for towers under the usual rules"};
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

LimitError limit_error(Shortfall shortfall, const std::string& note) {
  return LimitError(
      note,
      one_of("try ",
             {"a smaller puzzle", shortfall == Shortfall::beyond_effort ? setting("deep") : "",
              shortfall == Shortfall::over_budget ? "a larger " + setting("memory_budget") : ""}));
}

struct Oracle::State : Searches {
  using Searches::Searches;

  Survey survey(const Task& task, int disks, SearchOptions options) {
    require_formula_size(task.pegs(), disks);
    if (const int most = disks_within(task.with_disks(1), options); disks > most) {
      const std::string note = reach_text(task, most, options);
      options.effort = Effort::deep;
      const bool deeper = disks <= disks_within(task.with_disks(1), options);
      return {nullptr, deeper ? Shortfall::beyond_effort : Shortfall::beyond_reach, note};
    }
    const Puzzle puzzle = task.for_counting().with_disks(disks);
    if (options.count_farthest) {
      // Where only a search with layers finds the farthest positions, one such search serves both.
      const std::vector<Run> leads = leads_for(puzzle, options);
      options.need_layers |= leads.size() == 1 && leads[0].engine->has(gives_layers);
    }
    return run(puzzle, options);
  }

  Answer of_tower(Quantity quantity, const Task& task, int disks, Demand demand) {
    if (is_spared_a_search(quantity, task, disks, demand)) {
      return {stored_result(quantity, task, disks), Evidence::stored_result};
    }
    demand.with_layers =
        demand.with_layers && !is_spared_a_search(Quantity::widest_layer, task, disks, demand);
    const SearchOptions options = options_for(quantity, demand);
    int top = std::min(demand.up_to, disks_within(task.with_disks(1), options));
    while (top > disks && is_spared_a_search(quantity, task, top, demand)) {
      --top;
    }
    if (top > disks) {
      prepare(task.for_counting().with_disks(top), options);
    }
    const Answer answer = read_off(quantity, survey(task, disks, options));
    const bool asks_more =
        quantity == Quantity::moves ? demand.with_routes && !task.usual() : demand.with_layers;
    if (!answer.value && asks_more) {
      // What is asked for besides must not put the answer itself out of reach.
      demand.with_routes = demand.with_layers = false;
      return of_tower(quantity, task, disks, demand);
    }
    // Even a quick search may be over the budget.
    if (const auto stored =
            answer.value ? std::nullopt : stored_answer(quantity, task, disks, demand)) {
      return {stored, Evidence::stored_result, answer.shortfall, answer.note};
    }
    return or_formula(answer, quantity, task, disks);
  }

  /// A table answers for the moves if it can, but a stored result comes before one.
  Answer of_puzzle(Quantity quantity, const Puzzle& puzzle, const Demand& demand, bool eager) {
    const bool towers = puzzle.between_towers();
    const bool by_table =
        quantity == Quantity::moves &&
        !(towers && is_spared_a_search(quantity, task_of(puzzle), puzzle.disks(), demand));
    if (const auto found = by_table ? look_up(puzzle, demand.effort, eager) : std::nullopt) {
      return *found;
    }
    return towers ? of_tower(quantity, task_of(puzzle), puzzle.disks(), demand)
                  : read_off(quantity, run(puzzle, options_for(quantity, demand)));
  }
};

Oracle::Oracle(const SearchOptions& options, Monitor monitor)
    : state_(std::make_unique<State>(options, std::move(monitor))) {}
Oracle::Oracle(Oracle&& other) noexcept = default;
Oracle::~Oracle() = default;

Answer Oracle::get(Quantity quantity, const Puzzle& puzzle, Demand demand) {
  monitor().throw_if_stopped();
  if (is_time(quantity)) {
    return as_time(get(Quantity::moves, puzzle, demand), quantity);
  }
  const Puzzle rest = is_about_routes(quantity) ? puzzle.without_settled_disks() : puzzle;
  if (rest.between_towers()) {
    return get(quantity, task_of(rest), rest.disks(), demand);
  }
  if (quantity == Quantity::frame_stewart) {
    return no_plan();
  }
  const Answer answer = state_->of_puzzle(quantity, rest, demand, /*eager=*/false);
  return quantity == Quantity::moves && !answer.value ? proved_minimum(rest).value_or(answer)
                                                      : answer;
}

Answer Oracle::get(Quantity quantity, const Task& task, int disks, Demand demand) {
  monitor().throw_if_stopped();
  if (is_time(quantity)) {
    return as_time(get(Quantity::moves, task, disks, demand), quantity);
  }
  if (quantity == Quantity::frame_stewart) {
    return task.usual() ? or_formula({}, Quantity::moves, task, disks) : no_plan();
  }
  // On four pegs or more, the usual search for the moves counts the routes for little more.
  demand.with_routes |= task.usual() && task.pegs() > 3;
  return state_->of_tower(quantity, task, disks, demand);
}

Answer Oracle::get(Quantity quantity, int pegs, int disks, Demand demand) {
  return get(quantity, Task(pegs), disks, demand);
}

Answer Oracle::minimum(const Puzzle& puzzle, Effort effort) {
  monitor().throw_if_stopped();
  const Puzzle rest = puzzle.without_settled_disks();
  if (const std::optional<Answer> proved = proved_minimum(rest)) {
    return *proved;
  }
  return state_->of_puzzle(Quantity::moves, rest, {.effort = effort}, /*eager=*/true);
}

Evidence Oracle::evidence_for_plan(int pegs, int disks) {
  const Evidence evidence = formula_evidence(pegs, disks);
  const bool confirmed =
      evidence == Evidence::upper_bound &&
      stored_result(Quantity::moves, Task(pegs), disks) == frame_stewart(pegs, disks);
  return confirmed ? Evidence::stored_result : evidence;
}

Survey Oracle::layers(int pegs, int disks, Demand demand) {
  return state_->survey(Task(pegs), disks, options_for(Quantity::widest_layer, demand));
}

Survey Oracle::route(const Puzzle& puzzle, Demand demand) {
  const Puzzle rest = puzzle.without_settled_disks();
  const auto found =
      rest.between_towers() ? std::nullopt : state_->look_up(rest, demand.effort, false);
  if (found && found->value <= longest_walk) {
    return {std::make_shared<SearchOutcome>(
        SearchOutcome{.moves = *found->value,
                      .route = walk_to_goal(*this, rest, demand.effort),
                      .evidence = found->evidence})};
  }
  SearchOptions options = options_for(Quantity::moves, demand);
  options.give_route = true;
  return state_->run(rest, options);
}

const SearchOptions& Oracle::allowance() const {
  return state_->allowance;
}

const Monitor& Oracle::monitor() const {
  return state_->monitor;
}

std::size_t Oracle::searches_started() const {
  return state_->started;
}

double Oracle::cost() const {
  return state_->cost;
}

}  // namespace hanoi
