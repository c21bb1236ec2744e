// A command describes itself as data. The parser, `--help` and the man page all read that one
// description, so they cannot drift apart.
#pragma once

#include <cstddef>
#include <limits>
#include <string_view>
#include <vector>

#include "cli/frame/arguments.hpp"
#include "cli/frame/console.hpp"
#include "hanoi/core/errors.hpp"

namespace hanoi::cli {

/// The exit status, as docs/commands.md explains it.
enum class Exit { ok = 0, failed = 1, usage = 2, limit = 3, fault = 4 };

/// The words that are not flags, and all words after `--`.
struct Operands {
  static constexpr std::size_t any_number = std::numeric_limits<std::size_t>::max();

  /// As the usage line calls them, such as "FILE".
  std::string_view name;
  std::size_t least = 0;
  std::size_t most = 0;
};

struct Command {
  std::string_view name;
  /// For the list of commands: under 65 characters, with no full stop.
  std::string_view summary;
  /// What follows the command's name, such as "DIR [flags]".
  std::string_view usage;
  /// One short paragraph. The help wraps it.
  std::string_view description;
  Flags flags;
  Operands operands;
  /// Whole command lines.
  std::vector<std::string_view> examples;
  /// May throw: the frame prints the message and picks the exit status.
  Exit (*run)(const Arguments& arguments, Console& console) = nullptr;
};

struct Program {
  std::string_view name;
  std::string_view description;
  std::vector<Command> commands;
  std::vector<std::string_view> examples;
};

/// Gives the exit status, or ends the process by the signal that stopped it. `words` leaves out the
/// program's own name.
int run(const Program& program, const std::vector<std::string>& words);

/// "--first-peg 0" for the library's option `first_peg` with the value 0. It is empty if the
/// running command has no such flag, so that advice leaves it out.
std::string as_flag(const Setting& setting);

Exit exit_for(const std::exception& error);
/// With any settings in it written as flags.
std::string message_of(const std::exception& error);

}  // namespace hanoi::cli
