// How a caller watches and stops a long job.
#pragma once

#include <cstdint>
#include <functional>
#include <stop_token>
#include <string_view>

#include "hanoi/core/errors.hpp"

namespace hanoi {

struct Progress {
  /// What is running, such as "forward search". Valid only during the callback.
  std::string_view stage;
  int pegs = 0;
  int disks = 0;
  std::uint64_t depth = 0;
  std::uint64_t positions = 0;
  /// Bytes that the job holds.
  std::uint64_t memory = 0;
};

struct Monitor {
  /// Called on the thread that started the job, and often: a display limits its own rate.
  std::function<void(const Progress&)> on_progress;
  /// A request on this token makes the job throw Stopped.
  std::stop_token stop;
  /// Called once if a search goes on from a checkpoint, with the last depth that was saved.
  std::function<void(std::uint64_t depth)> on_resume;

  void report(const Progress& progress) const {
    if (on_progress) {
      on_progress(progress);
    }
  }

  void throw_if_stopped() const {
    if (stop.stop_requested()) {
      throw Stopped();
    }
  }
};

}  // namespace hanoi
