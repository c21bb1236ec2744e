// Positions and puzzles drawn at random. A seed gives the same ones on every platform.
#pragma once

#include <cstdint>
#include <optional>
#include <random>
#include <utility>
#include <vector>

#include "hanoi/oracle/oracle.hpp"

namespace hanoi {

inline constexpr int max_random_puzzles = 1'000'000;
/// In all the puzzles of one request together.
inline constexpr std::int64_t max_random_disks = 30'000'000;

/// Every position of these disks is equally likely. Without `disks` there are 3 to 9 of them.
Position draw_position(std::mt19937_64& random, int pegs, std::optional<int> disks);

/// The first that this seed draws.
Position random_position(std::uint64_t seed, int pegs, std::optional<int> disks);

/// A seed that differs from run to run.
std::uint64_t fresh_seed();

struct RandomRequest {
  std::uint64_t seed = 0;
  int count = 1;
  int pegs = 3;
  std::optional<int> disks;
  Rules rules;
  /// Each puzzle ends at this position, or else as a tower on this peg, or else at a random one.
  std::optional<Position> goal;
  std::optional<int> goal_peg;
  /// The least and the greatest length of a shortest route.
  std::optional<std::pair<Count, Count>> moves;
  Effort effort = Effort::patient;
};

/// Different puzzles, of which each is equally likely unless `moves` is given. Throws LimitError if
/// there are too few, or if they are too rare to find.
std::vector<Puzzle> random_puzzles(const RandomRequest& request, Oracle& oracle);

}  // namespace hanoi
