#include "hanoi/play/replay_batch.hpp"

#include <algorithm>
#include <iterator>

#include "hanoi/core/errors.hpp"

namespace hanoi {
namespace {

Replay replay_record(const Record& record, const ReplayOptions& options,
                     const schema::Mapping& map) {
  if (!record.puzzle) {
    throw InputError(record.fault);
  }
  Replay result = replay(*record.puzzle, record.answer, options);
  for (const auto& entry : map.entries()) {
    if (std::ranges::count(result.unused_map, entry.key) == 0) {
      map.target_of(entry.key);  // The answer has it, so it counts as used.
    }
  }
  if (result.notation == Notation::json) {
    record.require_clear_goal();
  }
  std::ranges::copy(record.puzzle->warnings, std::back_inserter(result.notes));
  return result;
}

}  // namespace

void replay_batch(const TextSource& source, const BatchOptions& options,
                  const std::function<void(const ReplayedRecord&)>& take) {
  // Wrong options are refused once, and not for each record.
  check_options(options.replay);
  Records records(source, {options.puzzle, options.replay.map, options.group_by, true});
  while (std::optional<Record> next = records.next()) {
    ReplayedRecord record{std::move(*next)};
    try {
      record.result = replay_record(record, options.replay, records.map());
    } catch (const ExplainedError& error) {
      record.result.verdict = Verdict::malformed;
      record.result.reason =
          "the record cannot be used: " + error.explanation().worded(options.replay.wording);
      record.result.board = record.puzzle ? record.puzzle->puzzle.start() : record.result.board;
    }
    take(record);
  }
}

}  // namespace hanoi
