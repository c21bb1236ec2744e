// Turns SIGINT, SIGTERM and SIGHUP into a stop request, so that a job can clean up before the
// program ends by that same signal. Until stop_on_signals() is called, they end it at once.
#pragma once

#include <stop_token>

namespace hanoi::cli {

/// How long a job has to end after a signal.
enum class TimeToStop {
  /// If the job has not ended two seconds after the signal, the program ends without it.
  two_seconds,
  /// The job may take its time, as when it saves its state. Only a second Ctrl-C cuts it short.
  unlimited
};

std::stop_token stop_on_signals(TimeToStop time);

bool signal_arrived();

/// Ends the program by the signal that arrived, so that a shell stops its loop or script too.
[[noreturn]] void end_by_signal();

}  // namespace hanoi::cli
