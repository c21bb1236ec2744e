#include "hanoi/text/terminal.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <ostream>

#include "hanoi/text/decoding.hpp"

namespace hanoi {
namespace {

/// Whether XML allows the character and a terminal shows it.
bool is_shown(char32_t code) {
  const bool control = code < ' ' || (code > '~' && code < 0xA0);
  const bool reorders_lines = code >= 0x2028 && code <= 0x202E;
  return !control && !reorders_lines && code != 0xFFFE && code != 0xFFFF;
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

/// The choice is kept in the stream itself, as std::boolalpha is, so no report has to pass it on.
long& colour_flag(std::ostream& out) {
  static const int slot = std::ios_base::xalloc();
  return out.iword(slot);
}

}  // namespace

std::string printable(std::string_view text) {
  if (std::all_of(text.begin(), text.end(), [](char c) { return c >= ' ' && c <= '~'; })) {
    return std::string(text);
  }
  std::string shown;
  while (!text.empty()) {
    const text::Character character = text::first_character(text);
    if (is_shown(character.code)) {
      shown += text.substr(0, character.bytes);
      text.remove_prefix(character.bytes);
    } else {
      shown += spelt_out(text.front());
      text.remove_prefix(1);
    }
  }
  return shown;
}

void use_colour(std::ostream& out, bool use) {
  colour_flag(out) = use ? 1 : 0;
}

std::string coloured(std::ostream& out, Colour colour, std::string_view words) {
  if (colour_flag(out) == 0) {
    return std::string(words);
  }
  const int code = colour == Colour::red ? 31 : colour == Colour::green ? 32 : 33;
  return fmt::format("\x1B[{}m{}\x1B[0m", code, words);
}

}  // namespace hanoi
