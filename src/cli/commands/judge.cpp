#include "hanoi/checks/judge/judge.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <utility>

#include "cli/frame/shared_flags.hpp"
#include "hanoi/io/files/files.hpp"
#include "hanoi/search/search.hpp"

namespace hanoi::cli {
namespace {

constexpr std::uint64_t max_file_bytes = std::uint64_t{64} << 20;

std::chrono::milliseconds read_time_limit(const std::string& text) {
  double seconds = 0;
  const char* const end = text.data() + text.size();
  if (std::from_chars(text.data(), end, seconds).ptr != end ||
      !(seconds >= 0.001 && seconds <= 86'400)) {
    throw InputError(fmt::format("--time-limit takes seconds from 0.001 to 86400, not '{}'", text));
  }
  return std::chrono::round<std::chrono::milliseconds>(std::chrono::duration<double>(seconds));
}

JudgeOptions judge_options(const Arguments& arguments) {
  JudgeOptions options{.command = arguments.operands(),
                       .require_optimal = arguments.has("optimal")};
  options.replay = list_options(arguments);
  options.replay.strict =
      arguments.choice("notation") == "strict" &&
      std::ranges::none_of(list_flags, [&](const Flag& flag) { return arguments.has(flag.name); });
  if (arguments.has("notation") && arguments.choice("notation") == "strict" &&
      !options.replay.strict) {
    throw InputError(
        "--notation strict takes only lines such as '1 to C', so it leaves nothing for other flags "
        "to describe");
  }
  if (const auto seconds = arguments.text("time-limit")) {
    options.time_limit = read_time_limit(*seconds);
  }
  options.pegs = arguments.limited_integer("pegs", 3, max_position_pegs).value_or(3);
  options.to = arguments.text("to");
  options.rules = read_rules(arguments.text("rules").value_or("all"), options.pegs);
  options.send_height = arguments.choice("input") == "height";
  options.threads =
      search_options(arguments).threads.value_or(arguments.has("all") ? default_threads() : 1);
  return options;
}

/// Empty if no flag chooses the inputs.
std::vector<SolverInput> chosen_inputs(const Arguments& arguments, const JudgeOptions& options) {
  const auto file = arguments.text("inputs");
  const bool all = arguments.has("all");
  const bool towers = arguments.has("from") || options.send_height;
  const bool disks = arguments.has("disks");
  const auto [first, last] =
      read_range("disks", arguments.text("disks").value_or("3..9"), max_input_disks);
  if ((file && all) || (towers && (file || all))) {
    throw InputError("give only one of --all, --inputs, and --from or --input height");
  }
  if (towers) {
    if (!disks) {
      throw InputError("towers need their sizes, as in --disks 3..5");
    }
    const Puzzle one = hanoi::read_puzzle({.from = arguments.text("from"),
                                           .disks = first,
                                           .pegs = options.pegs,
                                           .to = options.to})
                           .puzzle;
    if (one.disks() > 0 && one.start() == one.goal()) {
      throw InputError("the towers would start on their goal; change --from or --to");
    }
    return tower_inputs(options.pegs, one.start().tower_peg().value_or(0), first, last);
  }
  if ((disks && !all) || (options.pegs != 3 && !file)) {
    throw InputError(disks && !all
                         ? "--disks narrows --all, as in --all --disks 3..5; for towers, give "
                           "--from A or --input height"
                         : "--pegs needs --inputs, or towers by --from A or --input height");
  }
  if (all) {
    return all_inputs(first, last);
  }
  return file ? read_inputs(read_file(*file, max_file_bytes), options.pegs)
              : std::vector<SolverInput>();
}

Exit run_judge(const Arguments& arguments, Console& console) {
  const std::string_view format = arguments.choice("format");
  JudgeOptions options = judge_options(arguments);
  const auto source_file = arguments.text("source");
  std::optional<std::uint64_t> source_bytes;
  if (source_file) {
    source_bytes = read_file(*source_file, max_file_bytes).size();
  }

  std::optional<std::uint64_t> seed = arguments.unsigned_integer("seed");
  std::vector<SolverInput> inputs = chosen_inputs(arguments, options);
  if (inputs.empty()) {
    seed = seed.value_or(fresh_seed());
    inputs = challenge_inputs(*seed);
  } else if (std::exchange(seed, std::nullopt)) {
    console.warn("--seed is not used, since no input is random");
  }

  options.stop = console.monitor().stop;
  options.on_progress = [&](std::size_t runs, std::size_t failures) {
    console.progress(fmt::format("{} of {} runs, {} failed", with_commas(runs),
                                 with_commas(inputs.size()), failures));
  };
  Judgement judgement = judge(inputs, options);
  judgement.seed = seed;
  judgement.source_bytes = source_bytes;
  write_checks(console.out(), format, "hanoi judge", judgement,
               findings_of(judgement, source_file.value_or("")));
  return judgement.failures() == 0 ? Exit::ok : Exit::failed;
}

}  // namespace

Command judge_command() {
  const Flags own = {
      {"seed", "S", "Picks the random positions (default: a new seed, which is printed)"},
      {"all", "", "Run every position of 3 to 9 disks, in parallel"},
      {"disks", "RANGE", "With --all or for towers, these numbers of disks, such as 3..5"},
      {"from", "PEG", "With --disks, run only towers on this peg"},
      {"input", "stacks|height", "Send a line for each peg, or only a tower's number of disks"},
      {"pegs", "P", "Number of pegs (default: 3)"},
      {"to", "PEG", "The peg of the goal (default: the last)"},
      {"inputs", "FILE", "Run the positions in FILE, one a line, such as 52/31/4"},
      rules_flag,
      {"time-limit", "SECONDS", "For each run (default: 4)"},
      {"source", "FILE", "Report the score: the size of FILE in bytes"},
      {"optimal", "", "Fail a route that is not a shortest one"},
      {"threads", "T", "Runs at a time (default: 1, or with --all the cores allowed)"},
      progress_flag,
      format_flag("text|json|junit|github"),
      {"notation", "strict|auto|challenge|sentence|pairs|json|table|positions",
       "How the solver writes its moves (default: strict, or auto with one of the next "
       "six flags)"}};
  return {
      .name = "judge",
      .summary = "Run a solver program and check its moves",
      .usage = "[flags] -- COMMAND...",
      .description =
          "Runs COMMAND on five fixed positions and five random ones. It gets a line for each of "
          "three pegs on stdin, and must print moves such as '1 to C' that bring every disk to C. "
          "With --input height it gets a number of disks instead, and {disks} in COMMAND stands "
          "for that number. It is not told the --rules. It runs with your rights: this is no "
          "sandbox.",
      .flags = own + list_flags,
      .operands = {.name = "COMMAND", .least = 1, .most = Operands::any_number},
      .examples = {"hanoi judge --source solver.py -- python3 solver.py",
                   "hanoi judge --all --optimal -- hanoi solve",
                   "hanoi judge --input height --disks 1..8 --notation auto -- python3 solver.py",
                   "hanoi judge --rules row --from A --disks 1..8 -- hanoi solve --rules row"},
      .run = run_judge};
}

}  // namespace hanoi::cli
