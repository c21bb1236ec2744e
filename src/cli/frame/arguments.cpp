#include "cli/frame/arguments.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <boost/program_options.hpp>
#include <charconv>
#include <cmath>
#include <sstream>

#include "hanoi/core/errors.hpp"
#include "hanoi/io/text/strings.hpp"

namespace hanoi::cli {
namespace {

namespace po = boost::program_options;

po::options_description described(const Flags& flags, bool for_experts) {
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

void require_at_most(std::string_view flag, const Count& number, int limit) {
  if (number > limit) {
    throw LimitError(
        fmt::format("--{} {} is over the limit of {}", flag, number.to_string(), limit));
  }
}

}  // namespace

Flags operator+(Flags first, const Flags& second) {
  first.insert(first.end(), second.begin(), second.end());
  return first;
}

Arguments::Arguments(std::string_view command, Flags flags, const std::vector<std::string>& words)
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

// Boost's own conversion would turn -1 into 2^64 - 1.
std::optional<Count> Arguments::count(std::string_view flag) const {
  auto number = Count::parse(text(flag).value_or(""));
  if (has(flag) && !number) {
    refuse(flag, "a whole number in plain digits", *text(flag));
  }
  return number;
}

std::optional<std::uint64_t> Arguments::unsigned_integer(std::string_view flag, std::uint64_t least,
                                                         std::uint64_t most) const {
  const std::optional<Count> number = count(flag);
  if (number && (*number < least || *number > most)) {
    refuse(flag, fmt::format("a whole number from {} to {}", least, most), *text(flag));
  }
  return number ? number->to_uint64() : std::nullopt;
}

std::optional<int> Arguments::integer(std::string_view flag, int least, int most) const {
  return unsigned_integer(flag, least, most);
}

std::optional<int> Arguments::limited_integer(std::string_view flag, int least, int limit) const {
  require_at_most(flag, count(flag).value_or(0), limit);
  return integer(flag, least, limit);
}

std::pair<Count, Count> read_range(std::string_view flag, std::string_view value) {
  const std::size_t dots = value.find("..");
  const auto first = Count::parse(value.substr(0, dots));
  const auto last = dots == std::string_view::npos ? first : Count::parse(value.substr(dots + 2));
  if (!first || !last) {
    refuse(flag, "a range such as 1..12", value);
  }
  if (*first > *last) {
    throw InputError(fmt::format("--{} {} runs backwards; write {}..{}", flag, value,
                                 last->to_string(), first->to_string()));
  }
  return {*first, *last};
}

std::pair<int, int> read_range(std::string_view flag, std::string_view value, int limit) {
  const auto [first, last] = read_range(flag, value);
  require_at_most(flag, last, limit);
  return {static_cast<int>(*first.to_uint64()), static_cast<int>(*last.to_uint64())};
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

std::string flags_help(const Flags& flags) {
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
