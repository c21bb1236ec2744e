#include "hanoi/core/distances.hpp"

#include <utility>

namespace hanoi {

Distances::Distances(Position start, Rules rules)
    : start_(std::move(start)), rules_(std::move(rules)) {}

bool Distances::covers(const Puzzle& puzzle) const {
  if (puzzle.pegs() != start_.pegs() || puzzle.disks() > start_.disks()) {
    return false;
  }
  for (int disk = 1; disk <= puzzle.disks(); ++disk) {
    if (puzzle.start().peg_of(disk) != start_.peg_of(disk)) {
      return false;
    }
  }
  return puzzle.rules() == rules_;
}

}  // namespace hanoi
