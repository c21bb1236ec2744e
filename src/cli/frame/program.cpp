#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cerrno>
#include <csignal>
#include <cstring>
#include <iostream>
#include <map>

#include "cli/frame/command.hpp"
#include "hanoi/search/search.hpp"

namespace hanoi::cli {
namespace {

/// A process runs one command. Kept here, it is known to every message without the command's help.
const Command* running_command = nullptr;

std::string help_text(std::string_view usage, std::string description, std::string_view list,
                      const std::vector<std::string_view>& examples) {
  constexpr std::size_t width = 80;
  for (std::size_t start = 0; start + width < description.size(); ++start) {
    start = description.rfind(' ', start + width);
    description.at(start) = '\n';
  }
  return fmt::format("Usage: {}\n\n{}\n\n{}\nExamples:\n  {}\n", usage, description, list,
                     fmt::join(examples, "\n  "));
}

std::string help_text(const Program& program) {
  std::string list = "Commands:\n";
  for (const Command& command : program.commands) {
    list += fmt::format("  {:10}{}\n", command.name, command.summary);
  }
  return help_text(
      fmt::format("{0} COMMAND [flags]\n       {0} [COMMAND] --help | --version", program.name),
      std::string(program.description), list, program.examples);
}

const Command& find_command(const Program& program, std::string_view name) {
  std::vector<std::string> known{"--help", "--version"};
  for (const Command& command : program.commands) {
    if (command.name == name) {
      return command;
    }
    known.emplace_back(command.name);
  }
  throw InputError(
      fmt::format("'{}' is not a command; {}", name,
                  suggestion(name, known, fmt::format("see '{} --help'", program.name))));
}

Exit dispatch(const Program& program, std::vector<std::string> words, Console& console) {
  if (words.empty() || words[0] == "--help" || words[0] == "-h" || words[0] == "help") {
    if (words.size() < 2) {
      console.print(help_text(program));
      return Exit::ok;
    }
    words = {words[1], "--help"};
  }
  if (words[0] == "--version") {
    console.print(fmt::format("{} {}\nkernel: {} on four pegs, {} on five, {} on six\n",
                              program.name, HANOI_VERSION, kernel_in_use(4), kernel_in_use(5),
                              kernel_in_use(6)));
    return Exit::ok;
  }
  const Command& command = find_command(program, words[0]);
  const Arguments arguments(command.name, command.flags, {words.begin() + 1, words.end()});
  const std::string usage = fmt::format("{} {} {}", program.name, command.name, command.usage);
  const std::vector<std::string>& operands = arguments.operands();
  if (arguments.has("help")) {
    console.print(help_text(usage, std::string(command.description), flags_help(command.flags),
                            command.examples));
    return Exit::ok;
  }
  if (operands.size() < command.operands.least) {
    throw InputError(
        fmt::format("{} needs {}; usage: {}", command.name, command.operands.name, usage));
  }
  if (operands.size() > command.operands.most) {
    throw InputError(fmt::format("{} did not expect '{}'; usage: {}", command.name,
                                 operands[command.operands.most], usage));
  }
  if (arguments.has("progress")) {
    console.request_progress();
  }
  running_command = &command;
  return command.run(arguments, console);
}

}  // namespace

int run(const Program& program, const std::vector<std::string>& words) {
  // A closed pipe ends the program quietly, even if the caller ignores that signal.
  std::signal(SIGPIPE, SIG_DFL);
  // A file that passes `ulimit -f` is then a write error like any other.
  std::signal(SIGXFSZ, SIG_IGN);
  std::ios::sync_with_stdio(false);
  Console console(program.name);
  Exit status = Exit::ok;
  try {
    status = dispatch(program, words, console);
  } catch (const std::exception& failure) {
    if (std::cout && !signal_arrived()) {
      console.note(message_of(failure));
      status = exit_for(failure);
    }
  }
  running_command = nullptr;
  console.erase_progress();
  if (signal_arrived()) {
    end_by_signal();
  }
  if (!std::cout.flush()) {
    console.note(fmt::format("cannot write to standard output: {}", std::strerror(errno)));
    // Every other status outranks this one.
    status = status == Exit::ok ? Exit::usage : status;
  }
  return static_cast<int>(status);
}

std::string as_flag(const Setting& setting) {
  // Every other flag is spelt as its option is.
  static const std::map<std::string_view, std::string_view> other_names{
      {"count_routes", "no-routes"},
      {"need_layers", "layers"},
      {"memory_budget", "memory"},
      {"renames", "rename"}};
  const auto other = other_names.find(setting.option);
  std::string name(other == other_names.end() ? setting.option : other->second);
  std::ranges::replace(name, '_', '-');
  if (running_command != nullptr &&
      std::ranges::count(running_command->flags, name, &Flag::name) == 0) {
    return "";
  }
  return "--" + name +
         (setting.value.empty() || name.starts_with("no-") ? "" : " " + setting.value);
}

Exit exit_for(const std::exception& error) {
  if (dynamic_cast<const InputError*>(&error) != nullptr) {
    return Exit::usage;
  }
  // What std::thread throws when there is no room for another stack.
  const auto* system = dynamic_cast<const std::system_error*>(&error);
  const bool no_room =
      system != nullptr && (system->code() == std::errc::resource_unavailable_try_again ||
                            system->code() == std::errc::not_enough_memory);
  return no_room || dynamic_cast<const LimitError*>(&error) != nullptr ||
                 dynamic_cast<const std::bad_alloc*>(&error) != nullptr
             ? Exit::limit
             : Exit::fault;
}

std::string message_of(const std::exception& error) {
  if (const auto* explained = dynamic_cast<const ExplainedError*>(&error)) {
    return explained->explanation().worded(as_flag);
  }
  return exit_for(error) == Exit::limit
             ? "out of memory, or of room for threads; try a smaller job, or allow the process more"
             : fmt::format("internal fault: {}", error.what());
}

}  // namespace hanoi::cli
