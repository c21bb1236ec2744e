#include "hanoi/io/text/json_writer.hpp"

#include <fmt/format.h>
#include <utf8.h>

#include <algorithm>
#include <ostream>
#include <utility>

#include "hanoi/io/text/decoding.hpp"
#include "hanoi/io/text/escape.hpp"

namespace hanoi::text {

JsonWriter& JsonWriter::open(std::string_view brackets, JsonLayout layout) {
  verbatim("");
  pending_ += brackets[0];
  open_.push_back({brackets[1], open_.empty() ? layout : std::max(layout, open_.back().layout)});
  return *this;
}

JsonWriter& JsonWriter::close() {
  const Container closed = open_.back();
  open_.pop_back();
  if (closed.layout == JsonLayout::lines && !closed.empty) {
    pending_.append("\n").append(2 * open_.size(), ' ');
  }
  pending_ += closed.closer;
  if (open_.empty()) {
    out_ << std::exchange(pending_, {}) << (closed.layout == JsonLayout::lines ? "\n" : "");
  }
  return *this;
}

JsonWriter& JsonWriter::key(std::string_view name) {
  value(name);
  pending_ += open_.back().layout == JsonLayout::compact ? ":" : ": ";
  after_key_ = true;
  return *this;
}

JsonWriter& JsonWriter::verbatim(std::string_view json) {
  if (!std::exchange(after_key_, false) && !open_.empty()) {
    Container& around = open_.back();
    if (!std::exchange(around.empty, false)) {
      pending_ += around.layout == JsonLayout::one_line ? ", " : ",";
    }
    if (around.layout == JsonLayout::lines) {
      pending_.append("\n").append(2 * open_.size(), ' ');
    }
  }
  pending_ += json;
  // A stream takes a few large pieces much faster than many small ones.
  if (open_.empty() || pending_.size() >= std::size_t{1} << 14) {
    out_ << std::exchange(pending_, {});
  }
  return *this;
}

std::string json_string(std::string_view text) {
  if (!is_utf8(text)) {
    return json_string(utf8::replace_invalid(text));
  }
  constexpr std::string_view special = "\"\\\b\f\n\r\t";
  constexpr std::string_view letters = "\"\\bfnrt";
  // JSON allows more than this, but it may be shown on a terminal or in a CI system's log.
  const bool commands = text.find('#') != std::string_view::npos && inert_in_logs(text) != text;
  std::string json = "\"";
  for (std::size_t i = 0; i < text.size(); ++i) {
    const auto byte = static_cast<unsigned char>(text[i]);
    if (byte == 0xC2 && static_cast<unsigned char>(text[i + 1]) < 0xA0) {
      // The second range of control characters, whose codes are their last bytes.
      json += fmt::format("\\u{:04x}", static_cast<unsigned char>(text[++i]));
    } else if (byte >= ' ' && byte != '"' && byte != '\\' && byte != 0x7F &&
               (byte != '[' || !commands)) {
      json += text[i];
    } else if (const std::size_t at = special.find(text[i]); at != std::string_view::npos) {
      json += {'\\', letters[at]};
    } else {
      json += fmt::format("\\u{:04x}", byte);
    }
  }
  json += '"';
  return json;
}

}  // namespace hanoi::text
