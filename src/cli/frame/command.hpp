// A command describes itself as data. The parser, `--help` and the man page all read that one
// description, so they cannot drift apart.
#pragma once

#include <cstddef>
#include <limits>
#include <string_view>
#include <vector>

#include "cli/frame/arguments.hpp"
#include "cli/frame/console.hpp"
#include "cli/frame/exit_status.hpp"

namespace hanoi::cli {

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
  std::vector<Flag> flags;
  Operands operands;
  /// Whole command lines.
  std::vector<std::string_view> examples;
  /// May throw: the frame prints the message and picks the exit status.
  Exit (*run)(const Arguments& arguments, Console& console) = nullptr;
};

}  // namespace hanoi::cli
