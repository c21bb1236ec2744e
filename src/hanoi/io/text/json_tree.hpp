// A whole JSON text, with what the usual trees forget: the exact text of each number, and its line.
// A value takes 24 bytes, besides its name and its text. For a million records, nlohmann's own tree
// took three times the memory, and 1.6 times as long.
#pragma once

#include <cstddef>
#include <cstdint>
#include <deque>
#include <optional>
#include <string>
#include <string_view>

#include "hanoi/io/text/decoding.hpp"

namespace hanoi::text {

inline constexpr std::size_t max_json_values = 20'000'000;
inline constexpr int max_json_depth = 64;
inline constexpr std::size_t max_json_key = 1'000;

enum class JsonKind : std::uint8_t { null, boolean, number, string, array, object };

class JsonTree {
 public:
  using Id = std::uint32_t;

  /// An array of the text's values: one, or in JSON Lines one for each line.
  static constexpr Id root = 0;

  /// Takes decoded text, which may have comments. A container inside `levels` others gets no
  /// children, and has its own JSON as its text. Throws TextError for faulty JSON, and LimitError
  /// past a limit.
  explicit JsonTree(std::string_view text, int levels = max_json_depth);

  /// The text's value if it has only one, and otherwise the root.
  Id top() const { return nodes_[root + 1].end == nodes_.size() ? root + 1 : root; }

  JsonKind kind(Id id) const { return nodes_[id].kind; }
  bool is_container(Id id) const { return kind(id) >= JsonKind::array; }
  std::uint32_t line(Id id) const { return nodes_[id].line; }
  /// The name of an object's member. It is empty for an array's element.
  std::string_view name(Id id) const {
    return {bytes_.data() + nodes_[id].start, nodes_[id].name_size};
  }
  /// The place of an array's element, from 0. It is 0 for an object's member.
  std::uint32_t index(Id id) const { return nodes_[id].index; }
  /// Empty for null, and for a container within the levels.
  std::string_view text(Id id) const;
  /// As RFC 6901 has it, from the value that stands in the root.
  std::string pointer(Id id) const;

  struct Children {
    struct Iterator {
      const JsonTree* tree;
      Id id;

      Id operator*() const { return id; }
      void operator++() { id = tree->nodes_[id].end; }
      bool operator==(const Iterator&) const = default;
    };
    Iterator first;
    Iterator last;

    Iterator begin() const { return first; }
    Iterator end() const { return last; }
  };
  Children children(Id id) const { return {{this, id + 1}, {this, nodes_[id].end}}; }

  template <typename Predicate>
  std::optional<Id> find_child(Id id, Predicate matches) const {
    for (const Id child : children(id)) {
      if (matches(child)) {
        return child;
      }
    }
    return std::nullopt;
  }
  std::optional<Id> member(Id id, std::string_view wanted) const {
    return find_child(id, [&](Id child) { return name(child) == wanted; });
  }

 private:
  struct Builder;

  /// Nodes lie in the order of the text, so a node's descendants run from it up to `end`, and its
  /// name and text run from its `start` up to the next node's.
  struct Node {
    Id parent = 0;
    Id end = 0;
    std::uint32_t start = 0;
    std::uint32_t line = 1;
    std::uint32_t index = 0;
    std::uint16_t name_size = 0;
    JsonKind kind = JsonKind::array;
  };

  std::deque<Node> nodes_{1};
  std::string bytes_;
};

}  // namespace hanoi::text
