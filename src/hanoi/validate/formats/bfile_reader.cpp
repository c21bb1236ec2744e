// The OEIS's b-files: "n a(n)" on each line, and comments after "#". In every sequence that we
// know, n is the number of disks whatever the offset.
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <optional>
#include <utility>

#include "hanoi/core/errors.hpp"
#include "hanoi/schema/columns.hpp"
#include "hanoi/text/cells.hpp"
#include "hanoi/text/numbers.hpp"
#include "hanoi/text/strings.hpp"
#include "hanoi/validate/formats/readers.hpp"

namespace hanoi::validation {

using namespace hanoi::text;

namespace {

struct Subject {
  std::string_view heading;
  int pegs = 0;
};

constexpr std::array<std::pair<std::string_view, Subject>, 6> sequences = {
    {{"000225", {column::three_pegs, 3}},
     {"007664", {column::moves, 4}},
     {"007665", {column::moves, 5}},
     {"143807", {column::routes, 4}},
     {"182058", {column::moves, 6}},
     {"382111", {column::farthest, 4}}}};

/// The six digits of "A007664" or "b007664", or nothing.
std::string_view a_number_in(std::string_view content) {
  for (std::size_t i = 0; i + 7 <= content.size(); ++i) {
    const std::string_view digits = content.substr(i + 1, 6);
    if (std::string_view("aAbB").find(content[i]) != std::string_view::npos &&
        std::all_of(digits.begin(), digits.end(), is_digit) &&
        (i + 7 == content.size() || !is_digit(content[i + 7]))) {
      return digits;
    }
  }
  return {};
}

std::string_view first_comment(std::string_view content) {
  content = trimmed(content);
  return take_prefix(content, "#") ? trimmed(take_line(content)) : "";
}

/// Our own comment is "routes, 4 pegs".
Subject subject_in_comment(std::string_view comment) {
  std::string_view rest = comment;
  const std::size_t comma = comment.rfind(", ");
  if (comma != std::string_view::npos && take_suffix(rest, " pegs")) {
    if (const auto pegs = read_run(trimmed(rest.substr(comma + 1)))) {
      return {comment.substr(0, comma), pegs->first};
    }
  }
  return {comment};
}

/// The heading of the only mapping to a column of values, if there is just one.
std::optional<std::string_view> sole_mapping(const Headings& headings) {
  std::optional<std::string_view> sole;
  for (const auto& [heading, meaning] : headings.mapped()) {
    if (meaning.holds_values() && std::exchange(sole, heading)) {
      return std::nullopt;
    }
  }
  return sole;
}

[[noreturn]] void refuse_unknown_sequence() {
  std::string known;
  for (const auto& sequence : sequences) {
    known += fmt::format("{}A{}", known.empty() ? "" : ", ", sequence.first);
  }
  throw InputError(fmt::format("nothing was checked: this b-file does not say what it holds; put "
                               "an A-number in its name "
                               "({}), or name the column, as in ",
                               known) +
                   setting("headings", "'a(n)=routes'") + " " + setting("pegs", "4"));
}

/// What the user says comes first, then the file's name, then its comment.
Subject subject_of(std::string_view name, std::string_view content, const Headings& headings) {
  const std::string_view comment = first_comment(content);
  const std::string_view number =
      a_number_in(name).empty() ? a_number_in(comment.substr(0, 8)) : a_number_in(name);
  const auto* const known = std::find_if(sequences.begin(), sequences.end(),
                                         [&](const auto& entry) { return entry.first == number; });
  const Subject stated = known == sequences.end() ? subject_in_comment(comment) : known->second;

  for (const auto& [heading, meaning] : headings.mapped()) {
    const std::string key = folded(heading);
    if (key == "an" || key == "value" || key == "2" || heading == name ||
        (!number.empty() && a_number_in(heading) == number)) {
      return {heading, stated.pegs};
    }
  }
  if (headings.meaning_of(stated.heading).holds_values()) {
    return stated;
  }
  if (const auto heading = sole_mapping(headings)) {
    return {*heading, stated.pegs};
  }
  refuse_unknown_sequence();
}

}  // namespace

bool is_bfile(std::string_view name, std::string_view content) {
  while (!content.empty()) {
    const std::string_view whole_line = take_line(content);
    const std::string_view line = trimmed(whole_line.substr(0, whole_line.find('#')));
    const std::size_t gap = line.find_first_of(" \t");
    if (line.empty()) {
      continue;
    }
    if (gap == std::string_view::npos) {
      return false;
    }
    const std::string_view value = trimmed(line.substr(gap));
    const bool named = !a_number_in(name).empty() && extension_of(name) == "txt";
    return named || (is_number(line.substr(0, gap)) && is_digit(line[gap - 1]) &&
                     value.find_first_not_of("0123456789.") == std::string_view::npos);
  }
  return false;
}

Document read_bfile(std::string_view name, std::string_view content, const Headings& headings) {
  const Subject subject = subject_of(name, content, headings);
  Document document;
  document.add(column::disks, 0, 1);
  document.add(subject.heading, 1, 1);
  document.end_row();
  LineSplitter splitter(' ');
  for (std::uint32_t number = 1; !content.empty(); ++number) {
    const std::string_view line = take_line(content);
    std::size_t field = 0;
    for (const std::string_view cell : splitter.split(line.substr(0, line.find('#')))) {
      document.add(cell, field++, number);
    }
    document.end_row();
  }
  document.end_sheet({{subject.pegs}});
  return document;
}

}  // namespace hanoi::validation
