// Routes from distances. A move lies on a shortest route to a position if it comes from one that is
// nearer to the start by exactly one, so a walk back from the goal never meets a dead end.
#pragma once

#include "hanoi/engines/runtime/job.hpp"

namespace hanoi::diagram {

/// The peg of each disk, from the smallest.
using Placement = std::pmr::vector<int>;

/// Both walks throw InternalError unless `moves` steps back from the goal end at the start.
struct Walk {
  Count count_routes(std::uint64_t moves) const;
  std::vector<Move> find_route(std::uint64_t moves) const;

  const Puzzle& puzzle;
  std::function<Count(const Placement&)> distance;
  Job& job;
};

}  // namespace hanoi::diagram
