#include "hanoi/forward/sweep/work_split.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>

#include "hanoi/forward/page/space.hpp"
#include "hanoi/forward/sweep/block_pool.hpp"
#include "hanoi/forward/sweep/ranks.hpp"

namespace hanoi::forward {
namespace {

/// Bytes, by what holds them.
struct Needs {
  /// Layers and messages, which the ranks share out.
  double sweep;
  /// The log and the walk back.
  double routes;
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

/// The number of canonical keys: each disk joins a peg in use, or the first spare peg not yet used.
double count_pages(const Space& space) {
  const int spares = static_cast<int>(space.spare_pegs().size());
  std::array<double, most_pegs + 1> by_spares_used{1};
  for (int disk = 0; disk < space.key_disks(); ++disk) {
    for (int used = spares; used >= 0; --used) {
      by_spares_used[used] *= space.pegs() - spares + used;
      by_spares_used[used] += used > 0 ? by_spares_used[used - 1] : 0;
    }
  }
  return std::accumulate(by_spares_used.begin(), by_spares_used.end(), 0.0);
}

/// Three pegs have thin layers but very many, so the lists with an entry for each depth dominate.
Needs three_peg_needs(const SearchRequest& request, const Space& space, bool routes) {
  const double layers = std::ldexp(1.0, space.disks());
  const double route_length = request.puzzle.between_towers() ? layers : 0.4 * layers;
  return {.sweep = layers,
          .routes = count_pages(space) * static_cast<double>(space.geometry().message_bytes()),
          .each_rank = 16 * layers + (routes ? 40 * route_length : 0)};
}

Needs needs_of(const SearchRequest& request, bool routes) {
  const Space space(request);
  if (space.pegs() == 3) {
    return three_peg_needs(request, space, routes);
  }
  const Curve& curve = (space.halfway() ? halfway_curves : complete_curves)[space.pegs() - 4];
  const double sweep =
      curve.at(request.puzzle.disks()) * (space.halfway() ? 1 : count_pages(space));
  return {.sweep = sweep, .routes = sweep * curve.routes};
}

}  // namespace

WorkSplit split_work(const SearchRequest& request) {
  const bool routes = request.count_routes || request.give_route;
  const Needs needs = needs_of(request, routes);
  const Ranks all(request.exchange);
  const auto ranks = static_cast<double>(all.count());
  const double sweep = needs.sweep / ranks;

  // Each thread has two blocks part full for each shard. Keep those to a quarter of the whole.
  const double lists = sweep / (8 * block_bytes);
  const double threads =
      std::clamp(std::sqrt(lists) / 2, 1.0, static_cast<double>(request.threads));
  // A shard of a few megabytes has few enough messages to sort them in the cache.
  const double shards = std::clamp(std::min(sweep / 2e6, lists / threads), 1.0, 4096.0);

  const double memory = sweep + (routes ? needs.routes / ranks : 0) + needs.each_rank +
                        block_bytes * (10 + threads * (2 * shards + ranks)) +
                        static_cast<double>(all.delivery_bytes());
  return {.shards_a_rank = static_cast<std::size_t>(shards),
          .threads = static_cast<std::size_t>(std::min(threads, shards)),
          .memory = static_cast<std::uint64_t>(std::min(memory, 1e19))};
}

}  // namespace hanoi::forward
