#include "hanoi/play/board.hpp"

namespace hanoi {

Board::Board(const Position& start) : stacks_(start.pegs()), peg_of_disk_(start.disks()) {
  for (int disk = start.disks(); disk >= 1; --disk) {
    stacks_[start.peg_of(disk)].push_back(disk);
    peg_of_disk_[disk - 1] = start.peg_of(disk);
  }
}

std::optional<BrokenRule> Board::play(const Move& move) {
  if (move.from < 0 || move.from >= pegs() || move.to < 0 || move.to >= pegs()) {
    return BrokenRule::no_such_peg;
  }
  if (stacks_[move.from].empty()) {
    return BrokenRule::empty_peg;
  }
  if (move.disk < 1 || move.disk > disks()) {
    return BrokenRule::no_such_disk;
  }
  if (top(move.from) != move.disk) {
    return peg_of(move.disk) == move.from ? BrokenRule::disk_covered : BrokenRule::disk_elsewhere;
  }
  if (!stacks_[move.to].empty() && top(move.to) < move.disk) {
    return BrokenRule::larger_on_smaller;
  }
  stacks_[move.from].pop_back();
  stacks_[move.to].push_back(move.disk);
  peg_of_disk_[move.disk - 1] = move.to;
  return std::nullopt;
}

PlayedRoute play_route(const Puzzle& puzzle, std::span<const Move> route) {
  Board board(puzzle.start());
  PlayedRoute played;
  for (const Move& move : route) {
    played.broken = board.play(move);
    if (played.broken) {
      return played;
    }
    ++played.legal_moves;
  }
  played.solves = board.position() == puzzle.goal();
  return played;
}

}  // namespace hanoi
