// A plain search that shares nothing with what it checks but the Board.
#pragma once

#include <algorithm>
#include <cstdint>
#include <map>
#include <numeric>
#include <random>
#include <string>
#include <vector>

#include "hanoi/core/encoder.hpp"
#include "hanoi/core/position_text.hpp"
#include "hanoi/play/board.hpp"

namespace hanoi {

struct Step {
  Move move;
  Position position;
};

inline std::vector<Step> steps_from(const Position& position, const Rules& rules) {
  std::vector<Step> steps;
  for (int from = 0; from < position.pegs(); ++from) {
    for (int to = 0; to < position.pegs(); ++to) {
      Board board(position, rules);
      if (const Move move{board.top(from), from, to}; !board.play(move)) {
        steps.push_back({move, board.position()});
      }
    }
  }
  return steps;
}

/// Makes every move forwards, so it assumes nothing about which can be undone.
inline std::map<std::string, std::uint64_t> distances_to(const Position& goal, const Rules& rules) {
  std::map<std::string, std::vector<std::string>> one_move_before;
  const Encoder encoder(goal.pegs(), goal.disks());
  for (std::uint64_t index = 0; index < encoder.size(); ++index) {
    const Position position = encoder.decode(index);
    for (const Step& step : steps_from(position, rules)) {
      one_move_before[write_position(step.position)].push_back(write_position(position));
    }
  }
  std::vector<std::string> queue{write_position(goal)};
  std::map<std::string, std::uint64_t> distances{{queue.front(), 0}};
  for (std::size_t next = 0; next < queue.size(); ++next) {
    const std::uint64_t distance = distances[queue[next]];
    for (const std::string& earlier : one_move_before[queue[next]]) {
      if (distances.emplace(earlier, distance + 1).second) {
        queue.push_back(earlier);
      }
    }
  }
  return distances;
}

/// A cycle through the pegs in a random order, so that each reaches the others, and a few more
/// moves. One time in three, every move can be undone.
inline Rules random_rules(int pegs, std::mt19937& random) {
  std::vector<int> order(pegs);
  std::iota(order.begin(), order.end(), 0);
  std::shuffle(order.begin(), order.end(), random);
  const bool two_way = random() % 3 == 0;
  std::vector<Arc> arcs;
  for (int from = 0; from < pegs; ++from) {
    for (int to = 0; to < pegs; ++to) {
      const bool needed = to == from + 1 || (!two_way && to == (from + 1) % pegs);
      if (needed || (from != to && random() % 5 == 0)) {
        arcs.push_back({order[from], order[to]});
        if (two_way) {
          arcs.push_back({order[to], order[from]});
        }
      }
    }
  }
  return {pegs, arcs};
}

}  // namespace hanoi
