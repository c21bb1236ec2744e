// Reads a claims file strictly. A misspelt key would otherwise change what is checked unnoticed.
#include <fmt/core.h>

#include <algorithm>
#include <cctype>
#include <initializer_list>
#include <set>
#include <utility>

#include "hanoi/claims/claim.hpp"
#include "hanoi/claims/json.hpp"
#include "hanoi/core/errors.hpp"
#include "hanoi/formula/formula.hpp"

namespace hanoi::claims {
namespace {

using Kind = JsonNode::Kind;

constexpr int format_version = 1;
constexpr int max_number = 100'000;
constexpr std::size_t max_digits = 40'000;

/// A value of the file, which knows where it stands.
class Value {
 public:
  Value(const JsonNode& node, const std::string& file, std::string pointer)
      : node_(&node), file_(&file), pointer_(std::move(pointer)) {}

  Place place() const { return {.file = *file_, .line = node_->line, .pointer = pointer_}; }

  template <class Error = InputError>
  [[noreturn]] void fail(std::string_view cause) const {
    throw Error(printable(fmt::format("{}, line {}{}{}: {}", *file_, node_->line,
                                      pointer_.empty() ? "" : ", ", pointer_, cause)));
  }

  std::string text() const {
    require(Kind::string, "text in quotes");
    return node_->text;
  }

  bool flag() const {
    require(Kind::boolean, "true or false");
    return node_->text == "true";
  }

  Count count() const {
    if (node_->text.size() > max_digits) {
      fail<LimitError>(fmt::format("a number is over the limit of {} digits", max_digits));
    }
    const std::optional<Count> count = Count::parse(node_->text);
    if (!count) {
      fail("expected a whole number in plain digits, such as 11698");
    }
    return *count;
  }

  int integer(int least, int most) const {
    const Count value = count();
    if (value < least) {
      fail(fmt::format("expected at least {}", least));
    }
    if (value > most) {
      fail<LimitError>(fmt::format("this is over the limit of {}", with_commas(most)));
    }
    return static_cast<int>(*value.to_uint64());
  }

  /// The index of its text among the names.
  std::size_t choice(std::initializer_list<std::string_view> names) const {
    const auto* const found = std::find(names.begin(), names.end(), text());
    if (found == names.end()) {
      std::string list;
      for (const std::string_view name : names) {
        list += fmt::format("{}\"{}\"", list.empty() ? "" : " or ", name);
      }
      fail("expected " + list);
    }
    return found - names.begin();
  }

  std::vector<Value> items() const {
    require(Kind::array, "a list in [ ]");
    std::vector<Value> items;
    for (const JsonNode& child : node_->children) {
      items.emplace_back(child, *file_, fmt::format("{}/{}", pointer_, items.size()));
    }
    return items;
  }

  std::optional<Value> find(std::string_view key) {
    require(Kind::object, "an object in { }");
    asked_.emplace(key);
    for (const JsonNode& child : node_->children) {
      if (child.key == key) {
        return Value(child, *file_, fmt::format("{}/{}", pointer_, key));
      }
    }
    return std::nullopt;
  }

  Value at(std::string_view key) {
    std::optional<Value> found = find(key);
    if (!found) {
      fail(fmt::format("\"{}\" is missing", key));
    }
    return *found;
  }

  /// Refuses any key that was not asked for, or that comes twice.
  void require_no_other_keys() const {
    std::set<std::string_view> seen;
    for (const JsonNode& child : node_->children) {
      if (!asked_.contains(child.key)) {
        fail(fmt::format("\"{}\" means nothing here", child.key));
      }
      if (!seen.insert(child.key).second) {
        fail(fmt::format("\"{}\" is given twice", child.key));
      }
    }
  }

 private:
  void require(Kind kind, std::string_view description) const {
    if (node_->kind != kind) {
      fail(fmt::format("expected {}", description));
    }
  }

