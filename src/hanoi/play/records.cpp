#include "hanoi/play/records.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <map>
#include <string_view>
#include <utility>

#include "hanoi/core/count.hpp"
#include "hanoi/core/errors.hpp"
#include "hanoi/io/text/json_tree.hpp"
#include "hanoi/io/text/json_writer.hpp"
#include "hanoi/io/text/strings.hpp"

namespace hanoi {
namespace {

using schema::Field;
using text::JsonKind;
using text::JsonTree;

/// Python writes NaN and Infinity, which JSON lacks. They become null and text.
std::string without_python_floats(std::string_view line) {
  std::string json;
  for (bool quoted = false; !line.empty();) {
    if (!quoted && text::take_prefix(line, "NaN")) {
      json += "null";
    } else if (!quoted && (line.starts_with("Infinity") || line.starts_with("-Infinity"))) {
      json += text::json_string(line.substr(0, line.find('y') + 1));
      line.remove_prefix(line.find('y') + 1);
    } else {
      const std::size_t next = line[0] == '\\'            ? 2
                               : quoted && line[0] != '"' ? line.find_first_of("\\\"")
                                                          : 1;
      quoted = quoted != (line[0] == '"');
      json += line.substr(0, next);
      line.remove_prefix(std::min(next, line.size()));
    }
  }
  return json;
}

std::string json_of(const JsonTree& tree, JsonTree::Id value) {
  if (tree.kind(value) == JsonKind::string) {
    return text::json_string(tree.text(value));
  }
  return tree.kind(value) == JsonKind::null ? "null" : std::string(tree.text(value));
}

/// Whether `from` is a whole position, and not just the letter of a tower's peg.
bool has_start_position(const PuzzleText& written) {
  return written.from && !(written.from->size() == 1 && text::is_letter(written.from->front()));
}

PuzzleText stated_in(const JsonTree& tree, const std::map<Field, JsonTree::Id>& fields) {
  PuzzleText stated;
  for (const auto& [field, member] : fields) {
    std::string_view value = text::trimmed(tree.text(member));
    if (field == Field::disks || field == Field::pegs) {
      // A data frame writes 3 as 3.0 once its column has a gap.
      text::take_suffix(value, ".0");
      int& number = (field == Field::disks ? stated.disks : stated.pegs).emplace();
      const auto [end, error] = std::from_chars(value.begin(), value.end(), number);
      if (error != std::errc() || end != value.end()) {
        throw InputError(text::in_quotes(tree.name(member)) + " must be a whole number, not " +
                         text::in_quotes(value));
      }
    } else if (field == Field::rules) {
      // ["AB", "BA"] stands for "AB, BA".
      std::erase_if(stated.rules.emplace(value), [](char c) { return text::is_one_of(c, "[]\""); });
    } else if (field == Field::from || field == Field::to) {
      (field == Field::from ? stated.from : stated.to) = tree.text(member);
    }
  }
  return stated;
}

LabelledPuzzle puzzle_of(PuzzleText own, const PuzzleText& defaults) {
  if (!own.from && !(own.disks && has_start_position(defaults))) {
    own.from = defaults.from;
  }
  if (!own.disks && !has_start_position(own)) {
    own.disks = defaults.disks;
  }
  if (!own.from && !own.disks) {
    throw InputError("it has neither \"disks\" nor \"from\"",
                     "give a default with " + setting("disks"));
  }
  own.pegs = own.pegs ? own.pegs : defaults.pegs;
  own.to = own.to ? own.to : defaults.to;
  own.rules = own.rules ? own.rules : defaults.rules;
  const std::optional<int> disks =
      has_start_position(own) ? std::exchange(own.disks, std::nullopt) : own.disks;
  try {
    LabelledPuzzle puzzle = read_puzzle(own);
    if (disks && *disks != puzzle.puzzle.disks()) {
      throw InputError(fmt::format(R"("disks" is {}, but "from" has {})", *disks,
                                   counted(puzzle.puzzle.disks(), "disk")));
    }
    return puzzle;
  } catch (const ExplainedError& error) {
    // The fields of a PuzzleText are spelt as a record's keys are.
    const auto as_key = [](const Setting& key) { return text::in_quotes(key.option); };
    throw InputError(error.explanation().worded(as_key),
                     "if a key means something else, give " + setting("map", "KEY=ignore"));
  }
}

/// The defaults may be meant for records with their own disks or start, or with more pegs.
void check_defaults(const PuzzleText& defaults) {
  constexpr int likely_pegs = 8;
  for (int pegs = likely_pegs;; --pegs) {
    PuzzleText sample = defaults;
    if (defaults.to && text::is_one_of('/', *defaults.to) && !has_start_position(defaults)) {
      sample = {.from = defaults.to, .pegs = defaults.pegs, .rules = defaults.rules};
    } else if (!has_start_position(defaults)) {
      sample.disks = defaults.disks.value_or(1);
      sample.pegs = defaults.pegs.value_or(pegs);
    }
    try {
      read_puzzle(sample);
      return;
    } catch (const ExplainedError&) {
      if (pegs == 3) {
        throw;
      }
    }
  }
}

}  // namespace

void Record::require_clear_goal() const {
  if (goal_in_doubt) {
    throw InputError("its goal is a number, which could count from 0 or from 1; write its letter");
  }
}

Records::Records(text::Input::Source source, RecordOptions options)
    : input_(std::move(source)), options_(std::move(options)), map_(options_.map) {
  check_defaults(options_.puzzle);
}

std::optional<Record> Records::next() {
  // The last record's line is passed only now, since its end may be long in coming.
  for (; input_.peek() != text::Input::end; input_.skip_line()) {
    const std::string_view line = input_.peek_line(max_batch_record_bytes);
    if (input_.line_number() == last_line_ || text::trimmed(line).empty()) {
      continue;
    }
    Record record{.line = last_line_ = input_.line_number()};
    try {
      read(line, record);
    } catch (const text::TextError& error) {
      record.fault = error.reason();
    } catch (const ExplainedError& error) {
      record.fault = error.explanation();
    }
    return record;
  }
  if (!saw_object_) {
    throw InputError("the batch has no record",
                     fmt::format(R"(write one JSON object a line, such as {{"disks": 1{}}})",
                                 options_.needs_answer ? R"(, "answer": "1 to C")" : ""));
  }
  if (const auto unused = map_.unused(); !unused.empty()) {
    throw InputError("no record has the key " + text::in_quotes(unused[0]),
                     "check " + setting("map"));
  }
  return std::nullopt;
}

/// Leaves in `record` what was found before any error.
void Records::read(std::string_view line, Record& record) {
  using enum Field;
  if (line.size() > max_batch_record_bytes) {
    throw LimitError(fmt::format("it is longer than {} MiB", max_batch_record_bytes >> 20));
  }
  const JsonTree tree(without_python_floats(text::trimmed(line)), /*levels=*/1);
  if (tree.kind(tree.top()) != JsonKind::object) {
    throw InputError("it is not a JSON object, alone on its line");
  }
  saw_object_ = true;
  std::map<Field, JsonTree::Id> fields;
  std::string twice;
  for (const JsonTree::Id member : tree.children(tree.top())) {
    const std::string_view key = tree.name(member);
    const Field field = map_.field_of(key).value_or(ignored);
    const bool groups = options_.group_by && text::trimmed(*options_.group_by) == key;
    record.group = groups ? json_of(tree, member) : record.group;
    record.id = field == id ? json_of(tree, member) : record.id;
    if (std::ranges::count(std::array{id, answer, disks, pegs, from, to, rules}, field) == 0) {
      // `hanoi random` writes these two, and they do not bear on the puzzle.
      if (!groups && key != "moves" && key != "evidence") {
        record.ignored.emplace_back(key);
      }
    } else if (tree.kind(member) != JsonKind::null) {
      const JsonTree::Id first = fields.try_emplace(field, member).first->second;
      if (first != member && tree.text(first) != tree.text(member)) {
        twice = fmt::format("it has \"{}\" twice, as {} and as {}", name_of(field),
                            text::in_quotes(tree.name(first)), text::in_quotes(key));
      }
    }
  }
  if (!twice.empty()) {
    throw InputError(twice, "give " + setting("map", "KEY=ignore") + " for one");
  }
  const PuzzleText stated = stated_in(tree, fields);
  if (options_.needs_answer) {
    if (!fields.contains(answer) || tree.kind(fields[answer]) < JsonKind::string) {
      throw InputError("it has no \"answer\" that is text or a list",
                       "if another key holds it, give " + setting("map", "KEY=answer"));
    }
    record.answer = tree.text(fields[answer]);
  }
  record.puzzle = puzzle_of(stated, options_.puzzle);
  const auto goal = read_peg(stated.to.value_or(""));
  record.goal_in_doubt =
      goal && text::is_digit(stated.to->front()) && *goal + 1 < record.puzzle->puzzle.pegs();
}

}  // namespace hanoi
