#include "cli/frame/arguments.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <boost/program_options.hpp>
#include <charconv>
#include <cmath>
#include <sstream>

#include "hanoi/core/count.hpp"
#include "hanoi/core/errors.hpp"
#include "hanoi/io/text/strings.hpp"

namespace hanoi::cli {
namespace {

namespace po = boost::program_options;

po::options_description described(const std::vector<Flag>& flags, bool for_experts) {
  po::options_description options(for_experts ? "For experts" : "Flags", /*line_length=*/81,
                                  /*min_description_length=*/55);
  for (const Flag& flag : flags) {
    const std::string name(flag.name);
    const std::string help(flag.help);
    if (flag.for_experts == for_experts && flag.value.empty()) {
      options.add_options()(name.c_str(), help.c_str());
    } else if (flag.for_experts == for_experts) {
      options.add_options()(name.c_str(),
                            po::value<std::string>()->value_name(std::string(flag.value)),
                            help.c_str());
    }
  }
  return options;
}

[[noreturn]] void refuse(std::string_view flag, std::string_view wanted, std::string_view value) {
  throw InputError(fmt::format("--{} takes {}, not '{}'", flag, wanted, value));
}

/// No value unless it is all digits. Boost's own conversion would turn -1 into 2^64 - 1.
std::optional<std::uint64_t> whole_number(std::string_view digits) {
  const std::optional<Count> number = Count::parse(digits);
  return number ? number->to_uint64() : std::nullopt;
}

void require_at_most(std::string_view flag, std::string_view digits, int limit) {
  if (Count::parse(digits).value_or(0) > limit) {
    throw LimitError(fmt::format("--{} {} is over the limit of {}", flag, digits, limit));
  }
}

}  // namespace

Arguments::Arguments(std::string_view command, std::vector<Flag> flags,
                     const std::vector<std::string>& words)
    : flags_(std::move(flags)) {
  po::options_description options = described(flags_, false);
  options.add(described(flags_, true)).add_options()("help,h", "");
  // An abbreviation that works today would break with the next flag that begins the same way.
  const int style = po::command_line_style::unix_style & ~po::command_line_style::allow_guessing;
  try {
    const auto parsed = po::command_line_parser(words).options(options).style(style).run();
    for (const po::option& option : parsed.options) {
      // Boost takes the next flag for the value that was left out.
      if (option.original_tokens.size() > 1 && option.original_tokens[1].starts_with("--")) {
        throw InputError(option.original_tokens[0] + " needs a value");
      }
      const std::string& name = option.string_key;
      const auto flag = std::ranges::find(flags_, name, &Flag::name);
      if (has(name) && flag != flags_.end() && !flag->repeats) {
        throw InputError(fmt::format("--{} is given more than once", name));
      }
      (name.empty() ? operands_ : values_[name])
          .push_back(option.value.empty() ? "" : option.value[0]);
    }
  } catch (const po::unknown_option& error) {
    const std::string typed = error.get_option_name().substr(0, error.get_option_name().find('='));
    std::vector<std::string> known;
    for (const auto& option : options.options()) {
      known.push_back("--" + option->long_name());
    }
    throw InputError(fmt::format("{} has no flag '{}'; {}", command, typed,
                                 suggestion(typed, known, "--help lists them")));
  } catch (const po::error& error) {
    throw InputError(error.what());
  }
}

bool Arguments::has(std::string_view flag) const {
  return values_.contains(flag);
}

void Arguments::allow_one_of(std::vector<std::string_view> flags) const {
  std::erase_if(flags, [&](std::string_view flag) { return !has(flag); });
  if (flags.size() > 1) {
    throw InputError(fmt::format("give either --{} or --{}, not both", flags[0], flags[1]));
  }
}

void Arguments::require_with(std::string_view flag, std::string_view other) const {
  if (has(flag) && !has(other)) {
    throw InputError(fmt::format("--{} needs --{}", flag, other));
  }
}

std::optional<std::string> Arguments::text(std::string_view flag) const {
  return has(flag) ? std::optional(texts(flag).front()) : std::nullopt;
}

std::vector<std::string> Arguments::texts(std::string_view flag) const {
  return has(flag) ? values_.find(flag)->second : std::vector<std::string>();
}

std::string_view Arguments::choice(std::string_view flag) const {
  const auto index = std::ranges::find(flags_, flag, &Flag::name) - flags_.begin();
  for (const std::string_view choice : text::split(flags_.at(index).value, '|')) {
    if (!has(flag) || text::folded(*text(flag)) == text::folded(choice)) {
      return choice;
    }
  }
  refuse(flag, flags_[index].value, *text(flag));
}

std::optional<int> Arguments::integer(std::string_view flag, int least, int most) const {
  const auto number = whole_number(text(flag).value_or(""));
  if (has(flag) && (!number || std::cmp_less(*number, least) || std::cmp_greater(*number, most))) {
    refuse(flag, fmt::format("a whole number from {} to {}", least, most), *text(flag));
  }
  return number;
}

std::optional<int> Arguments::limited_integer(std::string_view flag, int least, int limit) const {
  require_at_most(flag, text(flag).value_or(""), limit);
  return integer(flag, least, limit);
}

std::pair<int, int> read_range(std::string_view flag, std::string_view value, int limit) {
  const auto end = [&](std::string_view digits) {
    require_at_most(flag, digits, limit);
    if (!whole_number(digits)) {
      refuse(flag, "a range such as 1..12", value);
    }
    return std::stoi(std::string(digits));
  };
  const std::size_t dots = value.find("..");
  const int first = end(value.substr(0, dots));
  return {first, dots == std::string::npos ? first : end(value.substr(dots + 2))};
}

std::optional<std::uint64_t> Arguments::unsigned_integer(std::string_view flag) const {
  const auto number = whole_number(text(flag).value_or(""));
  if (has(flag) && !number) {
    refuse(flag, "a whole number from 0 to 2^64 - 1", *text(flag));
  }
  return number;
}

std::optional<std::uint64_t> Arguments::size(std::string_view flag) const {
  auto value = text(flag);
  if (!value) {
    return std::nullopt;
  }
  std::ranges::transform(*value, value->begin(), text::lower);
  double bytes = 0;
  const std::string_view unit =
      std::from_chars(value->data(), value->data() + value->size(), bytes, std::chars_format::fixed)
          .ptr;
  for (const std::string letter : {"", "k", "m", "g", "t"}) {
    if (std::isfinite(bytes) && bytes >= 1 &&
        text::is_among(unit, {letter, letter + "b", letter + "ib"})) {
      return bytes < 0x1p64 ? static_cast<std::uint64_t>(bytes) : UINT64_MAX;
    }
    bytes *= 1024;
  }
  refuse(flag, "a size in bytes, K, M or G, such as 512M or 1.5G", *text(flag));
}

std::string flags_help(const std::vector<Flag>& flags) {
  std::ostringstream help;
  help << described(flags, false);
  if (std::ranges::any_of(flags, &Flag::for_experts)) {
    help << '\n' << described(flags, true);
  }
  return help.str();
}

std::string suggestion(std::string_view typed, const std::vector<std::string>& known,
                       std::string_view otherwise) {
  // A slip leaves a letter or two that only one of the words has, and an abbreviation counts as
  // one.
  const auto slips = [start = text::folded(typed)](const std::string& word) {
    const std::string letters = text::folded(word);
    long unmatched = 0;
    for (char letter = 'a'; letter <= 'z'; ++letter) {
      unmatched +=
          std::abs(std::ranges::count(start, letter) - std::ranges::count(letters, letter));
    }
    return start.size() >= 2 && letters.starts_with(start) ? std::min(unmatched, 1L) : unmatched;
  };
  const std::string nearest = std::ranges::min(known, {}, slips);
  return slips(nearest) <= 2 ? "did you mean '" + nearest + "'?" : std::string(otherwise);
}

}  // namespace hanoi::cli
