// Runs one command line: picks the command, parses its flags, and turns the way that it ended into
// an exit status.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "cli/frame/command.hpp"

namespace hanoi::cli {

struct Program {
  std::string_view name;
  /// One short paragraph.
  std::string_view description;
  std::vector<Command> commands;
  std::vector<std::string_view> examples;
};

/// Gives the exit status, or ends the process by the signal that stopped it. `words` leaves out the
/// program's own name.
int run(const Program& program, const std::vector<std::string>& words);

}  // namespace hanoi::cli
