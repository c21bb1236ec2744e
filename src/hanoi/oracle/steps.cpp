#include "hanoi/oracle/steps.hpp"

namespace hanoi {

std::vector<Move> legal_moves(const Position& position, const Rules& rules) {
  const int none = position.disks() + 1;
  std::vector<int> top(position.pegs(), none);
  for (int disk = position.disks(); disk >= 1; --disk) {
    top[position.peg_of(disk)] = disk;
  }
  std::vector<Move> moves;
  for (int from = 0; from < position.pegs(); ++from) {
    for (int to = 0; to < position.pegs() && top[from] != none; ++to) {
      if (top[from] < top[to] && rules.allows(from, to)) {
        moves.push_back({top[from], from, to});
      }
    }
  }
  return moves;
}

std::vector<Move> first_moves(Oracle& oracle, const Puzzle& puzzle, Effort effort,
                              std::size_t most) {
  // A shortest route never moves a settled disk.
  const Puzzle rest = puzzle.without_settled_disks();
  const auto distance = [&](Position position) {
    const Answer answer = oracle.minimum({std::move(position), rest.goal(), rest.rules()}, effort);
    if (!answer.exact()) {
      throw limit_error(answer.shortfall, answer.note);
    }
    return *answer.value;
  };
  const Count here = distance(rest.start());
  std::vector<Move> moves;
  for (const Move& move : legal_moves(rest.start(), rest.rules())) {
    if (moves.size() < most && distance(rest.start().after(move)) + 1 == here) {
      moves.push_back(move);
    }
  }
  if (moves.empty() && here > 0) {
    throw InternalError("by our distances, no move brings a position nearer to its goal");
  }
  return moves;
}

std::vector<Move> walk_to_goal(Oracle& oracle, const Puzzle& puzzle, Effort effort) {
  std::vector<Move> route;
  for (Position at = puzzle.start(); at != puzzle.goal(); at = at.after(route.back())) {
    route.push_back(first_moves(oracle, {at, puzzle.goal(), puzzle.rules()}, effort, 1).front());
  }
  return route;
}

}  // namespace hanoi
