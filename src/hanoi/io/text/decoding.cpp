#include "hanoi/io/text/decoding.hpp"

#include <unistd.h>
#include <utf8.h>

#include <algorithm>
#include <iterator>
#include <utility>

#include "hanoi/io/text/strings.hpp"

namespace hanoi::text {
namespace {

constexpr std::string_view utf8_mark = "\xEF\xBB\xBF";

/// Not iconv, which loads a module for UTF-16, as the statically linked program cannot.
std::string take_utf16(std::string& bytes, bool last) {
  std::u16string units(bytes.size() / 2, 0);
  std::memcpy(units.data(), bytes.data(), 2 * units.size());
  if (units.front() != u'\uFEFF') {
    swab(bytes.data(), units.data(), 2 * std::ssize(units));
  }
  // The first half of a surrogate pair waits for its second, as a CR does for an LF.
  if (!last && (units.back() == u'\r' || (units.back() >= 0xD800 && units.back() < 0xDC00))) {
    units.pop_back();
  }
  bytes.erase(2, 2 * units.size() - 2);
  std::string text;
  try {
    utf8::utf16to8(units.begin() + 1, units.end(), std::back_inserter(text));
  } catch (const utf8::exception&) {
    return text + '\0';
  }
  return last && bytes.size() > 2 ? text + '\0' : text;
}

}  // namespace

std::string take_text(std::string& bytes, bool last) {
  std::string text;
  if (bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF")) {
    text = take_utf16(bytes, last);
  } else if (last || !(utf8_mark.starts_with(bytes) || is_among(bytes, {"\xFF", "\xFE"}))) {
    const bool waits = !last && bytes.ends_with('\r');
    text = std::exchange(bytes, std::string(utf8_mark) + (waits ? "\r" : ""));
    if (waits) {
      text.pop_back();
    }
    text.erase(0, text.starts_with(utf8_mark) ? utf8_mark.size() : 0);
  }
  std::size_t kept = std::min(text.find('\r'), text.size());
  for (std::size_t at = kept; at < text.size(); ++at) {
    const bool carriage_return = text[at] == '\r';
    text[kept++] = carriage_return ? '\n' : text[at];
    at += carriage_return && text[at + 1] == '\n' ? 1 : 0;
  }
  text.resize(kept);
  return text;
}

std::string decode(std::string_view bytes) {
  std::string all(bytes);
  std::string text = take_text(all, true);
  if (const std::size_t nul = text.find('\0'); nul != std::string::npos) {
    throw TextError(1 + std::ranges::count(text.substr(0, nul), '\n'), not_text);
  }
  return text;
}

bool is_utf8(std::string_view text) {
  return utf8::is_valid(text.begin(), text.end());
}

Character first_character(std::string_view text) {
  for (std::size_t bytes = 1; bytes <= std::min<std::size_t>(text.size(), 4); ++bytes) {
    if (is_utf8(text.substr(0, bytes))) {
      return {static_cast<char32_t>(utf8::peek_next(text.begin(), text.end())), bytes};
    }
  }
  return {};
}

}  // namespace hanoi::text
