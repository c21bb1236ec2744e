#include "hanoi/search/suitability.hpp"

#include "hanoi/core/errors.hpp"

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
  if (options.give_farthest &&
      options.coverage.value_or(Coverage::complete) != Coverage::complete) {
    throw InputError("only a complete search finds the farthest positions", try_complete);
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
  if (options.checkpoint || options.exchange != nullptr) {
    throw InputError("a search from both ends has no checkpoints or ranks", try_complete);
  }
}

void require_suitable_engine(const Puzzle& puzzle, const SearchOptions& options) {
  const Explanation try_forward = "try " + setting("engine", "forward");
  if (options.engine == EngineChoice::backward) {
    if (options.give_route || options.give_guide) {
      throw InputError("only the forward search gives a route", try_forward);
    }
    if (options.give_farthest) {
      throw InputError("only the forward search finds the farthest positions", try_forward);
    }
    if (options.coverage == Coverage::meet) {
      throw InputError("only the forward search goes from both ends", try_forward);
    }
  }
  if (!options.checkpoint && options.exchange == nullptr) {
    return;
  }
  if (!puzzle.rules().two_way()) {
    throw InputError("a search under one-way rules has no checkpoints or ranks");
  }
  if (options.engine == EngineChoice::backward || options.engine == EngineChoice::both) {
    throw InputError("only the forward search has checkpoints and ranks", try_forward);
  }
}

}  // namespace

void require_suitable(const Puzzle& puzzle, const SearchOptions& options) {
  require_suitable_coverage(puzzle, options);
  require_suitable_engine(puzzle, options);
  if (options.bound_disks && *options.bound_disks < 0) {
    throw InputError(setting("bound_disks") + " must not be negative");
  }
}

}  // namespace hanoi
