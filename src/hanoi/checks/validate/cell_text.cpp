#include "hanoi/checks/validate/cell_text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "hanoi/checks/findings/comparison.hpp"
#include "hanoi/core/position_text.hpp"
#include "hanoi/io/text/decoding.hpp"
#include "hanoi/io/text/strings.hpp"

namespace hanoi::validation {
namespace {

using namespace hanoi::text;

std::string_view figure_in(std::string_view cell) {
  if (take_prefix(cell, "n=") || take_prefix(cell, "n = ") || cell.empty() ||
      !is_letter(cell.back())) {
    return cell;
  }
  const std::size_t gap = cell.find_last_of(" -");
  const std::string last = gap == std::string_view::npos ? "" : folded(cell.substr(gap));
  std::string_view noun = last;
  take_suffix(noun, "s");
  return is_among(noun, {"disk", "disc", "ring", "move", "step"}) ? trimmed(cell.substr(0, gap))
                                                                  : cell;
}

bool is_digit_of_other_script(char32_t code) {
  // The zeros of full-width, Arabic, Persian, Devanagari, Bengali and Thai digits.
  return std::ranges::any_of(std::u32string_view(U"\uFF10\u0660\u06F0\u0966\u09E6\u0E50"),
                             [&](char32_t zero) { return code >= zero && code < zero + 10; });
}

/// Converting digits takes quadratic time, so those of quite another length are not converted.
bool has_length(const Count& count, std::size_t digits) {
  return std::abs(static_cast<double>(digits) -
                  static_cast<double>(count.bit_width()) * std::log10(2.0)) < 3;
}

/// Whether a signed or an unsigned integer of this width would hold `found` in place of `expected`.
bool wraps(const Number& found, const Count& expected, std::size_t bits) {
  const Count kept = expected % (Count(1) << bits);
  return found.digits.size() <= 20 && expected.bit_width() >= bits &&
         Count::parse(found.digits) == (found.negative ? (Count(1) << bits) - kept : kept);
}

}  // namespace

Number number_in(const Cell& cell, DecimalMark mark) {
  return read_number(figure_in(cell.text()), cell.bare ? DecimalMark::always_point : mark);
}

std::vector<Number> equated_numbers(std::string_view cell) {
  constexpr std::size_t most = 4;
  if (cell.ends_with('$') && take_prefix(cell, "$")) {
    take_suffix(cell, "$");
  }
  if (cell.find('(') != std::string_view::npos) {
    take_suffix(cell, ")");
  }
  std::vector<Number> numbers;
  while (!cell.empty()) {
    const std::size_t end = std::min({cell.find_first_of("=("), cell.find("≈", 1), cell.size()});
    numbers.push_back(read_number(figure_in(trimmed(cell.substr(0, end))), DecimalMark::point));
    if (numbers.size() > most || !numbers.back().is_number()) {
      return {};
    }
    cell.remove_prefix(end);
    if (!take_prefix(cell, "=")) {
      take_prefix(cell, "(");
    }
    cell = trimmed(cell);
  }
  return numbers.size() > 1 ? numbers : std::vector<Number>();
}

bool matches(const Number& number, const Count& count) {
  if (number.worked_out) {
    return number.worked_out == count;
  }
  const std::size_t significant = number.shown.find_last_not_of('0') + 1;
  const long place = findings::last_nonzero_place(number);
  if (!number.rounded || number.negative || significant == 0 || place <= 0) {
    return number.is_count() && has_length(count, number.digits.size()) &&
           Count::parse(number.digits) == count;
  }
  if (count == 0 || !has_length(count, significant + place)) {
    return false;
  }
  const findings::Fraction unit{power_of_ten(place)};
  const Count stated = *Count::parse(number.shown.substr(0, significant)) * unit.number;
  // A table may round a half either way, so 255 is about 250 and about 260.
  return rounded({count}, unit).number == stated || rounded({count - 1}, unit).number == stated;
}

std::string cause_of(const Number& found, const Count& expected) {
  if (found.rounded || found.worked_out) {
    return found.rounded ? "not right to the digits that it shows" : "";
  }
  if (found.kind != Number::Kind::whole) {
    return found.kind == Number::Kind::fraction ? "not a whole number" : "";
  }
  if (wraps(found, expected, 32) || wraps(found, expected, 64)) {
    return fmt::format("wrapped at {} bits", wraps(found, expected, 64) ? 64 : 32);
  }
  // A spreadsheet keeps 15 digits and a double about 16, but an exponent may show fewer.
  Number as_rounded = found;
  as_rounded.rounded = true;
  const double ratio = std::strtod(found.digits.c_str(), nullptr) / expected.to_double();
  const bool is_cut = found.digits.find_last_not_of('0') < 17 ||
                      found.digits == fmt::format("{:.0f}", expected.to_double());
  const bool is_rounded = (is_cut && std::abs(ratio - 1) < 1e-14) ||
                          (found.has_exponent && matches(as_rounded, expected));
  return is_rounded && !found.negative && expected.bit_width() > (found.has_exponent ? 0 : 49)
             ? "perhaps rounded by a spreadsheet or to a double; keep long numbers as text"
             : "";
}

bool states_number(const Cell* cell) {
  return cell != nullptr &&
         (std::ranges::all_of(cell->text(), is_digit) || number_in(*cell).is_number());
}

bool has_number(const Row& row) {
  return std::ranges::any_of(row.cells, [](const Cell& cell) { return states_number(&cell); });
}

bool starts_with_count(std::string_view cell) {
  const std::vector<std::string> words = words_in(cell.substr(0, longest_label));
  const bool is_date = words.size() > 2 && is_digit(words[2][0]) &&
                       is_among(words[1].substr(0, 3), {"jan", "feb", "mar", "apr", "may", "jun",
                                                        "jul", "aug", "sep", "oct", "nov", "dec"});
  const Number first = read_number(cell.substr(0, cell.find_first_of(" [(=\xC2")));
  // What has only digits of another script is taken for a whole number.
  return (first.is_count() && !is_date && !cell.ends_with('%')) ||
         (words.empty() && has_digit(cell));
}

bool is_unit_of_cost(std::string_view word) {
  take_suffix(word, word.size() > 2 ? "s" : "");
  return is_among(word, {"ns", "us", "ms", "s", "sec", "second", "millisecond", "minute", "h",
                         "hour", "byte", "kb", "mb", "gb", "kib", "mib", "gib"});
}

bool has_digit(std::string_view cell) {
  for (; !cell.empty(); cell.remove_prefix(1)) {
    if (is_digit(cell[0]) || is_digit_of_other_script(first_character(cell).code)) {
      return true;
    }
  }
  return false;
}

bool is_prose(std::string_view line) {
  if (line.starts_with("# ")) {
    return true;
  }
  std::string without_pegs;
  mentions_in(line, &without_pegs);
  std::ranges::replace_if(
      without_pegs, [&](char c) { return is_one_of(c, ",;|\t\"[]()="); }, ' ');
  std::size_t numbers = 0;
  std::size_t words = 0;
  for (const std::string_view part : split(without_pegs, ' ')) {
    if (!part.empty()) {
      ++(is_number(part) ? numbers : words);
    }
  }
  return numbers == 0 || words > numbers || (numbers == 1 && words == 1);
}

bool is_position(std::string_view cell) {
  return cell.find_first_of("/[") != std::string_view::npos &&
         cell.find_first_not_of("0123456789/[], ") == std::string_view::npos;
}

bool is_peg(std::string_view cell) {
  return read_peg(cell.substr(cell.rfind(' ') + 1)).has_value();
}

}  // namespace hanoi::validation
