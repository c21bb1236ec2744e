// Makes a move of the change from each position of a list to the next.
#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "hanoi/play/playthrough.hpp"

namespace hanoi::play {

void Playthrough::play(const WrittenStacks& position, std::uint64_t line) {
  if (!going()) {
    return;
  }
  if (result_.notation != Notation::positions) {
    refuse_notation(Notation::positions, line);
  } else if (std::ssize(position.pegs) != board_.pegs()) {
    reject({line,
            fmt::format("this position has {} pegs, but the puzzle has {}", position.pegs.size(),
                        board_.pegs()),
            false, "write the empty pegs too, or give " + setting("pegs")});
  } else if (const auto peg_of_disk = pegs_of_disks(position, line)) {
    move_to(*peg_of_disk, line);
  }
  seen_position_ = true;
}

/// Stops the list unless the position is a legal one of the puzzle's disks. A fault in the first
/// position more likely shows another puzzle or convention than a bad move.
std::optional<std::vector<int>> Playthrough::pegs_of_disks(const WrittenStacks& position,
                                                           std::uint64_t line) {
  const auto stop = [&](BrokenRule rule, const std::string& how, const Explanation& advice) {
    seen_position_ ? break_rule(rule, how, line) : reject({line, how, false, advice});
    return std::nullopt;
  };
  const Explanation other_start =
      "give its start with " + setting("from") + " or " + setting("disks");
  std::vector<int> peg_of_disk(board_.disks(), -1);
  for (int peg = 0; peg < board_.pegs(); ++peg) {
    int below = board_.disks();
    for (const int label : position.pegs[peg]) {
      const int disk = disk_of(label);
      if (disk == 0) {
        return stop(BrokenRule::no_such_disk, fmt::format("there is no disk {}", label),
                    label == 0 ? advice_on_disk_zero() : other_start);
      }
      if (std::exchange(peg_of_disk[disk - 1], peg) >= 0) {
        return stop(BrokenRule::not_one_move, fmt::format("disk {} is there twice", label),
                    other_start);
      }
      if (disk > below) {
        return stop(BrokenRule::larger_on_smaller,
                    fmt::format("disk {} may not go on the smaller disk {} on peg {}", label,
                                disk_label(below), peg_label(peg)),
                    "list each peg from bottom to top");
      }
      below = disk;
    }
  }
  if (const auto lost = std::ranges::find(peg_of_disk, -1); lost != peg_of_disk.end()) {
    const int disk = static_cast<int>(lost - peg_of_disk.begin()) + 1;
    return stop(BrokenRule::not_one_move, fmt::format("disk {} is missing", disk_label(disk)),
                other_start);
  }
  return peg_of_disk;
}

void Playthrough::move_to(const std::vector<int>& peg_of_disk, std::uint64_t line) {
  std::vector<Move> changes;
  for (int disk = 1; disk <= board_.disks(); ++disk) {
    if (peg_of_disk[disk - 1] != board_.peg_of(disk)) {
      changes.push_back({disk, board_.peg_of(disk), peg_of_disk[disk - 1]});
    }
  }
  if (changes.empty()) {
    // The start may open the list. After that, a disk was put back where it was.
    if (seen_position_ && board_.disks() > 0) {
      count({1, board_.peg_of(1), board_.peg_of(1)});
    }
  } else if (changes.size() > 1) {
    break_rule(BrokenRule::not_one_move,
               fmt::format("{} change pegs at once", counted(changes.size(), "disk")), line);
    if (!seen_position_) {
      const std::string first = write_position({board_.pegs(), peg_of_disk}, puzzle_.labels);
      result_.notes.push_back(
          context_.worded("if that position was the start, give " + setting("from", first)));
    }
  } else if (const auto broken = board_.play(changes.front())) {
    break_rule(*broken, describe(*broken, {}, changes.front()), line);
  } else {
    count(changes.front());
  }
}

}  // namespace hanoi::play
