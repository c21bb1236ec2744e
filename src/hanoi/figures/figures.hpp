// The report's figures. Each draws the results that it is given, and searches nothing.
#pragma once

#include <span>

#include "hanoi/figures/drawing.hpp"
#include "hanoi/figures/series.hpp"

namespace hanoi::figures {

/// A search that a figure draws, for a tower that moves from the first peg to the last.
struct Tower {
  int pegs = 0;
  int disks = 0;
  SearchOutcome outcome;
};

/// The fewest moves under restricted rules, and how far others have published them.
struct Frontier {
  std::string title;
  /// In the On-Line Encyclopedia of Integer Sequences.
  std::string entry;
  int published = 0;
  Series moves;
};

/// Takes the moves on three, four and five pegs.
Drawing draw_moves(std::span<const Series> counts, Layout layout);

/// Takes the routes on four pegs.
Drawing draw_routes(const Series& counts, Layout layout);

/// Takes the routes on some of four to eight pegs.
Drawing draw_routes_by_pegs(std::span<const Series> counts, Layout layout);

/// Takes three, of which the last has the most terms.
Drawing draw_frontiers(std::span<const Frontier> frontiers, Layout layout);

/// Takes two complete searches on the same number of pegs.
Drawing draw_layers(const Tower& small, const Tower& large, Layout layout);

/// The graph of positions. Takes a search on three pegs, with its route.
Drawing draw_positions(const Tower& tower, Layout layout);

/// Which disk moves at each move. Takes a search with its route.
Drawing draw_disks_moved(const Tower& tower, Layout layout);

}  // namespace hanoi::figures
