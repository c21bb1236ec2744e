// Requests for the classic puzzle, as the search module makes them.
#pragma once

#include "hanoi/core/search_request.hpp"
#include "hanoi/formula/formula.hpp"

namespace hanoi::backward {

inline SearchRequest complete(int pegs, int disks) {
  return {.puzzle = Puzzle::classic(pegs, disks)};
}

inline SearchRequest unpruned(int pegs, int disks) {
  return {.puzzle = Puzzle::classic(pegs, disks), .coverage = Coverage::halfway};
}

inline SearchRequest pruned(int pegs, int disks) {
  SearchRequest request = unpruned(pegs, disks);
  request.known_length = frame_stewart(pegs, disks).to_uint64();
  return request;
}

inline SearchRequest pruned_with(int pegs, int disks, int bound_disks) {
  SearchRequest request = pruned(pegs, disks);
  request.bound_disks = bound_disks;
  return request;
}

}  // namespace hanoi::backward
