#include "cli/frame/command.hpp"
#include "cli/search_flags.hpp"
#include "cli/search_output.hpp"

namespace hanoi::cli {
namespace {

EngineChoice engine_named(std::string_view name) {
  if (name == "forward") {
    return EngineChoice::forward;
  }
  if (name == "backward") {
    return EngineChoice::backward;
  }
  return name == "both" ? EngineChoice::both : EngineChoice::automatic;
}

Exit run_search(const Arguments& arguments, Console& console) {
  SearchOptions options = read_search_flags(arguments);
  options.engine = engine_named(arguments.choice("engine"));
  const LabelledPuzzle labelled = read_puzzle(puzzle_text(arguments), console);
  print_outcome(labelled, search(labelled.puzzle, options, search_monitor(options, console)),
                arguments, console);
  return Exit::ok;
}

}  // namespace

Command search_command() {
  return {
      .name = "search",
      .summary = "Find the fewest moves and count the shortest routes",
      .usage = "(--disks N | --from POS) [flags]",
      .description =
          "Finds the fewest moves between two towers or any two positions on 3 to 8 pegs, and "
          "the exact number of shortest routes. The output says which searches ran.",
      .flags = search_flags({"engine", "auto|forward|backward|both",
                             "auto runs both while that is quick, then the forward one"}),
      .examples = {"hanoi search --pegs 4 --disks 8", "hanoi search --from 52/31/4 --to B",
                   "hanoi search --pegs 4 --disks 12 --rules star --from B --to C",
                   "hanoi search --pegs 4 --disks 12 --coverage complete --layers --format json"},
      .run = run_search};
}

}  // namespace hanoi::cli
