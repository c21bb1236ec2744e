#include <fmt/format.h>
#include <gmock/gmock.h>

#include <nlohmann/json.hpp>
#include <optional>
#include <random>
#include <sstream>
#include <string>
#include <vector>

#include "hanoi/io/text/json_tree.hpp"
#include "hanoi/io/text/json_writer.hpp"

namespace hanoi::text {
namespace {

using Json = nlohmann::ordered_json;

/// The name, kind and text of each value inside this one.
std::string inside(const JsonTree& tree, JsonTree::Id id) {
  std::string seen;
  for (const JsonTree::Id child : tree.children(id)) {
    seen += fmt::format("{}{}{} {}", tree.name(child), "0?#$[{"[static_cast<int>(tree.kind(child))],
                        tree.text(child), inside(tree, child));
  }
  return seen;
}

TEST(JsonTree, KeepsNumbersExact) {
  const JsonTree tree(R"({"n": [18446744073709551616, 1.50, null, "\u2192"]})");
  EXPECT_EQ(inside(tree, tree.top()), "n[ #18446744073709551616 #1.50 0 $→ ");
  EXPECT_EQ(JsonTree("[] []").top(), JsonTree::root);
}

TEST(JsonTree, KeepsDeeperContainersAsTheyWereWritten) {
  const JsonTree tree(R"({"a": [1.0,{"b": ["]"]}, 2], "c": 3, "d": { }})", /*levels=*/1);
  EXPECT_EQ(inside(tree, tree.top()), R"(a[[1.0,{"b": ["]"]}, 2] c#3 d{{ } )");
  EXPECT_THROW(JsonTree(std::string(max_json_depth + 1, '['), /*levels=*/1), LimitError);
}

TEST(JsonTree, HasLimits) {
  EXPECT_NO_THROW(JsonTree(std::string(max_json_depth, '[') + std::string(max_json_depth, ']')));
  EXPECT_THROW(JsonTree(std::string(max_json_depth + 1, '[')), LimitError);
  EXPECT_THROW(JsonTree("{\"" + std::string(max_json_key + 1, 'k') + "\": 1}"), LimitError);
}

TEST(JsonTree, KnowsLinesAndPointers) {
  const JsonTree tree("// first\n{\"a/b\": [7\n,\n\n \"x\"], \"\": 1}\n[] /* last\n*/ // words");
  const JsonTree::Id list = tree.member(*tree.children(JsonTree::root).begin(), "a/b").value();
  std::vector<std::string> seen;
  for (const JsonTree::Id id : tree.children(list)) {
    seen.push_back(fmt::format("{} {} {}", tree.line(id), tree.pointer(id), tree.text(id)));
  }
  EXPECT_THAT(seen, testing::ElementsAre("2 /a~1b/0 7", "5 /a~1b/1 x"));
  EXPECT_EQ(tree.text(list), "");
  EXPECT_THROW(JsonTree("[] /* open"), TextError);
  EXPECT_THROW(JsonTree("[] stray"), TextError);
  EXPECT_THROW(JsonTree("// nothing"), TextError);
}

std::string random_text(std::mt19937& random) {
  std::string text;
  for (auto count = random() % 4; count > 0; --count) {
    // Without DEL, which we escape and the other writer does not.
    text += random() % 8 == 0 ? "→" : std::string(1, static_cast<char>(random() % 127));
  }
  return text;
}

Json random_json(std::mt19937& random, int depth) {
  const auto kind = depth == 0 ? random() % 2 : random() % 5 + (depth > 3 ? 2 : 0);
  if (kind >= 2) {
    return kind == 2 ? Json(static_cast<int>(random())) : Json(random_text(random));
  }
  Json json = kind == 0 ? Json::array() : Json::object();
  for (auto count = random() % 4; count > 0; --count) {
    (kind == 0 ? json.emplace_back() : json[random_text(random)]) = random_json(random, depth + 1);
  }
  return json;
}

void copy(const JsonTree& tree, JsonTree::Id id, JsonWriter& json, JsonLayout layout) {
  if (!tree.is_container(id)) {
    tree.kind(id) == JsonKind::string ? json.value(tree.text(id))
                                      : json.value(std::stoi(std::string(tree.text(id))));
    return;
  }
  const bool object = tree.kind(id) == JsonKind::object;
  object ? json.open_object(layout) : json.open_array(layout);
  for (const JsonTree::Id child : tree.children(id)) {
    copy(tree, child, object ? json.key(tree.name(child)) : json, JsonLayout::lines);
  }
  json.close();
}

TEST(JsonWriter, WritesWhatWasReadAsAnotherWriterWould) {
  std::mt19937 random(1);
  for (int trial = 0; trial < 300; ++trial) {
    const Json json = random_json(random, 0);
    const JsonTree tree(json.dump(1));
    for (const JsonLayout layout : {JsonLayout::lines, JsonLayout::compact}) {
      std::ostringstream out;
      JsonWriter writer(out);
      copy(tree, *tree.children(JsonTree::root).begin(), writer, layout);
      ASSERT_EQ(out.str(), layout == JsonLayout::lines ? json.dump(2) + '\n' : json.dump());
    }
  }
}

TEST(JsonWriter, WritesOneLineAndMendsStrayBytes) {
  std::ostringstream out;
  JsonWriter json(out);
  json.open_object(JsonLayout::one_line).member("a", std::optional<int>()).member("b", true);
  json.key("c").array(std::vector{"\xFF", "x"}).close();
  EXPECT_EQ(out.str(), "{\"a\": null, \"b\": true, \"c\": [\"\uFFFD\", \"x\"]}");
}

}  // namespace
}  // namespace hanoi::text
