#include "hanoi/core/position.hpp"

#include <algorithm>
#include <string>
#include <utility>

#include "hanoi/core/errors.hpp"

namespace hanoi {

Position::Position(int pegs, std::vector<int> peg_of_disk)
    : pegs_(pegs), peg_of_disk_(std::move(peg_of_disk)) {
  if (pegs < 3) {
    throw InputError("a position needs at least 3 pegs, not " + std::to_string(pegs));
  }
  for (int disk = 1; disk <= disks(); ++disk) {
    if (peg_of(disk) < 0 || peg_of(disk) >= pegs) {
      throw InputError("disk " + std::to_string(disk) + " is on none of the " +
                       std::to_string(pegs) + " pegs");
    }
  }
}

Position Position::tower(int pegs, int disks, int peg) {
  if (disks < 0) {
    throw InputError("a tower cannot have " + std::to_string(disks) + " disks");
  }
  return {pegs, std::vector<int>(disks, peg)};
}

std::optional<int> Position::tower_peg() const {
  if (disks() == 0 || std::count(peg_of_disk_.begin(), peg_of_disk_.end(), peg_of(1)) != disks()) {
    return std::nullopt;
  }
  return peg_of(1);
}

Puzzle::Puzzle(Position start, Position goal, Rules rules)
    : start_(std::move(start)), goal_(std::move(goal)), rules_(std::move(rules)) {
  if (start_.pegs() != goal_.pegs() || start_.disks() != goal_.disks()) {
    throw InputError("the start and the goal must have the same pegs and disks");
  }
  if (!rules_.suits(pegs())) {
    throw InputError("the rules are for another number of pegs than the positions have");
  }
}

Puzzle Puzzle::classic(int pegs, int disks) {
  return {Position::tower(pegs, disks, 0), Position::tower(pegs, disks, pegs - 1)};
}

bool Puzzle::between_towers() const {
  return start_.tower_peg() && goal_.tower_peg() && start_ != goal_;
}

Position Position::smallest(int disks) const {
  return {pegs_, {peg_of_disk_.begin(), peg_of_disk_.begin() + disks}};
}

Position Position::after(const Move& move) const {
  Position next = *this;
  next.peg_of_disk_[move.disk - 1] = move.to;
  return next;
}

Puzzle Puzzle::without_settled_disks() const {
  int moving = disks();
  while (moving > 0 && start_.peg_of(moving) == goal_.peg_of(moving)) {
    --moving;
  }
  return {start_.smallest(moving), goal_.smallest(moving), rules_};
}

}  // namespace hanoi
