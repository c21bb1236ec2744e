// A textbook search to test against. It reads the rules from digits, not from bit sets.
#pragma once

#include <cstdint>
#include <vector>

#include "hanoi/core/count.hpp"
#include "hanoi/core/encoder.hpp"

namespace hanoi::backward {

struct Reached {
  int depth = -1;
  Count routes;
};

inline std::vector<std::uint64_t> plain_neighbours(int pegs, int disks, std::uint64_t index) {
  std::vector<std::uint64_t> neighbours;
  std::vector<char> has_smaller(pegs);
  std::uint64_t place = 1;
  for (int disk = 1; disk <= disks; ++disk, place *= pegs) {
    const auto from = static_cast<int>(index / place % pegs);
    for (int to = 0; to < pegs && !has_smaller[from]; ++to) {
      if (to != from && !has_smaller[to]) {
        neighbours.push_back(index - from * place + to * place);
      }
    }
    has_smaller[from] = 1;
  }
  return neighbours;
}

/// For every index, the shortest routes from any of the origins.
inline std::vector<Reached> plain_search(int pegs, int disks, std::vector<std::uint64_t> queue) {
  std::vector<Reached> all(Encoder(pegs, disks).size());
  for (const std::uint64_t origin : queue) {
    all[origin] = {0, 1};
  }
  for (std::size_t head = 0; head < queue.size(); ++head) {
    const Reached& here = all[queue[head]];
    for (const std::uint64_t next : plain_neighbours(pegs, disks, queue[head])) {
      if (all[next].depth < 0) {
        all[next].depth = here.depth + 1;
        queue.push_back(next);
      }
      if (all[next].depth == here.depth + 1) {
        all[next].routes += here.routes;
      }
    }
  }
  return all;
}

}  // namespace hanoi::backward
