#include "cli/frame/help.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "hanoi/search/search.hpp"

namespace hanoi::cli {
namespace {

constexpr std::size_t line_width = 80;
/// A longer term has its explanation on the next line.
constexpr std::size_t longest_term = 24;

/// Fills lines whose text starts at column `indent`. The caller has indented the first.
std::string wrapped(std::string_view text, std::size_t indent) {
  const std::size_t room = line_width - indent;
  std::string lines;
  while (text.size() > room && text.rfind(' ', room) != std::string_view::npos) {
    const std::size_t end = text.rfind(' ', room);
    lines += fmt::format("{}\n{:{}}", text.substr(0, end), "", indent);
    text.remove_prefix(end + 1);
  }
  return fmt::format("{}{}\n", lines, text);
}

using Terms = std::vector<std::pair<std::string, std::string_view>>;

std::string section(std::string_view title, const Terms& terms) {
  std::size_t width = 1;
  for (const auto& [term, meaning] : terms) {
    width = std::max(width, term.size() <= longest_term ? term.size() : 0);
  }
  std::string text = fmt::format("\n{}:\n", title);
  for (const auto& [term, meaning] : terms) {
    text += term.size() <= width ? fmt::format("  {:{}}  ", term, width)
                                 : fmt::format("  {}\n{:{}}", term, "", width + 4);
    text += wrapped(meaning, width + 4);
  }
  return text;
}

std::string examples_section(const std::vector<std::string_view>& examples) {
  std::string text = "\nExamples:\n";
  for (const std::string_view example : examples) {
    text += fmt::format("  {}\n", example);
  }
  return text;
}

}  // namespace

std::string help_text(const Program& program) {
  Terms commands;
  for (const Command& command : program.commands) {
    commands.emplace_back(command.name, command.summary);
  }
  return fmt::format("Usage: {0} COMMAND [flags]\n       {0} [COMMAND] --help | --version\n\n",
                     program.name) +
         wrapped(program.description, 0) + section("Commands", commands) +
         examples_section(program.examples);
}

std::string help_text(const Program& program, const Command& command) {
  Terms flags;
  for (const Flag& flag : command.flags) {
    flags.emplace_back(
        fmt::format("--{}{}{}", flag.name, flag.value.empty() ? "" : " ", flag.value), flag.help);
  }
  return fmt::format("Usage: {} {} {}\n\n", program.name, command.name, command.usage) +
         wrapped(command.description, 0) + section("Flags", flags) +
         examples_section(command.examples);
}

std::string version_text(const Program& program) {
  return fmt::format("{} {}\nkernel: {} on four pegs, {} on five, {} on six\n", program.name,
                     HANOI_VERSION, kernel_in_use(4), kernel_in_use(5), kernel_in_use(6));
}

}  // namespace hanoi::cli
