#include "hanoi/engines/forward/distance_table.hpp"

#include "hanoi/core/encoder.hpp"

namespace hanoi::forward {

DistanceTable::DistanceTable(Job& job)
    : Distances(job.request.puzzle.start(), job.request.puzzle.rules()),
      budget_(job.budget.left()) {
  entries_.reserve(Encoder(start().pegs(), start().disks()).size());
  job.budget.charge(budget_.held());
}

Count DistanceTable::to(const Position& position) const {
  std::uint64_t number = 0;
  for (int disk = start().disks(); disk >= 1; --disk) {
    number = number * start().pegs() + (disk <= position.disks() ? position : start()).peg_of(disk);
  }
  return entries_[number];
}

}  // namespace hanoi::forward
