#include "hanoi/io/text/numbers.hpp"

#include <algorithm>
#include <initializer_list>

#include "hanoi/io/text/strings.hpp"

namespace hanoi::text {
namespace {

using Kind = Number::Kind;
using Words = std::initializer_list<std::string_view>;

/// More than any double has, and few enough that a short cell never becomes a long number.
constexpr long max_implied_zeros = 400;
/// A shift works these out, so they may be far larger.
constexpr long max_power_of_two = 200'000;

bool take_any(std::string_view& text, Words prefixes) {
  return std::any_of(prefixes.begin(), prefixes.end(),
                     [&](std::string_view prefix) { return take_prefix(text, prefix); });
}

bool take_any_suffix(std::string_view& text, Words suffixes) {
  return std::any_of(suffixes.begin(), suffixes.end(),
                     [&](std::string_view suffix) { return take_suffix(text, suffix); });
}

bool all_digits(std::string_view text) {
  return std::all_of(text.begin(), text.end(), is_digit);
}

std::string_view take_digits(std::string_view& text) {
  const std::string_view digits = text.substr(0, text.find_first_not_of("0123456789"));
  text.remove_prefix(digits.size());
  return digits;
}

/// Without the marks that keep a number as text in a spreadsheet, or that point to a footnote.
std::string_view unwrapped(std::string_view text) {
  if (text.ends_with('"') && take_prefix(text, "=\"")) {
    take_suffix(text, "\"");
  }
  take_prefix(text, "'");
  while (take_any_suffix(text, {"*", "†", "‡"})) {
  }
  return trimmed(text);
}

std::optional<long> small_number(std::string_view digits) {
  if (digits.empty() || digits.size() > 9 || !all_digits(digits)) {
    return std::nullopt;
  }
  return std::stol(std::string(digits));
}

/// Removes "E+19" from the end.
std::optional<long> take_exponent(std::string_view& text) {
  const std::size_t letter = text.find_last_of("eE");
  if (letter == std::string_view::npos) {
    return std::nullopt;
  }
  std::string_view digits = text.substr(letter + 1);
  const bool negative = !take_prefix(digits, "+") && take_prefix(digits, "-");
  const std::optional<long> exponent = small_number(digits);
  if (!exponent) {
    return std::nullopt;
  }
  text = text.substr(0, letter);
  return negative ? -*exponent : *exponent;
}

/// The digits of a whole number, which may be grouped in threes, or in India's twos and a three.
std::optional<std::string> ungrouped(std::string_view text) {
  std::string digits(take_digits(text));
  if (digits.empty() || (!text.empty() && (digits.size() > 3 || digits[0] == '0'))) {
    return std::nullopt;
  }
  std::string_view first_separator;
  while (!text.empty()) {
    const std::string_view before = text;
    // The last is the no-break space of legacy encodings.
    if (!take_space(text) && !take_any(text, {",", ".", "_", "'", "’", "\xA0"})) {
      return std::nullopt;
    }
    const std::string_view separator = before.substr(0, before.size() - text.size());
    first_separator = first_separator.empty() ? separator : first_separator;
    const std::string_view group = take_digits(text);
    const bool indian = group.size() == 2 && separator == "," && !text.empty();
    if (separator != first_separator || (group.size() != 3 && !indian)) {
      return std::nullopt;
    }
    digits += group;
  }
  return digits;
}

enum class Use { fraction, thousands, either };

/// What the last point or comma does, given the text on each side of it.
Use use_of(char mark, std::string_view before, std::string_view after) {
  if (before.find(mark) != std::string_view::npos) {
    return Use::thousands;
  }
  if (after.size() != 3 || before.size() > 3 || before.starts_with('0') || !all_digits(before)) {
    return Use::fraction;
  }
  return after == "000" ? Use::either : Use::thousands;
}

/// Sets the number to these digits times ten to the given power.
void scale(Number& number, std::string_view digits, long power) {
  digits.remove_prefix(std::min(digits.find_first_not_of('0'), digits.size() - 1));
  number.shown = digits;
  number.last_place = power;
  number.kind = Kind::whole;
  if (digits == "0") {
    number.digits = digits;
    number.negative = false;
  } else if (power > max_implied_zeros) {
    number.kind = Kind::vast;
  } else if (-power >= static_cast<long>(digits.size() - digits.find_last_not_of('0'))) {
    number.kind = Kind::fraction;
  } else {
    number.digits = digits;
    number.digits.resize(static_cast<long>(digits.size()) + power, '0');
  }
}

/// Removes the fraction and its mark from the end. Notes what the mark implies, or that it is
/// ambiguous.
std::string_view take_fraction(std::string_view& text, Number& number, DecimalMark known,
                               bool always) {
  const std::size_t at = text.find_last_of(".,");
  if (at == std::string_view::npos) {
    return {};
  }
  const std::string_view after = text.substr(at + 1);
  const DecimalMark written = text[at] == '.' ? DecimalMark::point : DecimalMark::comma;
  const DecimalMark other = text[at] == '.' ? DecimalMark::comma : DecimalMark::point;
  Use use = always ? Use::fraction : use_of(text[at], text.substr(0, at), after);
  if (known == DecimalMark::always_point) {
    use = written == DecimalMark::point ? Use::fraction : use;
    known = DecimalMark::point;
  }
  if (use != Use::either) {
    number.implies = use == Use::fraction ? written : other;
  } else if (known == DecimalMark::unknown) {
    number.kind = Kind::ambiguous;
  }
  if (use == Use::thousands || (use == Use::either && known == other)) {
    return {};
  }
  text = text.substr(0, at);
  return after;
}

/// Removes "× 10^19" from the end of a text in plain notation.
std::optional<long> take_power_of_ten(std::string_view& text) {
  const std::size_t ten = text.rfind("10^");
  if (ten == std::string_view::npos) {
    return std::nullopt;
  }
  std::string_view before = trimmed(text.substr(0, ten));
  const std::optional<long> power = small_number(text.substr(ten + 3));
  if (!power || !take_any_suffix(before, {"×", "x", "X", "*", "·", "⋅"})) {
    return std::nullopt;
  }
  text = trimmed(before);
  return power;
}

/// Removes "billion" or the like from the end. The words have their meanings in today's English.
std::optional<long> take_scale_word(std::string_view& text) {
  const std::size_t start = std::find_if(text.begin(), text.end(), is_letter) - text.begin();
  const std::string word = folded(text.substr(start));
  long power = 0;
  for (const std::string_view known :
       {"thousand", "million", "billion", "trillion", "quadrillion", "quintillion", "sextillion",
        "septillion", "octillion", "nonillion", "decillion"}) {
    power += 3;
    if (word == known && word.size() == text.size() - start) {
      text = trimmed(text.substr(0, start));
      return power;
    }
  }
  return std::nullopt;
}

/// "2^64", with or without a term such as "- 1".
Number read_power(std::string_view text) {
  const std::optional<long> base = small_number(take_digits(text));
  const bool raised = take_prefix(text, "^");
  const std::optional<long> exponent = small_number(take_digits(text));
  text = trimmed(text);
  const bool minus = take_prefix(text, "-");
  const std::optional<long> term =
      minus || take_prefix(text, "+") ? small_number(trimmed(text)) : 0;
  if (!base || !raised || !exponent || !term || (*term == 0 && !text.empty())) {
    return {};
  }
  if (*exponent > (*base == 2 ? max_power_of_two : max_implied_zeros)) {
    return {.kind = Kind::vast};
  }
  Count value = Count(1) << (*base == 2 ? *exponent : 0);
  for (long i = 0; *base != 2 && i < *exponent; ++i) {
    value *= *base;
  }
  if (minus && value < *term) {
    return {};
  }
  Number number{.kind = Kind::vast, .worked_out = minus ? value - *term : value + *term};
  if (value.bit_width() <= 3 * max_implied_zeros) {
    scale(number, number.worked_out->to_string(), 0);
  }
  return number;
}

/// A number in plain notation, without its "about".
Number read_plain(std::string_view text, DecimalMark mark) {
  Number number;
  const std::optional<long> power_of_ten = take_power_of_ten(text);
  if (text.find('^') != std::string_view::npos) {
    return power_of_ten ? number : read_power(text);
  }
  const std::optional<long> word = power_of_ten ? std::nullopt : take_scale_word(text);
  number.rounded = power_of_ten || word;
  number.negative = !take_prefix(text, "+") && take_prefix(text, "-");
  const std::optional<long> exponent = number.rounded ? power_of_ten : take_exponent(text);
  number.has_exponent = exponent && !number.rounded;
  const std::string_view fraction =
      take_fraction(text, number, word ? DecimalMark::always_point : mark, exponent.has_value());
  const std::optional<std::string> whole = ungrouped(text);
  if (!whole || !all_digits(fraction)) {
    return {};
  }
  const bool ambiguous = number.kind == Kind::ambiguous && !number.negative;
  scale(number, *whole + std::string(fraction),
        exponent.value_or(word.value_or(0)) - static_cast<long>(fraction.size()));
  number.kind = ambiguous ? Kind::ambiguous : number.kind;
  return number;
}

}  // namespace

bool is_blank(std::string_view text) {
  // The two single bytes are the dashes of legacy encodings.
  if (text.empty() || is_among(text, {"-", "--", "---", "‐", "‑", "‒", "–", "—", "―", "−", "\x96",
                                      "\x97", "?", ".", "...", "…", "⋮"})) {
    return true;
  }
  return text.size() <= 8 &&
         is_among(folded(text), {"na", "nan", "null", "none", "nil", "unknown", "missing"});
}

Number read_number(std::string_view text, DecimalMark mark) {
  if (!text.empty() && all_digits(text)) {
    Number number;
    scale(number, text, 0);
    return number;
  }
  if (is_blank(text)) {
    return {.kind = Kind::blank};
  }
  const std::string plain = plain_notation(unwrapped(text));
  text = trimmed(plain);
  const bool about = take_any(text, {"~", "≈", "≃", "≅", "about ", "About ", "approx. ", "ca. "});
  Number number = read_plain(trimmed(text), mark);
  if (about && number.kind == Kind::ambiguous) {
    // Nobody rounds to three decimals that are all zeros.
    scale(number, std::string(number.shown), 0);
  }
  number.rounded = number.rounded || (about && number.kind != Kind::not_a_number);
  return number;
}

bool is_number(std::string_view text) {
  return read_number(text).is_number();
}

std::optional<std::pair<int, int>> read_run(std::string_view text) {
  if (take_any(text, {"[", "{", "("}) && text.find_first_of("]})") + 1 == text.size()) {
    text = trimmed(text.substr(0, text.size() - 1));
  }
  // A column with gaps comes back from a data frame as 4.0.
  take_suffix(text, ".0");
  std::optional<std::pair<int, int>> run;
  for (bool spans = false;;) {
    const auto value = static_cast<int>(small_number(take_digits(text)).value_or(-1));
    if (value < 0 || (run && (value <= run->second || (!spans && value - 1 != run->second)))) {
      return std::nullopt;
    }
    run = {run ? run->first : value, value};
    if (text.empty()) {
      return run;
    }
    text = trimmed(text);
    spans = take_any(text, {"..", "-", "–", "—", "to"});
    if (!spans) {
      take_any(text, {",", ";", "/", "or", "and"});
    }
    text = trimmed(text);
  }
}

std::optional<bool> read_flag(std::string_view text) {
  const Number number = read_number(text);
  if (number.is_count() && is_among(number.digits, {"0", "1"})) {
    return number.digits == "1";
  }
  const std::string word = folded(text);
  if (is_among(word, {"true", "t", "yes", "y", "wahr", "vrai"}) ||
      is_among(text, {"✓", "✔", "✅"})) {
    return true;
  }
  if (is_among(word, {"false", "f", "no", "n", "falsch", "faux"}) ||
      is_among(text, {"✗", "✘", "❌"})) {
    return false;
  }
  return std::nullopt;
}

}  // namespace hanoi::text
