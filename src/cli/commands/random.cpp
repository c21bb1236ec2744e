#include <fmt/format.h>

#include "cli/frame/shared_flags.hpp"
#include "hanoi/io/text/json_writer.hpp"
#include "hanoi/io/text/strings.hpp"
#include "hanoi/play/random_puzzles.hpp"

namespace hanoi::cli {
namespace {

/// Fills in the size, the rules and the goal. Gives the labels of a goal that is a whole position.
std::vector<int> read_ends(PuzzleText text, RandomRequest& request, Console& console) {
  request.disks = text.disks;
  const bool any_goal = text.to && text::folded(*text.to) == "random";
  const bool whole_goal = text.to && is_whole_position(*text.to);
  text.to = any_goal ? std::nullopt : text.to;
  text.from = whole_goal ? text.to : "1";
  text.disks.reset();
  const auto [puzzle, labels, warnings] = read_puzzle(text, console);
  request.pegs = puzzle.pegs();
  request.rules = puzzle.rules();
  if (!whole_goal) {
    request.goal_peg = any_goal ? std::nullopt : puzzle.goal().tower_peg();
    return {};
  }
  if (request.disks.value_or(puzzle.disks()) != puzzle.disks()) {
    throw InputError(fmt::format("--disks is {}, but --to has {}", *request.disks,
                                 counted(puzzle.disks(), "disk")));
  }
  request.disks = puzzle.disks();
  request.goal = puzzle.goal();
  return labels;
}

void write_json(std::ostream& out, const std::vector<Puzzle>& puzzles, std::span<const int> labels,
                Effort effort, Oracle& oracle) {
  // A puzzle that is out of reach must not leave half a list behind.
  std::vector<Answer> answers;
  for (const Puzzle& puzzle : puzzles) {
    const Answer& answer = answers.emplace_back(oracle.minimum(puzzle, effort));
    if (!answer.value) {
      throw limit_error(answer.shortfall, answer.note);
    }
  }
  for (std::size_t index = 0; index < puzzles.size(); ++index) {
    const Puzzle& puzzle = puzzles[index];
    text::JsonWriter json(out);
    json.open_object(text::JsonLayout::compact).member("id", index + 1);
    json.member("pegs", puzzle.pegs()).member("disks", puzzle.disks());
    json.member("from", write_position(puzzle.start(), labels));
    json.member("to", write_position(puzzle.goal(), labels));
    json.member_if_set("rules", puzzle.rules().usual() ? "" : puzzle.rules().name());
    json.member("moves", answers[index].value->to_string());
    json.member("evidence", name_of(answers[index].evidence)).close();
    out << '\n';
  }
}

Exit run_random(const Arguments& arguments, Console& console) {
  const bool json = arguments.choice("format") == "json";
  RandomRequest request{
      .seed = arguments.unsigned_integer("seed").value_or(fresh_seed()),
      .count = arguments.limited_integer("count", 1, max_random_puzzles).value_or(1),
      .effort = demand_for(arguments).effort};
  if (const auto range = arguments.text("moves")) {
    request.moves = read_range("moves", *range);
  }
  const std::vector<int> labels = read_ends(puzzle_text(arguments), request, console);
  Oracle oracle = oracle_for(arguments, console);
  const std::vector<Puzzle> puzzles = random_puzzles(request, oracle);
  if (json) {
    write_json(console.out(), puzzles, labels, request.effort, oracle);
    return Exit::ok;
  }
  for (const Puzzle& puzzle : puzzles) {
    const std::string start = write_position(puzzle.start(), labels);
    if (!request.goal && !request.goal_peg) {
      console.print(start + " to " + write_position(puzzle.goal()) + '\n');
    } else if (puzzle.pegs() > 3 || arguments.has("count")) {
      // With a line for each peg, an empty last peg would be lost.
      console.print(start + '\n');
    } else {
      console.print(write_position_lines(puzzle.start(), labels));
    }
  }
  return Exit::ok;
}

}  // namespace

Command random_command() {
  const Flags own = {
      {"disks", "N", "Number of disks (default: 3 to 9, at random)"},
      {"pegs", "P", "Number of pegs (default: 3)"},
      {"to", "POS|PEG|random",
       "The goal: a position, the peg for a tower (default: the last), or another for "
       "each puzzle"},
      rules_flag,
      {"count", "N", "Print N different puzzles, one a line"},
      {"moves", "RANGE", "Keep the shortest routes within these lengths, such as 20..30"},
      {"seed", "S", "The same seed gives the same puzzles on every platform"},
      deep_flag,
      format_flag("text|json")};
  return {
      .name = "random",
      .summary = "Print random positions, or puzzles of a chosen length",
      .usage = "[flags]",
      .description =
          "Prints a uniformly random position in a form that solve reads. With --format json it "
          "prints whole puzzles, each with the length of its shortest route.",
      .flags = own + resource_flags,
      .examples = {"hanoi random", "hanoi random --disks 12 --seed 7 | hanoi solve --count",
                   "hanoi random --pegs 4 --disks 12 --count 100 --moves 20..30 --format json"},
      .run = run_random};
}

}  // namespace hanoi::cli
