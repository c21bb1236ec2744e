// Runs the real `hanoi`, as a user would.
#pragma once

#include <cstdint>
#include <iosfwd>
#include <string>
#include <string_view>
#include <vector>

#include "support/scratch.hpp"

namespace hanoi::test {

/// The built program's path.
std::string hanoi_path();

struct Launch {
  std::string program = hanoi_path();
  std::vector<std::string> arguments;
  /// All of stdin.
  std::string input;
  /// "NAME=VALUE" entries, added to our own. The built program's folder leads the PATH.
  std::vector<std::string> environment;
  /// The working directory, if not ours.
  std::string folder;
};

struct Finished {
  /// The exit status, or -1 if a signal ended it.
  int status = -1;
  int signal = 0;
  std::string out;
  std::string err;
  /// Resident bytes.
  std::uint64_t peak_memory = 0;
};

std::ostream& operator<<(std::ostream& out, const Finished& finished);

/// A running program. It is killed if nobody waits for it.
class Process {
 public:
  explicit Process(const Launch& launch);
  ~Process();

  int id() const { return id_; }
  void send(int signal) const;
  /// Waits until stderr holds `text`. False if the program ends without writing it.
  bool wait_for_stderr(std::string_view text) const;
  Finished wait();

 private:
  bool running() const;

  Scratch streams_;
  int id_ = 0;
};

Finished run(const Launch& launch);
Finished run_hanoi(const std::vector<std::string>& arguments, std::string_view input = "");
/// For pipes, redirections and `ulimit`: runs `script` in Bash, where `hanoi` is the built program.
Finished run_shell(std::string_view script, std::string_view folder = "");

}  // namespace hanoi::test
