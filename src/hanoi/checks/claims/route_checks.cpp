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

/// A search of the claim's tower, once its route has been replayed on plain stacks.
std::shared_ptr<const SearchOutcome> searched(const Claim& claim, Oracle& oracle) {
  const Survey survey = oracle.route(puzzle_of(claim), claim.demand);
  if (survey.outcome == nullptr) {
    throw LimitError(survey.note);
  }
  require_solution(claim, survey.outcome->route);
  return survey.outcome;
}

/// Whether the rule holds for the claim's tower and for every smaller one.
template <Counterexample (*rule)(const Puzzle&, Route)>
Observation always(const Claim& claim, Oracle& oracle) {
  for (Claim each = claim; each.disks > 0; --each.disks) {
    if (const Counterexample found = rule(puzzle_of(each), searched(each, oracle)->route)) {
      return {.words = "no", .remark = fmt::format("with {} disks, {}", each.disks, *found)};
    }
  }
  return {.words = "yes"};
}

Observation route_length(const Claim& claim, Oracle& oracle) {
  return {.number = searched(claim, oracle)->route.size()};
}

std::optional<Move> numbered_move(const Claim& claim, Route route) {
  return claim.number <= std::ssize(route) ? std::optional(route[claim.number - 1]) : std::nullopt;
}

Observation nth_move(const Claim& claim, Oracle& oracle) {
  const std::optional<Move> move = numbered_move(claim, searched(claim, oracle)->route);
  return {.words = move ? describe(*move) : "none"};
}

Observation disk_moved(const Claim& claim, Oracle& oracle) {
  const std::optional<Move> move = numbered_move(claim, searched(claim, oracle)->route);
  return move ? Observation{.number = move->disk} : Observation{.words = "none"};
}

Observation middle_move(const Claim& claim, Oracle& oracle) {
  return {.number = (searched(claim, oracle)->route.size() + 1) / 2};
}

Observation moves_of_disk(const Claim& claim, Oracle& oracle) {
  return {.number = std::ranges::count(searched(claim, oracle)->route, claim.number, &Move::disk)};
}

/// The disks on peg B when the largest first moves.
Observation disks_on_spare_peg(const Claim& claim, Oracle& oracle) {
  Board board(puzzle_of(claim).start(), Rules());
  for (const auto outcome = searched(claim, oracle); const Move& move : outcome->route) {
    if (move.disk == claim.disks) {
      break;
    }
    board.play(move);
  }
  return {.number = board.stack(1).size()};
}

Observation first_illegal_move(const Claim& claim, Oracle& /*oracle*/) {
  const PlayedRoute played = play_route(puzzle_of(claim), claim.moves);
  return played.broken ? Observation{.number = played.legal_moves + 1}
                       : Observation{.words = "none"};
}

Observation lands_on_smaller(const Claim& claim, Oracle& /*oracle*/) {
  const PlayedRoute played = play_route(puzzle_of(claim), claim.moves);
  return {.words = played.broken == BrokenRule::larger_on_smaller ? "yes" : "no"};
}

/// The length of the plan that parks the claim's piles, the first on B, the next on C and so on,
/// moves the rest and fetches the piles. Each leg is a route that a search found.
Observation plan_length(const Claim& claim, Oracle& oracle) {
  const int piles = static_cast<int>(claim.sizes.size());
  const Count parked = std::accumulate(claim.sizes.begin(), claim.sizes.end(), Count());
  const int free_pegs = claim.pegs - piles;
  if (parked >= claim.disks || free_pegs < 2 || (free_pegs == 2 && parked + 1 < claim.disks)) {
    return {.words = "no such plan"};
  }
  std::vector<Move> route;
  // The smaller disks lie on the pegs from B to `taken`, so the leg cannot use those.
  const auto add_leg = [&](int disks, int smaller, int taken, int from, int to) {
    std::vector<int> pegs(claim.pegs);
    std::iota(pegs.begin(), pegs.end(), 0);
    std::erase_if(pegs,
                  [&](int peg) { return peg == from || peg == to || (peg > 0 && peg <= taken); });
    pegs.insert(pegs.begin(), from);
    pegs.push_back(to);
    // A single disk may have only two pegs left, on which there is no search.
    const Claim leg{.demand = claim.demand, .pegs = static_cast<int>(pegs.size()), .disks = disks};
    for (const Move& move :
         disks == 1 ? std::vector{Move{1, 0, leg.pegs - 1}} : searched(leg, oracle)->route) {
      route.push_back({smaller + move.disk, pegs[move.from], pegs[move.to]});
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
  require_solution(claim, route);
  return {.number = route.size()};
}

/// A witness for a route count that adds no numbers up: it sees each route, and replays it.
Observation routes_listed(const Claim& claim, Oracle& oracle) {
  const Puzzle puzzle = puzzle_of(claim);
  SearchOptions options = oracle.allowance();
  options.effort = Effort::quick;
  std::vector<Move> last;
  Count listed = 0;
  ShortestRoutes routes(puzzle, options, oracle.monitor());
  routes.list({}, [&](const Count& /*index*/, Route route) {
    if (route.size() != routes.moves() || !may_follow(puzzle, last, route)) {
      throw InternalError("our list of routes has one that is illegal, too long or out of order");
    }
    last.assign(route.begin(), route.end());
    listed += 1;
  });
  return {.number = listed};
}

}  // namespace

const std::vector<Check> route_checks = {
    {"route_length", Form::number, "pegs disks", route_length},
    {"routes_listed", Form::number, "pegs disks", routes_listed},
    {"move", Form::move, "disks move", nth_move, "disk 1, A to C"},
    {"disk_moved", Form::number, "disks move", disk_moved},
    {"middle_move", Form::number, "disks", middle_move},
    {"moves_of_disk", Form::number, "disks disk", moves_of_disk},
    {"disks_on_spare_peg", Form::number, "disks", disks_on_spare_peg},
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
