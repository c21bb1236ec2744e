// One run of a solver, as a text that ends with the solver or with its time.
#pragma once

#include <sys/types.h>

#include <array>
#include <chrono>
#include <cstddef>
#include <optional>
#include <span>
#include <stop_token>
#include <string>
#include <string_view>
#include <vector>

#include "hanoi/io/files/files.hpp"

namespace hanoi::judging {

/// Sent over the link once nothing of the solver is left.
struct SolverEnding {
  /// The errno, if the solver could not be started.
  int start_error = 0;
  int exit_status = 0;
  /// The signal that ended it, if one did.
  int signal = 0;
};

/// The solver's stdin, stdout and stderr, and the link to the judge.
using SupervisorFiles = std::array<int, 4>;

/// `command` ends with a null pointer. Gives the supervisor's id, or -1 with errno set.
pid_t start_supervisor(std::span<char* const> command, const SupervisorFiles& files);

class SolverProcess {
 public:
  using Clock = std::chrono::steady_clock;

  /// `input` must fit in a pipe. Throws LimitError if the system has no room for the process.
  SolverProcess(std::vector<std::string> command, std::string_view input, Clock::duration limit,
                std::stop_token stop);
  /// Returns once the solver and all that it started are gone.
  ~SolverProcess();

  /// The solver's stdout, as a TextSource. Throws InputError if it could not be started, and
  /// Stopped on request.
  std::size_t read(std::span<char> buffer);

  /// Discards its output for at most this long, so that it can end and finish its stderr.
  void let_finish(Clock::duration grace);

  /// No value if it is still running, which after the end of its output means that time ran out.
  const std::optional<SolverEnding>& ending() const { return ending_; }
  /// The last lines of its stderr.
  std::string error_tail() const;

 private:
  void read_errors();
  void read_report();

  std::string program_;
  Clock::time_point deadline_;
  std::stop_token stop_;
  Descriptor output_;
  Descriptor errors_;
  Descriptor link_;
  pid_t supervisor_ = -1;
  std::optional<SolverEnding> ending_;
  std::string error_tail_;
};

}  // namespace hanoi::judging
