// A textbook enumeration to test against: every position, with no symmetry and no guide.
#pragma once

#include <cstddef>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "hanoi/core/count.hpp"
#include "hanoi/core/position.hpp"

namespace hanoi::test {

struct PlainRoutes {
  std::size_t length = 0;
  Count count;
  /// Sorted, each as "AB AC BC". Empty if there are over 5,000, as one-way moves soon give.
  std::vector<std::string> lines;
  std::set<std::string> positions;
  /// Each as "21// AB 2/1/".
  std::set<std::string> moves;
};

PlainRoutes plain_routes(const Puzzle& puzzle);

std::string line_of(std::span<const Move> route);
std::string move_between(const Position& before, const Move& move, const Position& after);

}  // namespace hanoi::test
