#include "cli/solve_batch.hpp"

#include <fmt/format.h>

#include <iterator>

#include "cli/batch_input.hpp"
#include "cli/oracle_flags.hpp"
#include "hanoi/io/text/json_writer.hpp"
#include "hanoi/oracle/steps.hpp"
#include "hanoi/play/solve.hpp"

namespace hanoi::cli {
namespace {

/// A line is made whole before it is written, and this keeps it to a size that `replay` reads back.
constexpr std::uint64_t longest_route = 1 << 22;

struct Questions {
  bool route;
  bool next;
  Demand demand;
};

std::string length_members(const Count& moves, const Evidence& evidence) {
  return fmt::format(R"("moves":"{}","evidence":"{}")", moves.to_string(), name_of(evidence));
}

std::string with_route(const LabelledPuzzle& labelled, const Demand& demand, Oracle& oracle) {
  const Solution solution(labelled.puzzle, oracle, demand);
  if (solution.length() > longest_route) {
    throw LimitError("its route has more than " + counted(longest_route, "move"),
                     "give " + setting("count") + " for the length alone");
  }
  std::string members = length_members(solution.length(), solution.evidence()) + R"(,"route":[)";
  solution.for_each_batch([&](std::span<const Move> moves) {
    for (const auto [disk, from, to] : moves) {
      fmt::format_to(std::back_inserter(members), "{}[{},{},{}]", members.ends_with('[') ? "" : ",",
                     labelled.labels[disk - 1], from, to);
    }
  });
  return members + ']';
}

/// What follows the record's `id`.
std::string members_for(const Record& record, const Questions& questions, Oracle& oracle) {
  if (!record.puzzle) {
    throw InputError(record.fault);
  }
  record.require_clear_goal();
  const Puzzle& puzzle = record.puzzle->puzzle;
  const Effort effort = questions.demand.effort;
  std::string members;
  if (questions.route) {
    members = with_route(*record.puzzle, questions.demand, oracle);
  } else {
    const Answer answer = oracle.minimum(puzzle, effort);
    if (!answer.value) {
      throw limit_error(answer.shortfall, answer.note, effort);
    }
    members = length_members(*answer.value, answer.evidence);
  }
  if (questions.next) {
    members += R"(,"next":[)";
    for (const Move& move : first_moves(oracle, puzzle, effort)) {
      members +=
          (members.ends_with('[') ? "\"" : ",\"") + peg_name(move.from) + peg_name(move.to) + '"';
    }
    members += ']';
  }
  return members;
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
    std::string members;
    try {
      members = members_for(*record, questions, oracle);
    } catch (const ExplainedError& error) {
      members = R"("error":)" +
                text::json_string(fmt::format("line {}: {}", record->line, message_of(error)));
      status = Exit::failed;
    }
    console.print(R"({"id":)" + record->id + ',' + members + "}\n");
  }
  if (const std::string note = ignored.note(); !note.empty()) {
    console.note(note);
  }
  return status;
}

}  // namespace hanoi::cli
