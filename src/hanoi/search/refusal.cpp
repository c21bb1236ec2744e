#include "hanoi/search/refusal.hpp"

#include <fmt/format.h>

#include <array>
#include <cstdint>
#include <string_view>

namespace hanoi {
namespace {

std::string size_text(std::uint64_t bytes) {
  if (bytes < 1024) {
    return counted(bytes, "byte");
  }
  std::string_view prefixes = "KMGTPE";
  double size = static_cast<double>(bytes) / 1024;
  for (; size >= 1024; size /= 1024) {
    prefixes.remove_prefix(1);
  }
  return fmt::format("{:.{}f} {}iB", size, size < 100 ? 1 : 0, prefixes.front());
}

/// Each leaves a choice to the policy, or asks for less.
struct Alternative {
  Explanation settings;
  bool applies;
  void (*change)(SearchOptions& options);
};

/// The first change of settings with which the same puzzle may fit, if any.
Explanation settings_that_fit(const Puzzle& puzzle, const SearchOptions& options,
                              const Resources& resources) {
  const auto alternatives = std::to_array<Alternative>(
      {{setting("engine", "auto"), options.engine != "auto",
        [](SearchOptions& other) { other.engine = "auto"; }},
       {setting("coverage", "auto"), options.coverage.has_value(),
        [](SearchOptions& other) { other.coverage.reset(); }},
       {"leaving out " + setting("bound_disks"), options.bound_disks.has_value(),
        [](SearchOptions& other) { other.bound_disks.reset(); }},
       {"leaving out " + setting("profile_disks"), options.profile_disks.has_value(),
        [](SearchOptions& other) { other.profile_disks.reset(); }},
       {"leaving out " + setting("need_layers"), options.need_layers,
        [](SearchOptions& other) { other.need_layers = false; }},
       {setting("count_routes", "false"), options.count_routes && !options.give_guide,
        [](SearchOptions& other) { other.count_routes = false; }}});
  const auto lead_bytes = [&](const SearchOptions& with) {
    const std::vector<Run> leads = leads_for(puzzle, with);
    if (leads.empty()) {
      return UINT64_MAX;
    }
    const Run& run = leads[leads.size() > 1 && leads[0].capped ? 1 : 0];
    return run.engine->least_memory(request_for(run, puzzle, with, resources, true));
  };
  for (const auto& [settings, applies, change] : alternatives) {
    SearchOptions other = options;
    change(other);
    if (applies && lead_bytes(other) <= resources.memory_left() &&
        (options.engine == "both" || lead_bytes(other) < lead_bytes(options))) {
      return settings;
    }
  }
  return {};
}

}  // namespace

OverBudget refusal(const Run& run, const Puzzle& puzzle, const SearchOptions& options,
                   const Resources& resources, std::optional<std::uint64_t> least) {
  const std::string budget = size_text(resources.memory_budget);
  const std::string need = least ? fmt::format("needs at least {} of memory, and the budget is {}",
                                               size_text(*least + resources.memory_held), budget)
                                 : "ran out of memory, and the budget is " + budget;
  const Explanation settings = settings_that_fit(puzzle, options, resources);
  const bool shared = options.exchange != nullptr;
  return OverBudget(
      fmt::format("a {} search of {} on {} pegs by the {} engine {}{}",
                  run.coverage == Coverage::meet ? "meeting" : name_of(run.coverage),
                  counted(puzzle.disks(), "disk"), puzzle.pegs(), run.engine->name, need,
                  shared ? ", for each rank" : ""),
      one_of("try ", {settings, shared ? "more machines" : "", "fewer disks",
                      resources.budget_can_rise ? "a larger " + setting("memory_budget")
                                                : "a machine that allows more memory"}));
}

}  // namespace hanoi
