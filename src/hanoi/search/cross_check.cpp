#include "hanoi/search/cross_check.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "hanoi/core/encoder.hpp"
#include "hanoi/formula/formula.hpp"

namespace hanoi {
namespace {

void compare(const Puzzle& puzzle, const SearchResult& one, const SearchResult& other) {
  const auto require_same = [&](std::string_view what, const std::optional<Count>& ours,
                                const std::optional<Count>& theirs) {
    if (ours && theirs && ours != theirs) {
      throw InternalError(fmt::format(
          "the searches disagree on {} for {} disks on {} pegs: {} {}, {} {}", what, puzzle.disks(),
          puzzle.pegs(), one.engine, ours->to_string(), other.engine, theirs->to_string()));
    }
  };
  require_same("the moves", one.moves, other.moves);
  require_same("the routes", one.routes, other.routes);
  if (one.other_end != other.other_end || one.coverage != other.coverage) {
    return;
  }
  require_same("the farthest depth", one.farthest, other.farthest);
  require_same("the positions at the farthest depth", one.farthest_count, other.farthest_count);
  if (one.layers.empty() || other.layers.empty()) {
    return;
  }
  require_same("the number of layers", one.layers.size(), other.layers.size());
  const auto [ours, theirs] = std::ranges::mismatch(one.layers, other.layers);
  if (ours != one.layers.end()) {
    require_same(fmt::format("the size of layer {}", ours - one.layers.begin()), *ours, *theirs);
  }
}

/// Every position can be reached from every other.
void require_all_positions(const Puzzle& puzzle, const SearchResult& result) {
  if (result.coverage != Coverage::complete || result.layers.empty()) {
    return;
  }
  if (const auto all = Encoder(puzzle.pegs(), puzzle.disks()).size(); result.positions != all) {
    throw InternalError(fmt::format("the complete {} search visited {} positions, not all {}",
                                    result.engine, result.positions, all));
  }
}

/// Frame-Stewart's plan is a legal route, so no minimum is above it; where it is proved shortest,
/// none is below it either.
bool is_below_frame_stewart(const Puzzle& puzzle, const SearchResult& result) {
  const Count formula = frame_stewart(puzzle.pegs(), puzzle.disks());
  const bool proved = formula_evidence(puzzle.pegs(), puzzle.disks()) == Evidence::proved_formula;
  if (result.moves > formula || (proved && result.moves < formula)) {
    throw InternalError(fmt::format(
        "the {} search gives {} moves for {} disks on {} pegs, but {} {}", result.engine,
        result.moves.to_string(), puzzle.disks(), puzzle.pegs(),
        proved ? "the proved minimum is" : "Frame-Stewart needs only", formula.to_string()));
  }
  return result.moves < formula;
}

}  // namespace

bool cross_check(const Puzzle& puzzle, std::span<const SearchResult> results) {
  for (std::size_t later = 0; later < results.size(); ++later) {
    for (const SearchResult& earlier : results.first(later)) {
      compare(puzzle, earlier, results[later]);
    }
    require_all_positions(puzzle, results[later]);
  }
  return puzzle.usual_towers() && is_below_frame_stewart(puzzle, results.front());
}

Evidence evidence_among(std::span<const SearchResult> results,
                        const std::function<bool(const SearchResult&)>& has_it) {
  return std::ranges::count_if(results, has_it) > 1
             ? Evidence::both_searches
             : Evidence::search_by(std::ranges::find_if(results, has_it)->engine);
}

}  // namespace hanoi
