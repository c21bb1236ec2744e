#include "hanoi/validate/heading_words.hpp"

#include <algorithm>
#include <array>
#include <bitset>
#include <optional>
#include <vector>

#include "hanoi/move_lists/move_headings.hpp"
#include "hanoi/text/strings.hpp"

namespace hanoi::validation {

using namespace hanoi::text;

namespace {

constexpr std::size_t longest_heading = 100;

/// Bits, so that a heading is the set of the ideas in it.
enum Idea : unsigned {
  filler = 0,
  disks = 1U << 0,
  letter_n = 1U << 1,
  pegs = 1U << 2,
  letter_p = 1U << 3,
  moves = 1U << 4,
  routes = 1U << 5,
  /// Paths or solutions, which are our routes only if they are the shortest.
  ways = 1U << 6,
  least = 1U << 7,
  search = 1U << 8,
  formula = 1U << 9,
  frame_stewart = 1U << 10,
  splits = 1U << 11,
  farthest = 1U << 12,
  widest = 1U << 13,
  number = 1U << 14,
  /// 2^n - 1.
  doubling = 1U << 15
};

struct Word {
  std::string_view text;
  Idea idea;
  int value = 0;
};

/// Each idea with its spellings, folded.
const std::vector<Word>& known_words() {
  static const std::vector<Word> words = [] {
    std::vector<Word> all;
    const auto add = [&](Idea idea, std::initializer_list<std::string_view> spellings) {
      for (const std::string_view spelling : spellings) {
        all.push_back({spelling, idea});
      }
    };
    add(filler, {"number", "num", "no", "of", "by", "with", "on", "for", "the", "count", "total",
                 "required", "needed", "using"});
    add(disks, {"disks", "discs", "cheeses", "rings", "diskcount", "disccount"});
    add(letter_n, {"n"});
    add(pegs, {"pegs", "peg", "stools", "stool", "rods", "rod", "poles", "posts", "towers"});
    add(letter_p, {"p"});
    add(moves, {"moves", "movecount", "steps"});
    add(routes, {"routes", "routecount"});
    add(ways, {"paths", "solutions"});
    add(least, {"minimum", "minimal", "min", "fewest", "least", "shortest", "optimal"});
    add(search, {"search", "searched", "exhaustive", "bfs"});
    add(formula, {"formula"});
    add(frame_stewart, {"framestewart", "fs"});
    add(splits, {"bestsplits"});
    add(farthest, {"farthest", "furthest"});
    add(widest, {"widestlayer"});
    // The second is what folding leaves of 2<sup>n</sup> - 1.
    add(doubling, {"2n1", "2supnsup1"});
    int value = 3;
    for (const char* name : {"three", "four", "five", "six", "seven", "eight", "nine", "ten"}) {
      all.push_back({name, number, value++});
    }
    return all;
  }();
  return words;
}

/// Splits the text into words, which it appends last first. `dead_ends` holds the lengths of the
/// remainders that cannot be split, so that none is tried twice.
bool split(std::string_view text, std::vector<Word>& words,
           std::bitset<longest_heading + 1>& dead_ends) {
  if (text.empty() || dead_ends[text.size()]) {
    return text.empty();
  }
  const auto leads = [&](const Word& word) {
    if (!text.starts_with(word.text) || !split(text.substr(word.text.size()), words, dead_ends)) {
      return false;
    }
    words.push_back(word);
    return true;
  };
  for (const Word& word : known_words()) {
    if (word.text[0] == text[0] && leads(word)) {
      return true;
    }
  }
  const std::string_view digits = text.substr(0, text.find_first_not_of("0123456789"));
  if (!digits.empty() && digits.size() <= 4 &&
      leads({digits, number, std::stoi(std::string(digits))})) {
    return true;
  }
  dead_ends.set(text.size());
  return false;
}

struct Phrase {
  unsigned ideas = 0;
  int pegs = 0;
};

/// Takes a number beside a word for pegs as the number of pegs.
std::optional<Phrase> phrase_of(const std::vector<Word>& words) {
  const auto names_pegs = [&](std::size_t i) {
    return i < words.size() && (words[i].idea & (pegs | letter_p)) != 0;
  };
  Phrase phrase;
  for (std::size_t i = 0; i < words.size(); ++i) {
    phrase.ideas |= words[i].idea;
    if (words[i].idea == number) {
      if (phrase.pegs != 0 || words[i].value < 3 || !(names_pegs(i - 1) || names_pegs(i + 1))) {
        return std::nullopt;
      }
      phrase.pegs = words[i].value;
    }
  }
  if (phrase.pegs != 0) {
    phrase.ideas &= ~(number | pegs | letter_p);
  }
  if ((phrase.ideas & doubling) != 0 && phrase.pegs <= 3) {
    phrase = {(phrase.ideas & ~doubling) | formula, 3};
  }
  return phrase;
}

Meaning meaning_of(const Phrase& phrase) {
  const auto has = [&](unsigned ideas) { return (phrase.ideas & ideas) != 0; };
  const auto only = [&](unsigned ideas) { return (phrase.ideas & ~ideas) == 0; };
  if (phrase.pegs == 0 && has(pegs | letter_p) && only(pegs | letter_p | letter_n)) {
    return {.role = Role::pegs, .doubtful = !has(pegs)};
  }
  if (phrase.pegs == 0 && has(disks | letter_n) && only(disks | letter_n)) {
    return {.role = Role::disks, .doubtful = !has(disks)};
  }
  // "Moves for n disks" are moves.
  const auto within = [&](unsigned ideas) { return only(ideas | disks | letter_n); };
  const auto value = [&](Quantity quantity) {
    return Meaning{Role::value, quantity, phrase.pegs, has(search)};
  };
  if ((has(routes) || (has(ways) && has(least))) && within(routes | ways | least | search)) {
    return value(Quantity::routes);
  }
  const bool counts_moves = has(moves | search | frame_stewart) || phrase.pegs != 0;
  if (counts_moves && within(moves | least | search) && (has(moves) || !has(disks | letter_n))) {
    return value(Quantity::moves);
  }
  if (counts_moves && has(frame_stewart | formula) &&
      within(frame_stewart | formula | moves | least)) {
    return value(Quantity::frame_stewart);
  }
  if (has(farthest) && within(farthest | search)) {
    return value(Quantity::farthest);
  }
  if (has(widest) && within(widest | search)) {
    return value(Quantity::widest_layer);
  }
  if (has(splits) && within(splits | frame_stewart)) {
    return {.role = Role::best_splits, .pegs = phrase.pegs};
  }
  return {};
}

/// Headings that combine with no other word.
const std::map<std::string_view, Meaning>& whole_headings() {
  const auto doubtful = [](Quantity quantity) {
    return Meaning{.role = Role::value, .quantity = quantity, .doubtful = true};
  };
  static const std::map<std::string_view, Meaning> headings = {
      {"checkedexhaustively", {Role::searched}},
      {"searched", {Role::searched}},
      {"exhaustive", {Role::searched}},
      {"evidence", {Role::evidence}},
      {"quantity", {Role::long_name}},
      {"variable", {Role::long_name}},
      {"name", {.role = Role::long_name, .doubtful = true}},
      {"value", {Role::long_value}},
      {"positions", doubtful(Quantity::positions)},
      {"seconds", doubtful(Quantity::seconds)},
      {"years", doubtful(Quantity::years)},
      {"centuries", doubtful(Quantity::centuries)}};
  return headings;
}

Meaning meaning_in_move_list(std::string_view heading) {
  const auto column = move_lists::move_column_named(heading);
  if (!column || std::any_of(heading.begin(), heading.end(), is_digit)) {
    return {};
  }
  constexpr std::array roles = {Role::move, Role::disk, Role::from, Role::to};
  return {roles.at(static_cast<std::size_t>(*column))};
}

/// Folding would drop the raised n of "2ⁿ − 1", and leave the number 21.
std::string folded_with_exponent(std::string_view heading) {
  constexpr std::string_view raised_n = "ⁿ";
  const std::size_t at = heading.find(raised_n);
  return at == std::string_view::npos
             ? folded(heading)
             : folded(heading.substr(0, at)) + 'n' + folded(heading.substr(at));
}

}  // namespace

Meaning meaning_of_words(std::string_view heading) {
  std::string text = folded_with_exponent(heading);
  if (const auto whole = whole_headings().find(text); whole != whole_headings().end()) {
    return whole->second;
  }
  // R puts an X before a name that starts with a digit.
  if (text.size() > 1 && text[0] == 'x' && is_digit(text[1])) {
    text.erase(0, 1);
  }
  std::vector<Word> words;
  std::bitset<longest_heading + 1> dead_ends;
  if (text.size() > longest_heading || !split(text, words, dead_ends)) {
    return meaning_in_move_list(text);
  }
  const std::optional<Phrase> phrase = phrase_of(words);
  return phrase ? meaning_of(*phrase) : Meaning{};
}

}  // namespace hanoi::validation
