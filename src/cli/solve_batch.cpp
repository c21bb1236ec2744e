#include "cli/solve_batch.hpp"

#include <fmt/format.h>

#include <iterator>
#include <utility>

#include "cli/batch_input.hpp"
#include "cli/oracle_flags.hpp"
#include "hanoi/io/text/json_writer.hpp"
#include "hanoi/oracle/steps.hpp"
#include "hanoi/play/solve.hpp"

namespace hanoi::cli {
namespace {

/// This keeps a line to a size that `replay` reads back.
constexpr std::uint64_t longest_route = 1 << 22;

struct Questions {
  bool route;
  bool next;
  Demand demand;
};

/// All that can fail for a record, so that no line breaks off.
struct Solved {
  Answer length;
  std::optional<Solution> route;
  std::vector<Move> next;
};

Solved solve(const Record& record, const Questions& questions, Oracle& oracle) {
  if (!record.puzzle) {
    throw InputError(record.fault);
  }
  record.require_clear_goal();
  const Puzzle& puzzle = record.puzzle->puzzle;
  Solved solved;
  if (questions.route) {
    const Solution& route = solved.route.emplace(puzzle, oracle, questions.demand);
    if (route.length() > longest_route) {
      throw LimitError("its route has more than " + counted(longest_route, "move"),
                       "give " + setting("count") + " for the length alone");
    }
    solved.length = {route.length(), route.evidence()};
  } else {
    solved.length = oracle.minimum(puzzle, questions.demand.effort);
  }
  if (!solved.length.value) {
    throw limit_error(solved.length.shortfall, solved.length.note);
  }
  if (questions.next) {
    if (puzzle.pegs() > max_restricted_pegs) {
      throw LimitError(setting("next") + " names pegs by their letters, so it takes at most 26");
    }
    solved.next = first_moves(oracle, puzzle, questions.demand.effort);
  }
  return solved;
}

void print(const Record& record, const Solved& solved, bool with_next, Console& console) {
  std::string text = fmt::format(R"({{"id":{},"moves":"{}","evidence":"{}")", record.id,
                                 solved.length.value->to_string(), name_of(solved.length.evidence));
  if (solved.route) {
    text += R"(,"route":[)";
    std::string_view comma;
    solved.route->for_each_batch([&](std::span<const Move> moves) {
      for (const auto [disk, from, to] : moves) {
        fmt::format_to(std::back_inserter(text), "{}[{},{},{}]", std::exchange(comma, ","),
                       record.puzzle->labels[disk - 1], from, to);
      }
      console.print(std::exchange(text, ""));
    });
    text += ']';
  }
  if (with_next) {
    text += R"(,"next":[)";
    for (const Move& move : solved.next) {
      text += (text.ends_with('[') ? "\"" : ",\"") + peg_name(move.from) + peg_name(move.to) + '"';
    }
    text += ']';
  }
  console.print(text + "}\n");
}

}  // namespace

Exit solve_batch(const Arguments& arguments, Console& console) {
  const Questions questions{!arguments.has("count"), arguments.has("next"), demand_for(arguments)};
  Oracle oracle = oracle_for(arguments, console);
  Records records(open_text(*arguments.text("batch"), "JSON records", console),
                  {puzzle_text(arguments), arguments.texts("map")});
  IgnoredKeys ignored;
  Exit status = Exit::ok;
  while (const std::optional<Record> record = records.next()) {
    ignored.add(*record);
    Solved solved;
    try {
      solved = solve(*record, questions, oracle);
    } catch (const ExplainedError& error) {
      const std::string reason = fmt::format("line {}: {}", record->line, message_of(error));
      console.print(R"({"id":)" + record->id + R"(,"error":)" + text::json_string(reason) + "}\n");
      status = Exit::failed;
      continue;
    }
    print(*record, solved, questions.next, console);
  }
  if (const std::string note = ignored.note(); !note.empty()) {
    console.note(note);
  }
  return status;
}

}  // namespace hanoi::cli
