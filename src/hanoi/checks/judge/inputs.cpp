#include "hanoi/checks/judge/inputs.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <random>
#include <utility>

#include "hanoi/core/encoder.hpp"
#include "hanoi/core/errors.hpp"
#include "hanoi/io/positions/read_puzzle.hpp"
#include "hanoi/io/text/decoding.hpp"
#include "hanoi/io/text/strings.hpp"

namespace hanoi {
namespace {

constexpr int most_disks = 9;

std::string_view take_lines(std::string_view& rest, int lines) {
  const std::string_view before = rest;
  for (int taken = 0; taken < lines; ++taken) {
    text::take_line(rest);
  }
  return before.substr(0, before.size() - rest.size());
}

std::string_view without_comment(std::string_view line) {
  return text::trimmed(line.substr(0, line.find('#')));
}

/// Whether any line is a whole position. A slash in a comment says nothing.
bool has_whole_position(std::string_view text) {
  while (!text.empty()) {
    if (without_comment(take_lines(text, 1)).find_first_of("/[") != std::string_view::npos) {
      return true;
    }
  }
  return false;
}

SolverInput read_input(std::string_view text, int pegs, std::size_t line) {
  try {
    const LabelledPuzzle read = read_puzzle({.from = std::string(text), .pegs = pegs});
    if (read.puzzle.disks() > max_input_disks) {
      throw LimitError(fmt::format("an input may have at most {} disks", max_input_disks));
    }
    return write_position(read.puzzle.start(), read.labels);
  } catch (const InputError& error) {
    throw InputError(fmt::format("line {} of the inputs: ", line) + error.explanation());
  } catch (const LimitError& error) {
    throw LimitError(fmt::format("line {} of the inputs: ", line) + error.explanation());
  }
}

void require_sizes(int first_disks, int last_disks, int most) {
  if (first_disks < 1 || first_disks > last_disks || last_disks > most) {
    throw InputError(setting("disks") + fmt::format(" takes a rising range within 1..{}", most));
  }
}

}  // namespace

std::vector<SolverInput> challenge_inputs(std::uint64_t seed) {
  std::vector<SolverInput> inputs = {"321//", "54321//", "7654321//", "52/31/4",
                                     SolverInput(challenge_input_with_gap)};
  std::mt19937_64 engine(seed);
  // The only fixed input of six disks breaks the rules, so six counts as a size that is lacking.
  for (const std::optional<int> disks : {std::optional(4), {6}, {8}, {9}, {}}) {
    inputs.push_back(write_position(draw_position(engine, 3, disks)));
  }
  return inputs;
}

std::vector<SolverInput> all_inputs(int first_disks, int last_disks) {
  require_sizes(first_disks, last_disks, most_disks);
  std::vector<SolverInput> inputs;
  for (int disks = first_disks; disks <= last_disks; ++disks) {
    const Encoder encoder(3, disks);
    for (std::uint64_t index = 0; index < encoder.size(); ++index) {
      inputs.push_back(write_position(encoder.decode(index)));
    }
  }
  return inputs;
}

std::vector<SolverInput> tower_inputs(int pegs, int peg, int first_disks, int last_disks) {
  require_sizes(first_disks, last_disks, max_input_disks);
  std::vector<SolverInput> inputs;
  for (int disks = first_disks; disks <= last_disks; ++disks) {
    inputs.push_back(write_position(Position::tower(pegs, disks, peg)));
  }
  return inputs;
}

std::vector<SolverInput> read_inputs(std::string_view text, int pegs) {
  const std::string decoded = text::decode(text);
  std::string_view rest = decoded;
  const bool one_a_line = has_whole_position(rest);
  std::vector<SolverInput> inputs;
  for (std::size_t next_line = 1; !rest.empty();) {
    const int lines_each = one_a_line || rest.starts_with('#') ? 1 : pegs;
    const std::size_t line = std::exchange(next_line, next_line + lines_each);
    const std::string_view lines = take_lines(rest, lines_each);
    const std::string_view position = lines_each == 1 ? without_comment(lines) : lines;
    if (text::trimmed(position).empty()) {
      continue;
    }
    if (inputs.size() == max_inputs) {
      throw LimitError(fmt::format("there are more than {} inputs", max_inputs));
    }
    inputs.push_back(read_input(position, pegs, line));
  }
  if (inputs.empty()) {
    throw InputError("the inputs hold no position; write one a line, such as 52/31/4");
  }
  return inputs;
}

}  // namespace hanoi
