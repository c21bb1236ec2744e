// All the ways to understand a list, chosen at its first move, and the one verdict that they allow.
// The list streams and cannot be read again, so it is played in each way at once.
#pragma once

#include <cstdint>
#include <utility>
#include <vector>

#include "hanoi/play/playthrough.hpp"

namespace hanoi::play {

class Readings {
 public:
  Readings(const LabelledPuzzle& puzzle, const ReplayOptions& options, const PegNames& names)
      : puzzle_(puzzle), options_(options), names_(names) {}

  void open(Notation notation);
  /// Returns whether the list is still legal in some way.
  bool play(const Entry& entry, std::uint64_t line);
  void reject(const Malformed& problem);
  bool could_go_on(const WrittenMove& next) const;

  /// The verdict, and the trail of the way that gave it.
  std::pair<Replay, Trail> result(bool cut_off, std::uint64_t first_line);

 private:
  void begin(const WrittenMove& first);
  void watch_numbers(const WrittenMove& move, std::uint64_t line);
  bool prefers_other(Replay& usual, const Replay& other, std::uint64_t line) const;

  const LabelledPuzzle& puzzle_;
  const ReplayOptions& options_;
  const PegNames& names_;
  Notation notation_ = Notation::challenge;
  WrittenMove first_;
  /// The usual meaning of a doubtful number, and then any other. If pegs may count from 0 or from
  /// 1, the same follow again, with the count that is not the usual one.
  std::vector<Playthrough> ways_;
  std::size_t meanings_ = 1;
  /// Whether a peg had the number 0, and whether one had the last number when counting from 1.
  bool saw_zero_ = false;
  bool saw_last_ = false;
};

}  // namespace hanoi::play
