#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <bit>

#include "hanoi/findings/findings.hpp"

namespace hanoi {
namespace {

bool is_plain(char c) {
  return c >= ' ' && c <= '~';
}

/// The bytes in the character that starts the text, or 0 unless it is valid UTF-8 that XML allows
/// and a terminal shows.
std::size_t printable_length(std::string_view text) {
  if (is_plain(text.front())) {
    return 1;
  }
  const auto lead = static_cast<unsigned char>(text.front());
  const auto length = static_cast<std::size_t>(std::countl_one(lead));
  if (length < 2 || length > 4 || length > text.size()) {
    return 0;
  }
  char32_t code = lead & 0x7FU >> length;
  for (const char c : text.substr(1, length - 1)) {
    if ((c & 0xC0) != 0x80) {
      return 0;
    }
    code = code << 6 | (c & 0x3F);
  }
  // Anything less is an overlong form or, below 0xA0, a control character.
  constexpr std::array<char32_t, 5> least = {0, 0, 0xA0, 0x800, 0x10000};
  const bool surrogate = code >= 0xD800 && code <= 0xDFFF;
  const bool reorders_lines = code >= 0x2028 && code <= 0x202E;
  const bool valid = code >= least[length] && code <= 0x10FFFF && code != 0xFFFE && code != 0xFFFF;
  return valid && !surrogate && !reorders_lines ? length : 0;
}

std::string spelt_out(char c) {
  switch (c) {
    case '\n':
      return "\\n";
    case '\r':
      return "\\r";
    case '\t':
      return "\\t";
    default:
      return fmt::format("\\x{:02X}", static_cast<unsigned char>(c));
  }
}

}  // namespace

std::string printable(std::string_view text) {
  if (std::all_of(text.begin(), text.end(), is_plain)) {
    return std::string(text);
  }
  std::string shown;
  while (!text.empty()) {
    const std::size_t length = printable_length(text);
    if (length == 0) {
      shown += spelt_out(text.front());
    } else {
      shown += text.substr(0, length);
    }
    text.remove_prefix(std::max<std::size_t>(length, 1));
  }
  return shown;
}

}  // namespace hanoi
