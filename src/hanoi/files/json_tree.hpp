// JSON with what the library's own tree forgets: the exact text of each number, and its line.
#pragma once

#include <cstdint>
#include <deque>
#include <optional>
#include <string>
#include <string_view>

namespace hanoi {

inline constexpr int max_json_depth = 64;
inline constexpr std::size_t max_json_values = 20'000'000;
inline constexpr std::size_t max_json_key = 1'000;

class JsonTree {
 public:
  using Id = std::uint32_t;
  enum class Kind : std::uint8_t { null, boolean, number, string, array, object };

  /// An array of the text's values: one, or in JSON Lines one for each line.
  static constexpr Id root = 0;

  /// Throws InputError for faulty JSON, and LimitError past a limit.
  explicit JsonTree(std::string_view text);

  Kind kind(Id id) const { return nodes_[id].kind; }
  bool is_container(Id id) const { return kind(id) >= Kind::array; }
  std::uint32_t line(Id id) const { return nodes_[id].line; }
  /// The member's name, or the element's index.
  std::string_view key(Id id) const { return bytes(nodes_[id].start, nodes_[id].key_size); }
  /// Empty for null and for a container.
  std::string_view text(Id id) const {
    return bytes(nodes_[id].start + nodes_[id].key_size, nodes_[id].text_size);
  }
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
  std::optional<Id> member(Id id, std::string_view name) const {
    return find_child(id, [&](Id child) { return key(child) == name; });
  }

 private:
  class Builder;
  /// Nodes lie in the order of the text, so a node's descendants run from it up to `end`.
  struct Node {
    Id parent = 0;
    Id end = 0;
    std::uint32_t line = 0;
    std::uint32_t start = 0;
    std::uint32_t text_size = 0;
    std::uint16_t key_size = 0;
    Kind kind = Kind::array;
  };

  std::string_view bytes(std::size_t start, std::size_t size) const {
    return std::string_view(bytes_).substr(start, size);
  }

  std::deque<Node> nodes_;
  std::string bytes_;
};

/// The other way: text as a JSON string, with its quotes. Bytes that are not UTF-8 are replaced.
std::string json_string(std::string_view text);

}  // namespace hanoi
