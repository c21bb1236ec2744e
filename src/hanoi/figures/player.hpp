// The part of the page that steps through a route. Its markup shows the start and lists the moves,
// and assets/player.js adds only the stepping.
#pragma once

#include "hanoi/oracle/oracle.hpp"

namespace hanoi::figures {

/// Solves a puzzle under the usual rules, and replays the route on plain stacks. The labels name
/// the disks from the smallest. Throws LimitError for more than the player can show.
std::string player_markup(const Puzzle& puzzle, const std::vector<int>& labels, Oracle& oracle);

}  // namespace hanoi::figures
