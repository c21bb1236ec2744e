#include "hanoi/text/numbers.hpp"

#include <algorithm>
#include <charconv>
#include <initializer_list>

#include "hanoi/text/strings.hpp"

namespace hanoi::text {
namespace {

using Kind = Number::Kind;
using Words = std::initializer_list<std::string_view>;

/// More than any double has, and few enough that a short cell never becomes a long number.
constexpr long max_implied_zeros = 400;

bool is_one_of(std::string_view text, Words words) {
  return std::find(words.begin(), words.end(), text) != words.end();
}

bool take_any(std::string_view& text, Words prefixes) {
  return std::any_of(prefixes.begin(), prefixes.end(),
                     [&](std::string_view prefix) { return take_prefix(text, prefix); });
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
  while (take_suffix(text, "*") || take_suffix(text, "†") || take_suffix(text, "‡")) {
  }
  return trimmed(text);
}

/// Removes "E+19" from the end.
std::optional<long> take_exponent(std::string_view& text) {
  const std::size_t letter = text.find_last_of("eE");
  if (letter == std::string_view::npos) {
    return std::nullopt;
  }
  std::string_view digits = text.substr(letter + 1);
  const bool negative = !take_prefix(digits, "+") && take_prefix(digits, "-");
  if (digits.empty() || digits.size() > 9 || !all_digits(digits)) {
    return std::nullopt;
  }
  text = text.substr(0, letter);
  const long exponent = std::stol(std::string(digits));
  return negative ? -exponent : exponent;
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

/// Sets the number to its digits times ten to the given power.
void scale(Number& number, long power) {
  std::string& digits = number.digits;
  digits.erase(0, digits.find_first_not_of('0'));
  number.kind = Kind::whole;
  if (digits.empty()) {
    digits = "0";
    number.negative = false;
  } else if (power > max_implied_zeros) {
    number.kind = Kind::vast;
  } else if (-power >= static_cast<long>(digits.size() - digits.find_last_not_of('0'))) {
    number.kind = Kind::fraction;
  } else {
    digits.resize(static_cast<long>(digits.size()) + power, '0');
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
  const Use use = always ? Use::fraction : use_of(text[at], text.substr(0, at), after);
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

}  // namespace

bool is_blank(std::string_view text) {
  // The two single bytes are the dashes of legacy encodings.
  if (text.empty() || is_one_of(text, {"-", "--", "---", "‐", "‑", "‒", "–", "—", "―", "−", "\x96",
                                       "\x97", "?", ".", "...", "…", "⋮"})) {
    return true;
  }
  return text.size() <= 8 &&
         is_one_of(folded(text), {"na", "nan", "null", "none", "nil", "unknown", "missing"});
}

Number read_number(std::string_view text, DecimalMark mark, bool bare) {
  Number number;
  if (!text.empty() && all_digits(text)) {
    number.digits = text;
    scale(number, 0);
    return number;
  }
  if (is_blank(text)) {
    return {.kind = Kind::blank};
  }
  text = unwrapped(text);
  number.negative = !take_prefix(text, "+") && take_any(text, {"-", "−"});
  const std::optional<long> exponent = take_exponent(text);
  number.has_exponent = exponent.has_value();
  const std::string_view fraction = take_fraction(text, number, mark, bare || exponent);
  const std::optional<std::string> whole = ungrouped(text);
  if (!whole || !all_digits(fraction)) {
    return {};
  }
  const bool ambiguous = number.kind == Kind::ambiguous && !number.negative;
  number.digits = *whole + std::string(fraction);
  scale(number, exponent.value_or(0) - static_cast<long>(fraction.size()));
  number.kind = ambiguous ? Kind::ambiguous : number.kind;
  return number;
}

bool is_number(std::string_view text) {
  const Kind kind = read_number(text).kind;
  return kind != Kind::blank && kind != Kind::not_a_number;
}

std::optional<std::pair<int, int>> read_run(std::string_view text) {
  if (take_any(text, {"[", "{", "("}) && text.find_first_of("]})") + 1 == text.size()) {
    text = trimmed(text.substr(0, text.size() - 1));
  }
  // A column with gaps comes back from a data frame as 4.0.
  take_suffix(text, ".0");
  std::optional<std::pair<int, int>> run;
  for (bool spans = false;;) {
    const std::string_view digits = take_digits(text);
    int value = 0;
    if (std::from_chars(digits.data(), digits.data() + digits.size(), value).ec != std::errc() ||
        (run && (value <= run->second || (!spans && value - 1 != run->second)))) {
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
  if (number.is_count() && is_one_of(number.digits, {"0", "1"})) {
    return number.digits == "1";
  }
  const std::string word = folded(text);
  if (is_one_of(word, {"true", "t", "yes", "y", "wahr", "vrai"}) ||
      is_one_of(text, {"✓", "✔", "✅"})) {
    return true;
  }
  if (is_one_of(word, {"false", "f", "no", "n", "falsch", "faux"}) ||
      is_one_of(text, {"✗", "✘", "❌"})) {
    return false;
  }
  return std::nullopt;
}

}  // namespace hanoi::text
