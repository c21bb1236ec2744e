#include "hanoi/figures/report.hpp"

#include "cli/frame/shared_flags.hpp"

namespace hanoi::cli {
namespace {

/// What is not given comes from Dudeney's puzzle of 8 disks on four pegs. A goal that is a position
/// brings its own disks, which start as a tower on A.
LabelledPuzzle puzzle_to_play(const Arguments& arguments, Console& console) {
  PuzzleText text = puzzle_text(arguments);
  if (text.from || text.disks) {
    return read_puzzle(text, console);
  }
  text.disks = 8;
  if (!text.to || !is_whole_position(*text.to)) {
    text.pegs = text.pegs.value_or(4);
    return read_puzzle(text, console);
  }
  try {
    LabelledPuzzle labelled = hanoi::read_puzzle({.from = text.to, .pegs = text.pegs, .to = "A"});
    labelled.puzzle = {labelled.puzzle.goal(), labelled.puzzle.start()};
    return labelled;
  } catch (const InputError&) {
    // The message would call it the start. Reading it as the goal gives the right one.
    return read_puzzle(text, console);
  }
}

Exit run_report(const Arguments& arguments, Console& console) {
  const bool strict = is_strict(arguments);
  const LabelledPuzzle played = puzzle_to_play(arguments, console);
  Oracle oracle = oracle_for(arguments, console);
  const WrittenReport report =
      write_report({arguments.operands().front(), played.puzzle, played.labels,
                    verify_options(arguments, console), arguments.has("overwrite")},
                   oracle);
  for (const std::string& path : report.paths) {
    console.print(printable(path) + '\n');
  }
  const Exit status = exit_for(report.verification, strict, console);
  if (status != Exit::ok) {
    console.note(report.verification.verdict());
  }
  return status;
}

}  // namespace

Command report_command() {
  return {.name = "report",
          .summary = "Write a web page with the verdict, figures and a player",
          .usage = "DIR [--from POS] [--to POS] [flags]",
          .description =
              "Writes DIR/index.html, one page that needs no network, and each figure as its own "
              "SVG. Its player steps through 8 disks on four pegs, or through the puzzle that you "
              "give. The page shows any wrong claim, and the exit status is that of verify.",
          .flags =
              position_flags + claims_flags + strict_flags + Flags{overwrite_flag} + resource_flags,
          .operands = {"DIR", 1, 1},
          .examples = {"hanoi report site", "hanoi report site --from 52/31/4 --to B",
                       "hanoi report site --pegs 4 --disks 10"},
          .run = run_report};
}

}  // namespace hanoi::cli
