#include "hanoi/figures/player.hpp"

#include <fmt/format.h>

#include "hanoi/core/errors.hpp"
#include "hanoi/core/position_text.hpp"
#include "hanoi/figures/markup.hpp"
#include "hanoi/figures/series.hpp"
#include "hanoi/play/board.hpp"
#include "hanoi/play/solve.hpp"

namespace hanoi::embedded {
std::string_view player_html();
}

namespace hanoi::figures {
namespace {

/// A longer list stays folded in print, unless the reader has opened it.
constexpr std::size_t most_moves_printed = 1000;

void require_within(const Count& count, std::uint64_t limit, std::string_view what) {
  if (count > limit) {
    throw LimitError(
        fmt::format("the player shows at most {} {}, not {}; hanoi solve prints larger puzzles",
                    with_commas(limit), what, with_commas(count)));
  }
}

/// What is known of the route's length, and the evidence for that.
std::string claim_about(const Puzzle& puzzle, const Solution& solution, Oracle& oracle) {
  const std::string moves = counted(solution.length(), "move");
  if (solution.length() == 0) {
    return "The start is the goal, so there is nothing to move.";
  }
  // A tower's route comes from the formula's plan, of which the page's tables may know more.
  if (const Puzzle moving = puzzle.without_settled_disks(); moving.usual_towers()) {
    const Task task(moving.pegs());
    Series fewest = series_of(oracle, Quantity::moves, task);
    Series routes = series_of(oracle, Quantity::routes, task);
    if (const Term& term = routes.terms[moving.disks()];
        term.value > 0 && fewest.terms[moving.disks()].value == solution.length()) {
      return (term.value == 1 ? fmt::format("The only shortest route takes {}. ", moves)
                              : fmt::format("This is one of {} shortest routes, which take {}. ",
                                            breakable(with_commas(term.value)), moves)) +
             evidence_tags(name_of(term.evidence), term.stored);
    }
  }
  return (solution.evidence() == Evidence::upper_bound
              ? fmt::format("Frame–Stewart’s route takes {}. It is not proved shortest. ", moves)
              : fmt::format("A shortest route takes {}. ", moves)) +
         evidence_tags(name_of(solution.evidence()));
}

std::string title_of(const Puzzle& puzzle) {
  const Puzzle dudeney = Puzzle::classic(4, 8);
  return puzzle.start() == dudeney.start() && puzzle.goal() == dudeney.goal()
             ? "Dudeney’s 8 cheeses on four stools"
             : fmt::format("{} on {} pegs", counted(puzzle.disks(), "disk"), puzzle.pegs());
}

/// Each peg's disks from the bottom, as elements of the given class.
std::string disks_markup(const Position& position, std::string_view kind,
                         const std::vector<int>& labels) {
  std::vector<int> heights(position.pegs());
  std::string markup;
  for (int disk = position.disks(); disk >= 1; --disk) {
    const int peg = position.peg_of(disk);
    markup += fmt::format(R"(<div class="{0}" data-disk="{1}" )"
                          "style=\"--disk:{1};--peg:{2};--level:{3}\"><span>{4}</span></div>\n",
                          kind, disk, peg, heights[peg]++, labels[disk - 1]);
  }
  return markup;
}

std::string position_markup(const Position& position, const std::vector<int>& labels) {
  const std::optional<int> peg = position.tower_peg();
  return peg ? fmt::format("a tower on {}", peg_name(*peg))
             : fmt::format("<code>{}</code>", write_position(position, labels));
}

}  // namespace

std::string player_markup(const Puzzle& puzzle, const std::vector<int>& labels, Oracle& oracle) {
  require_within(puzzle.disks(), 100, "disks");
  require_within(puzzle.pegs(), 26, "pegs");
  const Solution solution(puzzle, oracle, {.effort = Effort::deep});
  require_within(solution.length(), 100'000, "moves");
  std::vector<Move> route;
  solution.for_each_batch(
      [&](std::span<const Move> batch) { route.insert(route.end(), batch.begin(), batch.end()); });
  if (!play_route(puzzle, route).solves) {
    throw InternalError("the player's route does not lead to the goal");
  }

  std::string pegs;
  for (int peg = 0; peg < puzzle.pegs(); ++peg) {
    pegs += fmt::format("<div class=\"peg\" style=\"--peg:{}\"><span>{}</span></div>\n", peg,
                        peg_name(peg));
  }
  std::string triples;
  std::string items;
  for (const auto& [disk, from, to] : route) {
    triples += fmt::format("{}[{},{},{}]", triples.empty() ? "" : ",", disk, from, to);
    items +=
        fmt::format("<li>Disk {}, {} to {}</li>\n", labels[disk - 1], peg_name(from), peg_name(to));
  }
  return filled(embedded::player_html(),
                {{"puzzle", title_of(puzzle)},
                 {"start", position_markup(puzzle.start(), labels)},
                 {"goal", position_markup(puzzle.goal(), labels)},
                 {"claim", claim_about(puzzle, solution, oracle)},
                 {"pegs", std::to_string(puzzle.pegs())},
                 {"disks", std::to_string(puzzle.disks())},
                 {"board", pegs + disks_markup(puzzle.goal(), "goal", labels) +
                               disks_markup(puzzle.start(), "disk", labels)},
                 {"length", std::to_string(route.size())},
                 {"moves", counted(route.size(), "move")},
                 {"print", route.size() > most_moves_printed ? "too-long-to-print" : ""},
                 {"triples", triples},
                 {"items", items}});
}

}  // namespace hanoi::figures
