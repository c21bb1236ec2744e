#include "support/process.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <ostream>
#include <system_error>

namespace hanoi::test {
namespace {

/// The launch as a command line for env(1), which sets the variables and then becomes the program.
std::vector<std::string> command_line(const Launch& launch) {
  const std::string hanoi = hanoi_path();
  const char* path = std::getenv("PATH");
  std::vector<std::string> words{"env", "PATH=" + hanoi.substr(0, hanoi.rfind('/')) + ":" +
                                            (path == nullptr ? "/usr/bin:/bin" : path)};
  words.insert(words.end(), launch.environment.begin(), launch.environment.end());
  words.push_back(launch.program);
  words.insert(words.end(), launch.arguments.begin(), launch.arguments.end());
  return words;
}

}  // namespace

std::string hanoi_path() {
  return HANOI_PROGRAM;
}

std::ostream& operator<<(std::ostream& out, const Finished& finished) {
  return out << "status " << finished.status << ", signal " << finished.signal << "\nstdout:\n"
             << finished.out << "stderr:\n"
             << finished.err;
}

Process::Process(const Launch& launch) {
  std::vector<std::string> words = command_line(launch);
  std::vector<char*> pointers(words.size() + 1);
  for (std::size_t i = 0; i < words.size(); ++i) {
    pointers[i] = words[i].data();
  }

  // Files never fill up as pipes do, so nobody has to read while the program runs.
  const std::string in = streams_.write("in", launch.input);
  const std::string out = streams_.write("out", "");
  const std::string err = streams_.write("err", "");
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, in.c_str(), O_RDONLY, 0);
  posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, out.c_str(), O_WRONLY | O_APPEND, 0);
  posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, err.c_str(), O_WRONLY | O_APPEND, 0);
  if (!launch.folder.empty()) {
    posix_spawn_file_actions_addchdir_np(&actions, launch.folder.c_str());
  }

  // Tests that run in the background would pass on an ignored SIGINT.
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  sigset_t all;
  sigfillset(&all);
  posix_spawnattr_setsigdefault(&attributes, &all);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSIGDEF);

  const int error = posix_spawnp(&id_, "env", &actions, &attributes, pointers.data(), environ);
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&actions);
  if (error != 0) {
    throw std::system_error(error, std::generic_category(), launch.program);
  }
}

Process::~Process() {
  if (id_ != 0) {
    send(SIGKILL);
    waitpid(id_, nullptr, 0);
  }
}

void Process::send(int signal) const {
  if (id_ != 0) {
    kill(id_, signal);
  }
}

bool Process::running() const {
  siginfo_t info{};
  return waitid(P_PID, id_, &info, WEXITED | WNOHANG | WNOWAIT) == 0 && info.si_pid == 0;
}

bool Process::wait_for_stderr(std::string_view text) const {
  const auto written = [&] { return streams_.read("err").find(text) != std::string::npos; };
  while (running() && !written()) {
    usleep(2000);
  }
  return written();
}

Finished Process::wait() {
  int status = 0;
  rusage usage{};
  while (wait4(id_, &status, 0, &usage) < 0) {
    if (errno != EINTR) {
      throw std::system_error(errno, std::generic_category(), "wait4");
    }
  }
  id_ = 0;
  return {.status = WIFEXITED(status) ? WEXITSTATUS(status) : -1,
          .signal = WIFSIGNALED(status) ? WTERMSIG(status) : 0,
          .out = streams_.read("out"),
          .err = streams_.read("err"),
          .peak_memory = static_cast<std::uint64_t>(usage.ru_maxrss) * 1024};
}

Finished run(const Launch& launch) {
  return Process(launch).wait();
}

Finished run_hanoi(const std::vector<std::string>& arguments, std::string_view input) {
  return run({.arguments = arguments, .input = std::string(input)});
}

Finished run_shell(std::string_view script, std::string_view folder) {
  return run(
      {.program = "bash", .arguments = {"-c", std::string(script)}, .folder = std::string(folder)});
}

}  // namespace hanoi::test
