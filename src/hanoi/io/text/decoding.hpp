// Bytes become text here, once, for every reader:
//
//   - A byte-order mark is dropped. If it is UTF-16's, the text is turned into UTF-8.
//   - CRLF and CR become LF.
//   - A NUL is refused, since it shows a workbook, or UTF-16 without its mark.
//   - Other bytes stay as they are, even if they are not UTF-8. Digits, signs and our words are the
//     same in the older encodings, and the functions in escape.hpp make the rest safe to show.
#pragma once

#include <cstddef>
#include <cstdint>
#include <cstring>
#include <string>
#include <string_view>

#include "hanoi/core/errors.hpp"

namespace hanoi::text {

/// Text that cannot be read. what() is "line 3: " and the reason.
class TextError : public InputError {
 public:
  TextError(std::uint64_t line, const std::string& reason)
      : InputError("line " + std::to_string(line) + ": " + reason), line_(line) {}

  std::uint64_t line() const { return line_; }
  std::string reason() const { return std::strchr(what(), ':') + 2; }

 private:
  std::uint64_t line_;
};

/// A whole file. Throws TextError.
std::string decode(std::string_view bytes);

/// For a stream: takes the whole characters out of `bytes`, and leaves what must come before the
/// next piece. Where decode() would throw, the text has a NUL, and `not_text` is the reason.
std::string take_text(std::string& bytes, bool last);

inline constexpr const char* not_text =
    "there are NUL bytes or broken UTF-16, as in a workbook or in UTF-16 without a byte-order "
    "mark; "
    "save the file as text in UTF-8";

bool is_utf8(std::string_view text);

struct Character {
  char32_t code = 0;
  /// 0 if the text is empty or does not start with a character of UTF-8.
  std::size_t bytes = 0;
};

Character first_character(std::string_view text);

}  // namespace hanoi::text
