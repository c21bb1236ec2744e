#include "hanoi/checks/validate/titles.hpp"

#include <algorithm>
#include <array>

#include "hanoi/io/text/strings.hpp"

namespace hanoi::validation {
namespace {

using namespace hanoi::text;

/// A run of digits or of letters. A capital after a small letter starts another.
struct Word {
  std::string key;
  std::size_t start = 0;
  std::size_t end = 0;
};

Word word_after(std::string_view text, std::size_t at) {
  while (at < text.size() && !is_letter(text[at]) && !is_digit(text[at])) {
    ++at;
  }
  const auto goes_on = [&](std::size_t i) {
    const bool new_capital = lower(text[i]) != text[i] && lower(text[i - 1]) == text[i - 1];
    return is_digit(text[at]) ? is_digit(text[i]) : is_letter(text[i]) && !new_capital;
  };
  std::size_t end = std::min(at + 1, text.size());
  while (end < text.size() && goes_on(end)) {
    ++end;
  }
  return {folded(text.substr(at, end - at)), at, end};
}

/// 0 for any other word than a small number.
int number_in(const Word& word) {
  constexpr auto names = std::to_array({"one", "two", "three", "four", "five", "six", "seven",
                                        "eight", "nine", "ten", "eleven", "twelve"});
  if (!word.key.empty() && is_digit(word.key[0]) && word.key.size() <= 4) {
    return std::stoi(word.key);
  }
  const auto* const found = std::ranges::find(names, word.key);
  return found == names.end() ? 0 : static_cast<int>(found - names.begin()) + 1;
}

bool means_peg(std::string_view word) {
  take_suffix(word, "s");
  return is_among(word, {"peg", "stool", "rod", "pole", "post", "tower", "spindle", "needle"});
}

/// Two words, with the two before them and the two after.
using Window = std::array<Word, 6>;

/// What the middle two name.
NamedPegs pegs_at(std::string_view text, const Window& words) {
  const auto between = [&](std::size_t left, std::size_t right) {
    return trimmed(text.substr(words[left].end, words[right].start - words[left].end));
  };
  const auto is_linked = [&](std::size_t left, std::size_t right) {
    return number_in(words[left]) > 0 && number_in(words[right]) > 0 &&
           is_among(between(left, right), {"and", "or", "to", "vs", "-", "–", "/"});
  };
  const std::string& first = words[2].key;
  const std::string_view gap = between(2, 3);
  // R writes "4 pegs" as X4.pegs, but "4. Towers of Hanoi" is a chapter.
  const bool is_close =
      (words[3].start == words[2].end + 1 && gap != ",") || is_among(gap, {"", "‑", "$", "+"});
  const bool is_name = words[3].key.starts_with("tower") && words[4].key == "of";
  if (number_in(words[2]) >= 3 && means_peg(words[3].key) && is_close && !is_name) {
    return {number_in(words[2]),
            words[1].key == "than" || gap == "+" || is_linked(1, 2) || is_linked(0, 2)};
  }
  const bool is_label = means_peg(first) && first.ends_with('s') &&
                        (gap.empty() || (gap.size() == 1 && is_one_of(gap[0], ":=_-")));
  if ((is_label || ((first == "k" || first == "p") && gap == "=")) && number_in(words[3]) >= 3) {
    return {number_in(words[3]), is_linked(3, 4) || is_linked(3, 5)};
  }
  return {is_label && words[3].key == "is" && number_in(words[4]) >= 3 ? number_in(words[4]) : 0};
}

/// Our name for the rules that a word may mean. "Line" and "circle" do only as in "in a line".
std::string_view rules_meant_by(std::string_view word, bool in_a) {
  if (is_among(word, {"row", "linear", "adjacent"}) || word.starts_with("neighbo") ||
      (in_a && word == "line")) {
    return "row";
  }
  if (is_among(word, {"cycle", "cyclic", "circular"}) || word.ends_with("clockwise") ||
      (in_a && word == "circle")) {
    return "cycle";
  }
  return word == "star" ? "star" : (word == "ring" ? "ring" : "");
}

/// Adds what the third word names. An everyday word, as in "a ring puzzle", only goes to `noun`.
void read_rules_at(const Window& words, bool follows_pegs, Mentions& found,
                   std::string_view& noun) {
  if (words[2].key == "linear" && is_among(words[3].key, {"time", "space", "memory"})) {
    return;
  }
  const bool in_a = (words[0].key == "in" && words[1].key == "a") || words[1].key == "straight";
  if (const std::string_view rules = rules_meant_by(words[2].key, in_a); !rules.empty()) {
    const bool is_noun = words[2].key == rules && rules != "star";
    const bool is_stated =
        is_among(words[is_among(words[1].key, {"is", "are"}) ? 0 : 1].key, {"rules", "variant"}) &&
        !words[0].key.empty();
    const bool restricts =
        means_peg(words[3].key) || words[1].key == "only" || words[3].key == "only";
    const bool is_phrase = is_stated || (in_a && follows_pegs) || (!is_noun && restricts) ||
                           is_among(words[3].key, {"hanoi", "rules", "variant", "graph"});
    found.rules = is_phrase ? rules : found.rules;
    (is_phrase || in_a || !is_noun ? found.rules_in_label : noun) = rules;
  }
}

}  // namespace

void NamedPegs::add(NamedPegs more) {
  several = several || more.several || (count > 0 && more.count > 0 && count != more.count);
  count = std::max(count, more.count);
}

void Mentions::add(const Mentions& more) {
  pegs.add(more.pegs);
  rules = rules.empty() ? more.rules : rules;
}

Mentions mentions_in(std::string_view words, std::string* rest) {
  Mentions found;
  Window window;
  std::size_t taken = 0;
  std::size_t other_words = 0;
  std::size_t since_pegs = words.size();
  std::string_view noun;
  bool names_reve = false;
  while (window[2].start < words.size()) {
    std::shift_left(window.begin(), window.end(), 1);
    window[5] = word_after(words, window[4].end);
    const std::string& word = window[2].key;
    if (const NamedPegs here = pegs_at(words, window); here.any() && window[2].start >= taken) {
      found.pegs.add(here);
      if (rest != nullptr) {
        rest->append(words.substr(taken, window[2].start - taken));
      }
      taken = window[3].end;
    }
    names_reve |= word == "reve" || word == "reves";
    other_words += !word.empty() && window[2].start >= taken ? 1 : 0;
    since_pegs = means_peg(word) ? 0 : since_pegs + 1;
    read_rules_at(window, since_pegs <= 5, found, noun);
  }
  // The Reve's puzzle is Dudeney's name for four pegs.
  found.pegs.count = names_reve && !found.pegs.any() ? 4 : found.pegs.count;
  if (found.rules_in_label.empty() && other_words <= 2) {
    found.rules_in_label = noun;
  }
  if (rest != nullptr) {
    rest->append(words.substr(taken));
  }
  return found;
}

std::vector<std::string> words_in(std::string_view label) {
  std::vector<std::string> words;
  for (Word word = word_after(label, 0); !word.key.empty(); word = word_after(label, word.end)) {
    words.push_back(word.key);
  }
  return words;
}

void Titles::read(std::string_view title, bool with_pegs) {
  const Mentions mentions = mentions_in(title);
  pegs = with_pegs && mentions.pegs.any() ? mentions.pegs : pegs;
  const Word first = word_after(title, 0);
  if (std::string_view after = trimmed(title.substr(first.end));
      first.key == "rules" && take_prefix(after, ":") && !after.empty()) {
    // As in "Rules: row, from A to B".
    const std::size_t ends = std::min(after.find(", from "), after.size());
    const std::vector<std::string> words = words_in(after.substr(ends));
    const bool has_ends = words.size() == 4 && words[2] == "to";
    rules = shortened(trimmed(after.substr(0, has_ends ? ends : after.size())), 2'000);
    from = has_ends ? words[1] : "";
    to = has_ends ? words[3] : "";
  } else if (!mentions.rules_in_label.empty()) {
    rules_hint = mentions.rules_in_label;
    rules.clear();
  }
}

}  // namespace hanoi::validation
