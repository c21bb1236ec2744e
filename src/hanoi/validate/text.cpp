#include "hanoi/validate/text.hpp"

#include <iconv.h>

#include <algorithm>
#include <array>

#include "hanoi/core/errors.hpp"

namespace hanoi::reading {
namespace {

constexpr std::string_view byte_order_mark = "\uFEFF";
constexpr std::array<std::string_view, 7> spaces = {" ",      "\t",     "\n",           "\u00A0",
                                                    "\u2009", "\u202F", byte_order_mark};

std::string from_utf16(std::string bytes) {
  std::string text(bytes.size() / 2 * 3, '\0');
  char* in = bytes.data();
  char* out = text.data();
  std::size_t in_left = bytes.size();
  std::size_t out_left = text.size();
  iconv_t converter = iconv_open("UTF-8", "UTF-16");
  iconv(converter, &in, &in_left, &out, &out_left);
  iconv_close(converter);
  if (in_left > 0) {
    throw InputError("the file starts as UTF-16 but cannot be read as such; save it as UTF-8");
  }
  text.resize(text.size() - out_left);
  return text;
}

void end_lines_with_lf(std::string& text) {
  std::size_t size = 0;
  char previous = '\0';
  for (const char c : text) {
    if (c != '\n' || previous != '\r') {
      text[size++] = c == '\r' ? '\n' : c;
    }
    previous = c;
  }
  text.resize(size);
}

}  // namespace

std::string decode(std::string bytes) {
  const bool utf16 = bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF");
  std::string text = utf16 ? from_utf16(std::move(bytes)) : std::move(bytes);
  if (text.find('\0') != std::string::npos) {
    throw InputError(
        "the file holds NUL bytes, as a workbook or UTF-16 without a byte-order mark does; save it "
        "as CSV in UTF-8");
  }
  if (text.starts_with(byte_order_mark)) {
    text.erase(0, byte_order_mark.size());
  }
  end_lines_with_lf(text);
  return text;
}

std::string_view take_line(std::string_view& text) {
  const std::string_view line = text.substr(0, text.find('\n'));
  text.remove_prefix(std::min(line.size() + 1, text.size()));
  return line;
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
  while (!text.empty() && !is_digit(text.front()) && take_space(text)) {
  }
  while (!text.empty() && !is_digit(text.back()) &&
         std::any_of(spaces.begin(), spaces.end(), take_last)) {
  }
  return text;
}

std::string folded(std::string_view text) {
  std::string result;
  for (const char c : text) {
    if (is_letter(c) || is_digit(c)) {
      result += static_cast<char>(c | 0x20);
    }
  }
  return result;
}

std::string shortened(std::string_view text, std::size_t most) {
  if (text.size() <= most) {
    return std::string(text);
  }
  // A character of UTF-8 has up to three bytes after its first, and is not cut in two.
  const auto boundary = [&](std::size_t at) {
    for (int step = 0; step < 3 && (text[at] & 0xC0) == 0x80; ++step) {
      --at;
    }
    return at;
  };
  const std::size_t kept = std::min<std::size_t>(most / 2, 100);
  return std::string(text.substr(0, boundary(kept))) + "..." +
         std::string(text.substr(boundary(text.size() - kept)));
}

std::string in_quotes(std::string_view text) {
  return '"' + shortened(text) + '"';
}

}  // namespace hanoi::reading
