#include "hanoi/search/search.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <exception>
#include <new>
#include <system_error>
#include <utility>

#include "hanoi/core/errors.hpp"
#include "hanoi/core/route_guide.hpp"
#include "hanoi/search/cross_check.hpp"
#include "hanoi/search/policy.hpp"
#include "hanoi/search/refusal.hpp"
#include "hanoi/search/suitability.hpp"

namespace hanoi {
namespace {

constexpr const char* too_long = "the routes are too long to walk";

struct Runner {
  const Puzzle& puzzle;
  const SearchOptions& options;
  const Monitor& monitor;
  Resources resources = resources_for(options);

  /// Those that may fit the budget. If none does, this throws the refusal of the first.
  std::vector<Run> fitting(const std::vector<Run>& runs, bool leads) const {
    const auto bytes = [&](const Run& run) {
      return run.engine->least_memory(request_for(run, puzzle, options, resources, leads));
    };
    std::vector<Run> fit = runs;
    std::erase_if(fit, [&](const Run& run) { return bytes(run) > resources.memory_left(); });
    if (fit.empty()) {
      throw refusal(runs.front(), puzzle, options, resources, bytes(runs.front()));
    }
    return fit;
  }

  SearchResult result_of(const Run& run, bool leads) const {
    monitor.throw_if_stopped();
    try {
      SearchResult result =
          run.engine->search(request_for(run, puzzle, options, resources, leads), monitor);
      if (result.guide && options.count_routes && !result.routes) {
        throw LimitError(too_long, "try fewer disks");
      }
      result.engine = run.engine->name;
      result.other_end = run.engine->has(starts_at_goal) && !puzzle.usual_towers();
      return result;
    } catch (const OverBudget&) {
    } catch (const std::bad_alloc&) {
    } catch (const std::system_error& error) {
      if (error.code() != std::errc::resource_unavailable_try_again) {
        throw;
      }
      throw LimitError(fmt::format("the system has no room for {} threads", resources.threads),
                       "try " + setting("threads", "1"));
    }
    if (run.capped && resources.memory_left() >= capped_bytes) {
      throw LimitError(beyond_effort);
    }
    throw refusal(run, puzzle, options, resources, std::nullopt);
  }

  /// If every run meets a limit, this throws that of the first, which is the most promising.
  void add_first_to_end(const std::vector<Run>& runs, SearchOutcome& outcome) {
    const bool leads = outcome.searches.empty();
    std::exception_ptr first_limit;
    for (const Run& run : fitting(runs, leads)) {
      try {
        SearchResult& result = outcome.searches.emplace_back(result_of(run, leads));
        outcome.cost += cost_of(run, result);
        const auto distances = std::exchange(result.distances, nullptr);
        if (leads && options.give_distances) {
          outcome.distances = distances;
          resources.memory_held += distances->memory();
        }
        return;
      } catch (const LimitError&) {
        if (!first_limit && (!run.capped || runs.size() == 1)) {
          first_limit = std::current_exception();
        }
      }
    }
    if (!first_limit) {
      // Only the capped run could be tried, so this throws.
      fitting({runs.back()}, leads);
    }
    std::rethrow_exception(first_limit);
  }
};

std::vector<Run> other_than(std::string_view engine, std::vector<Run> runs,
                            const SearchOptions& options) {
  std::erase_if(runs, [&](const Run& run) { return run.engine->name == engine; });
  if (runs.empty() && options.engine == "both") {
    throw LimitError("only one engine takes this puzzle", "try " + setting("engine", "auto"));
  }
  return runs;
}

/// Whether anything is asked about other positions than those on the shortest routes.
bool needs_every_disk(const SearchOptions& options) {
  return options.coverage.value_or(Coverage::meet) != Coverage::meet ||
         (abilities_wanted(options) & ~gives_route) != 0;
}

/// Makes a search of the smallest disks speak of the whole puzzle.
void put_back_settled_disks(SearchResult& result, int moving) {
  result.farthest.reset();
  result.farthest_count.reset();
  result.layers.clear();
  if (result.guide) {
    const std::uint64_t mask = (std::uint64_t{1} << moving) - 1;
    result.guide = std::make_shared<RouteGuide>(
        RouteGuide{[guide = result.guide, mask](PegSets sets, std::uint64_t moves) {
          for (std::uint64_t& set : sets) {
            set &= mask;
          }
          return guide->may_pass(sets, moves);
        }});
  }
}

void gather_counts(SearchOutcome& outcome, const SearchOptions& options) {
  outcome.moves = outcome.lead().moves;
  for (const SearchResult& result : outcome.searches) {
    outcome.routes = result.routes ? result.routes : outcome.routes;
  }
  outcome.evidence = evidence_among(outcome.searches, [&](const SearchResult& result) {
    return result.routes.has_value() == outcome.routes.has_value();
  });
  if (options.count_routes && !outcome.routes) {
    outcome.routes_note = too_long;
  }
}

}  // namespace

SearchOutcome search_with(Engines engines, const Puzzle& whole, const SearchOptions& options,
                          const Monitor& monitor) {
  const Puzzle puzzle = needs_every_disk(options) ? whole : whole.without_settled_disks();
  const Plan plan = plan_for(puzzle, options, engines);
  Runner runner{puzzle, options, monitor};
  if (options.engine == "both") {
    // A refusal should not wait for the lead to end.
    const auto fit = plan.seconds.empty() ? plan.leads : runner.fitting(plan.seconds, false);
    runner.fitting(other_than(fit.front().engine->name, plan.seconds, options), false);
  }

  SearchOutcome outcome{.settled_disks = whole.disks() - puzzle.disks()};
  runner.add_first_to_end(plan.leads, outcome);
  outcome.route = std::exchange(outcome.searches.front().route, {});
  const std::string lead = outcome.searches.front().engine;
  try {
    if (const auto seconds = other_than(lead, plan.seconds, options); !seconds.empty()) {
      runner.add_first_to_end(seconds, outcome);
    }
  } catch (const LimitError& limit) {
    if (options.engine == "both") {
      throw;
    }
    outcome.budget_note = limit.cause().worded();
  }

  std::ranges::sort(outcome.searches, {}, [&](const SearchResult& result) {
    return std::ranges::find(engines, result.engine, &Engine::name);
  });
  outcome.lead_index = outcome.searches.front().engine == lead ? 0 : 1;
  outcome.below_frame_stewart = cross_check(puzzle, outcome.searches);
  for (SearchResult& result : outcome.searches) {
    if (outcome.settled_disks > 0) {
      put_back_settled_disks(result, puzzle.disks());
    }
  }
  gather_counts(outcome, options);
  return outcome;
}

SearchOutcome search(const Puzzle& puzzle, const SearchOptions& options, const Monitor& monitor) {
  return search_with(all_engines(), puzzle, options, monitor);
}

}  // namespace hanoi
