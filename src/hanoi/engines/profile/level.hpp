// What it costs to move a given number of the smallest disks. Each level works through the one
// below, since a page of k disks is four quarters, pages of k - 1, one for each peg of the largest.
#pragma once

#include "hanoi/engines/profile/rows.hpp"

namespace hanoi::profile {

using Quarters = std::array<Field, 4>;

class Level {
  Resources& resources_;

 public:
  /// With nothing beneath, it is the level of no disks.
  Level(const Level* beneath, Pool& patterns, Resources& resources);

  Field blank(Cost cost = unreached) const;
  void lower_to(Field& field, const GateCosts* spread, int extra) const;

  /// The distances from any placement of the disks.
  Field field_from(Placement origin) const;
  /// The same, given those of the level below and the peg of this level's largest disk.
  Field join(int peg, Field quarter) const;
  /// The same costs, one level down. If routes begin on this page, `origin` says where.
  Quarters split(const Field& field, std::optional<Placement> origin) const;

  const Level* const below;
  const int disks;
  Profiles profiles;
  const Rows rows;

 private:
  /// The placements on a gate of the level below.
  std::size_t half() const { return std::size_t{1} << below->disks; }
  Field make_row(Entry entry) const;
  void settle(Quarters& quarters, unsigned changed, const std::array<unsigned, 4>& exact) const;
};

}  // namespace hanoi::profile
