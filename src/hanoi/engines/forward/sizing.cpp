// How large a search is expected to be, and so how large its table is and how its work is split.
// These figures steer only the cost: no move, route or count of routes depends on them.
#include <fmt/format.h>

#include <cmath>

#include "hanoi/engines/forward/forward.hpp"
#include "hanoi/engines/forward/searches.hpp"

namespace hanoi::forward {
namespace {

/// A geometric curve, fitted to measured peaks without routes.
struct Curve {
  int disks;
  double bytes;
  double growth_a_disk;
};

/// For four to eight pegs. A halfway search goes as far as its depth takes it, so its curve is for
/// the whole. A complete one meets every page, so its curve is for one page.
constexpr std::array<Curve, 5> halfway_curves{
    {{21, 450e6, 3.15}, {19, 560e6, 2.85}, {17, 600e6, 3.9}, {15, 220e6, 3.5}, {14, 260e6, 4.0}}};
constexpr std::array<Curve, 5> complete_curves{
    {{16, 1450, 0.86}, {14, 1150, 0.92}, {12, 5000, 0.97}, {11, 2900, 0.97}, {11, 7500, 0.97}}};

/// Of a halfway search with routes, this share is not the log.
constexpr double share_without_log = 0.6;

/// The measured peak of a pruned search with routes, without its table.
struct PrunedRun {
  int pegs;
  int disks;
  int table_disks;
  double megabytes;
};

/// No curve fits these: a search is small where Frame-Stewart's plan has few choices, and jumps at
/// the next disk. They rise in pegs, and then in disks.
// clang-format off
constexpr auto pruned_runs = std::to_array<PrunedRun>({
    {4, 18, 13, 1.5}, {4, 19, 13, 7}, {4, 20, 14, 9}, {4, 21, 14, 25}, {4, 22, 16, 45},
    {4, 23, 16, 300}, {4, 24, 17, 670}, {4, 25, 18, 1410}, {4, 26, 19, 2620}, {4, 27, 19, 9190},
    {4, 28, 20, 14630},
    {5, 17, 11, 6}, {5, 19, 12, 14}, {5, 20, 12, 31}, {5, 21, 13, 135}, {5, 22, 14, 430},
    {5, 23, 15, 1280}, {5, 24, 16, 3490}, {5, 25, 17, 8800},
    {6, 15, 10, 0.7}, {6, 16, 10, 12}, {6, 17, 11, 50}, {6, 18, 12, 185}, {6, 19, 13, 610},
    {6, 20, 13, 2220}, {6, 21, 14, 5240}, {6, 22, 15, 10750},
    {7, 12, 8, 8}, {7, 14, 9, 27}, {7, 16, 10, 67}, {7, 18, 11, 225}, {7, 20, 12, 1200},
    {7, 21, 13, 330},
    {8, 11, 7, 5}, {8, 12, 8, 29}, {8, 14, 9, 270}, {8, 16, 11, 1460}});
// clang-format on

/// Scaled from the last measured run with no more disks, or else from the first.
double pruned_bytes(int pegs, int disks, int table_disks) {
  constexpr double growth_a_disk = 3.5;
  constexpr double saving_a_table_disk = 1.75;
  double bytes = 0;
  for (const PrunedRun& run : pruned_runs) {
    if (run.pegs == pegs && (run.disks <= disks || bytes == 0)) {
      bytes = 1e6 * run.megabytes * std::pow(growth_a_disk, disks - run.disks) *
              std::pow(saving_a_table_disk, run.table_disks - table_disks);
    }
  }
  return bytes;
}

/// The share of all moves between pegs that the rules allow.
double density_of(const Puzzle& puzzle) {
  return static_cast<double>(puzzle.rules().arcs(puzzle.pegs()).size()) /
         (puzzle.pegs() * (puzzle.pegs() - 1));
}

/// The layers and messages of all ranks together, under two-way rules.
double sweep_bytes(const SearchRequest& request, int table_disks) {
  const Space space(request);
  const int disks = request.puzzle.disks();
  if (space.pegs() == 3) {
    return space.rules().usual() ? std::ldexp(1.0, space.disks()) : 0;
  }
  const Curve& curve = (space.halfway() ? halfway_curves : complete_curves)[space.pegs() - 4];
  // Fewer moves make more and thinner layers.
  const double bytes = curve.bytes * std::pow(curve.growth_a_disk, disks - curve.disks) *
                       (space.halfway() ? 1 : space.count_pages()) *
                       std::pow(density_of(request.puzzle), 1.5);
  return table_disks == 0
             ? bytes
             : std::min(bytes, share_without_log * pruned_bytes(space.pegs(), disks, table_disks));
}

double filling_bytes(const SearchRequest& request, int table_disks) {
  return table_disks == 0 ? 0 : sweep_bytes(Puzzle::classic(request.puzzle.pegs(), table_disks), 0);
}

/// The filling has freed all but its table before the search begins. The log of a complete search
/// is left out, since it ends at the goal, which may be near.
double peak_bytes(const SearchRequest& request, int table_disks) {
  const Space space(request);
  const double share = space.halfway() && request.wants_routes() ? share_without_log : 1;
  return std::max(sweep_bytes(request, table_disks) / share, filling_bytes(request, table_disks)) +
         MiddleTable::bytes_for(space.pegs(), table_disks);
}

WorkSplit split_for(double bytes, const Context& context) {
  const double sweep = bytes / static_cast<double>(context.ranks.count());
  // Each thread has two blocks part full for each shard. Keep those to a quarter of the whole.
  const double lists = sweep / (8 * block_bytes);
  const double threads =
      std::clamp(std::sqrt(lists) / 2, 1.0, static_cast<double>(*context.request.threads));
  // A shard of a few megabytes has few enough messages to sort them in the cache.
  const double shards = std::clamp(std::min(sweep / 2e6, lists / threads), 1.0, 4096.0);
  return context.probe.split.value_or(
      WorkSplit{.shards_a_rank = static_cast<std::size_t>(shards),
                .threads = static_cast<std::size_t>(std::min(threads, shards))});
}

/// The quickest table of those that fit even if the estimate is half the truth; or else the one
/// with which the search is smallest. So a larger budget never picks a table that is a risk.
int choose_table_disks(const SearchRequest& request, int most_disks) {
  // Time follows size, but on seven and eight pegs a filling has far more work for each byte.
  const double filling_weight = request.puzzle.pegs() < 7 ? 0.6 : 3;
  const auto cost = [&](int disks) {
    const double bytes = peak_bytes(request, disks);
    const double time =
        filling_weight * filling_bytes(request, disks) + sweep_bytes(request, disks);
    const bool safe = 2 * bytes <= static_cast<double>(*request.memory_budget);
    return std::pair(!safe, safe ? time : bytes);
  };
  int best = most_disks;
  // With no more disks than a cell, a table would know nothing.
  for (int disks = Geometry{request.puzzle.pegs()}.cell_disks + 1; disks < most_disks; ++disks) {
    best = cost(disks) < cost(best) ? disks : best;
  }
  return best;
}

/// Estimates have been at most twice the truth, and are taken further down for sparse rules.
double least_sweep_bytes(const SearchRequest& request) {
  const int chosen = choose_pruning(request).table_disks;
  double least = peak_bytes(request, chosen);
  // A checkpoint may bring any table, and the estimate for a small one is not to be trusted.
  if (request.checkpoint || chosen > 0) {
    const int first = request.checkpoint || !request.bound_disks ? 1 : chosen;
    for (int disks = first; disks <= most_table_disks(Space(request)); ++disks) {
      least = std::min(least, peak_bytes(request, disks));
    }
  }
  return least / 4 * density_of(request.puzzle) /
         static_cast<double>(Ranks(request.exchange).count());
}

}  // namespace

Pruning choose_pruning(const SearchRequest& request) {
  const int most_disks = most_table_disks(Space(request));
  if (most_disks == 0 || !request.known_length || request.need_layers) {
    return {};
  }
  return {request.bound_disks ? std::clamp(*request.bound_disks, 0, most_disks)
                              : choose_table_disks(request, most_disks),
          *request.known_length};
}

WorkSplit split_search(const Context& context, int table_disks) {
  const SearchRequest& request = context.request;
  double bytes = sweep_bytes(request, table_disks);
  if (request.coverage == Coverage::meet) {
    // Its share of a complete search falls with each disk, and faster with more pegs and more
    // moves. It may be tried with far less than even that.
    const Puzzle& puzzle = request.puzzle;
    const double fall_a_disk = std::max(0.85 - 0.1 * (puzzle.pegs() - 4), 0.58);
    bytes = std::min(bytes * std::pow(fall_a_disk, puzzle.disks() * std::sqrt(density_of(puzzle))),
                     static_cast<double>(*request.memory_budget) / 8);
  }
  return split_for(bytes, context);
}

WorkSplit split_filling(const Context& context, int table_disks) {
  return split_for(filling_bytes(context.request, table_disks), context);
}

std::optional<Explanation> size_limit(const SearchRequest& request) {
  const Space space(request);
  if (keeps_distances(request) && (request.checkpoint || request.exchange != nullptr ||
                                   std::pow(space.pegs(), space.disks()) > 0x1p32)) {
    return "a forward search's table takes at most 4,294,967,296 positions, and no checkpoint or "
           "ranks";
  }
  // Only five and six pegs meet this before they meet the limit of all searches.
  const Geometry& size = space.geometry();
  const int bits = space.rules().two_way() ? space.key_disks() * size.digit_bits + size.pair_bits
                                           : space.disks() * size.digit_bits;
  if (bits <= 64) {
    return std::nullopt;
  }
  return fmt::format("the forward search cannot address {} disks on {} pegs; try fewer disks",
                     request.puzzle.disks(), space.pegs());
}

std::uint64_t least_memory(const SearchRequest& request) {
  const Space space(request);
  const double positions = std::pow(space.pegs(), space.disks());
  double bytes = keeps_distances(request) ? 2 * positions : 0;
  if (!space.rules().two_way()) {
    bytes += positions / 8 + (request.wants_routes() ? 4 * positions : 0);
  } else if (request.coverage != Coverage::meet) {
    // Three pegs have two lists of layers, each for half the longest distance or more.
    bytes += space.pegs() > 3 ? least_sweep_bytes(request)
                              : 8 * std::pow(space.rules().usual() ? 2 : 3, space.disks());
  }
  return whole_bytes(bytes);
}

}  // namespace hanoi::forward
