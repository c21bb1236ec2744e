#include "hanoi/checks/judge/judge.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <atomic>
#include <boost/algorithm/string/replace.hpp>
#include <cstring>
#include <exception>
#include <thread>

#include "hanoi/checks/judge/solver_process.hpp"
#include "hanoi/core/errors.hpp"
#include "hanoi/io/positions/read_puzzle.hpp"
#include "hanoi/io/text/strings.hpp"

namespace hanoi {
namespace {

/// After a bad move the verdict stands, but the solver's stderr may yet say what went wrong.
constexpr std::chrono::milliseconds time_to_finish_stderr{200};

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
/// The usual three pegs need no search, and get none here.
std::vector<std::optional<Minimum>> minimums_of(std::span<const SolverInput> inputs,
                                                const JudgeOptions& options) {
  std::vector<std::optional<Minimum>> minimums(
      options.pegs == 3 && options.rules.usual() ? 0 : inputs.size());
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
                     const std::optional<Minimum>* searched) {
  const LabelledPuzzle puzzle = puzzle_of_input(input, options);
  auto minimum = searched != nullptr ? *searched : exact_minimum(Oracle().minimum(puzzle.puzzle));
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
  const Replay played = replay(puzzle, output, reading);
  if (played.line) {
    solver.let_finish(time_to_finish_stderr);
  }

  SolverRun run{.input = input,
                .verdict = name_of(played.verdict),
                .moves = played.moves,
                .minimum = minimum ? std::optional(minimum->moves) : std::nullopt,
                .reason = played.reason,
                .notes = played.notes,
                .broken = played.broken,
                .unused_map = played.unused_map};
  const auto ending = solver.ending().value_or(judging::SolverEnding{});
  // A crash or the time limit can cut a line short, but cannot make a move illegal.
  const bool illegal = played.verdict == Verdict::illegal;
  if (!illegal && timed_out) {
    run.verdict = "timeout";
    run.reason = fmt::format("it was still running after {} s; moves so far: {}",
                             std::chrono::duration<double>(options.time_limit).count(),
                             with_commas(played.moves));
  } else if (!illegal && (ending.signal != 0 || ending.exit_status != 0)) {
    run.verdict = "crashed";
    run.reason = fmt::format("{}; its output was {}: {}", describe_crash(ending),
                             name_of(played.verdict), played.reason);
  } else if (options.require_optimal ? played.verdict == Verdict::optimal : played.solves()) {
    run.passed = true;
    run.reason.clear();
    return run;
  }
  run.board = write_position(played.board, puzzle.labels);
  run.error_tail = solver.error_tail();
  return run;
}

/// Hands out the inputs in order and finishes every run that it starts. So the runs that were made
/// always begin the list, and the first failures among them are the first of all.
class RunQueue {
 public:
  RunQueue(std::span<const SolverInput> inputs, const JudgeOptions& options)
      : inputs_(inputs),
        options_(options),
        minimums_(minimums_of(inputs, options)),
        runs_(inputs.size()) {}

  std::vector<SolverRun> run_all() {
    {
      std::vector<std::jthread> helpers;
      guarded([&] {
        while (std::ssize(helpers) + 1 <
               std::min<std::ptrdiff_t>(options_.threads, std::ssize(inputs_))) {
          helpers.emplace_back([this] { guarded([this] { work(false); }); });
        }
        work(true);
      });
    }
    if (error_) {
      std::rethrow_exception(error_);
    }
    std::size_t kept = 0;
    for (std::size_t failures = 0; kept < runs_.size() && failures < options_.max_failures;) {
      failures += runs_[kept++].passed ? 0 : 1;
    }
    runs_.resize(kept);
    return std::move(runs_);
  }

 private:
  void guarded(const std::function<void()>& action) {
    try {
      action();
    } catch (...) {
      if (!abandoned_.exchange(true)) {
        error_ = std::current_exception();
      }
    }
  }

  void work(bool on_callers_thread) {
    while (!abandoned_ && failures_ < options_.max_failures) {
      const std::size_t index = next_++;
      if (index >= inputs_.size()) {
        return;
      }
      runs_[index] =
          run_solver(inputs_[index], options_, minimums_.empty() ? nullptr : &minimums_[index]);
      failures_ += runs_[index].passed ? 0 : 1;
      ++ended_;
      if (on_callers_thread && options_.on_progress) {
        options_.on_progress(ended_, failures_);
      }
    }
  }

  std::span<const SolverInput> inputs_;
  const JudgeOptions& options_;
  std::vector<std::optional<Minimum>> minimums_;
  std::vector<SolverRun> runs_;
  std::atomic<std::size_t> next_ = 0;
  std::atomic<std::size_t> ended_ = 0;
  std::atomic<std::size_t> failures_ = 0;
  std::atomic<bool> abandoned_ = false;
  std::exception_ptr error_;
};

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
  if (options.command.empty()) {
    throw InputError("there is no command to judge");
  }
  Judgement judgement{
      .runs = RunQueue(inputs, options).run_all(), .inputs = inputs.size(), .rules = options.rules};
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
