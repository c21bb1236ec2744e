#include "hanoi/play/replay.hpp"

#include <ostream>

#include "cli/batch_input.hpp"
#include "cli/frame/command.hpp"
#include "cli/list_flags.hpp"
#include "cli/oracle_flags.hpp"
#include "cli/replay_output.hpp"
#include "hanoi/io/text/strings.hpp"

namespace hanoi::cli {
namespace {

constexpr std::string_view minimum_unknown =
    "--optimal cannot be checked: no proved formula gives this minimum, and the search for it is "
    "too long or over the memory budget; try --deep or a larger --memory";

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
  write_replay(console.out(), result, labelled, json);
  return exit_for(result, arguments.has("optimal"));
}

Exit replay_many(const Arguments& arguments, const ReplayOptions& options, bool json,
                 Console& console) {
  if (!arguments.operands().empty()) {
    throw InputError("give either a FILE of moves or --batch, not both");
  }
  const bool require_optimal = arguments.has("optimal");
  const auto group_by = arguments.text("group-by");
  BatchText summary(group_by);
  IgnoredKeys ignored;
  Exit status = Exit::ok;
  const TextSource source = open_text(arguments.texts("batch").front(), "JSON records", console);
  // Wrong options are refused once, and not for each record.
  check_options(options);
  Records records(source, {puzzle_text(arguments), options.map, group_by, true});
  while (const std::optional<Record> record = records.next()) {
    const Replay result = replay(*record, records.map(), options);
    json ? write_record_json(console.out(), *record, result, group_by)
         : summary.add(console.out(), *record, result);
    ignored.add(*record);
    const Exit own = exit_for(result, require_optimal);
    if (own != Exit::ok && status != Exit::failed) {
      status = own == Exit::limit ? Exit::limit : Exit::failed;
    }
  }
  const std::string note = ignored.note();
  if (!json) {
    summary.finish(console.out(), note);
  } else if (!note.empty()) {
    console.note(note);
  }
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
    console.error(minimum_unknown);
  }
  return status;
}

}  // namespace

Command replay_command() {
  return {
      .name = "replay",
      .summary = "Check a list of moves",
      .usage = "[FILE | --batch FILE] (--from POS | --disks N) [flags]",
      .description =
          "Plays the moves in FILE, or on stdin, and gives one verdict: optimal or solved (exit "
          "0); unfinished, wrong-peg or illegal (exit 1); or malformed (exit 2). A batch exits 0 "
          "if every record reaches its goal, and otherwise 1.",
      .flags = {from_flag,
                disks_flag,
                pegs_flag,
                to_flag,
                rules_flag,
                {"notation", "auto|challenge|sentence|pairs|json|table|positions",
                 "How the moves are written; auto recognises it"},
                pattern_flag,
                pick_flag,
                peg_names_flag,
                first_peg_flag,
                first_disk_flag,
                map_keys_flag,
                {"batch", "FILE",
                 "Replay each \"answer\" in a file of JSON Lines; other flags give the defaults"},
                {"group-by", "KEY",
                 "Count a batch's verdicts for each value of a key, such as model"},
                {"optimal", "", "Fail unless the route is a shortest one"},
                deep_flag,
                threads_flag,
                memory_flag,
                progress_flag,
                format_flag("text|json")},
      .operands = {.name = "FILE", .most = 1},
      .examples = {"hanoi replay answer.txt --disks 3",
                   "hanoi replay --batch answers.jsonl --notation json --pick last",
                   "hanoi replay route.txt --pegs 4 --disks 6 --rules star --from B --to C",
                   "hanoi solve --from 52/31/4 | hanoi replay --from 52/31/4 --optimal"},
      .run = run_replay};
}

}  // namespace hanoi::cli
