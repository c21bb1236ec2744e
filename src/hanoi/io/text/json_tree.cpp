#include "hanoi/io/text/json_tree.hpp"

#include <fmt/format.h>

#include <boost/operators.hpp>
#include <nlohmann/json.hpp>
#include <utility>
#include <vector>

#include "hanoi/core/count.hpp"
#include "hanoi/io/text/input.hpp"
#include "hanoi/io/text/strings.hpp"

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

}  // namespace

/// Takes the parser's calls.
struct JsonTree::Builder {
  JsonTree& tree;
  Input input;
  int levels;
  std::uint64_t line = 1;
  int depth = 0;
  std::string last_key;
  /// Each open container within the levels, and the children that it has so far.
  std::vector<std::pair<Id, std::uint32_t>> holders = {{root, 0}};
  /// Where the last container that gets no children was opened.
  const char* bracket = nullptr;

  bool null() { return add(JsonKind::null); }
  bool boolean(bool value) { return add(JsonKind::boolean, value ? "true" : "false"); }
  bool number_integer(std::int64_t value) { return add(JsonKind::number, std::to_string(value)); }
  bool number_unsigned(std::uint64_t value) { return add(JsonKind::number, std::to_string(value)); }
  /// An integer past 64 bits arrives here too, with its exact text.
  bool number_float(double /*rounded*/, const std::string& text) {
    return add(JsonKind::number, text);
  }
  bool string(const std::string& text) { return add(JsonKind::string, text); }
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
    if (has_ended && depth == 0 && tree.nodes_.size() > 1) {
      return false;
    }
    if (token.ends_with('N')) {
      throw TextError(line, "this is not valid JSON; in place of NaN, write null");
    }
    throw TextError(line, has_ended && depth > 0
                              ? "the JSON ends before its closing bracket"
                              : fmt::format("this is not valid JSON: {}", cause.substr(0, 200)));
  }

  bool add(JsonKind kind, std::string_view text = {}) {
    const auto id = static_cast<Id>(tree.nodes_.size());
    if (id > max_json_values) {
      throw LimitError("the file is over the limit of " + with_commas(max_json_values) + " values");
    }
    if (depth <= levels) {
      auto& [holder, children] = holders.back();
      tree.nodes_.push_back({.parent = holder,
                             .end = id + 1,
                             .start = static_cast<std::uint32_t>(tree.bytes_.size()),
                             .line = static_cast<std::uint32_t>(line),
                             .index = tree.kind(holder) == JsonKind::array ? children++ : 0,
                             .name_size = static_cast<std::uint16_t>(last_key.size()),
                             .kind = kind});
      tree.bytes_.append(last_key).append(text);
    }
    last_key.clear();
    return true;
  }

  bool open(JsonKind kind) {
    if (depth == max_json_depth) {
      throw LimitError(
          fmt::format("line {} is nested over the limit of {} levels", line, max_json_depth));
    }
    add(kind);
    if (depth < levels) {
      holders.emplace_back(static_cast<Id>(tree.nodes_.size() - 1), 0);
    } else if (depth == levels) {
      bracket = input.peek_ahead(0).data() - 1;
    }
    ++depth;
    return true;
  }

  bool close() {
    if (--depth < levels) {
      tree.nodes_[holders.back().first].end = static_cast<Id>(tree.nodes_.size());
      holders.pop_back();
    } else if (depth == levels) {
      tree.bytes_.append(bracket, input.peek_ahead(0).data());
    }
    return true;
  }
};

JsonTree::JsonTree(std::string_view text, int levels) {
  Builder builder{*this, Input(text), levels};
  const Cursor cursor{{}, &builder.input, &builder.line};
  // Each call reads one value, and the last finds only spaces and comments.
  while (Json::sax_parse(cursor, cursor, &builder, Json::input_format_t::json, /*strict=*/false,
                         /*ignore_comments=*/true)) {
  }
  builder.close();
}

std::string_view JsonTree::text(Id id) const {
  const std::size_t end = id + 1 < nodes_.size() ? nodes_[id + 1].start : bytes_.size();
  return std::string_view(bytes_).substr(0, end).substr(nodes_[id].start + name(id).size());
}

std::string JsonTree::pointer(Id id) const {
  const Id parent = nodes_[id].parent;
  if (parent == root) {
    return "";
  }
  return pointer(parent) + '/' +
         (kind(parent) == JsonKind::array ? std::to_string(index(id))
                                          : replaced(name(id), "~/", {"~0", "~1"}));
}

}  // namespace hanoi::text
