// Reads a claims file strictly. A misspelt key would otherwise change what is checked unnoticed.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <set>

#include "hanoi/claims/claim.hpp"
#include "hanoi/claims/value.hpp"
#include "hanoi/core/errors.hpp"
#include "hanoi/formula/formula.hpp"
#include "hanoi/text/decoding.hpp"
#include "hanoi/text/strings.hpp"

namespace hanoi::claims {
namespace {

constexpr int format_version = 1;
constexpr int max_number = 100'000;

JsonTree parse(std::string_view json, const std::string& name) {
  try {
    JsonTree tree(text::decode(json));
    JsonTree::Children::Iterator second = tree.children(JsonTree::root).begin();
    if (++second; second != tree.children(JsonTree::root).end()) {
      throw InputError(
          fmt::format("line {}: the text goes on after the JSON has ended", tree.line(*second)));
    }
    return tree;
  } catch (const InputError& error) {
    throw InputError(printable(fmt::format("{}: {}", name, error.what())));
  } catch (const LimitError& error) {
    throw LimitError(printable(fmt::format("{}: {}", name, error.what())));
  }
}

const Check& read_check(const Value& value) {
  const std::string name = value.text();
  std::vector<std::string_view> known;
  for (const std::span<const Check> checks : {number_checks(), route_checks()}) {
    for (const Check& check : checks) {
      if (check.name == name) {
        return check;
      }
      known.push_back(check.name);
    }
  }
  value.fail(
      fmt::format("there is no check \"{}\"; the checks are {}", name, fmt::join(known, ", ")));
}

int read_peg(const Value& value) {
  const std::string letter = value.text();
  if (letter.size() != 1 || !text::is_letter(letter[0])) {
    value.fail("expected a peg's letter");
  }
  return text::lower(letter[0]) - 'a';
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
      claim.printed = printed.words();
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
  for (const std::string_view key : text::split(claim.check->keys, ' ')) {
    if (!key.empty()) {
      read_subject(value, key, claim);
    }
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
  const JsonTree tree = parse(json, name);
  Value root(tree, *tree.children(JsonTree::root).begin(), name);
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
