// A small process between the judge and one run of a solver. Orphans of the solver become its
// children, so it can end all that the solver started, even what left the solver's process group.
// It does so when the solver ends, and when the judge closes their link, as a killed judge does.
// It is forked from a program with threads, so it may not allocate, lock or throw.
#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/prctl.h>
#include <sys/signalfd.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <charconv>
#include <csignal>

#include "hanoi/checks/judge/solver_process.hpp"

namespace hanoi::judging {
namespace {

constexpr int link_file = 3;

/// Keeps only the four files, as 0 to 3. A pipe of another run must not be held open here.
void adopt_files(SupervisorFiles moved) {
  for (int& file : moved) {
    const int above = fcntl(file, F_DUPFD, link_file + 1);
    file = above < 0 ? file : above;
  }
  for (int number = 0; number <= link_file; ++number) {
    dup2(moved[number], number);
  }
  closefrom(link_file + 1);
  fcntl(link_file, F_SETFD, FD_CLOEXEC);
}

/// The solver leads a new session, with default signals, whatever the judge was started with.
int spawn_solver(std::span<char* const> command, pid_t& solver) {
  sigset_t none;
  sigset_t all;
  sigemptyset(&none);
  sigfillset(&all);
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setsigmask(&attributes, &none);
  posix_spawnattr_setsigdefault(&attributes, &all);
  posix_spawnattr_setflags(&attributes,
                           POSIX_SPAWN_SETSID | POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_SETSIGDEF);
  return posix_spawnp(&solver, command[0], nullptr, &attributes, command.data(), environ);
}

/// Waits until the solver ends or the link closes. The solver is not reaped, so that its id cannot
/// pass to another process before its group is killed.
SolverEnding watch(pid_t solver) {
  sigset_t child_signal;
  sigemptyset(&child_signal);
  sigaddset(&child_signal, SIGCHLD);
  const int signals = signalfd(-1, &child_signal, SFD_NONBLOCK);
  std::array<pollfd, 2> watched = {{{link_file, POLLIN, 0}, {signals, POLLIN, 0}}};
  while (watched[0].revents == 0) {
    siginfo_t ended{};
    waitid(P_ALL, 0, &ended, WEXITED | WNOHANG | WNOWAIT);
    if (ended.si_pid == solver) {
      return ended.si_code == CLD_EXITED ? SolverEnding{.exit_status = ended.si_status}
                                         : SolverEnding{.signal = ended.si_status};
    }
    if (ended.si_pid != 0) {
      waitpid(ended.si_pid, nullptr, 0);
      continue;
    }
    poll(watched.data(), watched.size(), -1);
    signalfd_siginfo heard{};
    while (read(signals, &heard, sizeof heard) > 0) {
    }
  }
  return {.signal = SIGKILL};
}

/// Whether there were any. Their own children are ours afterwards.
bool kill_children() {
  std::array<char, 4096> list{};
  const int file = open("/proc/thread-self/children", O_RDONLY);
  const ssize_t size = read(file, list.data(), list.size());
  close(file);
  bool killed = false;
  // Each id is followed by a space; one without was cut short by the end of the buffer.
  for (const char* next = list.data(); next < list.data() + size;) {
    pid_t child = 0;
    next = std::from_chars(next, list.data() + size, child).ptr + 1;
    if (next <= list.data() + size && child > 0 && kill(child, SIGKILL) == 0) {
      waitpid(child, nullptr, 0);
      killed = true;
    }
  }
  return killed;
}

[[noreturn]] void supervise(std::span<char* const> command, const SupervisorFiles& files) {
  // Out of the judge's group, it outlives any signal that is sent to that group.
  setpgid(0, 0);
  prctl(PR_SET_CHILD_SUBREAPER, 1);
  std::signal(SIGCHLD, SIG_DFL);
  adopt_files(files);

  pid_t solver = 0;
  SolverEnding report{.start_error = spawn_solver(command, solver)};
  for (int file = 0; file < link_file; ++file) {
    close(file);
  }
  if (report.start_error == 0) {
    report = watch(solver);
    kill(-solver, SIGKILL);
    while (kill_children()) {
    }
  }
  send(link_file, &report, sizeof report, MSG_NOSIGNAL);
  _exit(0);
}

}  // namespace

pid_t start_supervisor(std::span<char* const> command, const SupervisorFiles& files) {
  // The supervisor is born with every signal blocked, so none of the judge's handlers runs in it.
  sigset_t all;
  sigset_t before;
  sigfillset(&all);
  pthread_sigmask(SIG_SETMASK, &all, &before);
  const pid_t supervisor = fork();
  if (supervisor == 0) {
    supervise(command, files);
  }
  pthread_sigmask(SIG_SETMASK, &before, nullptr);
  return supervisor;
}

}  // namespace hanoi::judging
