// A command's view of the outside: results on stdout; warnings, errors and progress on stderr.
// Use it from the thread that runs the command.
#pragma once

#include <chrono>
#include <iosfwd>
#include <string>
#include <string_view>

#include "cli/frame/signals.hpp"
#include "hanoi/core/monitor.hpp"

namespace hanoi::cli {

class Console {
 public:
  /// Verdicts get colour if stdout is a terminal and NO_COLOR is not set.
  explicit Console(std::string_view program);

  /// Buffered stdout, with the progress line out of the way. The frame reports a failed write when
  /// the command ends. After a signal this throws Stopped, since a stopped run has no result.
  std::ostream& out();
  /// The same, but a failed write throws, so that a long stream does not go on into a full disk.
  void print(std::string_view text);

  /// One line each on stderr, after the program's name.
  void note(std::string_view message);
  void warn(std::string_view message) { note("warning: " + std::string(message)); }

  /// Feeds the progress line, and is stopped by SIGINT, SIGTERM or SIGHUP. From the first call on,
  /// those signals wait for the job to notice, so read stdin first.
  Monitor monitor(TimeToStop time = TimeToStop::two_seconds);
  /// Progress of work that is not a search. It limits its own rate.
  void progress(std::string_view text);
  /// Shows progress even if stderr is no terminal. The frame calls it for `--progress`.
  void request_progress() { progress_due_ = {}; }
  void erase_progress();

 private:
  using Clock = std::chrono::steady_clock;

  std::string_view program_;
  /// On a terminal, one line of progress is rewritten in place.
  bool in_place_;
  bool on_screen_ = false;
  Clock::time_point progress_due_;
};

}  // namespace hanoi::cli