  const JsonNode* node_;
  const std::string* file_;
  std::string pointer_;
  std::set<std::string> asked_;
};

const Check& read_check(const Value& value) {
  const std::string name = value.text();
  std::string known;
  for (const std::span<const Check> checks : {number_checks(), route_checks()}) {
    for (const Check& check : checks) {
      if (check.name == name) {
        return check;
      }
      known += fmt::format("{}{}", known.empty() ? "" : ", ", check.name);
    }
  }
  value.fail(fmt::format("there is no check \"{}\"; the checks are {}", name, known));
}

int read_peg(const Value& value) {
  const std::string letter = value.text();
  const int upper = letter.size() == 1 ? std::toupper(static_cast<unsigned char>(letter[0])) : 0;
  if (upper < 'A' || upper > 'Z') {
    value.fail("expected a peg's letter");
  }
  return upper - 'A';
}

Move read_move(Value value) {
  const Move move{value.at("disk").integer(1, max_formula_disks), read_peg(value.at("from")),
                  read_peg(value.at("to"))};
  value.require_no_other_keys();
  return move;
}

void read_subject(Value& value, std::string_view key, Claim& claim) {
  if (key == "pegs") {
    const std::optional<Value> pegs = value.find(key);
    claim.pegs = pegs ? pegs->integer(3, max_formula_pegs) : 3;
  } else if (key == "disks") {
    claim.disks = value.at(key).integer(0, max_formula_disks);
  } else if (key == "moves") {
    for (const Value& item : value.at(key).items()) {
      claim.moves.push_back(read_move(item));
    }
  } else if (key == "piles" || key == "weights") {
    for (const Value& item : value.at(key).items()) {
      claim.sizes.push_back(item.integer(1, max_number));
    }
  } else {
    claim.number = value.at(key).integer(1, max_number);
  }
}

void read_relation(Value& value, Claim& claim) {
  if (const std::optional<Value> relation = value.find("relation")) {
    claim.relation = static_cast<Relation>(relation->choice({"equal", "about", "more-than"}));
  }
  if (claim.relation != Relation::about) {
    return;
  }
  if (const std::optional<Value> nearest = value.find("to_nearest")) {
    claim.to_nearest = nearest->count();
    if (claim.to_nearest == 0) {
      nearest->fail("expected at least 1");
    }
  }
}

void read_printed(Value& value, Claim& claim) {
  const Value printed = value.at("printed");
  claim.place = printed.place();
  switch (claim.check->form) {
    case Form::number:
      claim.printed = printed.count().to_string();
      read_relation(value, claim);
      break;
    case Form::yes_or_no:
      claim.printed = printed.flag() ? "yes" : "no";
      break;
    case Form::words:
      claim.printed = printed.text();
      break;
  }
}

bool read_flag(Value& value, std::string_view key) {
  const std::optional<Value> flag = value.find(key);
  return flag && flag->flag();
}

Claim read_claim(Value value) {
  Claim claim{.id = value.at("id").text(),
              .text = value.at("claim").text(),
              .check = &read_check(value.at("check"))};
  for (std::string_view keys = claim.check->keys; !keys.empty();) {
    const std::string_view key = keys.substr(0, keys.find(' '));
    read_subject(value, key, claim);
    keys.remove_prefix(std::min(keys.size(), key.size() + 1));
  }
  read_printed(value, claim);
  if (const std::optional<Value> reach = value.find("reach")) {
    claim.demand.reach = static_cast<Reach>(reach->choice({"quick", "patient"}));
  }
  claim.wrong = read_flag(value, "wrong");
  claim.deep = read_flag(value, "deep");
  claim.with_routes = claim.check->name == "moves" && read_flag(value, "with_routes");
  value.require_no_other_keys();
  return claim;
}

ClaimGroup read_group(Value value, std::set<std::string>& ids) {
  ClaimGroup group{.title = value.at("title").text()};
  if (const std::optional<Value> source = value.find("source")) {
    group.source = source->text();
  }
  for (const Value& item : value.at("claims").items()) {
    group.claims.push_back(read_claim(item));
    if (!ids.insert(group.claims.back().id).second) {
      item.fail(fmt::format("an earlier claim has the id \"{}\"", group.claims.back().id));
    }
  }
  value.require_no_other_keys();
  return group;
}

}  // namespace

std::vector<ClaimGroup> read_claims(std::string_view json, const std::string& name) {
  const JsonNode tree = parse_json(json, name);
  Value root(tree, name, "");
  if (const Value version = root.at("version"); version.count() != format_version) {
    version.fail(fmt::format("this program reads version {} of the format", format_version));
  }
  std::vector<ClaimGroup> groups;
  std::set<std::string> ids;
  for (const Value& item : root.at("groups").items()) {
    groups.push_back(read_group(item, ids));
  }
  root.find("about");
  root.require_no_other_keys();
  if (ids.empty()) {
    root.fail("there are no claims to check");
  }
  return groups;
}

}  // namespace hanoi::claims
