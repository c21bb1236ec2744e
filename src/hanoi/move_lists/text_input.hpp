// A window on a text that streams, read by lines or by bytes. Lines end with LF, CRLF or CR.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

#include "hanoi/play/replay.hpp"

namespace hanoi::play {

class TextInput {
 public:
  static constexpr int end = -1;

  explicit TextInput(const TextSource& source) : source_(source) {}

  std::uint64_t line_number() const { return line_; }

  /// The next byte, or `end`.
  int peek() {
    return next_ < filled_ || fill() ? static_cast<unsigned char>(buffer_[next_]) : end;
  }

  /// Passes the byte that peek() gave, or both bytes of a CRLF.
  void advance() {
    const char byte = buffer_[next_++];
    if (byte == '\n' || byte == '\r') {
      ++line_;
      next_ += byte == '\r' && peek() == '\n' ? 1 : 0;
    }
  }

  /// The rest of the line, without its end; of a line over the limit, more than the limit's worth.
  /// It is valid until the next call of anything but skip().
  std::string_view peek_line();

  /// Passes bytes that peek_line() gave.
  void skip(std::size_t bytes) { next_ += bytes; }

  /// Passes the rest of the line, however long, and its end.
  void skip_line();

 private:
  bool fill();

  const TextSource& source_;
  std::string buffer_;
  std::size_t next_ = 0;
  std::size_t filled_ = 0;
  std::uint64_t line_ = 1;
  bool exhausted_ = false;
};

/// The start of a text in quotes, safe to show in a one-line message.
std::string excerpt(std::string_view text);

}  // namespace hanoi::play
