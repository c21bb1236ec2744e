// Which moves bring a position nearer to its goal, by asking for the distance after each.
#pragma once

#include <vector>

#include "hanoi/oracle/oracle.hpp"

namespace hanoi {

/// In the order of the pegs that they leave, and then of those that they go to.
std::vector<Move> legal_moves(const Position& position, const Rules& rules);

/// The first `most` of those with which a shortest route begins. Throws LimitError if a distance
/// that it needs is not known exactly.
std::vector<Move> first_moves(Oracle& oracle, const Puzzle& puzzle, Effort effort,
                              std::size_t most = SIZE_MAX);

/// A shortest route, which takes the first such move each time. It is quick only with a table.
std::vector<Move> walk_to_goal(Oracle& oracle, const Puzzle& puzzle, Effort effort);

}  // namespace hanoi
