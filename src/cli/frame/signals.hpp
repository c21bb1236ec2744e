// Turns SIGINT, SIGTERM and SIGHUP into a stop request, so that a job can tidy up before the
// program ends by that same signal. Until stop_on_signals() is called, they end it at once.
#pragma once

#include <stop_token>

namespace hanoi::cli {

enum class Tidying {
  /// If the job has not ended two seconds after the signal, the program ends without it.
  brief,
  /// The job may take its time, as when it saves its state. Only a second Ctrl-C cuts it short.
  unhurried
};

std::stop_token stop_on_signals(Tidying tidying);

bool signal_arrived();

/// Ends the program by the signal that arrived, so that a shell stops its loop or script too.
[[noreturn]] void end_by_signal();

}  // namespace hanoi::cli
