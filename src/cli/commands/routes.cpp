#include "hanoi/routes/routes.hpp"

#include <fmt/format.h>

#include <ostream>

#include "cli/frame/command.hpp"
#include "cli/search_flags.hpp"
#include "cli/search_output.hpp"
#include "hanoi/play/random_puzzles.hpp"

namespace hanoi::cli {
namespace {

/// Prints each route as a line, of moves or of JSON.
auto route_printer(const LabelledPuzzle& labelled, bool as_json, Console& console) {
  const Puzzle& puzzle = labelled.puzzle;
  const int pegs = puzzle.pegs();
  // For each disk and pair of pegs, a separator and the move.
  std::vector<std::string> words;
  for (const int label : labelled.labels) {
    for (int from = 0; from < pegs; ++from) {
      for (int to = 0; to < pegs; ++to) {
        words.push_back(as_json ? fmt::format(",[{},{},{}]", label, from, to)
                                : ' ' + peg_name(from) + peg_name(to));
      }
    }
  }
  // Positions and rules are written in letters, digits and signs that need no escaping.
  const std::string puzzle_keys = fmt::format(
      R"("pegs":{},"from":"{}","to":"{}"{})", pegs, write_position(puzzle.start(), labelled.labels),
      write_position(puzzle.goal(), labelled.labels),
      puzzle.rules().usual() ? "" : R"(,"rules":")" + puzzle.rules().name() + '"');

  return
      [=, &console, line = std::string()](const Count& index, std::span<const Move> route) mutable {
        // A route of millions of moves goes out in parts.
        constexpr std::size_t part_size = 1 << 16;
        line.clear();
        if (as_json) {
          line += fmt::format(R"({{"id":"{}",{},"answer":[)", (index + 1).to_string(), puzzle_keys);
        }
        for (std::size_t i = 0; i < route.size(); ++i) {
          const auto [disk, from, to] = route[i];
          line.append(words[((disk - 1) * pegs + from) * pegs + to], i == 0 ? 1 : 0);
          if (line.size() >= part_size) {
            console.print(line);
            line.clear();
          }
        }
        line += as_json ? "]}\n" : "\n";
        console.print(line);
      };
}

/// A position is written in digits, commas and slashes, so it needs no escaping.
void print_route_graph(const LabelledPuzzle& labelled, const std::vector<GraphMove>& moves,
                       std::ostream& out) {
  const auto name = [&](const Position& position) {
    return '"' + write_position(position, labelled.labels) + '"';
  };
  out << "digraph routes {\n  node [shape=box];\n";
  out << fmt::format("  {} [style=bold];\n", name(labelled.puzzle.start()));
  if (!moves.empty()) {
    out << fmt::format("  {} [style=bold];\n", name(labelled.puzzle.goal()));
  }
  for (const auto& [before, move, after] : moves) {
    out << fmt::format("  {} -> {} [label=\"{}{}\"];\n", name(before), name(after),
                       peg_name(move.from), peg_name(move.to));
  }
  out << "}\n";
}

Exit run_routes(const Arguments& arguments, Console& console) {
  arguments.allow_one_of({"list", "sample", "graph"});
  arguments.require_with("limit", "list");
  arguments.require_with("seed", "sample");
  const SearchOptions options = read_search_flags(arguments);
  const bool as_json = arguments.choice("format") == "json";
  if (arguments.has("graph") && as_json) {
    throw InputError("--graph writes Graphviz DOT; leave out --format json");
  }
  const auto limit = arguments.unsigned_integer("limit");
  const auto draws = arguments.unsigned_integer("sample");
  auto seed = arguments.unsigned_integer("seed");
  const LabelledPuzzle labelled = read_puzzle(puzzle_text(arguments), console);

  ShortestRoutes routes(labelled.puzzle, options, console.monitor());
  if (arguments.has("list")) {
    routes.list(limit, route_printer(labelled, as_json, console));
  } else if (draws) {
    if (!seed) {
      seed = fresh_seed();
      console.note(fmt::format("to draw these routes again, give --seed {}", *seed));
    }
    routes.sample(*draws, *seed, route_printer(labelled, as_json, console));
  } else if (arguments.has("graph")) {
    const std::vector<GraphMove> moves = routes.graph();
    print_route_graph(labelled, moves, console.out());
  } else {
    const Count positions = routes.positions();
    const text::FieldList fields = {{"moves", Count(routes.moves())},
                                    {"routes", routes.count()},
                                    {"positions_on_routes", positions, "positions",
                                     with_commas(positions) + " on those routes"},
                                    {"evidence", routes.evidence()}};
    write_fields(console.out(), puzzle_fields(labelled) + fields, as_json);
  }
  return Exit::ok;
}

}  // namespace

Command routes_command() {
  const Flags own = {
      rules_flag,
      {"list", "", "Print the routes in alphabetical order, one a line"},
      {"limit", "N", "With --list, print only the first N"},
      {"sample", "N", "Print N routes drawn uniformly, with replacement"},
      {"seed", "S", "Picks the sample (default: a new seed, which is noted on stderr)"},
      {"graph", "", "Print the positions and moves of all routes, in Graphviz DOT"}};
  return {.name = "routes",
          .summary = "List, sample or draw the shortest routes",
          .usage = "(--disks N | --from POS) [--list | --sample N | --graph] [flags]",
          .description =
              "Counts the shortest routes and the positions on them, or prints the routes "
              "themselves. A route is one line of moves such as 'AB AC BC'. With --format json it "
              "is a record for 'replay --batch'.",
          .flags = position_flags + own + steering_flags(),
          .examples = {"hanoi routes --pegs 4 --disks 4 --list",
                       "hanoi routes --pegs 4 --disks 21 --sample 3 --seed 1",
                       "hanoi routes --pegs 4 --disks 4 --graph | dot -Tsvg > routes.svg"},
          .run = run_routes};
}

}  // namespace hanoi::cli
