#include "hanoi/play/replay.hpp"

#include <array>

#include "hanoi/core/errors.hpp"
#include "hanoi/move_lists/list_reader.hpp"
#include "hanoi/play/interpretations.hpp"
#include "hanoi/text/json_reader.hpp"

namespace hanoi {

static_assert(max_move_line_bytes == text::max_line_bytes);
static_assert(max_move_json_depth == text::max_json_depth);

std::string_view name_of(Verdict verdict) {
  static constexpr std::array names = {"optimal",   "solved",  "unfinished",
                                       "wrong-peg", "illegal", "malformed"};
  return names[static_cast<std::size_t>(verdict)];
}

std::string_view name_of(BrokenRule rule) {
  static constexpr std::array names = {"no-such-peg",    "empty-peg",    "no-such-disk",
                                       "disk-elsewhere", "disk-covered", "larger-on-smaller"};
  return names[static_cast<std::size_t>(rule)];
}

Replay replay(const LabelledPuzzle& puzzle, const TextSource& source,
              const ReplayOptions& options) {
  if (options.first_peg && *options.first_peg != 0 && *options.first_peg != 1) {
    throw InputError(setting("first_peg") + " must be 0 or 1");
  }
  text::Input input(source);
  play::Interpretations interpretations(puzzle, options);
  const move_lists::ListReport report = move_lists::read_list(
      input, options.strict,
      [&](const auto& move, std::uint64_t line) { return interpretations.play(move, line); });
  if (report.problem) {
    interpretations.reject(*report.problem);
  }
  const auto minimum = options.minimum ? options.minimum() : find_minimum(puzzle.puzzle);
  Replay result = interpretations.result(minimum);
  result.minimum = minimum;
  if (result.verdict != Verdict::malformed) {
    result.notes.insert(result.notes.end(), report.notes.begin(), report.notes.end());
  }
  return result;
}

Replay replay(const LabelledPuzzle& puzzle, std::string_view text, const ReplayOptions& options) {
  const TextSource source = [&](std::span<char> buffer) {
    const std::size_t copied = text.copy(buffer.data(), buffer.size());
    text.remove_prefix(copied);
    return copied;
  };
  return replay(puzzle, source, options);
}

}  // namespace hanoi
