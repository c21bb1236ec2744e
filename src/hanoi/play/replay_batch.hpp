// Replays the `answer` of each record of a batch, which is text or a JSON list.
#pragma once

#include <functional>
#include <optional>
#include <string>

#include "hanoi/play/records.hpp"
#include "hanoi/play/replay.hpp"

namespace hanoi {

struct BatchOptions {
  /// As in RecordOptions.
  PuzzleText puzzle;
  ReplayOptions replay;
  std::optional<std::string> group_by;
};

struct ReplayedRecord : Record {
  /// `malformed` for a bad record too. It has no board if the record has no puzzle.
  Replay result;
};

/// Gives `take` each record in order. Throws InputError for wrong options, and as Records does.
void replay_batch(const TextSource& source, const BatchOptions& options,
                  const std::function<void(const ReplayedRecord&)>& take);

}  // namespace hanoi
