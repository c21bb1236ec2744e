#include "hanoi/backward/backward.hpp"

#include <algorithm>
#include <string>

#include "hanoi/backward/complete.hpp"
#include "hanoi/backward/halfway.hpp"
#include "hanoi/backward/sizing.hpp"
#include "hanoi/core/encoder.hpp"
#include "hanoi/core/errors.hpp"

namespace hanoi::backward {
namespace {

/// What keys and stacks can hold.
void check_size(const Puzzle& puzzle) {
  if (puzzle.pegs() > 8) {
    throw LimitError("the backward search takes at most 8 pegs, not " +
                     std::to_string(puzzle.pegs()));
  }
  if (puzzle.disks() > 31) {
    throw LimitError("the backward search takes at most 31 disks, not " +
                     std::to_string(puzzle.disks()));
  }
  [[maybe_unused]] const Encoder keys_fit(puzzle.pegs(), puzzle.disks());
}

}  // namespace

SearchResult search(const SearchRequest& request, const Monitor& monitor) {
  check_size(request.puzzle);
  if (request.coverage == Coverage::complete) {
    return search_complete(request, monitor);
  }
  if (!request.puzzle.between_towers()) {
    throw InputError("a halfway search needs towers on two different pegs");
  }
  return search_halfway(request, monitor, choose_table_disks(request));
}

std::uint64_t estimate_memory(const SearchRequest& request) {
  check_size(request.puzzle);
  const int pegs = request.puzzle.pegs();
  const int disks = request.puzzle.disks();
  const double bytes = request.coverage == Coverage::complete
                           ? complete_bytes(pegs, disks)
                           : halfway_bytes(pegs, disks, choose_table_disks(request));
  return static_cast<std::uint64_t>(std::min(bytes, 0x1p63));
}

}  // namespace hanoi::backward
