// One way to understand a list, played on a board of its own. A list that can be understood in
// several ways is played in each of them at once, since it streams and cannot be read again.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "hanoi/core/position_text.hpp"
#include "hanoi/move_lists/written_move.hpp"
#include "hanoi/play/board.hpp"
#include "hanoi/play/replay.hpp"

namespace hanoi::play {

using move_lists::Doubt;
using move_lists::Malformed;
using move_lists::WrittenMove;
using move_lists::WrittenPeg;

class Playthrough {
 public:
  Playthrough(const LabelledPuzzle& puzzle, const ReplayOptions& options,
              std::optional<Notation> notation, int first_peg);

  /// Does nothing once a move has been illegal or malformed.
  void play(const WrittenMove& move, std::uint64_t line) {
    if (going()) {
      make(move, line);
    }
  }

  void reject(const Malformed& problem);

  bool going() const { return !result_.line; }
  bool at_goal() const { return going() && misplaced_ == 0; }
  int first_peg() const { return first_peg_; }

  Replay result(const std::optional<Minimum>& minimum) const;

 private:
  void make(WrittenMove written, std::uint64_t line);
  bool adapt(WrittenMove& move) const;
  std::optional<Explanation> objection_to(const WrittenMove& move);
  int disk_of(std::int64_t label) const;
  int peg_of(const WrittenPeg& peg) const;
  std::string describe(BrokenRule rule, const WrittenMove& written, const Move& move) const;

  const LabelledPuzzle& puzzle_;
  const ReplayOptions& options_;
  int first_peg_;
  Board board_;
  int misplaced_ = 0;
  /// The move after which the board first showed the goal.
  std::optional<std::uint64_t> goal_reached_;
  std::optional<std::int64_t> last_step_;
  Replay result_;
};

}  // namespace hanoi::play
