#include "hanoi/files/json_tree.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>
#include <nlohmann/json.hpp>
#include <vector>

#include "hanoi/core/count.hpp"
#include "hanoi/core/errors.hpp"

namespace hanoi {
namespace {

/// Lets us see how far the parser has read, which its events do not say.
struct Cursor {
  using iterator_category = std::input_iterator_tag;
  using value_type = char;
  using difference_type = std::ptrdiff_t;
  using pointer = const char*;
  using reference = const char&;

  const char** at;

  reference operator*() const { return **at; }
  Cursor& operator++() {
    ++*at;
    return *this;
  }
  bool operator==(const Cursor& other) const { return *at == *other.at; }
};

}  // namespace

/// Takes the parser's events.
class JsonTree::Builder {
 public:
  using Json = nlohmann::json;

  Builder(JsonTree& tree, std::string_view text)
      : tree_(tree), at_(text.data()), counted_to_(at_), end_(at_ + text.size()) {}

  void read() {
    tree_.nodes_.emplace_back();
    open_.push_back({root});
    do {
      Json::sax_parse(Cursor{&at_}, Cursor{&end_}, this, Json::input_format_t::json,
                      /*strict=*/false, /*ignore_comments=*/true);
      at_ += std::min(rest().size(), rest().find_first_not_of(" \t\r\n"));
    } while (!rest().empty());
    close();
  }

  bool null() { return add(Kind::null, ""); }
  bool boolean(bool value) { return add(Kind::boolean, value ? "true" : "false"); }
  bool number_integer(std::int64_t value) { return add(Kind::number, std::to_string(value)); }
  bool number_unsigned(std::uint64_t value) { return add(Kind::number, std::to_string(value)); }
  /// An integer past 64 bits arrives here too, with its exact text.
  bool number_float(double /*rounded*/, const std::string& text) { return add(Kind::number, text); }
  bool string(const std::string& text) { return add(Kind::string, text); }
  static bool binary(const Json::binary_t& /*never in JSON text*/) { return false; }
  bool start_object(std::size_t /*size*/) { return open(Kind::object); }
  bool start_array(std::size_t /*size*/) { return open(Kind::array); }
  bool end_object() { return close(); }
  bool end_array() { return close(); }

  bool key(const std::string& name) {
    if (name.size() > max_json_key) {
      throw LimitError(
          fmt::format("line {} has a key over the limit of {} bytes", line(), max_json_key));
    }
    key_ = name;
    return true;
  }

  bool parse_error(std::size_t /*offset*/, const std::string& token, const Json::exception& error) {
    constexpr int number_overflow = 406;
    if (error.id == number_overflow) {
      throw InputError(fmt::format(
          "line {} has a number too long for a bare JSON number; quote it as a string", line()));
    }
    if (token.ends_with('N')) {
      throw InputError(
          fmt::format("line {} is not valid JSON; in place of NaN, write null", line()));
    }
    // The library's own place, before the dash, counts from the start of the current value.
    std::string_view cause = error.what();
    if (const std::size_t dash = cause.find(" - "); dash != std::string_view::npos) {
      cause.remove_prefix(dash + 3);
    }
    throw InputError(fmt::format("line {} is not valid JSON: {}", line(), cause.substr(0, 200)));
  }

 private:
  struct Open {
    Id id = 0;
    std::uint32_t children = 0;
  };

  std::string_view rest() const { return {at_, end_}; }

  /// The last byte read is left out: after a number it is the byte that follows, often a line feed.
  std::uint32_t line() {
    if (at_ > counted_to_) {
      line_ += static_cast<std::uint32_t>(std::count(counted_to_, at_ - 1, '\n'));
      counted_to_ = at_ - 1;
    }
    return line_;
  }

  bool add(Kind kind, std::string_view text) {
    if (tree_.nodes_.size() > max_json_values) {
      throw LimitError("the file is over the limit of " + with_commas(max_json_values) + " values");
    }
    Open& parent = open_.back();
    if (tree_.kind(parent.id) == Kind::array) {
      key_ = std::to_string(parent.children++);
    }
    tree_.nodes_.push_back({.parent = parent.id,
                            .end = static_cast<Id>(tree_.nodes_.size() + 1),
                            .line = line(),
                            .start = static_cast<std::uint32_t>(tree_.bytes_.size()),
                            .text_size = static_cast<std::uint32_t>(text.size()),
                            .key_size = static_cast<std::uint16_t>(key_.size()),
                            .kind = kind});
    tree_.bytes_.append(key_).append(text);
    return true;
  }

  bool open(Kind kind) {
    if (open_.size() > max_json_depth) {
      throw LimitError(
          fmt::format("line {} is nested over the limit of {} levels", line(), max_json_depth));
    }
    add(kind, "");
    open_.push_back({static_cast<Id>(tree_.nodes_.size() - 1)});
    return true;
  }

  bool close() {
    tree_.nodes_[open_.back().id].end = static_cast<Id>(tree_.nodes_.size());
    open_.pop_back();
    return true;
  }

  JsonTree& tree_;
  const char* at_;
  const char* counted_to_;
  const char* end_;
  std::uint32_t line_ = 1;
  std::vector<Open> open_;
  std::string key_;
};

JsonTree::JsonTree(std::string_view text) {
  Builder(*this, text).read();
}

std::string JsonTree::pointer(Id id) const {
  if (id == root || nodes_[id].parent == root) {
    return "";
  }
  std::string path = pointer(nodes_[id].parent) + '/';
  for (const char c : key(id)) {
    if (c == '~' || c == '/') {
      path += c == '~' ? "~0" : "~1";
    } else {
      path += c;
    }
  }
  return path;
}

std::string json_string(std::string_view text) {
  return nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

}  // namespace hanoi
