#include "hanoi/search/policy.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "hanoi/formula/formula.hpp"
#include "hanoi/search/engines.hpp"

namespace hanoi {
namespace {

/// -1 if there is no search on this many pegs.
int reach(std::optional<Effort> effort, int pegs, Choice choice) {
  return (effort ? disks_within(*effort, pegs, choice.engine, choice.coverage)
                 : max_search_disks(pegs))
      .value_or(-1);
}

bool is_quick(const Puzzle& puzzle, Choice choice) {
  return puzzle.disks() <= reach(Effort::quick, puzzle.pegs(), choice);
}

bool both_are_quick(const Puzzle& puzzle, const SearchOptions& options, Coverage coverage) {
  // The reach of a halfway search is for a table of its own choosing. With any other, it is at
  // worst a complete search of one disk fewer.
  return coverage == Coverage::halfway && options.bound_disks
             ? is_small(puzzle.pegs(), puzzle.disks() - 1)
             : is_quick(puzzle, {EngineChoice::both, coverage});
}

std::vector<Choice> automatic_choices(const Puzzle& puzzle, const SearchOptions& options) {
  const Coverage quickest =
      options.coverage.value_or(puzzle.between_towers() ? Coverage::halfway : Coverage::complete);
  const Coverage fullest = options.coverage.value_or(Coverage::complete);
  std::vector<Choice> choices;
  if (both_are_quick(puzzle, options, fullest)) {
    choices.push_back({EngineChoice::both, fullest});
  }
  const bool both = both_are_quick(puzzle, options, quickest) || puzzle.disks() <= options.both_to;
  if (both && (choices.empty() || quickest != fullest)) {
    choices.push_back({EngineChoice::both, quickest});
  }
  // Alone, the backward search is the slower, and only its pruning can make it the smaller.
  std::vector<Choice> alone{{EngineChoice::forward, quickest}};
  if (quickest == Coverage::halfway && !options.give_route && !options.need_layers) {
    alone.push_back({EngineChoice::backward, quickest});
  }
  std::erase_if(alone, [&](Choice choice) {
    return puzzle.disks() > reach(options.effort, puzzle.pegs(), choice);
  });
  if (alone.empty()) {
    return {};
  }
  choices.insert(choices.end(), alone.begin(), alone.end());
  return choices;
}

std::vector<Choice> forced_choices(const Puzzle& puzzle, const SearchOptions& options,
                                   EngineChoice engine) {
  std::vector<Choice> choices;
  if (options.coverage || !puzzle.between_towers()) {
    choices = {{engine, options.coverage.value_or(Coverage::complete)}};
  } else if (is_quick(puzzle, {engine, Coverage::complete})) {
    choices = {{engine, Coverage::complete}, {engine, Coverage::halfway}};
  } else {
    choices = {{engine, Coverage::halfway}};
  }
  std::erase_if(choices, [&](Choice choice) {
    return puzzle.disks() > reach(options.effort, puzzle.pegs(), choice);
  });
  return choices;
}

void require_suitable(const Puzzle& puzzle, const SearchOptions& options) {
  if (!puzzle.rules().usual()) {
    throw InputError("the searches take only the usual rules");
  }
  if (options.coverage == Coverage::halfway && !puzzle.between_towers()) {
    throw InputError("a halfway search needs at least one disk, and towers on two different pegs",
                     "try " + setting("coverage", "complete"));
  }
  const Explanation try_forward = "try " + setting("engine", "forward");
  if (options.give_route && options.engine == EngineChoice::backward) {
    throw InputError("only the forward search gives a route", try_forward);
  }
  if ((options.checkpoint || options.exchange != nullptr) &&
      (options.engine == EngineChoice::backward || options.engine == EngineChoice::both)) {
    throw InputError("only the forward search has checkpoints and ranks", try_forward);
  }
  if (options.bound_disks && *options.bound_disks < 0) {
    throw InputError(setting("bound_disks") + " must not be negative");
  }
}

Plan plan_of(const Choice& choice, const Puzzle& puzzle, const SearchOptions& options,
             const Resources& resources) {
  Plan plan{.request = {.puzzle = puzzle,
                        .coverage = choice.coverage,
                        .count_routes = options.count_routes,
                        .give_route = options.give_route,
                        .threads = resources.threads,
                        .kernel = options.kernel,
                        .memory_budget = resources.memory_budget,
                        .exchange = options.exchange,
                        .checkpoint = options.checkpoint,
                        .bound_disks = options.bound_disks,
                        .need_layers = options.need_layers}};
  if (choice.coverage == Coverage::halfway) {
    plan.request.known_length = frame_stewart(puzzle.pegs(), puzzle.disks()).to_uint64();
  }
  if (choice.engine != EngineChoice::backward) {
    plan.engines.push_back(Engine::forward);
  }
  if (choice.engine != EngineChoice::forward) {
    plan.engines.push_back(Engine::backward);
  }
  return plan;
}

}  // namespace

bool is_small(int pegs, int disks, const Rules& /*rules*/) {
  return disks <= reach(Effort::quick, pegs, {EngineChoice::both, Coverage::complete});
}

int disks_for_a_series(int pegs, Coverage coverage) {
  // Two disks fewer take a tenth of the time or less. Moves and routes are worth both searches.
  const bool layers = coverage == Coverage::complete;
  return reach(Effort::quick, pegs,
               {layers ? EngineChoice::forward : EngineChoice::both, coverage}) -
         2;
}

std::vector<Choice> choices_for(const Puzzle& puzzle, const SearchOptions& options) {
  if (options.checkpoint || options.exchange != nullptr) {
    // Every rank and every resumed run must make the same choice, whatever its budget.
    std::vector<Choice> choices = forced_choices(puzzle, options, EngineChoice::forward);
    choices.resize(std::min<std::size_t>(choices.size(), 1));
    return choices;
  }
  return options.engine == EngineChoice::automatic
             ? automatic_choices(puzzle, options)
             : forced_choices(puzzle, options, options.engine);
}

std::optional<std::string> beyond_reach(int pegs, int disks, const SearchOptions& options,
                                        const Rules& /*rules*/) {
  if (pegs > max_search_pegs) {
    return fmt::format("searches take at most {} pegs", max_search_pegs);
  }
  const Coverage coverage = options.coverage.value_or(Coverage::halfway);
  const EngineChoice engine = options.give_route ? EngineChoice::forward : options.engine;
  const int most_disks = reach(options.effort, pegs, {engine, coverage});
  if (disks <= most_disks) {
    return std::nullopt;
  }
  const char* time =
      options.effort == Effort::quick ? " of a second or two" : " of about ten seconds";
  return fmt::format("{}searches{} reach {} disks on {} pegs",
                     coverage == Coverage::complete ? "complete " : "", options.effort ? time : "",
                     most_disks, pegs);
}

std::vector<Plan> plans_for(const Puzzle& puzzle, const SearchOptions& options,
                            const Resources& resources) {
  require_suitable(puzzle, options);
  std::vector<Plan> plans;
  std::optional<Explanation> limit;
  for (const Choice& choice : choices_for(puzzle, options)) {
    Plan plan = plan_of(choice, puzzle, options, resources);
    // A plan that is past one engine's own limit only makes way for the next.
    const bool possible = std::none_of(
        plan.engines.begin(), plan.engines.end(),
        [&](Engine engine) { return (limit = size_limit(engine, plan.request)).has_value(); });
    if (possible) {
      for (const Engine engine : plan.engines) {
        plan.memory = std::max(plan.memory, expected_memory(engine, plan.request));
      }
      plans.push_back(std::move(plan));
    }
  }
  if (plans.empty()) {
    throw LimitError(limit.value_or("no search reaches this puzzle with the effort allowed"));
  }
  // Two searches are worth a try that may fail. Of equal evidence, what is expected to fit is
  // first.
  std::stable_sort(plans.begin(), plans.end(), [](const Plan& left, const Plan& right) {
    return std::pair(left.engines.size(), left.fits()) >
           std::pair(right.engines.size(), right.fits());
  });
  return plans;
}

}  // namespace hanoi
