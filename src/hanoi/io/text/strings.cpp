#include "hanoi/io/text/strings.hpp"

#include <algorithm>
#include <array>

#include "hanoi/io/text/decoding.hpp"

namespace hanoi::text {
namespace {

/// The last is a byte-order mark, which files that were joined together have in their middle.
constexpr std::array<std::string_view, 8> spaces = {" ",      "\t",     "\n",     "\r",
                                                    "\u00A0", "\u2009", "\u202F", "\uFEFF"};

bool is_visible_ascii(char c) {
  return c > ' ' && c <= '~';
}

}  // namespace

std::string folded(std::string_view text) {
  std::string result;
  for (const char c : text) {
    if (is_letter(c) || is_digit(c)) {
      result += lower(c);
    }
  }
  return result;
}

std::string replaced(std::string_view text, std::string_view signs,
                     std::initializer_list<std::string_view> substitutes) {
  std::string result;
  for (auto at = text.find_first_of(signs); at != std::string_view::npos;
       at = text.find_first_of(signs)) {
    result.append(text.substr(0, at)).append(substitutes.begin()[signs.find(text[at])]);
    text.remove_prefix(at + 1);
  }
  return result.append(text);
}

bool take_prefix(std::string_view& text, std::string_view prefix) {
  const bool found = text.starts_with(prefix);
  text.remove_prefix(found ? prefix.size() : 0);
  return found;
}

bool take_suffix(std::string_view& text, std::string_view suffix) {
  const bool found = text.ends_with(suffix);
  text.remove_suffix(found ? suffix.size() : 0);
  return found;
}

bool take_space(std::string_view& text) {
  return std::any_of(spaces.begin(), spaces.end(),
                     [&](std::string_view space) { return take_prefix(text, space); });
}

std::string_view trimmed(std::string_view text) {
  const auto take_last = [&](std::string_view space) { return take_suffix(text, space); };
  while (!text.empty() && !is_visible_ascii(text.front()) && take_space(text)) {
  }
  while (!text.empty() && !is_visible_ascii(text.back()) &&
         std::any_of(spaces.begin(), spaces.end(), take_last)) {
  }
  return text;
}

std::string_view take_line(std::string_view& text) {
  const std::string_view line = text.substr(0, text.find('\n'));
  text.remove_prefix(std::min(line.size() + 1, text.size()));
  return line;
}

std::vector<std::string_view> split(std::string_view text, char separator) {
  std::vector<std::string_view> parts;
  for (auto end = text.find(separator); end != std::string_view::npos; end = text.find(separator)) {
    parts.push_back(text.substr(0, end));
    text.remove_prefix(end + 1);
  }
  parts.push_back(text);
  return parts;
}

std::size_t count_characters(std::string_view text) {
  std::size_t count = 0;
  for (; !text.empty(); ++count) {
    text.remove_prefix(std::max<std::size_t>(first_character(text).bytes, 1));
  }
  return count;
}

std::string shortened(std::string_view text, std::size_t most) {
  if (text.size() <= most) {
    return std::string(text);
  }
  const std::size_t kept = std::min<std::size_t>(most / 2, 100);
  const auto start_of_character = [&](std::size_t at) {
    for (int back = 0; back < 3 && at > 0 && (text[at] & 0xC0) == 0x80; ++back) {
      --at;
    }
    return at;
  };
  return std::string(text.substr(0, start_of_character(kept))) + "..." +
         std::string(text.substr(start_of_character(text.size() - kept)));
}

std::string in_quotes(std::string_view text) {
  return '"' + shortened(text) + '"';
}

}  // namespace hanoi::text
