#include "cli/replay_output.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>
#include <ostream>

#include "hanoi/core/errors.hpp"
#include "hanoi/io/text/field_list.hpp"
#include "hanoi/io/text/terminal.hpp"

namespace hanoi::cli {
namespace {

using namespace text;

std::string verdict_of(std::ostream& out, const Replay& result) {
  const Colour failure = result.verdict == Verdict::malformed ? Colour::yellow : Colour::red;
  return coloured(out, result.solves() ? Colour::green : failure, name_of(result.verdict));
}

/// Null in JSON where it does not apply.
template <typename Value>
std::optional<Value> null_unless(bool applies, Value value) {
  return applies ? std::optional(std::move(value)) : std::nullopt;
}

/// `labelled` is null for a record that states no puzzle.
FieldList replay_fields(const Replay& result, const LabelledPuzzle* labelled) {
  const bool solves = result.solves();
  const bool has_list = result.first_line > 0;
  const Minimum least = result.minimum.value_or(Minimum());
  const Rules rules = labelled == nullptr ? Rules() : labelled->puzzle.rules();
  const std::string board =
      labelled == nullptr ? "" : write_position(result.board, labelled->labels);
  const std::optional<Count> wasted = result.first_wasted_move;
  return {json_only("verdict", result.verdict),
          json_only("reason", printable(result.reason)),
          {"board", null_unless(labelled != nullptr, board), "board",
           solves || result.verdict == Verdict::malformed ? "" : board},
          {"rules", only_if(!rules.usual(), rules.name())},
          {"notation", result.notation},
          {"first_line", null_unless(has_list, result.first_line), "lines",
           has_list ? fmt::format("{} to {}", result.first_line, result.last_line) : ""},
          json_only("last_line", null_unless(has_list, result.last_line)),
          json_only("moves", Count(result.moves)),
          json_only("idle_moves", Count(result.idle_moves)),
          json_only("minimum", null_unless(result.minimum.has_value(), least.moves)),
          {"evidence", null_unless(result.minimum.has_value(), least.evidence), "evidence",
           solves && result.minimum ? name_of(least.evidence) : ""},
          {"remaining", result.remaining, "remaining",
           !solves && result.remaining ? counted(*result.remaining, "move") : ""},
          {"first_wasted_move", wasted, "first wasted move",
           wasted.value_or(0) > 0 ? with_commas(*wasted) : ""},
          json_only("bad_move", null_unless(result.broken.has_value(), Count(result.bad_move()))),
          json_only("rule", result.broken),
          json_only("line", result.line),
          {"notes", result.notes, "note"}};
}

}  // namespace

void write_replay(std::ostream& out, const Replay& result, const LabelledPuzzle& labelled,
                  bool as_json) {
  const FieldList fields = replay_fields(result, &labelled);
  if (as_json) {
    write_fields(out, fields, as_json);
  } else {
    out << verdict_of(out, result) << ": " << printable(result.reason) << '\n'
        << labelled_lines(fields);
  }
}

void write_record_json(std::ostream& out, const Record& record, const Replay& result,
                       const std::optional<std::string>& group_by) {
  const FieldList fields = replay_fields(result, record.puzzle ? &*record.puzzle : nullptr);
  if (std::ranges::count(fields, group_by.value_or(""), &OutputField::key) > 0) {
    throw InputError("--group-by names a key that the JSON lines have already",
                     "rename it in the records");
  }
  JsonWriter json(out);
  json.open_object(JsonLayout::one_line).key("id").verbatim(record.id);
  if (group_by && *group_by != "id") {
    json.key(*group_by).verbatim(record.group);
  }
  finish_object(json, fields);
  out << '\n';
}

void BatchText::add(std::ostream& out, const Record& record, const Replay& result) {
  if (result.verdict == Verdict::malformed) {
    out << fmt::format("{}: the record at line {}{}: {}\n", verdict_of(out, result), record.line,
                       record.id == "null" ? "" : ", id " + printable(record.id),
                       printable(result.reason));
  }
  decltype(sizes_)::key_type size{printable(record.group), "?", 0, 0};
  if (record.puzzle) {
    const Puzzle& puzzle = record.puzzle->puzzle;
    size = {printable(record.group), puzzle.rules().name(), puzzle.pegs(), puzzle.disks()};
    any_restricted_ |= !puzzle.rules().usual();
  }
  ++sizes_[size][static_cast<std::size_t>(result.verdict)];
  ++all_[static_cast<std::size_t>(result.verdict)];
  with_notes_ += result.notes.empty() ? 0 : 1;
}

void BatchText::finish(std::ostream& out, const std::string& ignored) const {
  const auto total = [](const VerdictCounts& counts) {
    return std::reduce(counts.begin(), counts.end());
  };
  std::vector<TextRow> rows = {{group_by_.value_or(""), "pegs", "disks", "records"}};
  for (std::size_t verdict = 0; verdict < all_.size(); ++verdict) {
    rows[0].emplace_back(name_of(static_cast<Verdict>(verdict)));
  }
  rows[0].emplace_back("rules");
  for (const auto& [size, counts] : sizes_) {
    const auto& [group, rules, pegs, disks] = size;
    rows.push_back({group, pegs > 0 ? std::to_string(pegs) : "?",
                    pegs > 0 ? std::to_string(disks) : "?", with_commas(total(counts))});
    std::ranges::transform(counts, std::back_inserter(rows.back()), with_commas);
    rows.back().push_back(rules);
  }
  const std::string sides = (group_by_ ? "<" : "-") + std::string(3 + all_.size(), '>');
  out << aligned(rows, sides + (any_restricted_ ? "<" : ""));
  out << (ignored.empty() ? "" : "note: " + printable(ignored) + '\n');
  if (with_notes_ > 0) {
    out << fmt::format("note: --format json shows the notes on {}, such as text passed over\n",
                       counted(with_notes_, "record"));
  }
  const std::uint64_t solving = all_[static_cast<std::size_t>(Verdict::optimal)] +
                                all_[static_cast<std::size_t>(Verdict::solved)];
  out << coloured(out, solving == total(all_) ? Colour::green : Colour::red,
                  fmt::format("{} of {} reached the goal.", with_commas(solving),
                              counted(total(all_), "record")))
      << '\n';
}

}  // namespace hanoi::cli
