#include "hanoi/claims/json.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <nlohmann/json.hpp>
#include <sstream>
#include <utility>

#include "hanoi/core/errors.hpp"
#include "hanoi/findings/findings.hpp"

namespace hanoi::claims {
namespace {

using Json = nlohmann::json;
using Kind = JsonNode::Kind;

constexpr std::size_t max_depth = 64;

class TreeBuilder final : public Json::json_sax_t {
 public:
  TreeBuilder(std::string_view text, std::string name)
      : text_(text), name_(std::move(name)), stream_(std::string(text)) {}

  JsonNode build() {
    Json::sax_parse(stream_, this);
    return std::move(open_.front().children.front());
  }

  bool null() override { return add(Kind::null, ""); }
  bool boolean(bool value) override { return add(Kind::boolean, value ? "true" : "false"); }
  bool number_integer(number_integer_t value) override {
    return add(Kind::number, std::to_string(value));
  }
  bool number_unsigned(number_unsigned_t value) override {
    return add(Kind::number, std::to_string(value));
  }
  bool number_float(number_float_t /*rounded*/, const string_t& written) override {
    return add(Kind::number, written);
  }
  bool string(string_t& value) override { return add(Kind::string, value); }
  bool binary(binary_t& /*value*/) override { return false; }
  bool start_object(std::size_t /*size*/) override { return open(Kind::object); }
  bool start_array(std::size_t /*size*/) override { return open(Kind::array); }
  bool end_object() override { return close(); }
  bool end_array() override { return close(); }

  bool key(string_t& value) override {
    key_ = value;
    return true;
  }

  bool parse_error(std::size_t /*position*/, const std::string& /*token*/,
                   const Json::exception& error) override {
    if (dynamic_cast<const Json::out_of_range*>(&error) != nullptr) {
      throw InputError(
          fmt::format("{}, line {}: a number is too long for JSON; quote it", name_, line()));
    }
    // The library's message opens with its own error number in brackets.
    std::string_view cause = error.what();
    cause.remove_prefix(cause.find(' ') + 1);
    throw InputError(
        fmt::format("{} is not JSON in UTF-8: {}", name_, printable(cause.substr(0, 200))));
  }

 private:
  /// The line of the token just read. The byte after a number has been read too, so it is left out.
  std::size_t line() {
    const std::streamoff read = stream_.rdbuf()->pubseekoff(0, std::ios::cur, std::ios::in);
    const std::size_t end = std::max<std::streamoff>(read, 1) - 1;
    line_ += std::count(text_.begin() + counted_, text_.begin() + end, '\n');
    counted_ = end;
    return line_;
  }

  bool add(Kind kind, std::string text) {
    open_.back().children.push_back({kind, std::move(text), std::exchange(key_, ""), line()});
    return true;
  }

  bool open(Kind kind) {
    if (open_.size() > max_depth) {
      throw LimitError(fmt::format("{} is nested over the limit of {} levels", name_, max_depth));
    }
    open_.push_back({kind, "", std::exchange(key_, ""), line()});
    return true;
  }

  bool close() {
    JsonNode finished = std::move(open_.back());
    open_.pop_back();
    open_.back().children.push_back(std::move(finished));
    return true;
  }

  std::string_view text_;
  std::string name_;
  std::istringstream stream_;
  std::size_t counted_ = 0;
  std::size_t line_ = 1;
  std::string key_;
  /// The arrays and objects not yet closed, after one that holds the whole document.
  std::vector<JsonNode> open_ = std::vector<JsonNode>(1);
};

}  // namespace

JsonNode parse_json(std::string_view text, const std::string& name) {
  return TreeBuilder(text, name).build();
}

std::string json_string(const std::string& text) {
  return Json(text).dump(-1, ' ', false, Json::error_handler_t::replace);
}

}  // namespace hanoi::claims
