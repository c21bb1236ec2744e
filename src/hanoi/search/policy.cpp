#include "hanoi/search/policy.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "hanoi/formula/formula.hpp"
#include "hanoi/search/suitability.hpp"

namespace hanoi {
namespace {

/// What any search costs before it has looked at a position.
constexpr double least_cost = 1e-4;

bool belongs_to(Family family, const Puzzle& puzzle, const SearchOptions& options) {
  const auto arcs = [&] { return std::ssize(puzzle.rules().arcs(puzzle.pegs())); };
  switch (family) {
    case Family::table:
      return options.give_distances;
    case Family::towers:
      return puzzle.usual_towers();
    case Family::usual:
      return puzzle.rules().usual();
    case Family::two_way:
      return puzzle.rules().two_way();
    case Family::cycle:
      return arcs() == puzzle.pegs();
    case Family::sparse:
      return arcs() <= puzzle.pegs() + 1;
    case Family::any:
      break;
  }
  return true;
}

std::optional<Run> run_of(const Engine& engine, Coverage coverage, const Puzzle& puzzle,
                          const SearchOptions& options, Effort effort) {
  const std::size_t column = puzzle.pegs() - 3;
  for (const Way& way : engine.ways) {
    if (way.coverage == coverage && column < way.quick.size() && way.quick[column] > 0 &&
        belongs_to(way.family, puzzle, options)) {
      // With a table that the caller chose, a halfway search may be hardly pruned at all.
      const int quick =
          way.quick[column] - (coverage == Coverage::halfway && options.bound_disks ? 5 : 0);
      const double cost = std::pow(way.growth.value_or(puzzle.pegs()), puzzle.disks() - quick);
      const std::array reach{way.quick, way.patient, engine.most_disks};
      return Run{&engine, coverage, std::max(cost, least_cost),
                 reach.at(static_cast<std::size_t>(effort))[column]};
    }
  }
  return std::nullopt;
}

/// Every way of every engine, whatever its reach, with the cheapest first.
std::vector<Run> all_runs(const Puzzle& puzzle, const SearchOptions& options, Effort effort,
                          Engines engines) {
  // The numbers of towers go into tables and claims, where a slight cost does not matter. So those
  // runs tie, and the searches of every position come first.
  const bool towers = puzzle.between_towers() || puzzle.disks() == 0;
  using enum Coverage;
  std::vector<Run> runs;
  for (const Coverage coverage : {towers ? complete : meet, halfway, towers ? meet : complete}) {
    for (const Engine& engine : engines) {
      if (std::optional<Run> run = run_of(engine, coverage, puzzle, options, effort)) {
        // No search costs more than one of every position.
        run->cost = std::min(run->cost,
                             run_of(engine, complete, puzzle, options, effort).value_or(*run).cost);
        runs.push_back(*run);
      }
    }
  }
  std::ranges::stable_sort(
      runs, {}, [&](const Run& run) { return std::max(run.cost, towers ? slight_cost : 0); });
  return runs;
}

/// If an engine runs out of memory, its dearer ways would too.
void keep_first_of_each_engine(std::vector<Run>& runs) {
  std::vector<Run> first;
  for (const Run& run : runs) {
    if (std::ranges::count(first, run.engine, &Run::engine) == 0) {
      first.push_back(run);
    }
  }
  runs = std::move(first);
}

/// The coverage that the options call for from a lead, if they leave it no choice.
std::optional<Coverage> coverage_wanted(const Engine& engine, const Puzzle& puzzle,
                                        const SearchOptions& options) {
  if (options.coverage || wants_farthest(options) || options.give_distances) {
    return options.coverage.value_or(Coverage::complete);
  }
  if (const std::optional<Coverage> saved = saved_coverage(options);
      saved && puzzle.usual_towers()) {
    return saved;
  }
  if (options.need_layers) {
    const auto complete = run_of(engine, Coverage::complete, puzzle, options, Effort::patient);
    const bool within = complete && puzzle.disks() <= complete->reach;
    return within || !puzzle.usual_towers() ? Coverage::complete : Coverage::halfway;
  }
  const bool prunes = options.bound_disks && puzzle.usual_towers() && !names_engine(options);
  return prunes ? std::optional(Coverage::halfway) : std::nullopt;
}

/// Those that give all that is asked for, whatever their reach.
std::vector<Run> able_runs(const Puzzle& puzzle, const SearchOptions& options, Engines engines) {
  std::vector<Run> runs = all_runs(puzzle, options, options.effort, engines);
  std::erase_if(runs, [&](const Run& run) {
    const Engine& engine = *run.engine;
    const bool wrong_end = options.need_layers && engine.has(starts_at_goal);
    return (names_engine(options) ? engine.name != options.engine : wrong_end) ||
           !engine.has(abilities_wanted(options)) ||
           (is_saved_or_shared(options) && run.coverage == Coverage::meet) ||
           coverage_wanted(engine, puzzle, options).value_or(run.coverage) != run.coverage;
  });
  return runs;
}

/// Why no amount of memory would help the run, if that is so.
std::optional<Explanation> size_limit(const Run& run, const Puzzle& puzzle,
                                      const SearchOptions& options, bool leads) {
  if (const int most = run.engine->most_disks[puzzle.pegs() - 3]; puzzle.disks() > most) {
    return fmt::format("the {} search takes at most {} on {} pegs, not {}", run.engine->name,
                       counted(most, "disk"), puzzle.pegs(), with_commas(puzzle.disks()));
  }
  return run.engine->size_limit(request_for(run, puzzle, options, {}, leads));
}

std::vector<Run> seconds_for(const Run& lead, const Puzzle& puzzle, const SearchOptions& options,
                             Engines engines) {
  // Puzzles between other positions than towers come in their thousands.
  const double cheap = puzzle.between_towers() || wants_farthest(options) ? 1 : slight_cost;
  const bool asked = options.engine == "both" || puzzle.disks() <= options.both_to;
  // A meeting may be checked in any way. Any other coverage that is asked for holds for both.
  const auto coverage = options.coverage == Coverage::meet ? std::nullopt : options.coverage;
  const bool layers_only = coverage && options.need_layers && options.engine != "both";
  std::vector<Run> runs = all_runs(puzzle, options, Effort::deep, engines);
  std::erase_if(runs, [&](const Run& run) {
    return (run.cost > cheap && !asked) || coverage.value_or(run.coverage) != run.coverage ||
           (layers_only && !run.engine->has(gives_layers)) ||
           size_limit(run, puzzle, options, false);
  });
  // The best check finds the layers or the farthest positions too.
  std::stable_partition(runs.begin(), runs.end(), [&](const Run& run) {
    const bool same_end = !run.engine->has(starts_at_goal) || puzzle.usual_towers();
    return run.coverage == lead.coverage &&
           (options.need_layers ? run.engine->has(gives_layers)
                                : wants_farthest(options) && same_end);
  });
  keep_first_of_each_engine(runs);
  return runs;
}

}  // namespace

std::vector<Run> leads_for(const Puzzle& puzzle, const SearchOptions& options, Engines engines) {
  std::vector<Run> runs = able_runs(puzzle, options, engines);
  std::erase_if(runs, [&](const Run& run) { return size_limit(run, puzzle, options, true); });
  // Two positions may be close together however many disks they have. Two towers never are.
  std::optional<Run> capped;
  for (const Run& run : runs) {
    if (run.coverage == Coverage::meet && run.engine->has(meets_early) &&
        !puzzle.between_towers()) {
      capped = {run.engine, run.coverage, slight_cost, run.reach, true};
    }
  }
  std::erase_if(runs, [&](const Run& run) { return puzzle.disks() > run.reach; });
  keep_first_of_each_engine(runs);
  if (capped &&
      (runs.empty() || (runs[0].cost > capped->cost && runs[0].engine != capped->engine))) {
    runs.insert(runs.begin(), *capped);
  }
  return runs;
}

Plan plan_for(const Puzzle& puzzle, const SearchOptions& options, Engines engines) {
  require_suitable(puzzle, options, engines);
  Plan plan{.leads = leads_for(puzzle, options, engines)};
  if (plan.leads.empty()) {
    const std::vector<Run> able = able_runs(puzzle, options, engines);
    if (able.empty()) {
      throw unserved(options, engines);
    }
    const auto tallest = std::ranges::max(able, {}, &Run::reach);
    if (const std::optional<Explanation> limit = size_limit(tallest, puzzle, options, true)) {
      throw LimitError(*limit);
    }
    throw BeyondEffort();
  }
  if (!names_engine(options) && !is_saved_or_shared(options)) {
    plan.seconds = seconds_for(plan.leads.front(), puzzle, options, engines);
  }
  if (options.engine == "both" && plan.seconds.size() < 2) {
    throw LimitError("only one engine takes this puzzle", "try " + setting("engine", "auto"));
  }
  return plan;
}

int disks_within(const Puzzle& puzzle, const SearchOptions& options) {
  int most = -1;
  for (const Run& run : able_runs(puzzle, options, all_engines())) {
    most = std::max(most, run.reach);
  }
  return most;
}

SearchRequest request_for(const Run& run, const Puzzle& puzzle, const SearchOptions& options,
                          const Resources& resources, bool leads) {
  SearchRequest request(puzzle, options);
  request.coverage = run.coverage;
  // On one thread a capped run holds the same bytes on every machine, so it ends in the same way.
  request.threads = run.capped ? 1 : resources.threads;
  request.memory_budget = std::min(resources.memory_left(), run.capped ? capped_bytes : UINT64_MAX);
  request.count_farthest = wants_farthest(options) && run.coverage == Coverage::complete;
  if (!leads) {
    request.give_route = request.give_farthest = request.give_guide = false;
    request.give_distances = false;
  }
  if (run.coverage == Coverage::halfway) {
    request.known_length = frame_stewart(puzzle.pegs(), puzzle.disks()).to_uint64();
  }
  return request;
}

double cost_of(const Run& run, const SearchResult& result) {
  const double share = run.capped ? static_cast<double>(result.peak_memory) / capped_bytes : 1;
  return std::max(run.cost * share, least_cost);
}

}  // namespace hanoi
