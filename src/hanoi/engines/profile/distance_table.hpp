// Every position's distance from the end of a finished side. A route enters the position's page by
// one of its labels, so the distance is the least sum of a label and the position's own field.
#pragma once

#include <unordered_map>

#include "hanoi/core/distances.hpp"
#include "hanoi/engines/profile/side.hpp"

namespace hanoi::profile {

class DistanceTable : public Distances {
 public:
  /// The side must keep alive all that it refers to, the resources included.
  DistanceTable(const Puzzle& puzzle, std::shared_ptr<const Side> side, Resources& resources);

  int distance(PagedPosition target) const;
  Count to(const Position& position) const override;
  std::uint64_t memory() const override;

 private:
  int distance_on_first_page(Placement small) const;
  /// The field of a placement, which stays until the next call.
  const Field& field_from(const Level& level, Placement small) const;

  std::shared_ptr<const Side> side_;
  Resources& resources_;
  /// The highest level whose fields are few enough to remember them all.
  int remembered_disks_ = 0;
  mutable std::pmr::unordered_map<Placement, Field> fields_;
  mutable Field last_field_;
};

}  // namespace hanoi::profile
