// Reads a claims file strictly. A misspelt key would otherwise change what is checked unnoticed.
#include <fmt/format.h>

#include "hanoi/checks/claims/comparison.hpp"
#include "hanoi/core/errors.hpp"
#include "hanoi/formula/formula.hpp"
#include "hanoi/io/text/decoding.hpp"
#include "hanoi/io/text/strings.hpp"

namespace hanoi {
namespace {

using namespace claims;

constexpr int max_number = 100'000;

using text::JsonTree;

JsonTree parse(std::string_view json, const std::string& name) {
  try {
    return JsonTree(text::decode(json));
  } catch (const InputError& error) {
    throw InputError(printable(fmt::format("{}: {}", name, error.what())));
  } catch (const LimitError& error) {
    throw LimitError(printable(fmt::format("{}: {}", name, error.what())));
  }
}

const Check* read_check(const Value& value) {
  std::vector<const Check*> all;
  std::vector<std::string_view> names;
  for (const std::vector<Check>* checks : {&number_checks, &route_checks}) {
    for (const Check& check : *checks) {
      all.push_back(&check);
      names.push_back(check.name);
    }
  }
  const std::optional<std::size_t> index = value.choice(names);
  return index ? all[*index] : nullptr;
}

int read_peg_letter(const Value& value) {
  const std::string letter = value.written();
  if (letter.size() != 1 || !text::is_letter(letter[0])) {
    value.fail("expected a peg's letter");
  }
  return text::lower(letter[0]) - 'a';
}

void read_subject(Value& value, std::string_view key, Claim& claim) {
  if (key == "pegs") {
    claim.pegs = value.find(key).integer(3, max_formula_pegs);
  } else if (key == "disks") {
    // A rule over no disks would say nothing.
    claim.disks =
        value.at(key).integer(claim.check->form == Form::yes_or_no ? 1 : 0, max_formula_disks);
  } else if (key == "moves") {
    for (Value& move : value.at(key).objects()) {
      claim.moves.push_back({move.at("disk").integer(1, max_formula_disks),
                             read_peg_letter(move.at("from")), read_peg_letter(move.at("to"))});
      move.refuse_other_keys();
    }
  } else if (key == "piles" || key == "weights") {
    for (const Value& item : value.at(key).items()) {
      claim.sizes.push_back(item.integer(1, max_number));
    }
  } else if (!key.empty()) {
    claim.number = value.at(key).integer(1, max_number);
  }
}

CheckedClaim read_claim(Value& value) {
  CheckedClaim checked{
      .id = value.at("id").text(),
      .text = value.at("claim").text(),
      .called_wrong = value.find("wrong").flag(),
      .claim = {.check = read_check(value.at("check")), .deep = value.find("deep").flag()}};
  Claim& claim = checked.claim;
  // The other keys mean what the check says they do, so without one they cannot be judged.
  if (claim.check != nullptr) {
    for (const std::string_view key : text::split(claim.check->keys, ' ')) {
      read_subject(value, key, claim);
    }
    read_printed(value, checked);
    const std::size_t reach = value.find("reach").choice({"quick", "patient"}).value_or(0);
    claim.demand = {.effort = static_cast<Effort>(reach), .up_to = claim.disks};
    claim.with_routes = claim.check->name == "moves" && value.find("with_routes").flag();
    value.refuse_other_keys();
  }
  return checked;
}

std::vector<CheckedGroup> read_groups(Value root, const Source& source) {
  std::vector<CheckedGroup> groups;
  if (!root.is(text::JsonKind::object, "an object in { }")) {
    return groups;
  }
  // Another version may mean other things by its keys, so this fault ends the reading.
  if (const Value version = root.at("version"); version.integer(0, max_number) != 1) {
    version.fail("this program reads version 1 of the format");
    return groups;
  }
  std::set<std::string> ids;
  for (Value& value : root.at("groups").objects()) {
    groups.push_back({value.at("title").text(), value.find("source").text()});
    for (Value& item : value.at("claims").objects()) {
      const std::string& id = groups.back().claims.emplace_back(read_claim(item)).id;
      if (!ids.insert(id).second) {
        item.find("id").fail(fmt::format("an earlier claim has the id \"{}\"", id));
      }
    }
    value.refuse_other_keys();
  }
  root.find("about");
  root.refuse_other_keys();
  if (ids.empty() && source.faults.empty()) {
    root.fail("there are no claims to check");
  }
  return groups;
}

}  // namespace

Verification read_claims(std::string_view json, const std::string& name,
                         const VerifyOptions& options) {
  Source source{parse(json, name), name};
  const std::vector<Value> values = Value(source, JsonTree::root).items();
  if (values.size() > 1) {
    values[1].fail("the text goes on after the JSON has ended");
  }
  std::vector<CheckedGroup> groups = read_groups(values.at(0), source);
  if (source.faults.empty()) {
    return {std::move(groups)};
  }
  std::string message = joined(source.faults, "; ");
  if (options.on_fault && source.faults.size() > 1) {
    std::ranges::for_each(source.faults, options.on_fault);
    message = fmt::format("{} has {}, so no claim was checked", printable(name),
                          counted(source.faults.size(), "fault"));
  }
  if (source.over_limit) {
    throw LimitError(message);
  }
  throw InputError(message);
}

}  // namespace hanoi
