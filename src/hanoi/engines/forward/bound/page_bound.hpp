// A lower bound on the moves from any position of a page to a middle position.
//
// Leave out some disks, and a route is still a legal route for the rest. So split the disks into
// two groups, and the route is at least as long as the two groups' own distances together. One
// group is a run of neighbouring disks of the key, and the other is the rest of the key.
//
// Each table also counts a cell's worth of smaller disks, wherever they are. The page's own disks
// stand in for those of the larger table. The smaller table gets the page's other disks and, as
// those may be too few, the run's smallest, whose pegs it then does not read. No disk counts twice,
// since the two tables together have no more disks than the search.
#pragma once

#include <cstdint>
#include <vector>

#include "hanoi/engines/forward/bound/middle_table.hpp"
#include "hanoi/engines/forward/page/space.hpp"

namespace hanoi::forward {

/// What a pruned search must keep the same from its first layer to its last, on every rank and
/// through every resumption: only then does a page that was dropped stay dropped.
struct Pruning {
  /// 0 if nothing is pruned.
  int table_disks = 0;
  /// The length of some route for the whole puzzle.
  std::uint64_t known_length = 0;
};

/// The most disks that the larger table can have, or 0 if no bound applies to this search.
int most_table_disks(const Space& space);

class PageBound {
 public:
  PageBound(const Space& space, int table_disks, Context& context);

  /// The largest bound over a few choices of the run.
  int moves_from(std::uint64_t address) const;

 private:
  const Space& space_;
  MiddleTable rest_table_;
  MiddleTable run_table_;
  int run_disks_;
  /// For each choice, how many disks of the key are larger than the run's. They rise.
  std::vector<int> run_starts_;
};

}  // namespace hanoi::forward
