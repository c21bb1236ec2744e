// How large a search is expected to be, and so how large its table is and how its work is split.
// These figures steer only the cost: no move, route or count of routes depends on them.
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "hanoi/engines/forward/forward.hpp"
#include "hanoi/engines/forward/searches.hpp"

namespace hanoi::forward {
namespace {

/// Bytes, by what holds them.
struct Needs {
  /// Layers and messages, which the ranks share out.
  double sweep;
  /// The log and the walk back.
  double routes = 0;
  /// What every rank holds whole.
  double each_rank = 0;
};

/// A geometric curve, fitted to measured peaks.
struct Curve {
  int disks;
  double bytes;
  double growth_a_disk;
  /// What routes add, as a share of the rest.
  double routes;

  double at(int other_disks) const { return bytes * std::pow(growth_a_disk, other_disks - disks); }
};

/// For four to eight pegs. A halfway search goes as far as its depth takes it, so its curve is for
/// the whole. A complete one meets every page, so its curve is for one page.
constexpr std::array<Curve, 5> halfway_curves{{{21, 450e6, 3.15, 0.5},
                                               {19, 560e6, 2.85, 0.9},
                                               {17, 600e6, 3.9, 0.5},
                                               {15, 220e6, 3.5, 0.9},
                                               {14, 260e6, 4.0, 1.0}}};
constexpr std::array<Curve, 5> complete_curves{{{16, 1450, 0.86, 0.6},
                                                {14, 1150, 0.92, 0.9},
                                                {12, 5000, 0.97, 0.8},
                                                {11, 2900, 0.97, 1.0},
                                                {11, 7500, 0.97, 1.0}}};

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

/// Between two measured runs it follows the line through them, and outside them the usual growth.
double pruned_bytes(int pegs, int disks, int table_disks) {
  constexpr double growth_a_disk = 3.5;
  constexpr double saving_a_table_disk = 1.75;
  const auto scaled = [&](const PrunedRun& run) {
    return 1e6 * run.megabytes * std::pow(saving_a_table_disk, run.table_disks - table_disks);
  };
  const PrunedRun* below = nullptr;
  const PrunedRun* above = nullptr;
  for (const PrunedRun& run : pruned_runs) {
    if (run.pegs == pegs && above == nullptr) {
      (run.disks < disks ? below : above) = &run;
    }
  }
  if (below == nullptr || above == nullptr) {
    const PrunedRun& nearest = below != nullptr ? *below : *above;
    return scaled(nearest) * std::pow(growth_a_disk, disks - nearest.disks);
  }
  const double way = static_cast<double>(disks - below->disks) / (above->disks - below->disks);
  return scaled(*below) * std::pow(scaled(*above) / scaled(*below), way);
}

/// The share of all moves between pegs that the rules allow.
double density_of(const Puzzle& puzzle) {
  return static_cast<double>(puzzle.rules().arcs(puzzle.pegs()).size()) /
         (puzzle.pegs() * (puzzle.pegs() - 1));
}

/// Three pegs have thin layers but very many, so the lists with an entry for each depth dominate.
double three_peg_lists(const SearchRequest& request, int disks) {
  const Puzzle& puzzle = request.puzzle;
  // Each disk multiplies the layers by this: for three to six arcs, and for a row.
  constexpr std::array growth_by_arcs{2.73, 2.56, 2.34, 2.0};
  const double growth = puzzle.rules().two_way() && !puzzle.rules().usual()
                            ? 3
                            : growth_by_arcs.at(puzzle.rules().arcs(puzzle.pegs()).size() - 3);
  const double layers = std::pow(growth, disks);
  const double route_length = puzzle.between_towers() ? layers : 0.4 * layers;
  return 16 * layers + (request.wants_routes() ? 40 * route_length : 0);
}

Needs one_way_needs(const SearchRequest& request) {
  const Puzzle& puzzle = request.puzzle;
  const double positions = std::pow(puzzle.pegs(), puzzle.disks());
  // The more moves there are, the fewer and the wider are the layers.
  const double layer_bytes =
      puzzle.pegs() == 3 ? 0 : 5 * std::pow(density_of(puzzle), 4.7 / (puzzle.pegs() - 3));
  return {.sweep = 0,
          .each_rank = positions * (0.125 + layer_bytes + (request.wants_routes() ? 4 : 0)) +
                       (puzzle.pegs() == 3 ? three_peg_lists(request, puzzle.disks()) : 0)};
}

Needs sweep_needs(const SearchRequest& request, int table_disks) {
  const bool routes = request.wants_routes();
  const Space space(request);
  if (space.pegs() == 3) {
    const auto message_bytes = static_cast<double>(space.geometry().message_bytes());
    return {.sweep = request.puzzle.rules().usual() ? std::ldexp(1.0, space.disks()) : 0,
            .routes = routes ? space.count_pages() * message_bytes : 0,
            .each_rank = three_peg_lists(request, space.disks())};
  }
  const int disks = request.puzzle.disks();
  const Curve& curve = (space.halfway() ? halfway_curves : complete_curves)[space.pegs() - 4];
  const double usual = curve.at(disks) * (space.halfway() ? 1 : space.count_pages());
  // Fewer moves make more and thinner layers, which does nothing for the log.
  Needs needs{.sweep = usual * std::pow(density_of(request.puzzle), 1.5),
              .routes = routes ? usual * curve.routes : 0};
  if (table_disks > 0) {
    // Without the log, a pruned search is a little over half its size.
    needs.sweep = std::min(needs.sweep, 0.6 * pruned_bytes(space.pegs(), disks, table_disks));
    needs.routes = routes ? needs.sweep * 0.4 / 0.6 : 0;
    needs.each_rank = MiddleTable::bytes_for(space.pegs(), table_disks) +
                      MiddleTable::bytes_for(space.pegs(), run_table_disks(space, table_disks));
  }
  return needs;
}

/// Where two sides will meet cannot be known beforehand, so this is only for ends that are far
/// apart.
Needs meeting_needs(SearchRequest request) {
  request.coverage = Coverage::complete;
  const Puzzle& puzzle = request.puzzle;
  const Needs needs = sweep_needs(request, 0);
  // The share of a complete search falls with each disk, and faster with more pegs and more moves.
  const double fall_a_disk = std::clamp(0.85 - 0.1 * (puzzle.pegs() - 4), 0.58, 1.0);
  const double share = std::pow(fall_a_disk, puzzle.disks() * std::sqrt(density_of(puzzle)));
  return {needs.sweep * share, needs.routes * share, needs.each_rank * share};
}

Needs needs_of(const SearchRequest& request, int table_disks) {
  if (!request.puzzle.rules().two_way()) {
    return one_way_needs(request);
  }
  return request.coverage == Coverage::meet ? meeting_needs(request)
                                            : sweep_needs(request, table_disks);
}

Needs filling_needs(const SearchRequest& request, int table_disks) {
  const int pegs = request.puzzle.pegs();
  Needs needs = needs_of({Puzzle::classic(pegs, table_disks), {.count_routes = false}}, 0);
  needs.each_rank = MiddleTable::bytes_for(pegs, table_disks);
  return needs;
}

WorkSplit split_for(const Needs& needs, const SearchRequest& request) {
  const double sweep = needs.sweep / static_cast<double>(Ranks(request.exchange).count());
  // Each thread has two blocks part full for each shard. Keep those to a quarter of the whole.
  const double lists = sweep / (8 * block_bytes);
  const double threads =
      std::clamp(std::sqrt(lists) / 2, 1.0, static_cast<double>(*request.threads));
  // A shard of a few megabytes has few enough messages to sort them in the cache.
  const double shards = std::clamp(std::min(sweep / 2e6, lists / threads), 1.0, 4096.0);
  return {.shards_a_rank = static_cast<std::size_t>(shards),
          .threads = static_cast<std::size_t>(std::min(threads, shards))};
}

double bytes_for(const Needs& needs, const SearchRequest& request) {
  const Ranks ranks(request.exchange);
  const WorkSplit split = split_for(needs, request);
  const std::size_t blocks = 10 + split.threads * (2 * split.shards_a_rank + ranks.count());
  return (needs.sweep + needs.routes) / static_cast<double>(ranks.count()) + needs.each_rank +
         static_cast<double>(blocks * block_bytes + ranks.delivery_bytes());
}

/// Of one rank.
double peak_bytes(const SearchRequest& request, int table_disks) {
  const double search = bytes_for(needs_of(request, table_disks), request);
  // The filling has freed all but its table before the search begins.
  return table_disks == 0
             ? search
             : std::max(search, bytes_for(filling_needs(request, table_disks), request));
}

/// In no particular unit: a sweep takes time in step with its size.
double time_for(const SearchRequest& request, int table_disks) {
  // On seven and eight pegs a filling has far more work for each byte than a search has.
  const double filling_weight = request.puzzle.pegs() < 7 ? 0.6 : 3;
  return filling_weight * filling_needs(request, table_disks).sweep +
         needs_of(request, table_disks).sweep;
}

/// The quickest table of those that fit even if the estimate is half the truth; or else the one
/// with which the search is smallest. So a larger budget never picks a table that is a risk.
int choose_table_disks(SearchRequest request, int most_disks) {
  // The choice must not depend on the threads or the ranks.
  request.threads = 1;
  request.exchange = nullptr;
  const auto cost = [&](int disks) {
    const double bytes = peak_bytes(request, disks);
    const bool safe = 2 * bytes <= static_cast<double>(*request.memory_budget);
    return std::pair(!safe, safe ? time_for(request, disks) : bytes);
  };
  int best = most_disks;
  // With no more disks than a cell, a table would know nothing.
  for (int disks = Geometry{request.puzzle.pegs()}.cell_disks + 1; disks < most_disks; ++disks) {
    best = cost(disks) < cost(best) ? disks : best;
  }
  return best;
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

WorkSplit split_search(const SearchRequest& request, const Pruning& pruning) {
  Needs needs = needs_of(request, pruning.table_disks);
  if (request.coverage == Coverage::meet) {
    // It may be tried with far less than it is expected to need.
    needs.sweep = std::min(needs.sweep, static_cast<double>(*request.memory_budget) / 8);
  }
  return split_for(needs, request);
}

WorkSplit split_filling(const SearchRequest& request, int table_disks) {
  return split_for(filling_needs(request, table_disks), request);
}

std::optional<Explanation> size_limit(const SearchRequest& request) {
  // Only five and six pegs meet this before they meet the limit of all searches.
  const Space space(request);
  const Geometry& size = space.geometry();
  const int bits = space.rules().two_way() ? space.key_disks() * size.digit_bits + size.pair_bits
                                           : space.disks() * size.digit_bits;
  if (bits <= 64) {
    return std::nullopt;
  }
  return fmt::format("the forward search cannot address {} disks on {} pegs; try fewer disks",
                     space.puzzle_disks(), space.pegs());
}

std::uint64_t estimate_memory(const SearchRequest& request) {
  return static_cast<std::uint64_t>(
      std::min(peak_bytes(request, choose_pruning(request).table_disks), 1e19));
}

}  // namespace hanoi::forward
