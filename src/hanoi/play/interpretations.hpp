// All the ways to understand a list, chosen at its first move, and the one verdict that they allow.
#pragma once

#include <cstdint>
#include <optional>

#include "hanoi/core/position_text.hpp"
#include "hanoi/move_lists/list_reader.hpp"
#include "hanoi/move_lists/written_move.hpp"
#include "hanoi/play/playthrough.hpp"
#include "hanoi/play/replay.hpp"

namespace hanoi::play {

class Interpretations {
 public:
  Interpretations(const LabelledPuzzle& puzzle, const ReplayOptions& options)
      : puzzle_(puzzle), options_(options) {}

  move_lists::Standing play(const WrittenMove& move, std::uint64_t line);
  void reject(const Malformed& problem);

  Replay result(const std::optional<Minimum>& minimum) const;

 private:
  void begin(const WrittenMove& first, std::uint64_t line);
  std::string worded(const std::string& option, std::string_view value) const;
  Replay settle(Replay usual, Replay other) const;

  const LabelledPuzzle& puzzle_;
  const ReplayOptions& options_;
  WrittenMove first_;
  std::uint64_t first_line_ = 0;
  std::optional<Playthrough> usual_;
  /// Gives the doubtful number its other meaning.
  std::optional<Playthrough> other_meaning_;
  /// Counts pegs from 0 if the usual reading counts from 1, and the reverse.
  std::optional<Playthrough> other_count_;
};

}  // namespace hanoi::play
