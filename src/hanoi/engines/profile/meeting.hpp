// The search from both ends, and the positions at which its two sides meet. If a relabelling swaps
// the ends, one side is the other's mirror image, and only one is searched.
#pragma once

#include <deque>

#include "hanoi/engines/profile/side.hpp"

namespace hanoi::profile {

class Meeting {
 public:
  /// A `complete` search has only the side of the start.
  Meeting(const Puzzle& puzzle, bool complete, Level& level, int excess_error,
          Resources& resources);

  /// Runs until the shortest length is certain. It gives up, and returns false, once a side has
  /// kept more labels than the limit.
  bool run(std::uint64_t label_limit, int max_cost);
  /// Runs the side of the start until no label is left.
  void run_to_the_end(int max_cost);

  /// What turns the last side into that of the goal.
  const Relabelling& turn() const {
    return mirror != nullptr ? *mirror : resources_.board.symmetries[0];
  }

  const Paging paging;
  const PagedPosition start;
  const PagedPosition goal;
  Labels labels;
  std::deque<Side> sides;
  const Relabelling* mirror = nullptr;
  /// The shortest route so far, and positions on such routes with their distances from the start.
  int moves = 1 << 30;
  std::vector<std::pair<PagedPosition, int>> positions;

 private:
  void meet_kept_labels(bool from_goal);
  void add_up(Placement page, Label from_start, Label from_goal);

  Resources& resources_;
  /// For each side, the placements of the six largest disks on the pages that it has reached. They
  /// spare nearly all looks at its tables by the other.
  int region_shift_;
  std::vector<std::vector<bool>> regions_;
};

}  // namespace hanoi::profile
