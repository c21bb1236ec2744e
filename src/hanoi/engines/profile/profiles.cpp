#include "hanoi/engines/profile/profiles.hpp"

#include <bit>

namespace hanoi::profile {

Profiles::Profiles(int disks, Pool& patterns, Resources& resources)
    : width(std::max(block_size, std::size_t{1} << disks)),
      blocks(width / block_size),
      padded(std::max(blocks, lanes)),
      pool(padded * (2 * sizeof(Cost) + sizeof(Id)), resources.budget),
      patterns_(patterns),
      kernel_(resources.kernel) {}

void Profiles::make_room(std::size_t profiles) {
  pool.make_room(profiles);
  patterns_.make_room(profiles * blocks);
}

GateCosts Profiles::add(const Cost* costs) {
  std::vector<std::uint8_t> record(padded * (2 * sizeof(Cost) + sizeof(Id)));
  const std::span low(reinterpret_cast<Cost*>(record.data()), blocks);
  const std::span high(low.data() + padded, blocks);
  const std::span ids(reinterpret_cast<Id*>(high.data() + padded), blocks);
  std::vector<std::array<std::uint8_t, block_size>> bytes(blocks);
  vectorised(kernel_, [&] {
    for (std::size_t block = 0; block < blocks; ++block) {
      const auto [floor, ceiling] = bounds_of_block(costs + block * block_size);
      // No two placements of six disks are more than a byte apart, under any two-way rules.
      if (ceiling - floor > 0xff || ceiling >= max_across) {
        throw InternalError("the costs of a profile are too far apart");
      }
      std::array<std::uint8_t, block_size> pattern;
      for (std::size_t i = 0; i < block_size; ++i) {
        pattern[i] = static_cast<std::uint8_t>(costs[block * block_size + i] - floor);
      }
      bytes[block] = pattern;
      low[block] = floor;
      high[block] = ceiling;
    }
  });
  const Cost floor = std::ranges::min(low);
  // Each id is a hash at first, so that the CPU can wait for all their slots at once.
  for (std::size_t block = 0; block < blocks; ++block) {
    low[block] = static_cast<Cost>(low[block] - floor);
    high[block] = static_cast<Cost>(high[block] - floor);
    ids[block] = patterns_.hash_of(bytes[block].data());
  }
  for (std::size_t block = 0; block < blocks; ++block) {
    ids[block] =
        patterns_.add(bytes[block].data(), ids[block], [&] { std::ranges::reverse(bytes[block]); });
  }
  const auto reverse = [&] {
    std::ranges::reverse(low);
    std::ranges::reverse(high);
    std::ranges::reverse(ids);
    std::ranges::transform(ids, ids.begin(), [&](Id id) { return patterns_.reversed(id); });
  };
  return {pool.add(record.data(), pool.hash_of(record.data()), reverse), floor,
          mean_of(costs, floor)};
}

std::uint16_t Profiles::mean_of(const Cost* costs, int least) const {
  static_assert(max_across * GateCosts::mean_scale <= UINT16_MAX);
  return vectorised(kernel_, [&] {
    std::uint32_t sum = 0;
    for (std::size_t at = 0; at < blocks * block_size; ++at) {
      sum += static_cast<std::uint16_t>(costs[at] - least);
    }
    return static_cast<std::uint16_t>(sum / (width / GateCosts::mean_scale));
  });
}

void Profiles::lower_to(Cost* costs, Id id, int extra) const {
  vectorised(kernel_, [&] {
    for (std::size_t block = 0; block < blocks; ++block) {
      lower<block_size>(costs + block * block_size, pattern(id, block), extra + least(id)[block]);
    }
  });
}

int Profiles::excess(Id a, Id b) const {
  return vectorised(kernel_, [&] {
    // The bounds alone show a part of the excess, which spares most blocks.
    Cost most = 0;
    for (std::size_t i = 0; i < padded / lanes * 2 * lanes; ++i) {
      most = std::max(most, static_cast<Cost>(least(a)[i] - least(b)[i]));
    }
    for (std::size_t at = 0; at < padded; at += 64) {
      std::uint64_t open =
          below(least(b) + at, most, greatest(a) + at, std::min<std::size_t>(padded, 64));
      for (; open != 0; open &= open - 1) {
        const std::size_t block = at + std::countr_zero(open);
        const std::uint8_t* x = pattern(a, block);
        const std::uint8_t* y = pattern(b, block);
        Cost gap = 0;
        for (std::size_t i = 0; i < block_size; ++i) {
          gap = std::max(gap, static_cast<Cost>(x[i] - y[i]));
        }
        most = std::max(most, static_cast<Cost>(gap + least(a)[block] - least(b)[block]));
      }
    }
    return int{most};
  });
}

bool Profiles::is_covered(Id id, std::span<const GateCosts> rivals) const {
  return vectorised(kernel_, [&] {
    // The cheapest block is the likeliest to show that it is not.
    const auto cheapest =
        static_cast<std::size_t>(std::find(least(id), least(id) + blocks, 0) - least(id));
    for (std::size_t step = 0; step < blocks; ++step) {
      const std::size_t block = cheapest ^ step;
      std::array<Cost, block_size> own;
      own.fill(unreached);
      std::array<Cost, block_size> others = own;
      lower<block_size>(own.data(), pattern(id, block), least(id)[block]);
      for (const GateCosts rival : rivals) {
        if (const int extra = rival.least + least(rival.profile)[block];
            extra <= greatest(id)[block]) {
          lower<block_size>(others.data(), pattern(rival.profile, block), extra);
        }
      }
      if (below(own.data(), 0, others.data(), block_size) != 0) {
        return false;
      }
    }
    return true;
  });
}

int Profiles::least_sum(Id id, const Cost* costs, int limit) const {
  return vectorised(kernel_, [&] {
    int best = limit;
    for (std::size_t block = 0; block < blocks; ++block) {
      if (least(id)[block] < best) {
        const std::uint8_t* bytes = pattern(id, block);
        std::uint16_t sum = UINT16_MAX;
        for (std::size_t i = 0; i < block_size; ++i) {
          sum = std::min(sum, static_cast<std::uint16_t>(costs[block * block_size + i] + bytes[i]));
        }
        best = std::min(best, sum + least(id)[block]);
      }
    }
    return best;
  });
}

}  // namespace hanoi::profile
