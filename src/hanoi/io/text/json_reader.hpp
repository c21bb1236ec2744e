// JSON, with comments, as a stream of events, each with its line. A number keeps its exact text,
// however long. json_tree.hpp builds a tree from these events.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <string_view>

#include "hanoi/io/text/input.hpp"

namespace hanoi::text {

inline constexpr int max_json_depth = 64;
inline constexpr std::size_t max_json_key = 1'000;

/// `end` closes the innermost array or object.
enum class JsonKind : std::uint8_t { null, boolean, number, string, array, object, end };

/// Its views are valid only during the call.
struct JsonEvent {
  JsonKind kind = JsonKind::null;
  /// The number of arrays and objects around the value. An `end` has the depth of what it closes.
  int depth = 0;
  /// The member's name. It is empty in an array, and for an `end`.
  std::string_view key;
  /// Empty for null and for a container.
  std::string_view text;
  std::uint64_t line = 0;
};

/// Reads one value, and stops after its closing bracket. Throws TextError for faulty JSON, and
/// LimitError past a limit. Whatever `take` throws passes through. If no value is `required`, it
/// returns false where only spaces and comments are left.
bool read_json(Input& input, const std::function<void(const JsonEvent&)>& take,
               bool required = true);

}  // namespace hanoi::text
