#include "hanoi/move_lists/text_input.hpp"

#include <algorithm>
#include <cstring>

namespace hanoi::play {
namespace {

constexpr std::size_t read_size = std::size_t{1} << 15;

bool ends_line(int byte) {
  return byte == '\n' || byte == '\r';
}

}  // namespace

bool TextInput::fill() {
  if (exhausted_) {
    return false;
  }
  if (next_ > 0) {
    std::memmove(buffer_.data(), buffer_.data() + next_, filled_ - next_);
    filled_ -= next_;
    next_ = 0;
  }
  buffer_.resize(std::max(buffer_.size(), filled_ + read_size));
  const std::size_t added = source_({buffer_.data() + filled_, read_size});
  filled_ += added;
  exhausted_ = added == 0;
  return !exhausted_;
}

std::string_view TextInput::peek_line() {
  std::size_t length = 0;
  do {
    const char* const start = buffer_.data() + next_;
    const char* const last = buffer_.data() + filled_;
    length = std::find_if(start + length, last, [](char byte) { return ends_line(byte); }) - start;
  } while (next_ + length == filled_ && length <= max_move_line_bytes && fill());
  return {buffer_.data() + next_, length};
}

void TextInput::skip_line() {
  for (int byte = peek(); byte != end; byte = peek()) {
    advance();
    if (ends_line(byte)) {
      return;
    }
  }
}

std::string excerpt(std::string_view text) {
  constexpr std::size_t most = 60;
  std::size_t length = std::min(text.size(), most);
  // Do not cut inside a UTF-8 character.
  while (length > 0 && length < text.size() && (text[length] & 0xC0) == 0x80) {
    --length;
  }
  std::string shown = "\"";
  for (const char byte : text.substr(0, length)) {
    const bool control = static_cast<unsigned char>(byte) < ' ' || byte == '\x7F';
    shown += byte == '\t' ? ' ' : control ? '?' : byte;
  }
  return shown + (length < text.size() ? "...\"" : "\"");
}

}  // namespace hanoi::play
