// The part of the page that steps through a route. Its markup shows the start and lists the moves,
// and assets/player.js adds only the stepping.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "hanoi/figures/report.hpp"
#include "hanoi/figures/series.hpp"

namespace hanoi::figures {

struct PlayerRoute {
  Puzzle puzzle;
  /// One for each disk, from the smallest.
  std::vector<int> labels;
  std::vector<Move> moves;
  /// For its being a shortest route.
  Evidence evidence = Evidence::upper_bound;
  /// Whether that evidence is a stored result.
  bool stored = false;
  /// How many shortest routes there are, if the page's tables say.
  std::optional<Count> routes;
};

/// The route has been replayed on plain stacks. Throws LimitError past the player's limits.
PlayerRoute find_player_route(const ReportRequest& request, const Monitor& monitor = {});

/// A tower's route comes from the formula's plan. Where route_counts() has a row for that tower,
/// the route takes the row's evidence, so that the player and the tables tell one story.
void confirm_by_tables(PlayerRoute& route, std::span<const Series> routes);

std::string player_markup(const PlayerRoute& route);

}  // namespace hanoi::figures
