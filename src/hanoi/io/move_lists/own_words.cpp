#include "hanoi/io/move_lists/own_words.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <clocale>
#include <cwctype>

#include "hanoi/core/errors.hpp"
#include "hanoi/io/move_lists/tokens.hpp"
#include "hanoi/io/text/decoding.hpp"
#include "hanoi/io/text/strings.hpp"

namespace hanoi::move_lists {
namespace {

/// Removes the first character, and gives it in lower case.
char32_t take_character(std::string_view& rest) {
  const auto byte = static_cast<unsigned char>(rest.front());
  if (byte < 0x80) {
    rest.remove_prefix(1);
    return text::lower(static_cast<char>(byte));
  }
  const text::Character character = text::first_character(rest);
  rest.remove_prefix(std::max<std::size_t>(character.bytes, 1));
  const char32_t code = character.bytes == 0 ? byte : character.code;
  // The C library's own tables, whatever the user's locale. Going by way of the capital joins
  // letters that have two small forms, as the Greek sigma has.
  static auto* const unicode = newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
  return unicode == nullptr ? code : towlower_l(towupper_l(code, unicode), unicode);
}

/// The first byte of a Latin, Greek, Cyrillic, Armenian, Hebrew or Arabic letter. Scripts such as
/// Chinese put no space around a peg's letter, so their characters must not count.
bool starts_wide_letter(char byte) {
  return static_cast<unsigned char>(byte) >= 0xC3 && static_cast<unsigned char>(byte) <= 0xDF;
}

/// Whether a cut before `text[at]` would part two letters, or the digits of a number such as 1.5.
bool splits_word(std::string_view text, std::size_t at) {
  if (at == 0 || at >= text.size()) {
    return false;
  }
  if (text::is_digit(text[at]) || text[at] == '.') {
    const std::size_t point = text[at] == '.' ? at : at - 1;
    return (text[point] == '.' && point > 0 && point + 1 < text.size())
               ? text::is_digit(text[point - 1]) && text::is_digit(text[point + 1])
               : text::is_digit(text[at]) && text::is_digit(text[at - 1]);
  }
  return (text::is_letter(text[at]) || starts_wide_letter(text[at])) &&
         (text::is_letter(text[at - 1]) || (at > 1 && starts_wide_letter(text[at - 2])));
}

/// Removes spaces from the start, and the stars and backticks of Markdown's emphasis.
void skip_spacing(std::string_view& text) {
  while (!text.empty() && !text::is_letter(text.front()) && !text::is_digit(text.front()) &&
         (text::take_space(text) || text::take_prefix(text, "*") || text::take_prefix(text, "`"))) {
  }
}

/// In lower case, and without spacing.
std::u32string loosely(std::string_view words) {
  std::u32string characters;
  for (skip_spacing(words); !words.empty(); skip_spacing(words)) {
    characters += take_character(words);
  }
  return characters;
}

bool take_loosely(std::string_view& text, const std::u32string& words) {
  return std::ranges::all_of(words, [&](char32_t wanted) {
    skip_spacing(text);
    return !text.empty() && take_character(text) == wanted;
  });
}

/// Takes no more than this many digits.
std::optional<WrittenPeg> take_letter_or_number(std::string_view& text, std::size_t digits = 9) {
  if (!text.empty() && text::is_letter(text.front())) {
    return WrittenPeg{static_cast<int>(take_character(text) - 'a'), true};
  }
  unsigned number = 0;
  const auto [end, error] = std::from_chars(text.begin(), text.substr(0, digits).end(), number);
  text = {end, text.end()};
  return error == std::errc() ? std::optional(WrittenPeg{static_cast<int>(number)}) : std::nullopt;
}

}  // namespace

PegNames::PegNames(std::span<const std::string> names) {
  for (const std::string& name : names) {
    std::string_view rest = text::trimmed(name);
    const auto plain = take_letter_or_number(rest);
    const bool is_word = !plain || !rest.empty();
    // A word is held as a letter past Z, so that the grammar need not know of it.
    const WrittenPeg peg = is_word ? WrittenPeg{26 + static_cast<int>(pegs_.size()), true} : *plain;
    const std::u32string word = loosely(name);
    if (word.empty() || peg_of(peg) >= 0 || std::ranges::count(words_, word) > 0) {
      throw InputError(setting("peg_names") + " has an empty name, or one name twice");
    }
    if (!pegs_.empty() && peg.is_letter != pegs_.front().is_letter) {
      throw InputError(setting("peg_names") +
                       " mixes numbers with other names, so a peg could be taken for a disk");
    }
    pegs_.push_back(peg);
    words_.push_back(is_word ? word : U"");
  }
}

std::optional<WrittenPeg> PegNames::take_word(std::string_view& text) const {
  const std::string_view whole = text;
  std::optional<WrittenPeg> longest;
  for (std::size_t peg = 0; peg < words_.size(); ++peg) {
    std::string_view rest = whole;
    if (take_loosely(rest, words_[peg]) && rest.size() < text.size() &&
        !splits_word(whole, whole.size() - rest.size())) {
      text = rest;
      longest = pegs_[peg];
    }
  }
  return longest;
}

int PegNames::peg_of(const WrittenPeg& written) const {
  const auto found = std::ranges::find(pegs_, written);
  return found == pegs_.end() ? -1 : static_cast<int>(found - pegs_.begin());
}

Pattern::Pattern(std::string_view pattern) {
  if (pattern.size() > max_bytes) {
    throw LimitError(setting("pattern") + fmt::format(" is over {} bytes", max_bytes));
  }
  // Braces with no word in them are plain text.
  for (std::size_t at = pattern.find('{'); at < pattern.size();) {
    const auto* const end = std::find_if_not(&pattern[at] + 1, pattern.end(), text::is_letter);
    const bool is_hole = end > &pattern[at] + 1 && end != pattern.end() && *end == '}';
    if (is_hole) {
      holes_.push_back({loosely(pattern.substr(0, at)), text::folded({&pattern[at], end}), at == 0,
                        at > 1 && pattern[at - 1] == ' ' && text::is_letter(pattern[at - 2])});
      pattern = {end + 1, pattern.end()};
    }
    at = pattern.find('{', is_hole ? 0 : at + 1);
  }
  words_after_ = loosely(pattern);
  const auto has = [&](const char* name) { return std::ranges::count(holes_, name, &Hole::name); };
  if (has("to") != 1 || has("disk") > 1 || has("from") > 1 || holes_.size() < 2 ||
      has("disk") + has("from") + 1 != std::ssize(holes_)) {
    throw InputError(setting("pattern") + " takes {to}, and {disk} or {from} or both, once each",
                     "write it as in 'disk {disk} from {from} to {to}'");
  }
}

std::size_t Pattern::match_at(std::string_view line, std::size_t at, const PegNames& names,
                              std::vector<WrittenMove>& moves) const {
  std::string_view rest = line.substr(at);
  Parts parts;
  for (auto hole = holes_.begin(); hole != holes_.end(); ++hole) {
    if (!take_loosely(rest, hole->words_before)) {
      return 0;
    }
    const bool touches = !rest.empty() && text::is_letter(rest.front()) && hole->is_parted;
    skip_spacing(rest);
    // "{from}{to}" makes two pegs of "13".
    const bool joined = hole + 1 != holes_.end() && hole[1].is_joined && hole->name != "disk";
    auto value = hole->name == "disk" ? std::nullopt : names.take_word(rest);
    value = value ? value : joined ? take_letter_or_number(rest, 1) : take_letter_or_number(rest);
    if (!value || touches) {
      return 0;
    }
    auto& [step, disk, from, to] = parts;
    Token& part = hole->name == "disk" ? disk : hole->name == "from" ? from : to;
    part = {value->is_letter ? Kind::letter : Kind::number, value->value};
  }
  const bool matches = take_loosely(rest, words_after_) && !splits_word(line, at) &&
                       !splits_word(line, line.size() - rest.size());
  return matches && add_move(parts, Notation::sentence, moves) ? line.size() - rest.size() - at : 0;
}

std::string_view Pattern::match(std::string_view line, const PegNames& names,
                                std::vector<WrittenMove>& moves) const {
  std::string_view last;
  std::string_view rest = line;
  for (skip_spacing(rest); !rest.empty(); skip_spacing(rest)) {
    const std::size_t size = match_at(line, line.size() - rest.size(), names, moves);
    last = size > 0 ? rest.substr(0, size) : last;
    rest.remove_prefix(std::max<std::size_t>(size, 1));
  }
  return last;
}

}  // namespace hanoi::move_lists
