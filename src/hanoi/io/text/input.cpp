#include "hanoi/io/text/input.hpp"

#include <algorithm>
#include <array>

namespace hanoi::text {

bool Input::read_more() {
  const std::size_t unread = rest_.size();
  while (source_ && rest_.size() == unread) {
    std::array<char, std::size_t{1} << 15> piece;
    const std::size_t size = source_(piece);
    const std::string text = take_text(undecoded_.append(piece.data(), size), size == 0);
    const std::size_t sound = std::min(text.find('\0'), text.size());
    rest_ = buffer_.erase(0, buffer_.size() - unread).append(text, 0, sound);
    ends_in_fault_ = sound < text.size();
    if (size == 0 || ends_in_fault_) {
      source_ = nullptr;
    }
  }
  return rest_.size() > unread;
}

bool Input::fill() {
  const bool more = read_more();
  if (!more && ends_in_fault_) {
    throw TextError(line_, not_text);
  }
  return more;
}

std::string_view Input::peek_ahead(std::size_t bytes) {
  while (rest_.size() < bytes && read_more()) {
  }
  return rest_.substr(0, bytes);
}

std::string_view Input::peek_line(std::size_t most) {
  std::size_t searched = 0;
  do {
    const std::string_view window = rest_.substr(0, most + 1);
    if (const std::size_t length = window.find('\n', searched); length != std::string_view::npos) {
      return window.substr(0, length);
    }
    searched = window.size();
  } while (searched <= most && fill());
  return rest_.substr(0, searched);
}

void Input::skip_line() {
  for (const std::uint64_t line = line_; line == line_ && peek() != end;) {
    pass(std::min(rest_.find('\n'), rest_.size() - 1) + 1);
  }
}

}  // namespace hanoi::text
