#include "hanoi/checks/validate/headings.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "hanoi/checks/validate/cell_text.hpp"
#include "hanoi/core/errors.hpp"
#include "hanoi/io/text/numbers.hpp"
#include "hanoi/io/text/strings.hpp"

namespace hanoi::validation {
namespace {

using namespace hanoi::text;

constexpr std::size_t longest_heading = 200;

/// Whether any word is a value of ours other than moves, or a cost.
bool names_other_quantity(std::string_view heading) {
  // The "s" of "Reve's" is no unit.
  return std::ranges::any_of(words_in(replaced(heading, "'", {""})), [](const std::string& word) {
    const Meaning meaning{schema::field_named(word)};
    return (meaning.holds_values() && meaning.field != Field::moves) || is_unit_of_cost(word) ||
           is_among(word, {"time", "memory", "states", "nodes", "positions", "paths", "solutions",
                           "stewart", "split", "splits", "layer"});
  });
}

bool is_weak(Field field, std::string_view key) {
  if (field == Field::from || field == Field::to) {
    return !key.starts_with("from") && !key.starts_with("to") && !key.starts_with("start") &&
           !key.starts_with("goal");
  }
  return key.size() == 1 || field == Field::seconds || field == Field::years;
}

Meaning own_meaning(std::string_view heading) {
  if (heading.size() > longest_heading || std::ranges::none_of(heading, is_letter)) {
    return {};
  }
  std::string plain = plain_notation(heading);
  // A raised digit after a word points to a footnote.
  if (plain.size() > 4 && plain[plain.size() - 2] == '^' && is_digit(plain.back())) {
    plain.resize(plain.size() - 2);
  }
  std::string rest;
  NamedPegs named = mentions_in(plain, &rest).pegs;
  const std::string key = schema::heading_key(rest);
  std::erase(plain, ' ');
  std::erase(plain, '$');
  if (plain.ends_with("2^n-1") || plain.ends_with("2^n-1)")) {
    named.add({3});
  }
  if (named.several) {
    return {};
  }
  if (named.count == 0 && (key == "k" || key == "name")) {
    return {.field = key == "k" ? Field::pegs : Field::quantity, .weak = true};
  }
  const auto field = named.count > 0 && key.ends_with("formula") ? Field::frame_stewart
                                                                 : schema::field_named(rest);
  const Meaning meaning{field, named.count, key.find("search") != std::string::npos,
                        field && is_weak(*field, key)};
  if (named.count == 0 || meaning.holds_values()) {
    return meaning;
  }
  return names_other_quantity(rest)
             ? Meaning{}
             : Meaning{Field::moves, named.count, meaning.by_search, /*weak=*/!key.empty()};
}

}  // namespace

Quantity quantity_of(Field field) {
  return quantity_named(schema::name_of(field)).value_or(Quantity::frame_stewart);
}

bool has_word_of_ours(std::string_view heading) {
  return std::ranges::any_of(words_in(heading), [](const std::string& word) {
    const Meaning meaning = own_meaning(word);
    return !meaning.weak && (meaning.holds_values() || meaning.field == Field::disks ||
                             meaning.field == Field::disk || meaning.field == Field::pegs);
  });
}

Headings::Headings(const schema::Mapping& users, schema::Mapping notes)
    : users_(&users), notes_(std::move(notes)) {
  for (const schema::Mapping* const mapping : {users_, &std::as_const(notes_)}) {
    for (const auto& [key, entry] : mapping->entries()) {
      const Meaning meaning = own_meaning(entry.field);
      const bool is_ours = meaning.field && meaning.field < Field::id &&
                           !(meaning.field == Field::moves && meaning.weak);
      if (!is_ours && entry.field != schema::name_of(Field::ignored)) {
        throw InputError(fmt::format(
            "cannot map {} to {}: the columns are ignore, disks, pegs, rules, from, to, evidence "
            "and values such as moves, routes, frame_stewart and \"routes (4 pegs)\"",
            in_quotes(entry.key), in_quotes(entry.field)));
      }
    }
  }
}

std::optional<std::string_view> Headings::target_of(std::string_view heading) const {
  const auto target = users_->target_of(heading);
  return target ? target : notes_.target_of(heading);
}

Meaning Headings::meaning_of(std::string_view heading) const {
  const auto target = target_of(heading);
  if (!target) {
    return own_meaning(heading);
  }
  const Meaning meaning = own_meaning(*target);
  return {meaning.field.value_or(Field::ignored), meaning.pegs, meaning.by_search};
}

}  // namespace hanoi::validation
