#include "cli/frame/shared_flags.hpp"

#include <algorithm>

#include "hanoi/io/text/strings.hpp"
#include "hanoi/search/search.hpp"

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

TaskText task_text(const Arguments& arguments) {
  return {arguments.text("rules"), arguments.text("from"), arguments.text("to")};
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

Oracle oracle_for(const Arguments& arguments, Console& console) {
  return Oracle(search_options(arguments), console.monitor());
}

Demand demand_for(const Arguments& arguments) {
  return arguments.has("deep") ? Demand{.effort = Effort::deep, .stored = false} : Demand{};
}

ReplayOptions list_options(const Arguments& arguments) {
  ReplayOptions options{.notation = notation_named(arguments.choice("notation")),
                        .first_peg = arguments.integer("first-peg", 0, 1),
                        .wording = as_flag,
                        .first_disk = arguments.integer("first-disk", 0, 1),
                        .pattern = arguments.text("pattern"),
                        .map = arguments.texts("map")};
  if (arguments.has("pick")) {
    const std::string_view pick = arguments.choice("pick");
    options.pick = pick == "first" ? Pick::first : pick == "last" ? Pick::last : Pick::all;
  }
  if (const auto names = arguments.text("peg-names")) {
    for (const std::string_view name : text::split(*names, ',')) {
      options.peg_names.emplace_back(text::trimmed(name));
    }
  }
  return options;
}

bool is_strict(const Arguments& arguments) {
  arguments.allow_one_of({"strict", "no-strict"});
  return !arguments.has("no-strict");
}

VerifyOptions verify_options(const Arguments& arguments, Console& console) {
  if (arguments.has("deep")) {
    // It may take minutes, and a silent log would look like a hang.
    console.request_progress();
  }
  return {.claims_file = arguments.text("claims"),
          .deep = arguments.has("deep"),
          .only = arguments.text("only"),
          .on_fault = [&console](const std::string& fault) { console.note(fault); }};
}

Exit exit_for(const Verification& verification, bool strict, Console& console) {
  const ClaimTally tally = verification.tally();
  if (tally.failed == 0 && tally.unchecked > 0 && strict) {
    console.note(counted(tally.unchecked, "claim") +
                 " could not be checked; --no-strict accepts that");
    return Exit::failed;
  }
  return tally.failed > 0 ? Exit::failed : tally.passed > 0 ? Exit::ok : Exit::usage;
}

std::vector<Rename> read_renames(const Arguments& arguments) {
  std::vector<Rename> renames;
  for (const std::string& given : arguments.texts("rename")) {
    const std::size_t equals = given.find('=');
    if (equals == std::string::npos) {
      throw InputError("--rename takes COLUMN=HEADING, not '" + given + "'");
    }
    renames.push_back({std::string(text::trimmed(given.substr(0, equals))),
                       std::string(text::trimmed(given.substr(equals + 1)))});
  }
  return renames;
}

}  // namespace hanoi::cli
