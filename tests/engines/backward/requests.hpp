// Requests as the search module makes them.
#pragma once

#include <random>
#include <string_view>
#include <vector>

#include "hanoi/core/encoder.hpp"
#include "hanoi/core/errors.hpp"
#include "hanoi/core/search_request.hpp"
#include "hanoi/formula/formula.hpp"

namespace hanoi::backward {

inline SearchRequest complete(int pegs, int disks) {
  return {Puzzle::classic(pegs, disks)};
}

inline SearchRequest unpruned(int pegs, int disks) {
  return {Puzzle::classic(pegs, disks), {.coverage = Coverage::halfway}};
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

/// A complete search between two towers, under rules that have a name.
inline SearchRequest restricted(std::string_view rules, int pegs, int disks, int from, int to) {
  return {Puzzle(Position::tower(pegs, disks, from), Position::tower(pegs, disks, to),
                 Rules::named(rules, pegs))};
}

/// From sparse to dense, and two-way a third of the time or more.
inline Rules random_rules(int pegs, std::mt19937_64& random) {
  const std::uint64_t percent = 20 + random() % 60;
  const bool two_way = random() % 3 == 0;
  for (;;) {
    std::vector<Arc> arcs;
    for (int a = 0; a < pegs; ++a) {
      for (int b = 0; b < a; ++b) {
        const bool down = random() % 100 < percent;
        if (down) {
          arcs.push_back({a, b});
        }
        if (two_way ? down : random() % 100 < percent) {
          arcs.push_back({b, a});
        }
      }
    }
    try {
      return {pegs, arcs};
    } catch (const InputError&) {
      continue;  // Some peg cannot reach another.
    }
  }
}

inline SearchRequest between_random_positions(int pegs, int disks, const Rules& rules,
                                              std::mt19937_64& random) {
  const Encoder encoder(pegs, disks);
  const Position start = encoder.decode(random() % encoder.size());
  return {Puzzle(start, encoder.decode(random() % encoder.size()), rules)};
}

}  // namespace hanoi::backward
