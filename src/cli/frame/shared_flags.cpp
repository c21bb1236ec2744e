#include "cli/frame/shared_flags.hpp"

#include <algorithm>

#include "cli/frame/command.hpp"

namespace hanoi::cli {

PuzzleText puzzle_text(const Arguments& arguments) {
  return {.from = arguments.text("from"),
          .disks = arguments.limited_integer("disks", 0, max_position_disks),
          .pegs = arguments.limited_integer("pegs", 3, max_position_pegs),
          .to = arguments.text("to"),
          .wording = as_flag,
          .rules = arguments.text("rules")};
}

LabelledPuzzle read_puzzle(const PuzzleText& text, Console& console) {
  LabelledPuzzle labelled = hanoi::read_puzzle(text);
  for (const std::string& warning : labelled.warnings) {
    console.warn(warning);
  }
  return labelled;
}

bool is_strict(const Arguments& arguments) {
  arguments.allow_one_of({"strict", "no-strict"});
  return !arguments.has("no-strict");
}

SearchOptions search_options(const Arguments& arguments) {
  // The budget is for the whole process, whose code and buffers take this much. A budget that is
  // too small to hold even those is shared with them evenly.
  constexpr std::uint64_t program_bytes = 14 << 20;
  const std::optional<std::uint64_t> budget = arguments.size("memory");
  return {.threads = arguments.integer("threads", 1, max_search_threads),
          .memory_budget = budget,
          .memory_held = std::min(program_bytes, budget.value_or(0) / 2)};
}

}  // namespace hanoi::cli
