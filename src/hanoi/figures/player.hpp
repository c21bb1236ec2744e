// The part of the page that steps through a route. Its markup shows the start and lists the moves,
// and assets/player.js adds only the stepping.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "hanoi/figures/report.hpp"

namespace hanoi::figures {

struct PlayerRoute {
  Puzzle puzzle;
  /// One for each disk, from the smallest.
  std::vector<int> labels;
  std::vector<Move> moves;
  /// For its being a shortest route.
  Evidence evidence = Evidence::upper_bound;
  /// How many shortest routes there are, if that is quick to count.
  std::optional<Count> routes;
};

/// The route has been replayed on plain stacks. Throws LimitError past the player's limits.
PlayerRoute find_player_route(const ReportRequest& request, Quantities& quantities);

std::string player_markup(const PlayerRoute& route);

}  // namespace hanoi::figures
