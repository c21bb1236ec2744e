#include "hanoi/io/text/json_tree.hpp"

#include <vector>

#include "hanoi/core/count.hpp"
#include "hanoi/io/text/strings.hpp"

namespace hanoi::text {

JsonTree::JsonTree(std::string_view text) {
  // Each open container, and the children that it has so far.
  std::vector<std::pair<Id, std::uint32_t>> open = {{root, 0}};
  const std::function<void(const JsonEvent&)> take = [&](const JsonEvent& event) {
    const auto id = static_cast<Id>(nodes_.size());
    auto& [holder, children] = open.back();
    if (event.kind == Kind::end) {
      nodes_[holder].end = id;
      open.pop_back();
      return;
    }
    if (id > max_json_values) {
      throw LimitError("the file is over the limit of " + with_commas(max_json_values) + " values");
    }
    nodes_.push_back({.parent = holder,
                      .end = id + 1,
                      .start = static_cast<std::uint32_t>(bytes_.size()),
                      .line = static_cast<std::uint32_t>(event.line),
                      .index = kind(holder) == Kind::array ? children++ : 0,
                      .name_size = static_cast<std::uint16_t>(event.key.size()),
                      .kind = event.kind});
    bytes_.append(event.key).append(event.text);
    if (is_container(id)) {
      open.emplace_back(id, 0);
    }
  };
  Input input(text);
  while (read_json(input, take, /*required=*/nodes_.size() == 1)) {
  }
  take({.kind = Kind::end});
}

std::string_view JsonTree::text(Id id) const {
  const std::size_t end = id + 1 < nodes_.size() ? nodes_[id + 1].start : bytes_.size();
  return std::string_view(bytes_).substr(0, end).substr(nodes_[id].start + name(id).size());
}

std::string JsonTree::pointer(Id id) const {
  if (parent(id) == root) {
    return "";
  }
  return pointer(parent(id)) + '/' +
         (kind(parent(id)) == Kind::array ? std::to_string(index(id))
                                          : replaced(name(id), "~/", {"~0", "~1"}));
}

}  // namespace hanoi::text
