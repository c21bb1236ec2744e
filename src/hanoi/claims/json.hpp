// JSON as claims need it. nlohmann's own tree would round numbers past 64 bits, forget lines, and
// silently drop one of two equal keys.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace hanoi::claims {

struct JsonNode {
  enum class Kind { null, boolean, number, string, array, object };

  Kind kind = Kind::null;
  /// A string's value, or a number or boolean as it is written.
  std::string text;
  /// Its name, if it is a member of an object.
  std::string key;
  std::size_t line = 0;
  std::vector<JsonNode> children;
};

/// Throws InputError for bad JSON and LimitError for deep nesting, with `name` in the message.
JsonNode parse_json(std::string_view text, const std::string& name);

/// The text as a JSON string, with its quotes.
std::string json_string(const std::string& text);

}  // namespace hanoi::claims
