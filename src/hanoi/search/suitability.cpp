#include "hanoi/search/suitability.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace hanoi {
namespace {

void require_suitable_coverage(const Puzzle& puzzle, const SearchOptions& options) {
  const Explanation try_complete = "try " + setting("coverage", "complete");
  if (options.coverage == Coverage::halfway && !puzzle.usual_towers()) {
    throw InputError(
        puzzle.rules().usual()
            ? "a halfway search needs at least one disk, and towers on two different pegs"
            : "a halfway search needs every move to be allowed",
        try_complete);
  }
  if ((wants_farthest(options) || options.give_distances) &&
      options.coverage.value_or(Coverage::complete) != Coverage::complete) {
    throw InputError("only a complete search finds the farthest positions, or every distance",
                     try_complete);
  }
  if (options.coverage != Coverage::meet) {
    return;
  }
  if (!puzzle.rules().two_way()) {
    throw InputError("a search from both ends needs rules under which every move can be undone",
                     try_complete);
  }
  if (options.need_layers) {
    throw InputError("a search from both ends has no layers to list", try_complete);
  }
  if (is_saved_or_shared(options)) {
    throw InputError("a search from both ends has no checkpoints or ranks", try_complete);
  }
}

struct Want {
  Ability ability;
  bool wanted;
  std::string_view lacking;
};

std::array<Want, 5> wants_of(const SearchOptions& options) {
  return {{{gives_route, options.give_route || options.give_guide, "gives no route"},
           {gives_layers, options.need_layers, "has no layers"},
           {gives_farthest, wants_farthest(options), "does not list the farthest positions"},
           {gives_distances, options.give_distances, "does not keep distances"},
           {saves_and_shares, is_saved_or_shared(options), "has no checkpoints or ranks"}}};
}

void require_suitable_engine(const SearchOptions& options, Engines engines) {
  const Explanation try_auto = "try " + setting("engine", "auto");
  const auto engine = std::ranges::find(engines, options.engine, &Engine::name);
  if (engine == engines.end()) {
    throw InputError(fmt::format("there is no engine '{}'", options.engine), try_auto);
  }
  for (const auto& [ability, wanted, lacking] : wants_of(options)) {
    if (wanted && !engine->has(ability)) {
      throw InputError(fmt::format("the {} search {}", engine->name, lacking), try_auto);
    }
  }
  if (options.coverage && std::ranges::count(engine->ways, options.coverage, &Way::coverage) == 0) {
    throw InputError(fmt::format("the {} search has no ", engine->name) +
                         setting("coverage", std::string(name_of(*options.coverage))),
                     try_auto);
  }
}

}  // namespace

bool names_engine(const SearchOptions& options) {
  return options.engine != "auto" && options.engine != "both";
}

bool wants_farthest(const SearchOptions& options) {
  return options.count_farthest || options.give_farthest;
}

bool is_saved_or_shared(const SearchOptions& options) {
  return options.checkpoint || options.exchange != nullptr;
}

unsigned abilities_wanted(const SearchOptions& options) {
  unsigned abilities = 0;
  for (const Want& want : wants_of(options)) {
    abilities |= want.wanted ? want.ability : 0U;
  }
  return abilities;
}

void require_suitable(const Puzzle& puzzle, const SearchOptions& options, Engines engines) {
  if (puzzle.pegs() > max_search_pegs) {
    throw LimitError(
        fmt::format("a search takes at most {} pegs, not {}", max_search_pegs, puzzle.pegs()));
  }
  require_suitable_coverage(puzzle, options);
  if (names_engine(options)) {
    require_suitable_engine(options, engines);
  }
  if (is_saved_or_shared(options)) {
    if (!puzzle.rules().two_way()) {
      throw InputError("a search under one-way rules has no checkpoints or ranks");
    }
    if (options.engine == "both") {
      throw InputError("only one engine has checkpoints and ranks",
                       "try " + setting("engine", "auto"));
    }
  }
  if (std::min(options.bound_disks.value_or(0), options.profile_disks.value_or(0)) < 0) {
    throw InputError("a number of disks must not be negative");
  }
}

InputError unserved(const SearchOptions& options, Engines engines) {
  const auto engine = std::ranges::find(engines, options.engine, &Engine::name);
  if (engine == engines.end()) {
    return InputError("no engine gives all that is asked for about this puzzle");
  }
  return InputError(fmt::format("the {} search serves only {}", engine->name, engine->serves),
                    "try " + setting("engine", "auto"));
}

}  // namespace hanoi
