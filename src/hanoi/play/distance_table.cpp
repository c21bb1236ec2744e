#include "hanoi/play/distance_table.hpp"

#include <algorithm>
#include <array>
#include <limits>

namespace hanoi::play {
namespace {

/// Stops counting once past max_table_positions.
std::size_t positions_of(int pegs, int disks) {
  std::size_t positions = 1;
  for (int disk = 1; disk <= disks && positions <= max_table_positions; ++disk) {
    positions *= pegs;
  }
  return positions;
}

bool has_short_routes(const Puzzle& puzzle) {
  return puzzle.rules().usual() && puzzle.pegs() > 3;
}

}  // namespace

bool DistanceTable::fits(int pegs, int disks) {
  return pegs <= max_table_pegs && positions_of(pegs, disks) <= max_table_positions;
}

std::size_t DistanceTable::distance_limit(const Puzzle& puzzle) {
  return has_short_routes(puzzle) ? std::numeric_limits<std::uint8_t>::max()
                                  : positions_of(puzzle.pegs(), puzzle.disks());
}

DistanceTable::DistanceTable(const Puzzle& puzzle) : goal_(puzzle.goal()), rules_(puzzle.rules()) {
  for (int smaller = 0; smaller < puzzle.disks(); ++smaller) {
    weights_.push_back(static_cast<std::uint32_t>(positions_of(puzzle.pegs(), smaller)));
  }
  if (has_short_routes(puzzle)) {
    narrow_ = distances<std::uint8_t>();
  } else {
    wide_ = distances<std::uint32_t>();
  }
}

std::uint32_t DistanceTable::index_of(const Position& position) const {
  std::uint32_t index = 0;
  for (int disk = 1; disk <= position.disks(); ++disk) {
    index += position.peg_of(disk) * weights_[disk - 1];
  }
  return index;
}

/// Walks away from the goal by taking moves back, so a disk steps only against an allowed move.
template <typename Distance>
std::vector<Distance> DistanceTable::distances() const {
  constexpr Distance unreached = std::numeric_limits<Distance>::max();
  const int pegs = goal_.pegs();
  std::vector<Distance> table(positions_of(pegs, goal_.disks()), unreached);
  std::vector<std::uint32_t> queue;
  queue.reserve(table.size());
  queue.push_back(index_of(goal_));
  table[queue.front()] = 0;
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
        if (!has_smaller[to] && rules_.allows(to, from) && table[neighbour] == unreached) {
          table[neighbour] = table[index] + 1;
          queue.push_back(neighbour);
        }
      }
    }
  }
  return table;
}

const DistanceTable& DistanceTables::of(const Puzzle& puzzle) {
  constexpr std::size_t most_bytes = std::size_t{64} << 20;
  constexpr std::size_t most_tables = 256;
  const auto kept = std::ranges::find_if(
      tables_, [&](const DistanceTable& table) { return table.serves(puzzle); });
  if (kept != tables_.end()) {
    return *kept;
  }
  bytes_ += tables_.emplace_back(puzzle).bytes();
  for (; bytes_ > most_bytes || tables_.size() > most_tables; tables_.pop_front()) {
    bytes_ -= tables_.front().bytes();
  }
  return tables_.back();
}

}  // namespace hanoi::play
