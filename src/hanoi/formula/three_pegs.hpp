// A shortest route between any two positions on three pegs, without search.
//
// The largest disk that is out of place moves either once, straight to its goal, or twice, by way
// of the third peg. Each choice forces where the smaller disks must stand as a tower, and there is
// one shortest way to gather disks into a tower or to spread them from one. So there are only two
// candidates, and the shorter wins.
#pragma once

#include <vector>

#include "hanoi/core/position.hpp"
#include "hanoi/formula/transfer.hpp"

namespace hanoi {

/// The argument needs every move to be allowed.
inline bool is_usual_three_pegs(const Puzzle& puzzle) {
  return puzzle.pegs() == 3 && puzzle.rules().usual();
}

/// The largest disk must be out of place.
std::vector<Transfer> shortest_three_peg_route(const Puzzle& puzzle);

}  // namespace hanoi
