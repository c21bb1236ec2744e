#include "hanoi/play/board.hpp"

#include <utility>

#include "hanoi/core/errors.hpp"

namespace hanoi {

Board::Board(const Position& start, Rules rules)
    : stacks_(start.pegs()), peg_of_disk_(start.disks()), rules_(std::move(rules)) {
  if (!rules_.suits(start.pegs())) {
    throw InputError("the rules are for another number of pegs than the board has");
  }
  for (int disk = start.disks(); disk >= 1; --disk) {
    stacks_[start.peg_of(disk)].push_back(disk);
    peg_of_disk_[disk - 1] = start.peg_of(disk);
  }
}

PlayedRoute play_route(const Puzzle& puzzle, std::span<const Move> route) {
  Board board(puzzle.start(), puzzle.rules());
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
