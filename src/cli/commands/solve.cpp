#include "hanoi/play/solve.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <iostream>
#include <iterator>
#include <utility>

#include "cli/batch_input.hpp"
#include "cli/frame/shared_flags.hpp"
#include "cli/plan_output.hpp"
#include "hanoi/io/files/files.hpp"
#include "hanoi/io/move_lists/move_writer.hpp"
#include "hanoi/io/text/json_writer.hpp"
#include "hanoi/oracle/steps.hpp"

namespace hanoi::cli {
namespace {

/// On a terminal the position ends with its last peg's line, so that nobody needs Ctrl-D.
std::string ask_for_position(int pegs, Console& console) {
  console.note(fmt::format(
      "waiting for {} lines, the disks on pegs A to {} from bottom to top, such as 321; leave the "
      "line of an empty peg empty",
      pegs, peg_name(pegs - 1)));
  std::string text;
  std::string line;
  for (int peg = 0; peg < pegs && std::getline(std::cin, line); ++peg) {
    text += line + '\n';
    if (line.find_first_of("/[") != std::string::npos) {
      return line;
    }
  }
  return text;
}

LabelledPuzzle puzzle_to_solve(const Arguments& arguments, Console& console) {
  PuzzleText text = puzzle_text(arguments);
  if (text.from || text.disks) {
    return read_puzzle(text, console);
  }
  text.from = isatty(STDIN_FILENO) != 0 ? ask_for_position(text.pegs.value_or(3), console)
                                        : read_file("-", max_position_bytes);
  if (text.from->empty()) {
    throw InputError("standard input is empty; give a line for each peg, or --from, or --disks");
  }
  LabelledPuzzle labelled = read_puzzle(text, console);
  if (labelled.labels.empty()) {
    console.warn("standard input holds no disks, so there is nothing to move");
  }
  return labelled;
}

/// A stored result answers if there is one, and otherwise a search goes as far as memory allows.
Count fewest_moves(const Puzzle& puzzle, Effort effort, Oracle& oracle) {
  Answer answer = oracle.minimum(puzzle, effort);
  if (!answer.exact()) {
    answer = oracle.minimum(puzzle, Effort::deep);
  }
  if (!answer.exact()) {
    throw limit_error(answer.shortfall, answer.note);
  }
  return *answer.value;
}

/// Prints a line of JSON. All that can fail for the record comes first, so that no line breaks off.
void solve_record(const Record& record, const Arguments& arguments, Oracle& oracle,
                  Console& console) {
  // This keeps a line to a size that `replay` reads back.
  constexpr std::uint64_t longest_route = 1 << 22;
  if (!record.puzzle) {
    throw InputError(record.fault);
  }
  record.require_clear_goal();
  const Puzzle& puzzle = record.puzzle->puzzle;
  const Demand demand = demand_for(arguments);
  std::optional<Solution> route;
  if (!arguments.has("count") && route.emplace(puzzle, oracle, demand).length() > longest_route) {
    throw LimitError("its route has more than " + counted(longest_route, "move"),
                     "give --count for the length alone");
  }
  const Answer length =
      route ? Answer{route->length(), route->evidence()} : oracle.minimum(puzzle, demand.effort);
  if (!length.value) {
    throw limit_error(length.shortfall, length.note);
  }
  std::string next;
  if (arguments.has("next")) {
    if (puzzle.pegs() > max_restricted_pegs) {
      throw LimitError("--next names pegs by their letters, so it takes at most 26");
    }
    for (const Move& move : first_moves(oracle, puzzle, demand.effort)) {
      next += (next.empty() ? "\"" : ",\"") + peg_name(move.from) + peg_name(move.to) + '"';
    }
    next = R"(,"next":[)" + next + ']';
  }

  std::string line = fmt::format(R"({{"id":{},"moves":"{}","evidence":"{}")", record.id,
                                 length.value->to_string(), name_of(length.evidence));
  if (route) {
    line += R"(,"route":[)";
    std::string_view comma;
    route->for_each_batch([&](std::span<const Move> moves) {
      for (const auto [disk, from, to] : moves) {
        fmt::format_to(std::back_inserter(line), "{}[{},{},{}]", std::exchange(comma, ","),
                       record.puzzle->labels[disk - 1], from, to);
      }
      console.print(std::exchange(line, ""));
    });
    line += ']';
  }
  console.print(line + next + "}\n");
}

Exit solve_batch(const Arguments& arguments, Console& console) {
  Oracle oracle = oracle_for(arguments, console);
  Records records(open_text(*arguments.text("batch"), "JSON records", console),
                  {puzzle_text(arguments), arguments.texts("map")});
  Exit status = Exit::ok;
  const std::string ignored = for_each_record(records, [&](const Record& record) {
    try {
      solve_record(record, arguments, oracle, console);
    } catch (const ExplainedError& error) {
      const std::string reason = fmt::format("line {}: {}", record.line, message_of(error));
      console.print(R"({"id":)" + record.id + R"(,"error":)" + text::json_string(reason) + "}\n");
      status = Exit::failed;
    }
  });
  if (!ignored.empty()) {
    console.note(ignored);
  }
  return status;
}

Exit run_solve(const Arguments& arguments, Console& console) {
  arguments.allow_one_of({"plan", "count", "after"});
  arguments.allow_one_of({"plan", "notation", "batch"});
  arguments.allow_one_of({"plan", "deep"});
  arguments.allow_one_of({"after", "batch"});
  arguments.require_with("next", "batch");
  arguments.require_with("map", "batch");
  if (arguments.has("batch")) {
    return solve_batch(arguments, console);
  }
  const Notation notation = notation_named(arguments.choice("notation")).value_or(Notation{});
  const std::optional<Count> after = arguments.count("after");
  const SearchOptions options = search_options(arguments);
  const LabelledPuzzle labelled = puzzle_to_solve(arguments, console);
  const Puzzle& puzzle = labelled.puzzle;
  if (arguments.has("plan")) {
    console.print(plan_text(puzzle));
    return Exit::ok;
  }
  // The usual three pegs take no search, so a signal may end the program at once.
  Oracle oracle(options,
                puzzle.pegs() == 3 && puzzle.rules().usual() ? Monitor{} : console.monitor());
  const Demand demand = demand_for(arguments);
  const Puzzle rest = puzzle.without_settled_disks();
  // A tower's plan has its length at once, whether or not it is known to be shortest.
  if (arguments.has("count") && !(rest.usual_towers() && demand.stored)) {
    console.print(fewest_moves(puzzle, demand.effort, oracle).to_string() + '\n');
    return Exit::ok;
  }
  const Solution solution(puzzle, oracle, {.effort = Effort::deep, .stored = demand.stored});
  if (solution.evidence() == Evidence::upper_bound) {
    console.note(
        "this is Frame-Stewart's route, which is not proved shortest on five pegs or more; " +
        search_that_would_tell(rest));
  }
  if (arguments.has("count")) {
    console.print(solution.length().to_string() + '\n');
  } else if (after) {
    console.print(write_position(solution.position_after(*after), labelled.labels) + '\n');
  } else {
    move_lists::write_list(
        solution.start(), [&](const auto& take) { solution.for_each_batch(take); }, labelled.labels,
        notation, [&](std::string_view text) { console.print(text); });
  }
  return Exit::ok;
}

}  // namespace

Command solve_command() {
  const Flags own = {
      rules_flag,
      {"count", "", "Print only the number of moves"},
      {"after", "M", "Print only the position after M moves"},
      {"plan", "", "Print only the plan for moving a tower, and why nothing is shorter"},
      {"notation", "challenge|sentence|pairs|json|table|positions",
       "How to write the moves (default: the first, as in '1 to C')"},
      {"batch", "FILE",
       "Answer each record in a file of JSON Lines; other flags give the defaults"},
      {"next", "", "In a batch, also list every first move of a shortest route"},
      {"map", "KEY=FIELD", "In a batch, read your key as one of ours, or as 'ignore'", true},
      deep_flag};
  return {
      .name = "solve",
      .summary = "Print a shortest route between any two positions",
      .usage = "[--from POS | --disks N | --batch FILE] [flags]",
      .description =
          "Prints the moves of a shortest route. Without --from or --disks it reads the start from "
          "stdin: a line for each peg, with its disks from bottom to top.",
      .flags = position_flags + own + resource_flags,
      .examples = {"hanoi solve --disks 3", "hanoi solve --from 52/31/4 --to B --notation sentence",
                   "hanoi solve --disks 64 --count", "hanoi solve --pegs 4 --disks 21 --plan",
                   "hanoi solve --disks 3 --rules cycle --to B", "hanoi random | hanoi solve",
                   "hanoi solve --batch puzzles.jsonl --count --next"},
      .run = run_solve};
}

}  // namespace hanoi::cli
