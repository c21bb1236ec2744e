#include "hanoi/backward/backward.hpp"

#include <algorithm>
#include <cmath>

#include "hanoi/backward/complete.hpp"
#include "hanoi/backward/job.hpp"
#include "hanoi/core/errors.hpp"

namespace hanoi::backward {

SearchResult search(const SearchRequest& request, const Monitor& monitor) {
  if (request.coverage == Coverage::halfway) {
    throw InputError("the backward search has no halfway form");
  }
  return search_complete(request, monitor);
}

std::uint64_t estimate_memory(const SearchRequest& request) {
  const int pegs = request.puzzle.pegs();
  const int disks = request.puzzle.disks();
  const double positions = std::pow(pegs, disks);
  const double widest = pegs == 3 ? std::pow(2, disks) : positions * 0.4 * (pegs - 2) / (disks + 1);
  return static_cast<std::uint64_t>(
      std::min(Job::fixed_bytes + 4 * positions + 56 * widest, 0x1p63));
}

}  // namespace hanoi::backward
