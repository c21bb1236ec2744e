// A profile is a cost for each placement on one gate, less the least of them. Each of its blocks is
// stored as its least cost, its greatest, and a pattern of a byte for each cost. Few patterns
// occur, so each is stored once, and the two bounds let most loops skip most blocks.
#pragma once

#include "hanoi/engines/profile/pool.hpp"

namespace hanoi::profile {

/// The costs on one gate: those of the profile, each raised by `least`.
struct GateCosts {
  /// A mean is rounded down to this fraction of a move.
  static constexpr int mean_scale = 16;

  Id profile = 0;
  Cost least = unreached;
  /// That of the profile.
  std::uint16_t mean = 0;
};

class Profiles {
 public:
  /// The costs of fewer than six disks are repeated to fill a block.
  Profiles(int disks, Pool& patterns, Resources& resources);

  const Cost* least(Id id) const { return reinterpret_cast<const Cost*>(pool[id]); }
  const Cost* greatest(Id id) const { return least(id) + padded; }
  const Id* patterns(Id id) const { return reinterpret_cast<const Id*>(greatest(id) + padded); }
  const std::uint8_t* pattern(Id id, std::size_t block) const {
    return patterns_[patterns(id)[block]];
  }
  int cost_at(Id id, std::size_t number) const {
    return least(id)[number / block_size] + pattern(id, number / block_size)[number % block_size];
  }

  /// For this many calls of add(), which any thread may then make.
  void make_room(std::size_t profiles);
  GateCosts add(const Cost* costs);
  std::uint16_t mean_of(const Cost* costs, int least) const;

  /// Lowers the costs on a gate to those of the profile plus `extra`.
  void lower_to(Cost* costs, Id id, int extra) const;
  /// The most by which `a` exceeds `b`.
  int excess(Id a, Id b) const;
  /// Whether each of its costs is at least that of some rival.
  bool is_covered(Id id, std::span<const GateCosts> rivals) const;
  /// The least sum of a cost of the profile and the same placement's in `costs`, or else `limit`.
  int least_sum(Id id, const Cost* costs, int limit) const;

  const std::size_t width;
  const std::size_t blocks;
  /// The room for blocks in a record, which is enough to fill the lanes.
  const std::size_t padded;
  Pool pool;

 private:
  Pool& patterns_;
  Kernel kernel_;
};

}  // namespace hanoi::profile
