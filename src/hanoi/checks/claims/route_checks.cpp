#include <fmt/format.h>

#include <numeric>

#include "hanoi/checks/claims/claim.hpp"
#include "hanoi/checks/claims/route_rules.hpp"
#include "hanoi/core/errors.hpp"
#include "hanoi/play/board.hpp"
#include "hanoi/routes/routes.hpp"

namespace hanoi::claims {
namespace {

Puzzle puzzle_of(const Claim& claim) {
  return Puzzle::classic(claim.pegs, claim.disks);
}

void require_solution(const Claim& claim, Route route) {
  if (!play_route(puzzle_of(claim), route).solves) {
    throw InternalError(fmt::format("our route for {} disks on {} pegs fails on plain stacks",
                                    claim.disks, claim.pegs));
  }
}

/// Looks at the route that the search found, once that has been replayed on plain stacks.
template <Observation (*look)(const Claim&, Route)>
Observation on_route(const Claim& claim, Oracle& oracle) {
  const Survey survey = oracle.route(puzzle_of(claim), claim.demand);
  if (survey.outcome == nullptr) {
    return {.remark = survey.note};
  }
  require_solution(claim, survey.outcome->route);
  Observation seen = look(claim, survey.outcome->route);
  seen.evidence = "replay";
  return seen;
}

template <Counterexample (*rule)(const Puzzle&, Route)>
Observation rule_holds(const Claim& claim, Route route) {
  const Counterexample found = rule(puzzle_of(claim), route);
  return {.words = found ? "no" : "yes",
          .remark = found ? fmt::format("with {} disks, {}", claim.disks, *found) : ""};
}

/// Whether the rule holds for the claim's tower and for every smaller one.
template <Counterexample (*rule)(const Puzzle&, Route)>
Observation always(const Claim& claim, Oracle& oracle) {
  const Observation seen = on_route<rule_holds<rule>>(claim, oracle);
  Claim smaller = claim;
  return seen.words == "yes" && --smaller.disks > 0 ? always<rule>(smaller, oracle) : seen;
}

Observation route_length(const Claim& /*claim*/, Route route) {
  return {.number = route.size()};
}

Observation nth_move(const Claim& claim, Route route) {
  const auto number = static_cast<std::size_t>(claim.number);
  return {.words = number <= route.size() ? describe(route[number - 1]) : "none"};
}

Observation disk_moved(const Claim& claim, Route route) {
  const auto number = static_cast<std::size_t>(claim.number);
  return number <= route.size() ? Observation{.number = route[number - 1].disk}
                                : Observation{.words = "none"};
}

Observation middle_move(const Claim& /*claim*/, Route route) {
  return {.number = (route.size() + 1) / 2};
}

Observation moves_of_disk(const Claim& claim, Route route) {
  return {.number = std::ranges::count(route, claim.number, &Move::disk)};
}

/// The disks on peg B when the largest first moves.
Observation disks_on_spare_peg(const Claim& claim, Route route) {
  Board board(puzzle_of(claim).start(), Rules());
  for (const Move& move : route) {
    if (move.disk == claim.disks) {
      break;
    }
    board.play(move);
  }
  return {.number = board.stack(1).size()};
}

Observation first_illegal_move(const Claim& claim, Oracle& /*oracle*/) {
  const PlayedRoute played = play_route(puzzle_of(claim), claim.moves);
  return played.broken ? Observation{.number = played.legal_moves + 1, .evidence = "replay"}
                       : Observation{.words = "none", .evidence = "replay"};
}

Observation lands_on_smaller(const Claim& claim, Oracle& /*oracle*/) {
  const PlayedRoute played = play_route(puzzle_of(claim), claim.moves);
  return {.words = played.broken == BrokenRule::larger_on_smaller ? "yes" : "no",
          .evidence = "replay"};
}

/// The length of the plan that parks the claim's piles, the first on B, the next on C and so on,
/// moves the rest and fetches the piles. Each leg is a route that a search found.
Observation plan_length(const Claim& claim, Oracle& oracle) {
  const int piles = static_cast<int>(claim.sizes.size());
  const Count parked = std::accumulate(claim.sizes.begin(), claim.sizes.end(), Count());
  const int free_pegs = claim.pegs - piles;
  if (parked >= claim.disks || free_pegs < 2 || (free_pegs == 2 && parked + 1 < claim.disks)) {
    return {.words = "no such plan", .evidence = "replay"};
  }
  std::vector<Move> route;
  std::string gap;
  // The smaller disks lie on the pegs from B to `taken`, so the leg cannot use those.
  const auto add_leg = [&](int disks, int smaller, int taken, int from, int to) {
    std::vector<int> pegs(claim.pegs);
    std::iota(pegs.begin(), pegs.end(), 0);
    std::erase_if(pegs,
                  [&](int peg) { return peg == from || peg == to || (peg > 0 && peg <= taken); });
    pegs.insert(pegs.begin(), from);
    pegs.push_back(to);
    if (disks == 1) {
      route.push_back({smaller + 1, from, to});
    } else if (const Survey leg = oracle.route(
                   Puzzle::classic(static_cast<int>(pegs.size()), disks), claim.demand);
               leg.outcome == nullptr) {
      gap = leg.note;
    } else {
      for (const Move& move : leg.outcome->route) {
        route.push_back({smaller + move.disk, pegs[move.from], pegs[move.to]});
      }
    }
  };
  int smaller = 0;
  for (int pile = 0; pile < piles; smaller += claim.sizes[pile++]) {
    add_leg(claim.sizes[pile], smaller, pile, 0, pile + 1);
  }
  add_leg(claim.disks - smaller, smaller, piles, 0, claim.pegs - 1);
  for (int pile = piles - 1; pile >= 0; --pile) {
    smaller -= claim.sizes[pile];
    add_leg(claim.sizes[pile], smaller, pile, pile + 1, claim.pegs - 1);
  }
  if (!gap.empty()) {
    return {.remark = gap};
  }
  require_solution(claim, route);
  return {.number = route.size(), .evidence = "replay"};
}

/// A witness for a route count that adds no numbers up: it sees each route, and replays it.
Observation routes_listed(const Claim& claim, Oracle& oracle) {
  const Puzzle puzzle = puzzle_of(claim);
  SearchOptions options = oracle.allowance();
  options.effort = Effort::quick;
  std::vector<Move> last;
  Count listed = 0;
  try {
    ShortestRoutes routes(puzzle, options, oracle.monitor());
    routes.list({}, [&](const Count& /*index*/, Route route) {
      if (route.size() != routes.moves() || !may_follow(puzzle, last, route)) {
        throw InternalError("our list of routes has one that is illegal, too long or out of order");
      }
      last.assign(route.begin(), route.end());
      listed += 1;
    });
  } catch (const LimitError& refusal) {
    return {.remark = refusal.cause().worded()};
  }
  return {.number = listed, .evidence = "replay"};
}

}  // namespace

const std::vector<Check> route_checks = {
    {"route_length", Form::number, "pegs disks", on_route<route_length>},
    {"routes_listed", Form::number, "pegs disks", routes_listed},
    {"move", Form::move, "disks move", on_route<nth_move>, "disk 1, A to C"},
    {"disk_moved", Form::number, "disks move", on_route<disk_moved>},
    {"middle_move", Form::number, "disks", on_route<middle_move>},
    {"moves_of_disk", Form::number, "disks disk", on_route<moves_of_disk>},
    {"disks_on_spare_peg", Form::number, "disks", on_route<disks_on_spare_peg>},
    {"follows_three_steps", Form::yes_or_no, "disks", always<follows_three_steps>},
    {"smallest_moves_every_other", Form::yes_or_no, "disks", always<smallest_moves_every_other>},
    {"smallest_keeps_direction", Form::yes_or_no, "disks", always<smallest_keeps_direction>},
    {"other_moves_are_forced", Form::yes_or_no, "disks", always<other_moves_are_forced>},
    {"first_move_follows_parity", Form::yes_or_no, "disks", always<first_move_follows_parity>},
    {"each_moves_half_as_often", Form::yes_or_no, "disks", always<each_moves_half_as_often>},
    {"halving_gives_the_disk", Form::yes_or_no, "disks", always<halving_gives_the_disk>},
    {"first_illegal_move", Form::number, "pegs disks moves", first_illegal_move},
    {"lands_on_smaller", Form::yes_or_no, "pegs disks moves", lands_on_smaller},
    {"plan_length", Form::number, "pegs disks piles", plan_length}};

}  // namespace hanoi::claims
