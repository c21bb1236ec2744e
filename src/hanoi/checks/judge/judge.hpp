// Runs another program as a solver: a position or a number of disks on its stdin, and its moves
// from its stdout. It runs with the caller's rights; this is no sandbox.
#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <iosfwd>
#include <optional>
#include <span>
#include <stop_token>
#include <string>
#include <string_view>
#include <vector>

#include "hanoi/checks/findings/findings.hpp"
#include "hanoi/checks/judge/inputs.hpp"
#include "hanoi/play/replay.hpp"

namespace hanoi {

struct JudgeOptions {
  /// The program, which must be given and is looked up on the PATH, and its arguments. No shell is
  /// involved. "{disks}" in them stands for the input's number of disks.
  std::vector<std::string> command;
  /// By the clock on the wall, for each run.
  std::chrono::milliseconds time_limit{4000};
  bool require_optimal = false;
  /// How many runs may go on at once. No result depends on it, unless the solver runs out of time.
  int threads = 1;
  /// Called on the caller's thread with the runs that have ended, and how many of them failed.
  std::function<void(std::size_t runs, std::size_t failures)> on_progress;
  std::stop_token stop;
  /// How the solver's output is read.
  ReplayOptions replay{.strict = true};
  /// The solver is told none of these three. The goal is as in PuzzleText.
  int pegs = 3;
  std::optional<std::string> to;
  Rules rules;
  /// Sends only the number of disks, and not a line for each peg.
  bool send_height = false;
};

struct SolverRun : Replay {
  SolverInput input;
  /// The name of the verdict, or "timeout" or "crashed", which the reason then tells of.
  std::string_view outcome;
  bool passed = false;
  /// For a failure: the board at that moment, and the end of stderr.
  std::string last_position;
  std::string error_tail;
};

struct Judgement {
  /// In the order of the inputs. There are fewer of them if too many failed.
  std::vector<SolverRun> runs;
  std::size_t inputs = 0;
  std::vector<std::string> notes;
  /// For the caller to set, and the reports to show.
  std::optional<std::uint64_t> seed;
  std::optional<std::uint64_t> source_bytes;
  /// Those of the options.
  Rules rules;

  std::size_t failures() const;
};

/// Throws InputError if the command cannot be started or no output has a mapped key, LimitError
/// before any run if a shortest route is required and a minimum is unknown, and Stopped on request.
/// However it ends, no process that a solver started is left.
Judgement judge(std::span<const SolverInput> inputs, const JudgeOptions& options);

void write_text(std::ostream& out, const Judgement& judgement);
void write_json(std::ostream& out, const Judgement& judgement);

/// For JUnit and GitHub reports. Failures point to `source_file`, which may be empty.
Findings findings_of(const Judgement& judgement, const std::string& source_file);

}  // namespace hanoi
