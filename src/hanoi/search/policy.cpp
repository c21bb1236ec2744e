#include "hanoi/search/policy.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "hanoi/core/distances.hpp"
#include "hanoi/formula/formula.hpp"
#include "hanoi/search/suitability.hpp"

namespace hanoi {
namespace {

/// With this many disks fewer than a quick search has, it takes some hundredths of a second.
constexpr int disks_below_quick = 4;
constexpr std::uint64_t glance_bytes = 16 << 20;

bool belongs_to(Family family, const Puzzle& puzzle) {
  switch (family) {
    case Family::towers:
      return puzzle.usual_towers();
    case Family::usual:
      return puzzle.rules().usual();
    case Family::two_way:
      return puzzle.rules().two_way();
    case Family::cycle:
      return std::ssize(puzzle.rules().arcs(puzzle.pegs())) == puzzle.pegs();
    case Family::any:
      break;
  }
  return true;
}

/// With no coverage given, the first way that suits is the quickest.
std::optional<Run> run_of(const Engine& engine, const Puzzle& puzzle,
                          std::optional<Coverage> coverage) {
  const std::size_t column = puzzle.pegs() - 3;
  for (const Way& way : engine.ways) {
    if (column < way.quick.size() && way.quick[column] > 0 &&
        coverage.value_or(way.coverage) == way.coverage && belongs_to(way.family, puzzle)) {
      return Run{&engine, way.coverage, way.quick[column], way.patient[column]};
    }
  }
  return std::nullopt;
}

int most_disks(const Run& run, int pegs, Effort effort) {
  if (effort == Effort::deep) {
    return run.engine->most_disks[pegs - 3];
  }
  return effort == Effort::quick ? run.quick : run.patient;
}

bool is_nearly_free(const Run& run, const Puzzle& puzzle) {
  return puzzle.disks() <= run.quick - disks_below_quick;
}

void sort_quickest_first(std::vector<Run>& runs) {
  std::ranges::stable_sort(runs, std::greater(),
                           [](const Run& run) { return std::pair(run.patient, run.quick); });
}

/// The coverage that the options call for from a lead, if they leave it no choice.
std::optional<Coverage> coverage_wanted(const Engine& engine, const Puzzle& puzzle,
                                        const SearchOptions& options) {
  if (options.coverage || options.give_farthest || options.give_distances) {
    return options.coverage.value_or(Coverage::complete);
  }
  if (options.need_layers || options.checkpoint || options.exchange != nullptr) {
    // A checkpoint resumes only with the coverage that made it, whether or not layers are wanted.
    const Effort effort =
        options.need_layers && !options.checkpoint ? Effort::patient : Effort::quick;
    const auto complete = run_of(engine, puzzle, Coverage::complete);
    const bool within = complete && puzzle.disks() <= most_disks(*complete, puzzle.pegs(), effort);
    return within || !puzzle.usual_towers() ? Coverage::complete : Coverage::halfway;
  }
  const bool prunes = options.bound_disks && puzzle.usual_towers() && !names_engine(options);
  return prunes ? std::optional(Coverage::halfway) : std::nullopt;
}

/// Whatever their reach. Where the puzzle is small, those that visit every position do.
std::vector<Run> leads_for(const Puzzle& puzzle, const SearchOptions& options, Engines engines,
                           bool small) {
  std::vector<Run> leads;
  for (const Engine& engine : engines) {
    const bool wrong_end = options.need_layers && engine.has(starts_at_goal);
    const bool allowed = names_engine(options) ? engine.name == options.engine : !wrong_end;
    const auto coverage = small && engine.has(gives_layers)
                              ? Coverage::complete
                              : coverage_wanted(engine, puzzle, options);
    if (const auto run = run_of(engine, puzzle, coverage);
        run && allowed && engine.has(abilities_wanted(options))) {
      leads.push_back(*run);
    }
  }
  sort_quickest_first(leads);
  if (small) {
    std::stable_partition(leads.begin(), leads.end(),
                          [](Run run) { return run.engine->has(gives_layers); });
  }
  return leads;
}

bool is_worth_a_second(Run run, const Puzzle& puzzle, const SearchOptions& options) {
  if (options.engine == "both" || puzzle.disks() <= options.both_to) {
    return true;
  }
  if (run.coverage == Coverage::halfway && options.bound_disks) {
    // With a poor table, it is at worst a complete search of one disk fewer.
    run.quick = run_of(*run.engine, puzzle, Coverage::complete).value_or(run).quick + 1;
  }
  // The numbers of towers go into tables and claims. Other puzzles come in their thousands.
  return puzzle.between_towers() ? puzzle.disks() <= run.quick : is_nearly_free(run, puzzle);
}

std::vector<Run> seconds_for(const Run& lead, const Puzzle& puzzle, const SearchOptions& options,
                             Engines engines, bool small) {
  std::vector<Run> seconds;
  const auto add = [&](std::optional<Coverage> coverage, unsigned abilities) {
    std::vector<Run> runs;
    for (const Engine& engine : engines) {
      const std::optional<Run> run = run_of(engine, puzzle, coverage);
      if (run && engine.has(abilities) && is_worth_a_second(*run, puzzle, options)) {
        runs.push_back(*run);
      }
    }
    sort_quickest_first(runs);
    seconds.insert(seconds.end(), runs.begin(), runs.end());
  };
  if (small || options.need_layers) {
    add(lead.coverage, gives_layers);
  }
  add(options.coverage, 0);
  // A meeting may be checked in any way. Any other coverage that is asked for holds for both.
  if (options.coverage == Coverage::meet) {
    add(std::nullopt, 0);
  }
  return seconds;
}

/// Drops the runs that no amount of memory would help. Gives the reason for the first of them.
std::optional<Explanation> drop_too_large(std::vector<Run>& runs, const Puzzle& puzzle,
                                          const SearchOptions& options) {
  std::optional<Explanation> first;
  std::erase_if(runs, [&](const Run& run) {
    const int most = most_disks(run, puzzle.pegs(), Effort::deep);
    const std::optional<Explanation> limit =
        puzzle.disks() > most
            ? fmt::format("the {} search takes at most {} on {} pegs, not {}", run.engine->name,
                          counted(most, "disk"), puzzle.pegs(), with_commas(puzzle.disks()))
            : run.engine->size_limit(request_for(run, puzzle, options, {}, true));
    first = first ? first : limit;
    return limit.has_value();
  });
  return first;
}

/// Two positions may be close together however many disks they have. Two towers never are.
std::optional<Run> glance_among(const std::vector<Run>& leads, const Puzzle& puzzle) {
  auto run = std::ranges::find_if(leads, [](Run each) { return each.engine->has(glances); });
  if (run == leads.end() || run->coverage != Coverage::meet || puzzle.between_towers() ||
      is_nearly_free(leads.front(), puzzle)) {
    return std::nullopt;
  }
  return Run{run->engine, run->coverage, run->quick, run->patient, true};
}

}  // namespace

Plan plan_for(const Puzzle& puzzle, const SearchOptions& options, Engines engines) {
  require_suitable(puzzle, options, engines);
  const bool small = options.coverage.value_or(Coverage::complete) == Coverage::complete &&
                     is_small(puzzle, engines);
  Plan plan{.leads = leads_for(puzzle, options, engines, small)};
  if (plan.leads.empty()) {
    throw unserved(options, engines);
  }
  const std::optional<Explanation> limit = drop_too_large(plan.leads, puzzle, options);
  const std::optional<Run> glance = glance_among(plan.leads, puzzle);
  std::erase_if(plan.leads, [&](const Run& run) {
    return puzzle.disks() > most_disks(run, puzzle.pegs(), options.effort);
  });
  if (glance && (plan.leads.empty() || plan.leads.front().engine != glance->engine)) {
    plan.leads.insert(plan.leads.begin(), *glance);
  }
  if (plan.leads.empty()) {
    throw LimitError(limit.value_or(beyond_effort));
  }
  if (names_engine(options) || options.checkpoint || options.exchange != nullptr) {
    return plan;
  }
  plan.seconds = seconds_for(plan.leads.front(), puzzle, options, engines, small);
  const std::optional<Explanation> second_limit = drop_too_large(plan.seconds, puzzle, options);
  const auto is_another = [&](const Run& run) { return run.engine != plan.leads.front().engine; };
  if (options.engine == "both" && std::ranges::none_of(plan.seconds, is_another)) {
    throw LimitError(second_limit.value_or("only one engine takes this puzzle"));
  }
  return plan;
}

SearchRequest request_for(const Run& run, const Puzzle& puzzle, const SearchOptions& options,
                          const Resources& resources, bool leads) {
  SearchRequest request(puzzle, options);
  request.coverage = run.coverage;
  request.threads = resources.threads;
  request.memory_budget = resources.memory_budget;
  if (!leads) {
    request.give_route = request.give_farthest = request.give_guide = false;
  }
  if (run.coverage == Coverage::halfway) {
    request.known_length = frame_stewart(puzzle.pegs(), puzzle.disks()).to_uint64();
  }
  if (run.glance) {
    // On one thread it holds the same bytes on every machine, so it ends in the same way.
    request.threads = 1;
    request.memory_budget = std::min(resources.memory_budget, glance_bytes);
  }
  if (options.distances && !run.engine->has(gives_distances)) {
    *request.memory_budget -= std::min(resources.memory_budget, options.distances->memory());
  }
  return request;
}

int disks_within(const Puzzle& puzzle, const SearchOptions& options) {
  int most = -1;
  for (const Run& run : leads_for(puzzle, options, all_engines(), false)) {
    most = std::max(most, most_disks(run, puzzle.pegs(), options.effort));
  }
  return most;
}

bool is_small(const Puzzle& puzzle, Engines engines) {
  const auto is_free = [&](const Engine& engine) {
    const auto run = run_of(engine, puzzle, Coverage::complete);
    return engine.has(gives_layers) && run && is_nearly_free(*run, puzzle);
  };
  return (puzzle.between_towers() || puzzle.disks() == 0) &&
         std::ranges::count_if(engines, is_free) > 1;
}

bool has_distances(int pegs, const Rules& rules) {
  const Position empty = Position::tower(pegs, 0, 0);
  const std::vector<Run> leads = leads_for({empty, empty, rules}, {}, all_engines(), false);
  return !leads.empty() && leads.front().engine->has(gives_distances) &&
         !leads.front().engine->has(gives_layers);
}

}  // namespace hanoi
