#include "hanoi/checks/claims/route_rules.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>

#include "hanoi/oracle/steps.hpp"
#include "hanoi/play/board.hpp"

namespace hanoi::claims {
namespace {

/// The first move that does not satisfy `holds(number, move)`. Moves count from 1.
template <class Rule>
Counterexample first_exception(Route route, Rule holds) {
  for (std::size_t number = 1; number <= route.size(); ++number) {
    if (!holds(number, route[number - 1])) {
      return fmt::format("move {} is {}", number, describe(route[number - 1]));
    }
  }
  return std::nullopt;
}

void add_three_steps(int disks, int from, int spare, int to, std::vector<Move>& route) {
  if (disks > 0) {
    add_three_steps(disks - 1, from, to, spare, route);
    route.push_back({disks, from, to});
    add_three_steps(disks - 1, spare, from, to, route);
  }
}

}  // namespace

std::string describe(const Move& move) {
  return fmt::format("disk {}, {:c} to {:c}", move.disk, 'A' + move.from, 'A' + move.to);
}

bool may_follow(const Puzzle& puzzle, Route last, Route route) {
  const auto pegs = [](const Move& move) { return std::pair(move.from, move.to); };
  return play_route(puzzle, route).solves &&
         (route.empty() || std::ranges::lexicographical_compare(last, route, {}, pegs, pegs));
}

Counterexample follows_three_steps(const Puzzle& puzzle, Route route) {
  std::vector<Move> method;
  add_three_steps(puzzle.disks(), 0, 1, 2, method);
  if (method.size() != route.size()) {
    return fmt::format("the route has {} moves and the method {}", route.size(), method.size());
  }
  return first_exception(
      route, [&](std::size_t number, const Move& move) { return move == method[number - 1]; });
}

Counterexample smallest_moves_every_other(const Puzzle& /*puzzle*/, Route route) {
  return first_exception(route, [](std::size_t number, const Move& move) {
    return (move.disk == 1) == (number % 2 == 1);
  });
}

Counterexample smallest_keeps_direction(const Puzzle& puzzle, Route route) {
  const auto turn = [&](const Move& move) {
    return (move.to - move.from + puzzle.pegs()) % puzzle.pegs();
  };
  return first_exception(route, [&](std::size_t /*number*/, const Move& move) {
    return move.disk != 1 || turn(move) == turn(route.front());
  });
}

Counterexample other_moves_are_forced(const Puzzle& puzzle, Route route) {
  Board board(puzzle.start(), puzzle.rules());
  return first_exception(route, [&](std::size_t /*number*/, const Move& move) {
    const bool forced =
        move.disk == 1 ||
        std::ranges::count_if(legal_moves(board.position(), puzzle.rules()),
                              [](const Move& legal) { return legal.disk > 1; }) == 1;
    board.play(move);
    return forced;
  });
}

Counterexample first_move_follows_parity(const Puzzle& puzzle, Route route) {
  const Move expected{1, 0, puzzle.disks() % 2 == 0 ? 1 : 2};
  return first_exception(
      route, [&](std::size_t number, const Move& move) { return number > 1 || move == expected; });
}

Counterexample each_moves_half_as_often(const Puzzle& puzzle, Route route) {
  std::vector<std::size_t> moves(puzzle.disks() + 1);
  for (const Move& move : route) {
    ++moves[move.disk];
  }
  for (int disk = 2; disk <= puzzle.disks(); ++disk) {
    if (moves[disk] * 2 != moves[disk - 1]) {
      return fmt::format("disk {} has {} moves and disk {} has {}", disk - 1, moves[disk - 1], disk,
                         moves[disk]);
    }
  }
  return std::nullopt;
}

Counterexample halving_gives_the_disk(const Puzzle& /*puzzle*/, Route route) {
  return first_exception(route, [](std::size_t number, const Move& move) {
    return move.disk == std::countr_zero(number) + 1;
  });
}

}  // namespace hanoi::claims
