#include "hanoi/checks/claims/value.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "hanoi/io/text/numbers.hpp"
#include "hanoi/io/text/strings.hpp"

namespace hanoi::claims {

using text::JsonKind;

Place Value::place() const {
  return id_ ? Place{.file = source_->file,
                     .line = source_->tree.line(*id_),
                     .pointer = source_->tree.pointer(*id_)}
             : Place();
}

void Value::fail(std::string_view cause, bool over_limit) const {
  if (id_) {
    source_->faults.push_back(
        printable(fmt::format("{}, {}: {}", source_->file, place().within_file(), cause)));
    source_->over_limit |= over_limit;
  }
}

bool Value::is(JsonKind kind, std::string_view description) const {
  if (id_ && source_->tree.kind(*id_) == kind) {
    return true;
  }
  fail(fmt::format("expected {}", description));
  return false;
}

std::string Value::written() const {
  // More than the longest count that we state, which has 30,103.
  constexpr std::size_t max_digits = 40'000;
  const std::string_view text = id_ ? source_->tree.text(*id_) : "";
  if (text.size() > max_digits) {
    fail(fmt::format("a number is over the limit of {} digits", with_commas(max_digits)), true);
    return "1";
  }
  return std::string(text);
}

std::string Value::text() const {
  return std::string(is(JsonKind::string, "text in quotes") ? source_->tree.text(*id_) : "");
}

bool Value::flag() const {
  return is(JsonKind::boolean, "true or false") && written() == "true";
}

int Value::integer(int least, int limit) const {
  const text::Number number = text::read_number(written(), text::DecimalMark::always_point);
  const std::optional<Count> value = Count::parse(number.digits);
  if (!number.is_count() || number.rounded || value < Count(least)) {
    fail(fmt::format("expected a whole number of at least {}", least));
  } else if (value > Count(limit)) {
    fail(fmt::format("this is over the limit of {}", with_commas(limit)), true);
  } else {
    return static_cast<int>(*value->to_uint64());
  }
  return least;
}

std::optional<std::size_t> Value::choice(const std::vector<std::string_view>& names) const {
  const std::string given = text::folded(written());
  for (std::size_t i = 0; i < names.size(); ++i) {
    if (text::folded(names[i]) == given) {
      return i;
    }
  }
  fail(fmt::format("expected one of {}", fmt::join(names, ", ")));
  return std::nullopt;
}

std::vector<Value> Value::items() const {
  std::vector<Value> items;
  if (is(JsonKind::array, "a list in [ ]")) {
    for (const text::JsonTree::Id child : source_->tree.children(*id_)) {
      items.emplace_back(*source_, child);
    }
  }
  return items;
}

std::vector<Value> Value::objects() const {
  std::vector<Value> objects = items();
  std::erase_if(objects,
                [](const Value& item) { return !item.is(JsonKind::object, "an object in { }"); });
  return objects;
}

Value Value::find(std::string_view key) {
  asked_.emplace(key);
  return {*source_, source_->tree.member(*id_, key)};
}

Value Value::at(std::string_view key) {
  Value found = find(key);
  if (!found) {
    fail(fmt::format("\"{}\" is missing", key));
  }
  return found;
}

void Value::refuse_other_keys() const {
  std::set<std::string_view> seen;
  for (const text::JsonTree::Id child : source_->tree.children(*id_)) {
    const std::string_view key = source_->tree.name(child);
    if (!asked_.contains(key)) {
      fail(fmt::format("\"{}\" means nothing here", key));
    } else if (!seen.insert(key).second) {
      fail(fmt::format("\"{}\" is given twice", key));
    }
  }
}

}  // namespace hanoi::claims
