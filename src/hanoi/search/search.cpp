#include "hanoi/search/search.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <exception>
#include <new>
#include <system_error>
#include <utility>

#include "hanoi/core/errors.hpp"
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

  std::uint64_t least_memory(const Run& run, bool leads) const {
    return run.engine->least_memory(request_for(run, puzzle, options, resources, leads));
  }

  /// Throws the refusal of the first run that certainly does not fit, unless two others may.
  void require_room_for_two(std::vector<Run> runs) const {
    const auto fits = [&](const Run& run) {
      return least_memory(run, false) <= resources.memory_left();
    };
    if (std::erase_if(runs, fits) < 2) {
      throw refusal(runs.front(), puzzle, options, resources, least_memory(runs.front(), false));
    }
  }

  SearchResult result_of(const Run& run, bool leads) const {
    monitor.throw_if_stopped();
    if (const std::uint64_t least = least_memory(run, leads); least > resources.memory_left()) {
      throw refusal(run, puzzle, options, resources, least);
    }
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
      throw BeyondEffort();
    }
    throw refusal(run, puzzle, options, resources, std::nullopt);
  }

  /// If every run meets a limit, this throws that of the first, which is the most promising.
  void add_first_to_end(const std::vector<Run>& runs, SearchOutcome& outcome) {
    const bool leads = outcome.searches.empty();
    std::exception_ptr first_limit;
    for (const Run& run : runs) {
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
    std::rethrow_exception(first_limit);
  }
};

/// Whether anything is asked about positions, and not only about the shortest routes.
bool needs_every_disk(const SearchOptions& options) {
  return options.coverage.value_or(Coverage::meet) != Coverage::meet || options.give_guide ||
         (abilities_wanted(options) & ~gives_route) != 0;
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
  Plan plan = plan_for(puzzle, options, engines);
  Runner runner{puzzle, options, monitor};
  if (options.engine == "both") {
    // A refusal should not wait for the lead to end.
    runner.require_room_for_two(plan.seconds);
  }

  SearchOutcome outcome{.settled_disks = whole.disks() - puzzle.disks()};
  runner.add_first_to_end(plan.leads, outcome);
  outcome.route = std::exchange(outcome.searches.front().route, {});
  const std::string lead = outcome.searches.front().engine;
  std::erase_if(plan.seconds, [&](const Run& run) { return run.engine->name == lead; });
  try {
    if (!plan.seconds.empty()) {
      runner.add_first_to_end(plan.seconds, outcome);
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
      // These would be of the smallest disks alone.
      result.farthest = result.farthest_count = std::nullopt;
      result.layers.clear();
    }
  }
  gather_counts(outcome, options);
  return outcome;
}

SearchOutcome search(const Puzzle& puzzle, const SearchOptions& options, const Monitor& monitor) {
  return search_with(all_engines(), puzzle, options, monitor);
}

}  // namespace hanoi
