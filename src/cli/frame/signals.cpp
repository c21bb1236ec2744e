#include "cli/frame/signals.hpp"

#include <semaphore.h>

#include <atomic>
#include <cerrno>
#include <chrono>
#include <csignal>
#include <cstdlib>
#include <thread>

namespace hanoi::cli {
namespace {

// A signal handler can reach only globals.
std::atomic<int> first_signal = 0;
std::atomic<bool> waits_for_job = false;
sem_t arrival;

void on_signal(int number) {
  int none = 0;
  if (first_signal.compare_exchange_strong(none, number)) {
    sem_post(&arrival);
  } else if (number == SIGINT && waits_for_job) {
    end_by_signal();
  }
}

/// A stop request runs callbacks and takes a lock, which a signal handler must not do.
void relay_signal(const std::stop_source& source) {
  while (sem_wait(&arrival) != 0 && errno == EINTR) {
  }
  source.request_stop();
  if (!waits_for_job) {
    std::this_thread::sleep_for(std::chrono::seconds(2));
    end_by_signal();
  }
}

std::stop_token install_handlers() {
  const std::stop_source source;
  sem_init(&arrival, 0, 0);
  std::thread(relay_signal, source).detach();
  for (const int number : {SIGINT, SIGTERM, SIGHUP}) {
    struct sigaction action {};
    sigaction(number, nullptr, &action);
    // A signal that the caller ignores, as nohup does, stays ignored.
    if (action.sa_handler != SIG_IGN) {
      action.sa_handler = on_signal;
      action.sa_flags = SA_RESTART;
      sigaction(number, &action, nullptr);
    }
  }
  return source.get_token();
}

}  // namespace

std::stop_token stop_on_signals(TimeToStop time) {
  if (time == TimeToStop::unlimited) {
    waits_for_job = true;
  }
  static const std::stop_token token = install_handlers();
  return token;
}

bool signal_arrived() {
  return first_signal != 0;
}

void end_by_signal() {
  const int number = first_signal;
  std::signal(number, SIG_DFL);
  std::raise(number);
  // Reached as a container's first process, which ignores such signals, and inside a handler.
  std::_Exit(128 + number);
}

}  // namespace hanoi::cli
