#include "hanoi/search/plan.hpp"

#include <algorithm>

#include "hanoi/formula/formula.hpp"
#include "hanoi/search/engines.hpp"

namespace hanoi {
namespace {

struct Choice {
  EngineChoice engine;
  Coverage coverage;
};

bool is_quick(const Puzzle& puzzle, EngineChoice engine, Coverage coverage) {
  return puzzle.disks() <= disks_within(Effort::quick, puzzle.pegs(), engine, coverage);
}

/// Past the small sizes, the quicker engine is the one that gets further in the same time.
bool backward_is_quicker(const Puzzle& puzzle, Coverage coverage) {
  const auto reach = [&](EngineChoice engine) {
    return disks_within(Effort::patient, puzzle.pegs(), engine, coverage);
  };
  return !is_quick(puzzle, EngineChoice::forward, coverage) &&
         reach(EngineChoice::backward) > reach(EngineChoice::forward);
}

std::vector<Choice> automatic_choices(const Puzzle& puzzle, const SearchOptions& options) {
  std::vector<Choice> choices;
  const Coverage fullest = options.coverage.value_or(Coverage::complete);
  if (is_quick(puzzle, EngineChoice::both, fullest)) {
    choices.push_back({EngineChoice::both, fullest});
  }
  const Coverage quickest =
      options.coverage.value_or(puzzle.between_towers() ? Coverage::halfway : Coverage::complete);
  choices.push_back({EngineChoice::forward, quickest});
  // Only its pruning ever makes the backward search the quicker or the smaller of the two.
  if (quickest == Coverage::halfway && !options.give_route && !options.need_layers) {
    choices.insert(choices.end() - (backward_is_quicker(puzzle, quickest) ? 1 : 0),
                   {EngineChoice::backward, quickest});
  }
  return choices;
}

std::vector<Choice> choices_for(const Puzzle& puzzle, const SearchOptions& options,
                                EngineChoice engine) {
  if (engine == EngineChoice::automatic) {
    return automatic_choices(puzzle, options);
  }
  if (options.coverage || !puzzle.between_towers()) {
    return {{engine, options.coverage.value_or(Coverage::complete)}};
  }
  if (is_quick(puzzle, engine, Coverage::complete)) {
    return {{engine, Coverage::complete}, {engine, Coverage::halfway}};
  }
  return {{engine, Coverage::halfway}};
}

Plan plan_of(const Choice& choice, SearchRequest request) {
  request.coverage = choice.coverage;
  if (choice.coverage == Coverage::halfway) {
    request.known_length = frame_stewart(request.puzzle.pegs(), request.puzzle.disks()).to_uint64();
  }
  Plan plan{.request = std::move(request)};
  if (choice.engine != EngineChoice::backward) {
    plan.engines.push_back(Engine::forward);
  }
  if (choice.engine != EngineChoice::forward) {
    plan.engines.push_back(Engine::backward);
  }
  for (const Engine engine : plan.engines) {
    plan.memory = std::max(plan.memory, expected_memory(engine, plan.request));
  }
  return plan;
}

}  // namespace

std::vector<Plan> plans_for(const Puzzle& puzzle, const SearchOptions& options,
                            const Resources& resources) {
  if (options.coverage == Coverage::halfway && !puzzle.between_towers()) {
    throw InputError(
        "a halfway search needs at least one disk, and towers on two different pegs; "
        "try --coverage complete");
  }
  if (options.give_route && options.engine == EngineChoice::backward) {
    throw InputError("only the forward search gives a route; try --engine forward");
  }
  const SearchRequest request{.puzzle = puzzle,
                              .count_routes = options.count_routes,
                              .give_route = options.give_route,
                              .threads = resources.threads,
                              .kernel = options.kernel,
                              .memory_budget = resources.memory_budget,
                              .exchange = options.exchange,
                              .checkpoint = options.checkpoint};
  if (options.checkpoint || options.exchange != nullptr) {
    if (options.engine == EngineChoice::backward || options.engine == EngineChoice::both) {
      throw InputError("only the forward search has checkpoints and ranks; try --engine forward");
    }
    // Every rank and every resumed run must make the same choice, whatever its budget.
    return {plan_of(choices_for(puzzle, options, EngineChoice::forward).front(), request)};
  }
  std::vector<Plan> plans;
  for (const Choice& choice : choices_for(puzzle, options, options.engine)) {
    plans.push_back(plan_of(choice, request));
  }
  return plans;
}

}  // namespace hanoi
