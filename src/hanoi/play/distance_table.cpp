#include "hanoi/play/distance_table.hpp"

#include <algorithm>
#include <array>

namespace hanoi::play {

bool DistanceTable::fits(int pegs, int disks) {
  std::size_t positions = 1;
  for (int disk = 1; disk <= disks && positions <= max_table_positions; ++disk) {
    positions *= pegs;
  }
  return pegs <= max_table_pegs && positions <= max_table_positions;
}

DistanceTable::DistanceTable(const Position& goal) : goal_(goal) {
  std::uint32_t positions = 1;
  for (int disk = 1; disk <= goal.disks(); ++disk) {
    weights_.push_back(positions);
    positions *= goal.pegs();
  }
  distances_.assign(positions, unreached);
  fill();
}

std::uint32_t DistanceTable::index_of(const Position& position) const {
  std::uint32_t index = 0;
  for (int disk = 1; disk <= position.disks(); ++disk) {
    index += position.peg_of(disk) * weights_[disk - 1];
  }
  return index;
}

/// Every move can be undone, so the distance from the goal is the distance to it.
void DistanceTable::fill() {
  const int pegs = goal_.pegs();
  std::vector<std::uint32_t> queue;
  queue.reserve(distances_.size());
  queue.push_back(index_of(goal_));
  distances_[queue.front()] = 0;
  for (std::size_t next = 0; next < queue.size(); ++next) {
    const std::uint32_t index = queue[next];
    // Going up from the smallest, a disk may move from and to the pegs that hold no disk so far.
    std::array<bool, max_table_pegs> has_smaller{};
    int free_pegs = pegs;
    std::uint32_t digits = index;
    for (int disk = 1; disk <= goal_.disks() && free_pegs > 1; ++disk, digits /= pegs) {
      const auto from = static_cast<int>(digits % pegs);
      if (has_smaller[from]) {
        continue;
      }
      has_smaller[from] = true;
      --free_pegs;
      for (int to = 0; to < pegs; ++to) {
        const std::uint32_t neighbour = index_after(index, {disk, from, to});
        if (!has_smaller[to] && distances_[neighbour] == unreached) {
          distances_[neighbour] = distances_[index] + 1;
          queue.push_back(neighbour);
        }
      }
    }
  }
}

const DistanceTable& DistanceTables::to(const Position& goal) {
  constexpr std::size_t most_bytes = std::size_t{64} << 20;
  constexpr std::size_t most_tables = 256;
  if (const auto kept = std::ranges::find(tables_, goal, &DistanceTable::goal);
      kept != tables_.end()) {
    return *kept;
  }
  bytes_ += tables_.emplace_back(goal).bytes();
  for (; bytes_ > most_bytes || tables_.size() > most_tables; tables_.pop_front()) {
    bytes_ -= tables_.front().bytes();
  }
  return tables_.back();
}

}  // namespace hanoi::play
