// Raised digits and TeX, spelt with the signs of a keyboard.
#include <array>

#include "hanoi/io/text/numbers.hpp"
#include "hanoi/io/text/strings.hpp"

namespace hanoi::text {
namespace {

/// Removes an exponent from the front, if it is raised or stands in TeX's braces.
std::string take_raised(std::string_view& text) {
  constexpr std::size_t longest = 20;
  if (const std::size_t end = text.substr(0, longest).find('}');
      end != std::string_view::npos && text.starts_with("^{")) {
    std::string exponent = plain_notation(text.substr(2, end - 2));
    text.remove_prefix(end + 1);
    return exponent;
  }
  constexpr std::array<std::string_view, 13> raised = {"⁰", "¹", "²", "³", "⁴", "⁵", "⁶",
                                                       "⁷", "⁸", "⁹", "ⁿ", "⁻", "⁺"};
  std::string exponent;
  for (;;) {
    const auto* const found = std::find_if(
        raised.begin(), raised.end(), [&](std::string_view c) { return take_prefix(text, c); });
    if (found == raised.end()) {
      return exponent;
    }
    exponent += "0123456789n-+"[found - raised.begin()];
  }
}

}  // namespace

std::string plain_notation(std::string_view text) {
  static constexpr auto respellings =
      std::to_array<std::pair<std::string_view, std::string_view>>({{"−", "-"},
                                                                    {"–", "-"},
                                                                    {"{,}", ","},
                                                                    {"\\,", " "},
                                                                    {"\\times", "×"},
                                                                    {"\\cdot", "×"},
                                                                    {"\\approx", "≈"},
                                                                    {"\\sim", "~"},
                                                                    {"∼", "~"},
                                                                    {"\\displaystyle", ""}});
  while (text.size() > 2 && ((text.starts_with('$') && text.ends_with('$')) ||
                             (text.starts_with("{\\") && text.ends_with('}')))) {
    text = text.substr(1, text.size() - 2);
  }
  std::string plain;
  const auto respell = [&](const auto& respelling) {
    const bool found = take_prefix(text, respelling.first);
    plain += found ? respelling.second : "";
    return found;
  };
  while (!text.empty()) {
    const bool is_special = (text[0] & 0x80) != 0 || is_one_of(text[0], "^{\\");
    if (const std::string exponent = is_special ? take_raised(text) : ""; !exponent.empty()) {
      const bool bracketed =
          folded(exponent).size() < exponent.size() || (!text.empty() && is_digit(text[0]));
      plain += bracketed ? "^(" + exponent + ')' : '^' + exponent;
    } else if (plain.ends_with('2') && text.size() > 2 && take_prefix(text, "**")) {
      plain += '^';
    } else if (!text.empty() &&
               (!is_special || std::none_of(respellings.begin(), respellings.end(), respell))) {
      plain += text[0];
      text.remove_prefix(1);
    }
  }
  return plain;
}

}  // namespace hanoi::text
