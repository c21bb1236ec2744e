#include "hanoi/engines/runtime/job.hpp"

#include <algorithm>

namespace hanoi {

void Job::report(std::string_view stage, std::uint64_t depth, std::uint64_t positions) const {
  monitor.report(
      {stage, request.puzzle.pegs(), request.puzzle.disks(), depth, positions, budget.held()});
}

void Job::reserve_farthest(SearchResult& result) {
  const auto listed = *std::min<Count>(*result.farthest_count, max_farthest_positions).to_uint64();
  budget.charge(listed * (sizeof(Position) + 16 + request.puzzle.disks() * sizeof(int)));
  result.farthest_positions.reserve(listed);
}

std::uint64_t whole_bytes(double bytes) {
  return static_cast<std::uint64_t>(std::min(bytes, 0x1p63));
}

}  // namespace hanoi
