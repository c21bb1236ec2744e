// Any bytes get a verdict that fits the board, and the same one however they arrive.
#include <cstdint>
#include <cstdlib>
#include <string>

#include "hanoi/core/errors.hpp"
#include "hanoi/play/replay.hpp"

// Stands in for the solver, so that the searches need not be compiled. replay() throws if it ever
// accepts a route that is shorter.
std::optional<hanoi::Minimum> hanoi::find_minimum(const Puzzle& /*puzzle*/,
                                                  const SearchOptions& /*options*/,
                                                  const Monitor& /*monitor*/) {
  return Minimum{3};
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  static const auto puzzle = hanoi::read_puzzle({.disks = 2});
  const std::string bytes(data, data + size);
  // The length picks the options, so that a seed can be a plain list.
  hanoi::ReplayOptions options{.strict = size % 16 == 15};
  if (size % 16 < hanoi::notations.size()) {
    options.notation = hanoi::notations[size % 16];
  }
  std::size_t next = 0;
  const hanoi::TextSource byte_by_byte = [&](std::span<char> buffer) {
    const std::size_t copied = bytes.copy(buffer.data(), 1, next);
    next += copied;
    return copied;
  };
  try {
    const hanoi::Replay whole = replay(puzzle, bytes, options);
    if (whole.reason != replay(puzzle, byte_by_byte, options).reason || whole.reason.empty() ||
        (whole.solves() && whole.board != puzzle.puzzle.goal()) ||
        whole.broken.has_value() != (whole.verdict == hanoi::Verdict::illegal)) {
      std::abort();
    }
  } catch (const hanoi::LimitError&) {
  }
  return 0;
}
