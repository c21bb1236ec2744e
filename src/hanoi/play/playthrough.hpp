// One way to understand a list, played on a board of its own.
#pragma once

#include "hanoi/io/move_lists/list_reader.hpp"
#include "hanoi/play/replay.hpp"
#include "hanoi/play/trail.hpp"

namespace hanoi::play {

using namespace move_lists;

class Playthrough {
 public:
  /// With `other_meaning`, a doubtful number has the second of its two meanings.
  Playthrough(const LabelledPuzzle& puzzle, const ReplayOptions& options, const PegNames& names,
              int first_peg, bool other_meaning);

  /// A list starts, or a further one that is joined to it.
  void open(Notation notation);

  /// Does nothing once the list has been illegal or malformed.
  void play(const Entry& entry, std::uint64_t line);

  /// Whether the list could go on with this move: it is legal so far, has not reached the goal, and
  /// allows the move.
  bool could_go_on(const WrittenMove& written) const;

  void reject(const Malformed& problem);

  bool going() const { return !result_.line; }
  int first_peg() const { return first_peg_; }
  const Trail& trail() const { return trail_; }

  /// A list that reaches the goal is `solved` here, since the minimum plays no part.
  Replay result(bool cut_off) const;

 private:
  Move meaning_of(const WrittenMove& written) const;
  void make(const WrittenMove& written);
  void refuse(const WrittenMove& written, const Move& move, BrokenRule rule);
  void count(const Move& move);
  void break_rule(BrokenRule rule, const std::string& how);
  void check(const WrittenBoard& shown);
  void move_to(const WrittenBoard& position);
  int disk_of(std::int64_t written) const;
  int peg_of(const WrittenPeg& peg) const;
  /// As the list itself would call them.
  std::int64_t disk_label(int disk) const { return puzzle_.labels[disk - 1] - disk_offset_; }
  std::string peg_label(int peg) const;
  std::string describe(BrokenRule rule, const Move& move) const;

  const LabelledPuzzle& puzzle_;
  const ReplayOptions& options_;
  const PegNames& names_;
  int first_peg_;
  bool other_meaning_;
  /// What to add to a disk's number in the list to get its label.
  int disk_offset_;
  Board board_;
  Trail trail_;
  Replay result_;
  std::uint64_t line_ = 0;
  bool of_positions_ = false;
  bool seen_position_ = false;
  std::optional<std::int64_t> last_step_;
  /// Whether the boards list a peg from its top, once one has shown that.
  std::optional<bool> top_first_;
};

}  // namespace hanoi::play
