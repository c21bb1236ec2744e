#include "hanoi/validate/headings.hpp"

#include <fmt/format.h>

#include "hanoi/core/errors.hpp"
#include "hanoi/schema/columns.hpp"
#include "hanoi/text/strings.hpp"
#include "hanoi/validate/heading_words.hpp"

namespace hanoi::validation {

using namespace hanoi::text;

void Headings::map(std::string_view heading, std::string_view column) {
  Meaning meaning = meaning_of_words(column);
  if (meaning.role == Role::ignored && column != "ignore") {
    throw InputError(fmt::format("cannot map \"{}\" to \"{}\": the columns are {}, or ignore",
                                 shortened(heading), shortened(column), known_headings()));
  }
  meaning.doubtful = false;
  heading = trimmed(heading);
  mapped_.emplace(heading, meaning);
  // A heading in another script folds to nothing, and matches only byte for byte.
  if (const std::string key = folded(heading); !key.empty()) {
    mapped_by_folded_.emplace(key, heading);
  }
  recent_.clear();
}

std::map<std::string, Meaning, std::less<>>::const_iterator Headings::find_mapped(
    std::string_view heading) const {
  if (const auto exact = mapped_.find(heading); exact != mapped_.end() || mapped_.empty()) {
    return exact;
  }
  const auto alike = mapped_by_folded_.find(folded(heading));
  return alike == mapped_by_folded_.end() ? mapped_.end() : mapped_.find(alike->second);
}

Meaning Headings::meaning_of(std::string_view heading) const {
  if (const auto mapped = find_mapped(heading); mapped != mapped_.end()) {
    used_.insert(mapped->first);
    return mapped->second;
  }
  // A long table, or JSON, asks about the same few headings on every row.
  constexpr std::size_t most_recent = 1000;
  if (recent_.size() > most_recent) {
    recent_.clear();
  }
  const auto [entry, is_new] = recent_.try_emplace(std::string(heading));
  if (is_new) {
    entry->second = meaning_of_words(heading);
  }
  return entry->second;
}

std::string known_headings() {
  std::string list = fmt::format("{} (or n, discs, cheeses)", column::disks);
  for (const std::string_view name :
       {column::pegs, column::moves, column::routes, column::frame_stewart, column::best_splits,
        column::farthest, column::widest_layer, column::evidence, column::three_pegs,
        column::four_pegs_search, column::four_pegs_frame_stewart,
        column::four_pegs_shortest_routes, column::checked_exhaustively}) {
    list += fmt::format(", {}", name);
  }
  return list;
}

}  // namespace hanoi::validation
