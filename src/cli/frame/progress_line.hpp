// The line on stderr that shows how a long job is getting on.
#pragma once

#include <chrono>
#include <cstdint>
#include <string>
#include <string_view>

#include "hanoi/core/monitor.hpp"

namespace hanoi::cli {

class ProgressLine {
 public:
  /// On a terminal, one line is rewritten in place. Elsewhere lines appear only if `requested`.
  explicit ProgressLine(bool requested);

  bool shown() const { return in_place_ || requested_; }

  /// Both do nothing if the line was written a moment ago.
  void show(const Progress& progress);
  void show(std::string_view text);

  /// Makes room for other output.
  void erase();

 private:
  using Clock = std::chrono::steady_clock;

  bool requested_;
  bool in_place_;
  bool on_screen_ = false;
  Clock::time_point next_;

  // The first report of the job that is running, from which its rate is measured.
  struct Stage {
    std::string name;
    int pegs = 0;
    int disks = 0;
    std::uint64_t positions = 0;
    Clock::time_point start;
  } stage_;
};

/// Whether the file descriptor is a terminal that understands escape sequences.
bool is_capable_terminal(int descriptor);

}  // namespace hanoi::cli
