#include "hanoi/play/trail.hpp"

#include <span>

#include "hanoi/core/errors.hpp"

namespace hanoi {

Trail::Trail(const Puzzle& puzzle, Oracle* oracle, Effort effort)
    : puzzle_(puzzle), oracle_(oracle), effort_(effort), start_(puzzle.start()) {}

Position Trail::after(std::size_t moves) const {
  std::vector<int> peg_of_disk;
  for (int disk = 1; disk <= start_.disks(); ++disk) {
    peg_of_disk.push_back(start_.peg_of(disk));
  }
  for (const Move& move : std::span(moves_).first(moves)) {
    peg_of_disk[move.disk - 1] = move.to;
  }
  return {start_.pegs(), std::move(peg_of_disk)};
}

std::optional<Count> Trail::remaining(const Position& position) const {
  const Answer left = oracle_->minimum({position, puzzle_.goal(), puzzle_.rules()},
                                       effort_ == Effort::deep ? Effort::patient : Effort::quick);
  return left.exact() ? left.value : std::nullopt;
}

std::optional<bool> Trail::has_wasted(std::size_t moves) const {
  const Answer least = oracle_->minimum(puzzle_, effort_);
  const Count made = dropped_ + moves;
  if (!least.exact() || made > least.value) {
    return least.exact() ? std::optional(true) : std::nullopt;
  }
  const std::optional<Count> left = remaining(after(moves));
  if (!left) {
    return std::nullopt;
  }
  if (made + *left < least.value) {
    throw InternalError("a legal route is shorter than our minimum");
  }
  return made + *left > least.value;
}

bool Trail::drop_stretch() {
  if (has_wasted(moves_.size()).value_or(true)) {
    return false;
  }
  start_ = after(moves_.size());
  dropped_ += moves_.size();
  moves_.clear();
  return true;
}

std::optional<std::uint64_t> Trail::first_wasted_move() const {
  std::size_t good = 0;
  std::size_t wasted = moves_.size();
  auto found = wasted == 0 ? false : has_wasted(wasted);
  if (found == false) {
    return 0;
  }
  while (found && wasted - good > 1) {
    const std::size_t middle = (good + wasted) / 2;
    found = has_wasted(middle);
    if (found == true) {
      wasted = middle;
    } else {
      good = middle;
    }
  }
  return found ? std::optional(dropped_ + wasted) : std::nullopt;
}

}  // namespace hanoi
