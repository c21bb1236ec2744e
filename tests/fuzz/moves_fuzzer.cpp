// Any bytes get a verdict that fits the board, and the same one however they arrive. They are also
// read as a batch, and their first line as a pattern and as names for the pegs.
#include <cstdint>
#include <cstdlib>
#include <string>
#include <string_view>

#include "hanoi/core/errors.hpp"
#include "hanoi/io/text/strings.hpp"
#include "hanoi/play/replay.hpp"

namespace hanoi {
namespace {

void check(const Replay& result, const Puzzle& puzzle) {
  const bool wastes_none = result.remaining == Count(0) && result.first_wasted_move == 0;
  if (result.reason.empty() || (result.solves() && result.board != puzzle.goal()) ||
      result.broken.has_value() != (result.verdict == Verdict::illegal) ||
      (result.verdict == Verdict::optimal && !wastes_none) ||
      (result.verdict == Verdict::solved && result.minimum && wastes_none)) {
    std::abort();
  }
}

void replay_twice(std::string_view bytes, const ReplayOptions& options) {
  static const auto puzzle = read_puzzle({.disks = 2});
  std::size_t next = 0;
  const TextSource byte_by_byte = [&](std::span<char> buffer) {
    const std::size_t copied = bytes.copy(buffer.data(), 1, next);
    next += copied;
    return copied;
  };
  try {
    const Replay whole = replay(puzzle, bytes, options);
    const Replay in_pieces = replay(puzzle, byte_by_byte, options);
    check(whole, puzzle.puzzle);
    if (whole.reason != in_pieces.reason || whole.notes != in_pieces.notes) {
      std::abort();
    }
  } catch (const ExplainedError&) {
  }
}

void replay_as_batch(std::string_view bytes) {
  try {
    const auto source = [&](std::span<char> buffer) {
      const std::size_t copied = bytes.copy(buffer.data(), buffer.size());
      bytes.remove_prefix(copied);
      return copied;
    };
    Records records(source, {.puzzle = {.disks = 2}, .needs_answer = true});
    while (const std::optional<Record> record = records.next()) {
      // A record may state any puzzle, and no search is wanted here.
      const Replay result =
          replay(*record, records.map(), {.minimum = [] { return std::optional<Minimum>(); }});
      if (record->puzzle) {
        check(result, record->puzzle->puzzle);
      }
    }
  } catch (const InputError&) {
  }
}

}  // namespace
}  // namespace hanoi

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const std::string bytes(data, data + size);
  // The length picks the options, so that a seed can be a plain list.
  hanoi::ReplayOptions options{.strict = size % 16 == 15};
  if (size % 16 < hanoi::notations.size()) {
    options.notation = hanoi::notations[size % 16];
  }
  if (size % 16 == 14) {
    options.first_disk = 0;
  }
  hanoi::replay_twice(bytes, options);
  hanoi::replay_twice(bytes, {.pick = static_cast<hanoi::Pick>(size % 3)});
  if (bytes.starts_with('{')) {
    hanoi::replay_as_batch(bytes);
  }
  std::string_view rest = bytes;
  const std::string_view first_line = hanoi::text::take_line(rest);
  if (const auto names = hanoi::text::split(first_line, ','); names.size() == 3) {
    hanoi::replay_twice(rest, {.peg_names = {names.begin(), names.end()}});
  }
  if (first_line.find("{to}") != std::string_view::npos) {
    hanoi::replay_twice(rest, {.pattern = std::string(first_line)});
  }
  return 0;
}
