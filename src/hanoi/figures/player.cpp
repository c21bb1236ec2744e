#include "hanoi/figures/player.hpp"

#include <fmt/format.h>

#include <array>
#include <numeric>
#include <sstream>

#include "hanoi/core/errors.hpp"
#include "hanoi/core/position_text.hpp"
#include "hanoi/figures/markup.hpp"
#include "hanoi/play/board.hpp"
#include "hanoi/play/solve.hpp"
#include "hanoi/text/json_writer.hpp"

namespace hanoi::embedded {
std::string_view player_html();
}

namespace hanoi::figures {
namespace {

void require_within(const Count& count, std::uint64_t limit, std::string_view what) {
  if (count > limit) {
    throw LimitError(
        fmt::format("the player shows at most {} {}, not {}; hanoi solve prints larger puzzles",
                    with_commas(limit), what, with_commas(count)));
  }
}

std::vector<int> labels_for(const ReportRequest& request) {
  std::vector<int> labels = request.labels;
  if (labels.empty()) {
    labels.resize(request.puzzle.disks());
    std::iota(labels.begin(), labels.end(), 1);
  }
  if (std::ssize(labels) != request.puzzle.disks()) {
    throw InputError("the player needs one label for each disk, or none at all");
  }
  return labels;
}

/// A tower's route comes from the formula's plan. A quick search can confirm that it is shortest.
void confirm_by_search(PlayerRoute& route, Quantities& quantities) {
  const auto get = [&](Quantity quantity) {
    return quantities.get(quantity, route.puzzle.pegs(), route.puzzle.disks(),
                          {.reach = Reach::quick});
  };
  if (const Answer fewest = get(Quantity::moves); *fewest.value == route.moves.size()) {
    route.evidence = fewest.evidence;
    route.routes = get(Quantity::routes).value;
  }
}

std::string claim_about(const PlayerRoute& route) {
  const std::string moves = counted(route.moves.size(), "move");
  if (route.moves.empty()) {
    return "The start is the goal, so there is nothing to move.";
  }
  if (route.evidence == Evidence::upper_bound) {
    return fmt::format("Frame–Stewart’s route takes {}. It is not proved shortest.", moves);
  }
  if (!route.routes) {
    return fmt::format("A shortest route takes {}.", moves);
  }
  return *route.routes == 1 ? fmt::format("The only shortest route takes {}.", moves)
                            : fmt::format("This is one of {} shortest routes, which take {}.",
                                          breakable(with_commas(*route.routes)), moves);
}

std::string board_markup(const PlayerRoute& route) {
  const Board board(route.puzzle.start());
  std::string markup;
  for (int peg = 0; peg < board.pegs(); ++peg) {
    markup += fmt::format("<div class=\"peg\" style=\"--peg:{}\"><span>{}</span></div>\n", peg,
                          peg_name(peg));
    int level = 0;
    for (const int disk : board.stack(peg)) {
      markup += fmt::format(R"(<div class="disk" data-disk="{0}" )"
                            "style=\"--disk:{0};--peg:{1};--level:{2}\">{3}</div>\n",
                            disk, peg, level++, route.labels[disk - 1]);
    }
  }
  return markup;
}

std::string position_markup(const Position& position, const PlayerRoute& route) {
  const std::string text = fmt::format("<code>{}</code>", write_position(position, route.labels));
  const std::optional<int> peg = position.tower_peg();
  return peg ? fmt::format("a tower on {}", peg_name(*peg)) : text;
}

}  // namespace

PlayerRoute find_player_route(const ReportRequest& request, Quantities& quantities) {
  const Puzzle& puzzle = request.puzzle;
  require_within(puzzle.disks(), max_player_disks, "disks");
  require_within(puzzle.pegs(), max_player_pegs, "pegs");
  PlayerRoute route{.puzzle = puzzle, .labels = labels_for(request)};
  const Solution solution(
      puzzle,
      {.threads = request.allowance.threads, .memory_budget = request.allowance.memory_budget},
      quantities.monitor());
  require_within(solution.length(), max_player_moves, "moves");
  solution.for_each_batch([&](std::span<const Move> batch) {
    route.moves.insert(route.moves.end(), batch.begin(), batch.end());
  });
  if (!play_route(puzzle, route.moves).solves) {
    throw InternalError("the player's route does not lead to the goal");
  }
  route.evidence = solution.evidence();
  if (puzzle.between_towers()) {
    confirm_by_search(route, quantities);
  }
  return route;
}

std::string player_markup(const PlayerRoute& route) {
  std::ostringstream triples;
  text::JsonWriter json(triples);
  json.open_array(text::JsonLayout::compact);
  std::string items;
  for (const Move& move : route.moves) {
    json.array(std::array{move.disk, move.from, move.to});
    items += fmt::format("<li>Disk {}, {} to {}</li>\n", route.labels[move.disk - 1],
                         peg_name(move.from), peg_name(move.to));
  }
  json.close();
  const Puzzle& puzzle = route.puzzle;
  return filled(embedded::player_html(),
                {{"puzzle", puzzle.start() == Position::tower(4, 8, 0)
                                ? "Dudeney’s 8 cheeses on four stools"
                                : fmt::format("{} on {} pegs", counted(puzzle.disks(), "disk"),
                                              puzzle.pegs())},
                 {"start", position_markup(puzzle.start(), route)},
                 {"goal", position_markup(puzzle.goal(), route)},
                 {"claim", claim_about(route)},
                 {"evidence", evidence_tag(name_of(route.evidence))},
                 {"pegs", std::to_string(puzzle.pegs())},
                 {"disks", std::to_string(puzzle.disks())},
                 {"board", board_markup(route)},
                 {"length", std::to_string(route.moves.size())},
                 {"moves", counted(route.moves.size(), "move")},
                 {"triples", triples.str()},
                 {"items", items}});
}

}  // namespace hanoi::figures
