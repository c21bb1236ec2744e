#include "hanoi/io/text/json_reader.hpp"

#include <fmt/format.h>

#include <boost/operators.hpp>
#include <nlohmann/json.hpp>
#include <string>

#include "hanoi/core/errors.hpp"

namespace hanoi::text {
namespace {

using Json = nlohmann::json;

/// The iterator through which the parser pulls bytes, and which it only ever compares with the end.
struct Cursor : boost::input_iterator_helper<Cursor, char> {
  Input* input;
  /// Of the last byte read. After a number that is the byte that follows it, often a line feed.
  std::uint64_t* line;

  char operator*() const { return static_cast<char>(input->peek()); }
  Cursor& operator++() {
    *line = input->line_number();
    input->advance();
    return *this;
  }
  bool operator==(const Cursor& /*end*/) const { return input->peek() == Input::end; }
};

/// Takes the parser's calls.
struct Handler {
  const std::function<void(const JsonEvent&)>& take;
  bool required;
  std::uint64_t line = 0;
  int depth = 0;
  std::string last_key;

  bool null() { return emit(JsonKind::null); }
  bool boolean(bool value) { return emit(JsonKind::boolean, value ? "true" : "false"); }
  bool number_integer(std::int64_t value) { return emit(JsonKind::number, std::to_string(value)); }
  bool number_unsigned(std::uint64_t value) {
    return emit(JsonKind::number, std::to_string(value));
  }
  /// An integer past 64 bits arrives here too, with its exact text.
  bool number_float(double /*rounded*/, const std::string& text) {
    return emit(JsonKind::number, text);
  }
  bool string(const std::string& text) { return emit(JsonKind::string, text); }
  static bool binary(const Json::binary_t& /*never in JSON text*/) { return false; }
  bool start_object(std::size_t /*size*/) { return open(JsonKind::object); }
  bool start_array(std::size_t /*size*/) { return open(JsonKind::array); }
  bool end_object() { return close(); }
  bool end_array() { return close(); }

  bool key(const std::string& name) {
    if (name.size() > max_json_key) {
      throw LimitError(
          fmt::format("line {} has a key over the limit of {} bytes", line, max_json_key));
    }
    last_key = name;
    return true;
  }

  bool parse_error(std::size_t /*offset*/, const std::string& token,
                   const Json::exception& error) const {
    constexpr int number_overflow = 406;
    if (error.id == number_overflow) {
      throw TextError(line, "a number is too long for a bare JSON number; quote it as a string");
    }
    // The library's own place, before the dash, counts from the start of the current value.
    std::string_view cause = error.what();
    if (const std::size_t dash = cause.find(" - "); dash != std::string_view::npos) {
      cause.remove_prefix(dash + 3);
    }
    const bool has_ended = cause.starts_with("unexpected end of input");
    if (has_ended && depth == 0 && !required) {
      return false;
    }
    if (token.ends_with('N')) {
      throw TextError(line, "this is not valid JSON; in place of NaN, write null");
    }
    throw TextError(line, has_ended && depth > 0
                              ? "the JSON ends before its closing bracket"
                              : fmt::format("this is not valid JSON: {}", cause.substr(0, 200)));
  }

  bool emit(JsonKind kind, std::string_view text = {}) {
    take({kind, depth, last_key, text, line});
    last_key.clear();
    return true;
  }

  bool open(JsonKind kind) {
    if (depth == max_json_depth) {
      throw LimitError(
          fmt::format("line {} is nested over the limit of {} levels", line, max_json_depth));
    }
    emit(kind);
    ++depth;
    return true;
  }

  bool close() {
    --depth;
    return emit(JsonKind::end);
  }
};

}  // namespace

bool read_json(Input& input, const std::function<void(const JsonEvent&)>& take, bool required) {
  Handler handler{take, required, input.line_number()};
  const Cursor cursor{{}, &input, &handler.line};
  return Json::sax_parse(cursor, cursor, &handler, Json::input_format_t::json,
                         /*strict=*/false, /*ignore_comments=*/true);
}

}  // namespace hanoi::text
