// The text of a file and of its cells. Only ASCII carries meaning, so other bytes are never
// decoded.
#pragma once

#include <string>
#include <string_view>

namespace hanoi::reading {

/// Text with no byte-order mark, whose lines end in LF. Throws InputError for bytes that are not
/// text.
std::string decode(std::string bytes);

/// Removes the first line from the text, and returns it without its line feed.
std::string_view take_line(std::string_view& text);

/// Each removes the given end, and says whether it was there.
bool take_prefix(std::string_view& text, std::string_view prefix);
bool take_suffix(std::string_view& text, std::string_view suffix);

/// Removes one space from the front, no-break and thin ones included.
bool take_space(std::string_view& text);

std::string_view trimmed(std::string_view text);

/// Only the ASCII letters, in lower case, and digits: "Frame–Stewart" gives "framestewart".
std::string folded(std::string_view text);

/// For messages: a long text keeps only its two ends.
std::string shortened(std::string_view text, std::size_t most = 80);

/// Shortened, in double quotes.
std::string in_quotes(std::string_view text);

inline bool is_digit(char c) {
  return c >= '0' && c <= '9';
}

inline bool is_letter(char c) {
  return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
}

}  // namespace hanoi::reading
