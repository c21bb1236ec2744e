// The only file that compiles Boost.Program_options.
#include "cli/frame/parser.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <boost/program_options/options_description.hpp>
#include <boost/program_options/parsers.hpp>
#include <utility>

#include "cli/frame/suggestion.hpp"
#include "hanoi/core/errors.hpp"

namespace hanoi::cli {
namespace {

namespace po = boost::program_options;

std::vector<po::option> split_into_options(const Command& command,
                                           const std::vector<std::string>& words) {
  po::options_description description;
  description.add_options()("help,h", "");
  for (const Flag& flag : command.flags) {
    description.add_options()(std::string(flag.name).c_str(),
                              new po::untyped_value(/*zero_tokens=*/flag.value.empty()));
  }
  // An abbreviation that works today would break with the next flag that begins the same way.
  const int style = po::command_line_style::unix_style & ~po::command_line_style::allow_guessing;
  try {
    return po::command_line_parser(words)
        .options(description)
        .style(style)
        .allow_unregistered()
        .run()
        .options;
  } catch (const po::error& error) {
    throw InputError(error.what());
  }
}

std::string unknown_flag(const Command& command, std::string_view word, std::string_view see_help) {
  word = word.substr(0, word.find('='));
  std::vector<std::string_view> names{"help"};
  for (const Flag& flag : command.flags) {
    names.push_back(flag.name);
  }
  const auto near =
      nearest_word(word.substr(std::min(word.find_first_not_of('-'), word.size())), names);
  return fmt::format("{} has no flag '{}'; {}", command.name, word,
                     near ? fmt::format("did you mean '--{}'?", *near) : see_help);
}

void check_operands(const Command& command, const std::vector<std::string>& operands,
                    std::string_view see_help) {
  if (operands.size() < command.operands.least) {
    throw InputError(fmt::format("{} needs {}; {}", command.name, command.operands.name, see_help));
  }
  if (operands.size() > command.operands.most) {
    throw InputError(fmt::format("{} did not expect '{}'; {}", command.name,
                                 operands[command.operands.most], see_help));
  }
}

}  // namespace

std::optional<Arguments> parse(std::string_view program, const Command& command,
                               const std::vector<std::string>& words) {
  const std::string see_help = fmt::format("see '{} {} --help'", program, command.name);
  std::vector<Arguments::Given> flags;
  for (const Flag& flag : command.flags) {
    flags.push_back({.flag = flag});
  }
  std::vector<std::string> operands;
  for (const po::option& option : split_into_options(command, words)) {
    if (option.string_key.empty() && !option.value.empty()) {
      operands.push_back(option.value.front());
      continue;
    }
    if (option.string_key == "help") {
      return std::nullopt;
    }
    const auto given = std::find_if(flags.begin(), flags.end(), [&](const auto& entry) {
      return entry.flag.name == option.string_key;
    });
    if (given == flags.end()) {
      const auto& typed = option.original_tokens;
      throw InputError(
          unknown_flag(command, typed.empty() ? option.string_key : typed[0], see_help));
    }
    if (!given->values.empty() && !given->flag.repeats) {
      throw InputError(fmt::format("--{} is given twice; keep one", given->flag.name));
    }
    given->values.push_back(option.value.empty() ? "" : option.value.front());
    // Boost takes the next flag for the value that was left out.
    if (given->values.back().starts_with("--") && option.original_tokens.size() > 1) {
      throw InputError(fmt::format("--{} needs a value, {}", given->flag.name, given->flag.value));
    }
  }
  check_operands(command, operands, see_help);
  return Arguments(std::move(flags), std::move(operands));
}

}  // namespace hanoi::cli
