#include "hanoi/play/replay.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <map>
#include <numeric>
#include <ostream>
#include <tuple>

#include "cli/batch_input.hpp"
#include "cli/frame/shared_flags.hpp"
#include "hanoi/io/text/field_list.hpp"
#include "hanoi/io/text/strings.hpp"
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

using VerdictCounts = std::array<std::uint64_t, static_cast<int>(Verdict::malformed) + 1>;
/// By the group, the name of the rules, pegs and disks. A record with no puzzle has 0 pegs.
using VerdictTable = std::map<std::tuple<std::string, std::string, int, int>, VerdictCounts>;

std::string summary_of(const VerdictTable& table, const std::optional<std::string>& group_by) {
  std::vector<TextRow> rows = {{group_by.value_or(""), "pegs", "disks", "records"}};
  for (std::size_t verdict = 0; verdict < VerdictCounts().size(); ++verdict) {
    rows[0].emplace_back(name_of(static_cast<Verdict>(verdict)));
  }
  const std::string sides = (group_by ? '<' : '-') + std::string(rows[0].size() - 1, '>');
  rows[0].emplace_back("rules");
  bool restricted = false;
  for (const auto& [size, counts] : table) {
    const auto& [group, rules, pegs, disks] = size;
    rows.push_back({group, pegs > 0 ? std::to_string(pegs) : "?",
                    pegs > 0 ? std::to_string(disks) : "?",
                    with_commas(std::reduce(counts.begin(), counts.end()))});
    std::ranges::transform(counts, std::back_inserter(rows.back()), with_commas);
    rows.back().push_back(rules);
    restricted |= pegs > 0 && rules != Rules().name();
  }
  return aligned(rows, sides + (restricted ? "<" : ""));
}

Exit exit_for(const Replay& result, bool require_optimal) {
  if (result.verdict == Verdict::malformed) {
    return Exit::usage;
  }
  if (result.verdict != Verdict::solved || !require_optimal) {
    return result.solves() ? Exit::ok : Exit::failed;
  }
  return result.minimum ? Exit::failed : Exit::limit;
}

Exit replay_one(const Arguments& arguments, const ReplayOptions& options, bool json,
                Console& console) {
  arguments.require_with("group-by", "batch");
  const LabelledPuzzle labelled = read_puzzle(puzzle_text(arguments), console);
  const std::string path = arguments.operands().empty() ? "-" : arguments.operands().front();
  const Replay result =
      replay(labelled, open_text(path, "moves such as '1 to C'", console), options);
  if (result.solves() && !result.unused_map.empty()) {
    throw InputError("the list has no heading or key " + text::in_quotes(result.unused_map[0]),
                     "check " + setting("map"));
  }
  const FieldList fields = replay_fields(result, &labelled);
  std::ostream& out = console.out();
  if (json) {
    write_fields(out, fields, json);
  } else {
    out << verdict_of(out, result) << ": " << printable(result.reason) << '\n'
        << labelled_lines(fields);
  }
  return exit_for(result, arguments.has("optimal"));
}

/// JSON answers each record. Text names each malformed one as it comes, and ends with a summary.
Exit replay_many(const Arguments& arguments, const ReplayOptions& options, bool json,
                 Console& console) {
  if (!arguments.operands().empty()) {
    throw InputError("give either a FILE of moves or --batch, not both");
  }
  const auto group_by = arguments.text("group-by");
  const TextSource source = open_text(*arguments.text("batch"), "JSON records", console);
  // Wrong options are refused once, and not for each record.
  check_options(options);
  Records records(source, {puzzle_text(arguments), options.map, group_by, true});
  VerdictTable table;
  std::uint64_t all = 0;
  std::uint64_t solving = 0;
  std::uint64_t with_notes = 0;
  Exit status = Exit::ok;
  const std::string ignored = for_each_record(records, [&](const Record& record) {
    const Replay result = replay(record, records.map(), options);
    const Exit own = exit_for(result, arguments.has("optimal"));
    if (own != Exit::ok && status != Exit::failed) {
      status = own == Exit::limit ? Exit::limit : Exit::failed;
    }
    std::ostream& out = console.out();
    if (json) {
      write_record_json(out, record, result, group_by);
      return;
    }
    if (result.verdict == Verdict::malformed) {
      out << fmt::format("{}: the record at line {}{}: {}\n", verdict_of(out, result), record.line,
                         record.id == "null" ? "" : ", id " + printable(record.id),
                         printable(result.reason));
    }
    VerdictTable::key_type size{printable(record.group), "?", 0, 0};
    if (record.puzzle) {
      const Puzzle& puzzle = record.puzzle->puzzle;
      size = {printable(record.group), puzzle.rules().name(), puzzle.pegs(), puzzle.disks()};
    }
    ++table[size][static_cast<std::size_t>(result.verdict)];
    ++all;
    solving += result.solves() ? 1 : 0;
    with_notes += result.notes.empty() ? 0 : 1;
  });
  if (json) {
    if (!ignored.empty()) {
      console.note(ignored);
    }
    return status;
  }
  std::ostream& out = console.out();
  out << summary_of(table, group_by) << labelled_lines({text_only("note", ignored)});
  if (with_notes > 0) {
    out << fmt::format("note: --format json shows the notes on {}, such as text passed over\n",
                       counted(with_notes, "record"));
  }
  out << coloured(out, solving == all ? Colour::green : Colour::red,
                  fmt::format("{} of {} reached the goal.", with_commas(solving),
                              counted(all, "record")))
      << '\n';
  return status;
}

Exit run_replay(const Arguments& arguments, Console& console) {
  const bool json = arguments.choice("format") == "json";
  Oracle oracle = oracle_for(arguments, console);
  ReplayOptions options = list_options(arguments);
  options.oracle = &oracle;
  options.effort = demand_for(arguments).effort;
  const Exit status =
      (arguments.has("batch") ? replay_many : replay_one)(arguments, options, json, console);
  if (status == Exit::limit) {
    console.note(
        "--optimal cannot be checked: no proved formula gives this minimum, and the search for it "
        "is too long or over the memory budget; try --deep or a larger --memory");
  }
  return status;
}

}  // namespace

Command replay_command() {
  const Flags own = {
      rules_flag,
      {"notation", "auto|challenge|sentence|pairs|json|table|positions",
       "How the moves are written; auto recognises it"},
      {"batch", "FILE",
       "Replay each \"answer\" in a file of JSON Lines; other flags give the defaults"},
      {"group-by", "KEY", "Count a batch's verdicts for each value of a key, such as model"},
      {"optimal", "", "Fail unless the route is a shortest one"},
      deep_flag,
      format_flag("text|json")};
  return {
      .name = "replay",
      .summary = "Check a list of moves",
      .usage = "[FILE | --batch FILE] (--from POS | --disks N) [flags]",
      .description =
          "Plays the moves in FILE, or on stdin, and gives one verdict: optimal or solved (exit "
          "0); unfinished, wrong-peg or illegal (exit 1); or malformed (exit 2). A batch exits 0 "
          "if every record reaches its goal, and otherwise 1.",
      .flags = position_flags + own + list_flags + resource_flags,
      .operands = {.name = "FILE", .most = 1},
      .examples = {"hanoi replay answer.txt --disks 3",
                   "hanoi replay --batch answers.jsonl --notation json --pick last",
                   "hanoi replay route.txt --pegs 4 --disks 6 --rules star --from B --to C",
                   "hanoi solve --from 52/31/4 | hanoi replay --from 52/31/4 --optimal"},
      .run = run_replay};
}

}  // namespace hanoi::cli
