// The report's figures. Each draws the results that it is given, and searches nothing.
#pragma once

#include <span>

#include "hanoi/figures/drawing.hpp"
#include "hanoi/figures/series.hpp"
#include "hanoi/search/search.hpp"

namespace hanoi::figures {

/// A search that a figure draws, for a tower that moves from the first peg to the last.
struct Tower {
  int pegs = 0;
  int disks = 0;
  SearchOutcome outcome;
};

/// Takes move_counts() for three, four and five pegs.
Drawing draw_moves(std::span<const Series> counts, Layout layout);

/// Takes route_counts() for four pegs.
Drawing draw_routes(const Series& counts, Layout layout);

/// Takes route_counts() for some of four to eight pegs.
Drawing draw_routes_by_pegs(std::span<const Series> counts, Layout layout);

/// Takes two complete searches on the same number of pegs.
Drawing draw_layers(const Tower& small, const Tower& large, Layout layout);

/// The graph of positions. Takes a search on three pegs, with its route.
Drawing draw_positions(const Tower& tower, Layout layout);

/// Which disk moves at each move. Takes a search with its route.
Drawing draw_disks_moved(const Tower& tower, Layout layout);

}  // namespace hanoi::figures
