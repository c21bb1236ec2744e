#include "hanoi/io/schema/fields.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "hanoi/core/errors.hpp"
#include "hanoi/io/text/decoding.hpp"
#include "hanoi/io/text/escape.hpp"
#include "hanoi/io/text/strings.hpp"

namespace hanoi::schema {
namespace {

struct Aliases {
  Field field;
  /// Our own name comes first.
  std::string_view names;
};

constexpr auto aliases = std::to_array<Aliases>({
    {Field::ignored, "ignore"},
    {Field::disks, "disks discs rings cheeses n disk_count disc_count ring_count"},
    {Field::pegs, "pegs rods stools poles posts towers p peg_count"},
    {Field::rules, "rules variant"},
    {Field::from, "from source src start start_state initial_state"},
    {Field::to, "to destination dest dst target goal end goal_state target_state"},
    {Field::moves, "moves steps move_count step_count search exhaustive_search bfs"},
    {Field::routes,
     "routes route_count shortest_paths optimal_paths shortest_solutions optimal_solutions "
     "minimal_solutions"},
    {Field::frame_stewart, "frame_stewart fs frame_stewart_moves frame_stewart_formula"},
    {Field::best_splits, "best_splits best_split"},
    {Field::farthest, "farthest furthest"},
    {Field::farthest_count, "farthest_count furthest_count"},
    {Field::widest_layer, "widest_layer"},
    {Field::seconds, "seconds"},
    {Field::years, "years"},
    {Field::centuries, "centuries"},
    {Field::searched, "checked_exhaustively searched exhaustive"},
    {Field::evidence, "evidence"},
    {Field::quantity, "quantity variable"},
    {Field::value, "value"},
    {Field::step, "move step"},
    {Field::disk, "disk disc ring cheese"},
    {Field::id, "id"},
    {Field::answer, "answer"},
});

/// Words that add nothing before or after a name. Of two that begin alike, the longer is first.
constexpr auto openings = std::to_array<std::string_view>(
    {"the", "total", "number", "num", "no", "n", "of", "by", "minimum", "minimal", "min", "fewest",
     "least", "shortest", "optimal"});
constexpr auto endings =
    std::to_array<std::string_view>({"required", "needed", "count", "bysearch", "search", "moved",
                                     "number", "no", "id", "peg", "rod", "n", "k"});

std::optional<Field> field_of_key(std::string_view key) {
  static const auto fields = [] {
    std::map<std::string, Field, std::less<>> all;
    for (const auto& [field, names] : aliases) {
      for (const std::string_view name : text::split(names, ' ')) {
        all.emplace(heading_key(name), field);
      }
    }
    return all;
  }();
  const auto found = fields.find(key);
  return found == fields.end() ? std::nullopt : std::optional(found->second);
}

/// A heading of signs alone, such as "#", has no key, and matches only as it is.
std::string mapped_key(std::string_view heading) {
  const std::string key = heading_key(heading);
  return key.empty() ? std::string(text::trimmed(heading)) : key;
}

}  // namespace

std::string heading_key(std::string_view heading) {
  // In an older encoding we cannot tell a letter from a dash.
  const bool keeps_letters = text::is_utf8(heading);
  std::string key;
  while (!heading.empty()) {
    if (text::take_space(heading) || text::take_prefix(heading, "–") ||
        text::take_prefix(heading, "—")) {
      continue;
    }
    const char c = heading.front();
    heading.remove_prefix(1);
    if (text::is_letter(c) || text::is_digit(c) || text::is_one_of(c, "/+^%") ||
        ((c & 0x80) != 0 && keeps_letters)) {
      key += text::lower(c);
    }
  }
  return key;
}

std::optional<Field> field_named(std::string_view heading) {
  constexpr std::size_t longest = 200;
  const std::string key = heading_key(heading.size() > longest ? "" : heading);
  std::string_view rest = key;
  do {
    std::string_view name = rest;
    do {
      // A single letter is a name only by itself: "then" is not "the n".
      const auto field = name.size() > 1 || key.size() == 1 ? field_of_key(name) : std::nullopt;
      if (field && field != Field::ignored) {
        return field;
      }
    } while (std::ranges::any_of(endings, [&](auto end) { return text::take_suffix(name, end); }));
  } while (std::ranges::any_of(openings, [&](auto word) { return text::take_prefix(rest, word); }));
  return std::nullopt;
}

std::string_view name_of(Field field) {
  const std::string_view names = std::ranges::find(aliases, field, &Aliases::field)->names;
  return names.substr(0, names.find(' '));
}

std::string as_shown(std::string_view heading) {
  // A flag's value must not look like another flag.
  heading.remove_prefix(heading_key(heading).empty() ? 0 : heading.find_first_not_of("- "));
  return text::printable_lines(text::shortened(heading, 200), "");
}

Mapping::Mapping(const std::vector<std::string>& entries) {
  for (const std::string_view entry : entries) {
    // A heading may hold the sign, as "T(n) = 2n" does.
    const std::size_t sign = entry.rfind('=');
    if (sign == std::string_view::npos || sign == 0 || sign + 1 == entry.size()) {
      throw InputError(setting("map") + fmt::format(" takes NAME=FIELD or NAME=ignore, not {}",
                                                    text::in_quotes(entry)));
    }
    add(entry.substr(0, sign), text::trimmed(entry.substr(sign + 1)));
  }
}

void Mapping::add(std::string_view key, std::string_view field) {
  by_key_[mapped_key(key)] = {std::string(key), std::string(field)};
  known_.clear();
}

std::optional<std::string_view> Mapping::target_of(std::string_view key) const {
  if (by_key_.empty()) {
    return std::nullopt;
  }
  auto found = by_key_.find(mapped_key(key));
  found = found == by_key_.end() ? by_key_.find(mapped_key(as_shown(key))) : found;
  if (found == by_key_.end() && !text::is_utf8(key)) {
    found = std::ranges::find_if(by_key_, [&](const auto& entry) {
      return !text::folded(key).empty() && text::folded(entry.first) == text::folded(key);
    });
  }
  if (found == by_key_.end()) {
    return std::nullopt;
  }
  found->second.used = true;
  return found->second.field;
}

std::optional<Field> Mapping::field_of(std::string_view key) const {
  constexpr std::size_t most_keys = 1000;
  if (const auto known = known_.find(key); known != known_.end()) {
    return known->second;
  }
  if (known_.size() > most_keys) {
    known_.clear();
  }
  const auto target = target_of(key);
  return known_[std::string(key)] =
             target == name_of(Field::ignored) ? Field::ignored : field_named(target.value_or(key));
}

std::vector<std::string> Mapping::unused() const {
  std::vector<std::string> keys;
  for (const auto& [key, entry] : by_key_) {
    if (!entry.used) {
      keys.push_back(entry.key);
    }
  }
  return keys;
}

}  // namespace hanoi::schema
