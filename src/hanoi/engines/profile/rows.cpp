#include "hanoi/engines/profile/rows.hpp"

#include <bit>

namespace hanoi::profile {

Rows::Rows(int disks, Profiles& profiles, Resources& resources,
           const std::function<Field(Entry)>& make)
    : last_((1U << disks) - 1),
      profiles_(profiles),
      resources_(resources),
      table_(profiles, resources, last_),
      nearby_(resources.board.size() * block_size * block_size, unreached, &resources.budget) {
  std::vector<Entry> entries;
  for (int gate = 0; gate < resources.board.size(); ++gate) {
    for (Id number = 0; number <= last_; ++number) {
      entries.emplace_back(gate, number);
    }
  }
  table_.learn(entries, make);
  for (const Entry entry : entries) {
    if (entry.key() < block_size) {
      Cost* costs = &nearby_[(entry.gate() * block_size + entry.key()) * block_size];
      lower<block_size>(costs, profiles.pattern(table_[entry][entry.gate()].profile, 0), 0);
      costs[entry.key()] = unreached;
    }
  }
}

bool Rows::absorb(Field& field, int gate, const Cost* arrivals, int toll, unsigned skipped) const {
  return vectorised(resources_.kernel, [&] {
    const std::vector<Source> sources =
        find_sources(&field[gate * profiles_.width], gate, arrivals, toll);
    if (sources.empty()) {
      return false;
    }
    std::vector<Cost> ceiling(profiles_.padded);
    for (int to = 0; to < resources_.board.size(); ++to) {
      if (to != gate && (skipped >> to & 1) == 0) {
        Cost* costs = &field[to * profiles_.width];
        find_ceiling(ceiling.data(), costs, sources, to);
        apply(costs, ceiling.data(), sources, to);
      }
    }
    return true;
  });
}

/// Lowers the costs on the gate itself. It takes the cheapest blocks first, since their sources
/// explain much of the others. Any extra source that this order lets through does no harm.
[[gnu::always_inline]] inline std::vector<Rows::Source> Rows::find_sources(Cost* costs, int gate,
                                                                           const Cost* arrivals,
                                                                           int toll) const {
  const std::uint64_t unrepeated = ~std::uint64_t{0} >> (63 - std::min(63U, last_));
  const auto cheaper = [&](const Cost* values, int extra, const Cost* limits) {
    return below(values, extra, limits, block_size) & unrepeated;
  };
  std::vector<std::uint32_t> order;
  std::vector<Cost> ceiling(profiles_.padded);
  order.reserve(profiles_.blocks);
  for (std::size_t at = 0; at < profiles_.width; at += block_size) {
    if (cheaper(arrivals + at, toll, costs + at) != 0) {
      const auto [least, greatest] = bounds_of_block(arrivals + at);
      ceiling[at / block_size] = static_cast<Cost>(greatest + toll + 1);
      order.push_back(static_cast<std::uint32_t>(least << 16 | at));
    }
  }
  std::sort(order.begin(), order.end());
  std::vector<Source> sources;
  sources.reserve(order.size() * 8);
  for (const std::uint32_t least_and_place : order) {
    const std::size_t at = least_and_place & 0xffff;
    const std::uint64_t better = cheaper(arrivals + at, toll, costs + at);
    ceiling[at / block_size] = 0;
    if (better == 0) {
      continue;
    }
    std::array<Cost, block_size> explained;
    explained.fill(unreached);
    for (std::uint64_t bits = better; bits != 0; bits &= bits - 1) {
      const int i = std::countr_zero(bits);
      lower<block_size>(explained.data(), &nearby_[(gate * block_size + i) * block_size],
                        arrivals[at + i]);
    }
    const std::size_t known = sources.size();
    for (std::uint64_t bits = better & cheaper(arrivals + at, 0, explained.data()); bits != 0;
         bits &= bits - 1) {
      const auto number = static_cast<Id>(at + std::countr_zero(bits));
      sources.push_back({table_[{gate, number}], arrivals[number] + toll});
    }
    lower<block_size>(costs + at, arrivals + at, toll);
    apply(costs, ceiling.data(), std::span(sources).subspan(known), gate);
  }
  return sources;
}

/// For each block, a cost from which a row can add nothing to it.
[[gnu::always_inline]] inline void Rows::find_ceiling(Cost* ceiling, const Cost* costs,
                                                      std::span<const Source> sources,
                                                      int gate) const {
  for (std::size_t block = 0; block < profiles_.blocks; ++block) {
    ceiling[block] = bounds_of_block(costs + block * block_size).second;
  }
  for (std::size_t at = 0; at < profiles_.padded; at += lanes) {
    std::array<Cost, lanes> least;
    std::copy_n(ceiling + at, lanes, least.begin());
    for (const auto [row, cost] : sources) {
      const GateCosts reached = row[gate];
      lower<lanes>(least.data(), profiles_.greatest(reached.profile) + at,
                   reached.least + cost + 1);
      prefetch(profiles_.least(reached.profile) + at);
    }
    std::ranges::copy(least, ceiling + at);
  }
}

/// Lowers the costs on a gate to the rows of the sources, but skips a block of a row whose least
/// cost reaches the ceiling. That leaves about one block a row. Which one cannot be predicted, so
/// no pass branches on it, and the CPU can wait for many rows at once.
[[gnu::always_inline]] inline void Rows::apply(Cost* costs, const Cost* ceiling,
                                               std::span<const Source> sources, int gate) const {
  struct OpenRow {
    std::uint64_t blocks;
    Id profile;
    int extra;
  };
  struct OpenBlock {
    const std::uint8_t* pattern;
    std::uint32_t block;
    int extra;
  };
  constexpr std::size_t batch = 64;
  std::array<OpenRow, batch> rows;
  std::array<OpenBlock, batch * 64> blocks;
  const std::size_t step = std::min<std::size_t>(profiles_.padded, 64);
  for (std::size_t first = 0; first < sources.size(); first += batch) {
    for (std::size_t at = 0; at < profiles_.padded; at += step) {
      OpenRow* open = rows.data();
      std::size_t count = 0;
      for (const auto [row, cost] :
           sources.subspan(first, std::min(batch, sources.size() - first))) {
        const GateCosts reached = row[gate];
        const int extra = reached.least + cost;
        const std::uint64_t bits =
            below(profiles_.least(reached.profile) + at, extra, ceiling + at, step);
        *open = {bits, reached.profile, extra};
        open += bits != 0 ? 1 : 0;
        count += std::popcount(bits);
        prefetch(profiles_.patterns(reached.profile) + at + (std::countr_zero(bits) & (step - 1)));
      }
      open = rows.data();
      for (OpenBlock& each : std::span(blocks).first(count)) {
        const auto block = static_cast<std::uint32_t>(at + std::countr_zero(open->blocks));
        each = {profiles_.pattern(open->profile, block), block,
                open->extra + profiles_.least(open->profile)[block]};
        prefetch(each.pattern);
        open->blocks &= open->blocks - 1;
        open += open->blocks == 0 ? 1 : 0;
      }
      for (const auto [pattern, block, extra] : std::span(blocks).first(count)) {
        lower<block_size>(costs + block * block_size, pattern, extra);
      }
    }
  }
}

}  // namespace hanoi::profile
