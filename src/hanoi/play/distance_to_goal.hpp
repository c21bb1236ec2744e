// How far a list ends from the goal, and where it first wastes a move.
//
// Until a move is wasted, the list follows a shortest route, and the distance left after move i is
// the minimum less i. Three pegs under the usual rules have at most two shortest routes, so each
// move is only compared with the next move of each. Other puzzles may have many, so the list's
// first moves are kept, and are looked up in a table of distances at the end.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "hanoi/core/count.hpp"
#include "hanoi/core/position.hpp"
#include "hanoi/play/distance_table.hpp"
#include "hanoi/play/transfer.hpp"

namespace hanoi::play {

struct Shortfall {
  Count remaining;
  /// From 1, or 0 if there is none.
  std::uint64_t first_wasted_move = 0;
};

class DistanceToGoal {
 public:
  explicit DistanceToGoal(const Puzzle& puzzle);

  /// Takes each legal move, in constant time.
  void follow(const Move& move) {
    if (!routes_.empty()) {
      compare(move);
    } else if (first_moves_.size() < moves_to_keep_) {
      first_moves_.push_back(move);
    }
  }

  /// `board` is where the `moves` led. No value if it would take a table that is too large.
  std::optional<Shortfall> shortfall(const Position& board, std::uint64_t moves,
                                     const Count& minimum, DistanceTables& tables) const;

 private:
  /// A shortest route on three pegs, and how much of it has been played.
  struct Route {
    std::vector<ThreePegMoves> transfers;
    std::size_t transfer = 0;
    std::uint64_t played = 0;

    bool goes_on_with(const Move& move) {
      if (transfer == transfers.size()) {
        return false;
      }
      // The same disk on the same board leaves the same peg.
      const Move due = transfers[transfer].at(++played);
      if (due.disk != move.disk || due.to != move.to) {
        return false;
      }
      if (transfers[transfer].ends_with(played)) {
        ++transfer;
        played = 0;
      }
      return true;
    }
  };

  void compare(const Move& move) {
    ++compared_;
    for (std::size_t route = routes_.size(); route-- > 0;) {
      if (!routes_[route].goes_on_with(move)) {
        drop(route);
      }
    }
  }

  void drop(std::size_t route);

  const Puzzle& puzzle_;
  /// Those that the list has followed so far.
  std::vector<Route> routes_;
  std::uint64_t compared_ = 0;
  std::size_t moves_to_keep_ = 0;
  std::vector<Move> first_moves_;
};

}  // namespace hanoi::play
