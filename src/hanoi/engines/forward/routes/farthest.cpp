// The positions of a complete search's last layer.
#include <set>

#include "hanoi/core/encoder.hpp"
#include "hanoi/engines/forward/searches.hpp"
#include "hanoi/engines/forward/sweep/page_reader.hpp"

namespace hanoi::forward {
namespace {

/// The lowest base-p numbers so far.
using Lowest = std::pmr::set<std::uint64_t>;

bool would_join(const Lowest& lowest, std::uint64_t number) {
  return lowest.size() < max_farthest_positions || number < *lowest.rbegin();
}

/// A canonical position has the lowest number of its class, so most classes need not be listed.
void add_class(const Space& space, Location location, Lowest& lowest) {
  Piles piles = space.position_at(location);
  if (piles != space.canonical(piles) || !would_join(lowest, space.number_of(location))) {
    return;
  }
  std::vector<std::uint32_t> spare_piles;
  for (const int peg : space.spare_pegs()) {
    spare_piles.push_back(piles[peg]);
  }
  do {
    for (std::size_t i = 0; i < spare_piles.size(); ++i) {
      piles[space.spare_pegs()[i]] = spare_piles[i];
    }
    lowest.insert(space.number_of(space.location_of(piles)));
    if (lowest.size() > max_farthest_positions) {
      lowest.erase(std::prev(lowest.end()));
    }
  } while (std::prev_permutation(spare_piles.begin(), spare_piles.end()));
}

}  // namespace

void list_farthest(Sweep& sweep, SearchResult& result) {
  const Space& space = sweep.space;
  Lowest lowest(&sweep.context.budget);
  with_pegs(space.pegs(), [&](auto pegs) {
    for (Shard& shard : sweep.shards) {
      // The sweep has ended with an empty layer.
      for_each_page<decltype(pegs)::value>(shard.previous, [&](std::uint64_t address, auto page) {
        sweep.context.throw_if_stopped();
        if (would_join(lowest, space.number_of({address, 0}))) {
          page.for_each_index([&](int index) { add_class(space, {address, index}, lowest); });
        }
      });
    }
  });
  list_farthest({lowest.begin(), lowest.end()}, sweep.context, result);
}

void list_farthest(std::vector<std::uint64_t> numbers, Context& context, SearchResult& result) {
  context.ranks.gather(numbers);
  std::ranges::sort(numbers);
  numbers.resize(std::min<std::size_t>(numbers.size(), max_farthest_positions));
  if (numbers.size() != std::min(result.layers.back(), max_farthest_positions)) {
    throw InternalError(
        "the forward search listed more or fewer positions than its last layer has");
  }
  context.reserve_farthest(result);
  const Encoder encoder(context.request.puzzle.pegs(), context.request.puzzle.disks());
  for (const std::uint64_t number : numbers) {
    result.farthest_positions.push_back(encoder.decode(number));
  }
}

}  // namespace hanoi::forward
