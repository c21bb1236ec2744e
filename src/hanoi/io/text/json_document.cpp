#include "hanoi/io/text/json_document.hpp"

#include <sstream>

#include "hanoi/core/errors.hpp"
#include "hanoi/io/text/decoding.hpp"
#include "hanoi/io/text/json_tree.hpp"
#include "hanoi/io/text/json_writer.hpp"

namespace hanoi::text {
namespace {

JsonDocument copy_of(const JsonTree& tree, JsonTree::Id id) {
  const std::string_view text = tree.kind(id) == JsonKind::null ? "null" : tree.text(id);
  if (!tree.is_container(id)) {
    return tree.kind(id) == JsonKind::string ? JsonDocument(text)
                                             : JsonDocument::binary({text.begin(), text.end()});
  }
  JsonDocument copy =
      tree.kind(id) == JsonKind::array ? JsonDocument::array() : JsonDocument::object();
  for (const JsonTree::Id child : tree.children(id)) {
    if (copy.is_array()) {
      copy.push_back(copy_of(tree, child));
    } else {
      // Going by the key would search all the members before it.
      copy.get_ref<JsonDocument::object_t&>().emplace_back(tree.name(child), copy_of(tree, child));
    }
  }
  return copy;
}

void write_value(JsonWriter& json, const JsonDocument& value) {
  if (value.is_structured()) {
    value.is_array() ? json.open_array() : json.open_object();
    for (auto member = value.begin(); member != value.end(); ++member) {
      write_value(value.is_array() ? json : json.key(member.key()), *member);
    }
    json.close();
  } else if (value.is_binary()) {
    json.verbatim(std::string(value.get_binary().begin(), value.get_binary().end()));
  } else {
    json.verbatim(value.is_string() ? json_string(value.get<std::string>()) : value.dump());
  }
}

}  // namespace

JsonDocument read_document(std::string_view bytes) {
  const JsonTree tree(decode(bytes));
  if (tree.kind(tree.top()) != JsonKind::object) {
    throw InputError("it is not one JSON object");
  }
  return copy_of(tree, tree.top());
}

std::string write_document(const JsonDocument& document) {
  std::ostringstream out;
  JsonWriter json(out);
  write_value(json, document);
  return out.str();
}

std::string string_in(const JsonDocument& object, std::string_view key) {
  const auto member = object.find(std::string(key));
  return member != object.end() && member->is_string() ? member->get<std::string>() : "";
}

}  // namespace hanoi::text
