#include "hanoi/checks/judge/judge.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <atomic>
#include <boost/algorithm/string/replace.hpp>
#include <cstring>
#include <future>

#include "hanoi/checks/judge/solver_process.hpp"
#include "hanoi/core/errors.hpp"
#include "hanoi/io/positions/read_puzzle.hpp"
#include "hanoi/io/text/strings.hpp"

namespace hanoi {
namespace {

/// After a bad move the verdict stands, but the solver's stderr may yet say what went wrong.
constexpr std::chrono::milliseconds time_to_finish_stderr{200};

/// The runs end with this failure, counted in the order of the inputs.
constexpr std::size_t max_failures = 20;

std::string describe_crash(const judging::SolverEnding& ending) {
  if (ending.signal == 0) {
    return fmt::format("it exited with status {}", ending.exit_status);
  }
  const char* const name = sigdescr_np(ending.signal);
  return fmt::format("it was ended by signal {} ({})", ending.signal,
                     name == nullptr ? "unnamed" : name);
}

LabelledPuzzle puzzle_of_input(const SolverInput& input, const JudgeOptions& options) {
  return read_puzzle(
      {.from = input, .pegs = options.pegs, .to = options.to, .rules = options.rules.name()});
}

/// They are found before any run, so that no search competes with a solver that is being timed.
std::vector<std::optional<Minimum>> minimums_of(std::span<const SolverInput> inputs,
                                                const JudgeOptions& options) {
  std::vector<std::optional<Minimum>> minimums(inputs.size());
  Oracle oracle({}, {.stop = options.stop});
  // The largest inputs tend to come last, and a refusal should not wait for the others' searches.
  for (std::size_t index = minimums.size(); index-- > 0;) {
    minimums[index] = exact_minimum(oracle.minimum(puzzle_of_input(inputs[index], options).puzzle));
    if (!minimums[index] && options.require_optimal) {
      throw LimitError(fmt::format("the minimum for {} is unknown, since its search is too long or "
                                   "over the memory budget",
                                   inputs[index]),
                       "try fewer disks, or do not ask for a shortest route");
    }
  }
  return minimums;
}

SolverRun run_solver(const SolverInput& input, const JudgeOptions& options,
                     const std::optional<Minimum>& minimum) {
  const LabelledPuzzle puzzle = puzzle_of_input(input, options);
  const std::string disks = std::to_string(puzzle.puzzle.disks());
  std::vector<std::string> command = options.command;
  for (std::string& word : command) {
    boost::algorithm::replace_all(word, "{disks}", disks);
  }
  judging::SolverProcess solver(std::move(command),
                                options.send_height
                                    ? disks + '\n'
                                    : write_position_lines(puzzle.puzzle.start(), puzzle.labels),
                                options.time_limit, options.stop);
  ReplayOptions reading = options.replay;
  reading.minimum = [&] { return minimum; };
  bool timed_out = false;
  const TextSource output = [&](std::span<char> buffer) {
    const std::size_t size = solver.read(buffer);
    timed_out = size == 0 && !solver.ending();
    return size;
  };
  SolverRun run{replay(puzzle, output, reading), input};
  run.outcome = name_of(run.verdict);
  if (run.line) {
    solver.let_finish(time_to_finish_stderr);
  }
  const auto ending = solver.ending().value_or(judging::SolverEnding{});
  // A crash or the time limit can cut a line short, but cannot make a move illegal.
  const bool illegal = run.verdict == Verdict::illegal;
  if (!illegal && timed_out) {
    run.outcome = "timeout";
    run.reason = fmt::format("it was still running after {} s; moves so far: {}",
                             std::chrono::duration<double>(options.time_limit).count(),
                             with_commas(run.moves));
  } else if (!illegal && (ending.signal != 0 || ending.exit_status != 0)) {
    run.outcome = "crashed";
    run.reason = fmt::format("{}; its output was {}: {}", describe_crash(ending),
                             name_of(run.verdict), run.reason);
  } else if (options.require_optimal ? run.verdict == Verdict::optimal : run.solves()) {
    run.passed = true;
    return run;
  }
  run.last_position = write_position(run.board, puzzle.labels);
  run.error_tail = solver.error_tail();
  return run;
}

/// Hands out the inputs in order and finishes every run that it starts. So the runs that were made
/// always begin the list, and the first failures among them are the first of all.
std::vector<SolverRun> run_all(std::span<const SolverInput> inputs, const JudgeOptions& options) {
  const std::vector<std::optional<Minimum>> minimums = minimums_of(inputs, options);
  std::vector<SolverRun> runs(inputs.size());
  std::atomic<std::size_t> next = 0;
  std::atomic<std::size_t> ended = 0;
  std::atomic<std::size_t> failures = 0;
  const auto work = [&](bool on_callers_thread) {
    try {
      for (std::size_t at = 0; failures < max_failures && (at = next++) < runs.size();) {
        runs[at] = run_solver(inputs[at], options, minimums[at]);
        failures += runs[at].passed ? 0 : 1;
        ++ended;
        if (on_callers_thread && options.on_progress) {
          options.on_progress(ended, failures);
        }
      }
    } catch (...) {
      next = runs.size();  // The other threads start no further run.
      throw;
    }
  };
  std::vector<std::future<void>> helpers;
  while (std::ssize(helpers) + 1 < std::min<std::ptrdiff_t>(options.threads, std::ssize(runs))) {
    helpers.push_back(std::async(std::launch::async, work, false));
  }
  work(true);
  std::ranges::for_each(helpers, &std::future<void>::get);
  std::size_t kept = 0;
  for (std::size_t failed = 0; kept < runs.size() && failed < max_failures;) {
    failed += runs[kept++].passed ? 0 : 1;
  }
  runs.resize(kept);
  return runs;
}

/// A failure shows its own notes. Passes mostly have the same ones, so the first stands for all.
void note_passes(Judgement& judgement) {
  const auto noted = [](const SolverRun& run) { return run.passed && !run.notes.empty(); };
  const auto first = std::ranges::find_if(judgement.runs, noted);
  if (first != judgement.runs.end()) {
    judgement.notes.push_back(
        fmt::format("{} passed with notes; in run {}: {}",
                    counted(std::ranges::count_if(judgement.runs, noted), "run"),
                    first - judgement.runs.begin() + 1, fmt::join(first->notes, "; ")));
  }
}

/// A mistyped key would leave its column unchecked, so no run may pass with one.
void require_mapped_keys(const std::vector<SolverRun>& runs) {
  const auto passed = std::ranges::find_if(runs, &SolverRun::passed);
  if (passed == runs.end()) {
    return;
  }
  for (const std::string& key : passed->unused_map) {
    const auto lacks = [&](const SolverRun& run) {
      return std::ranges::count(run.unused_map, key) > 0;
    };
    if (std::ranges::all_of(runs, lacks)) {
      throw InputError("no output has the heading or key " + text::in_quotes(key),
                       "check " + setting("map"));
    }
  }
}

}  // namespace

std::size_t Judgement::failures() const {
  return std::count_if(runs.begin(), runs.end(), [](const SolverRun& run) { return !run.passed; });
}

Judgement judge(std::span<const SolverInput> inputs, const JudgeOptions& options) {
  Judgement judgement{
      .runs = run_all(inputs, options), .inputs = inputs.size(), .rules = options.rules};
  const std::vector<SolverRun>& runs = judgement.runs;
  const std::size_t failures = judgement.failures();
  require_mapped_keys(runs);
  note_passes(judgement);
  // Such a solver takes "321" for a number of disks.
  if (!options.send_height && failures == runs.size() &&
      std::ranges::any_of(runs, [](const SolverRun& run) {
        return run.broken == BrokenRule::no_such_disk || run.broken == BrokenRule::empty_peg;
      })) {
    judgement.notes.push_back(
        ("the solver moves disks that do not exist; if it reads a number of disks, give " +
         setting("input", "height") + " and " + setting("disks", "1..8"))
            .worded(options.replay.wording));
  }
  if (runs.size() < inputs.size()) {
    judgement.notes.push_back(fmt::format("stopped after {} failures; {} inputs were not judged",
                                          failures, with_commas(inputs.size() - runs.size())));
  }
  if (failures > 0 && failures < runs.size() &&
      std::all_of(runs.begin(), runs.end(), [](const SolverRun& run) {
        return run.passed || run.input == challenge_input_with_gap;
      })) {
    judgement.notes.push_back(
        fmt::format("the solver fails only on {}, which has no disk 4: this input breaks the "
                    "challenge's own numbering rule",
                    challenge_input_with_gap));
  }
  return judgement;
}

}  // namespace hanoi
