#include <fmt/format.h>

#include <array>

#include "hanoi/checks/claims/claim.hpp"
#include "hanoi/formula/duration.hpp"
#include "hanoi/formula/formula.hpp"

namespace hanoi::claims {
namespace {

Observation observe(Quantity quantity, const Claim& claim, int disks, Oracle& oracle) {
  const Answer answer = oracle.get(quantity, claim.pegs, disks, claim.demand);
  if (!answer.value) {
    return {.remark = answer.note};
  }
  // The evidence already tells of a formula; what it cannot tell is that more was meant to run.
  const bool weakened = answer.shortfall == Shortfall::over_budget;
  return {.number = answer.value,
          .evidence = name_of(answer.evidence),
          .remark = weakened ? answer.note : "",
          .weakened = weakened,
          .is_upper_bound =
              quantity != Quantity::frame_stewart && answer.evidence == Evidence::upper_bound};
}

template <Quantity quantity>
Observation value_of(const Claim& claim, Oracle& oracle) {
  return observe(quantity, claim, claim.disks, oracle);
}

template <TimeUnit unit>
Observation time_in(const Claim& claim, Oracle& oracle) {
  Observation time = value_of<Quantity::seconds>(claim, oracle);
  time.divisor = static_cast<std::uint64_t>(unit);
  return time;
}

Observation minutes_and_seconds(const Claim& claim, Oracle& oracle) {
  Observation time = time_in<TimeUnit::minute>(claim, oracle);
  time.words = fmt::format("{} min {} s", (*time.number / time.divisor).to_string(),
                           (*time.number % time.divisor).to_string());
  time.number.reset();
  return time;
}

/// Whether, for every tower up to the claim's, the fewest moves are what the rule gives from the
/// disks and from the moves with one disk fewer.
template <class Rule>
Observation moves_follow(const Claim& claim, Oracle& oracle, Rule rule) {
  Observation verdict{.words = "yes"};
  Evidence weakest = Evidence::both_searches;
  Count previous = 0;
  for (int disks = 1; disks <= claim.disks; ++disks) {
    const Observation moves = observe(Quantity::moves, claim, disks, oracle);
    weakest = std::max(weakest, *evidence_named(moves.evidence));
    if (*moves.number != rule(disks, previous)) {
      verdict = {
          .words = "no",
          .remark = fmt::format("{} disks take {} moves", disks, with_commas(*moves.number))};
      break;
    }
    if (moves.weakened && !verdict.weakened) {
      verdict.weakened = true;
      verdict.remark = moves.remark;
    }
    previous = *moves.number;
  }
  verdict.evidence = name_of(weakest);
  return verdict;
}

Observation doubles_and_adds_one(const Claim& claim, Oracle& oracle) {
  return moves_follow(claim, oracle,
                      [](int /*disks*/, const Count& previous) { return previous * 2 + 1; });
}

Observation power_of_two_less_one(const Claim& claim, Oracle& oracle) {
  return moves_follow(claim, oracle,
                      [](int disks, const Count& /*previous*/) { return three_peg_moves(disks); });
}

Observation splits(const Claim& claim, Oracle& /*oracle*/) {
  const Splits best = best_splits(claim.pegs, claim.disks);
  const std::string_view link = best.most == best.fewest + 1 ? " or " : " to ";
  return {.words = best.fewest == best.most ? std::to_string(best.most)
                                            : fmt::format("{}{}{}", best.fewest, link, best.most),
          .evidence = name_of(formula_evidence(claim.pegs, claim.disks))};
}

Observation seconds_in_a_year(const Claim& /*claim*/, Oracle& /*oracle*/) {
  return {.number = static_cast<std::uint64_t>(TimeUnit::year), .evidence = "arithmetic"};
}

Observation grains(const Claim& claim, Oracle& /*oracle*/) {
  Count total = 0;
  Count on_square = 1;
  for (int square = 1; square <= claim.number; ++square) {
    total += on_square;
    on_square *= 2;
  }
  return {.number = total, .evidence = "arithmetic"};
}

/// The ring puzzle's positions form one path, in the order of the Gray code. This decodes the far
/// end, where only the last ring is on: each bit of its rank is the parity of the rings up to it.
Observation ring_puzzle_steps(const Claim& claim, Oracle& /*oracle*/) {
  Count rank = 0;
  bool parity = false;
  for (int ring = claim.number; ring >= 1; --ring) {
    const bool on = ring == claim.number;
    parity = parity != on;
    rank = (rank << 1) + (parity ? 1 : 0);
  }
  return {.number = rank, .evidence = "arithmetic"};
}

/// If the lighter weights make every load up to L, one more of at most L + 1 leaves no gap, and a
/// heavier one leaves L + 1 out for good.
Observation weighs_up_to(const Claim& claim, Oracle& /*oracle*/) {
  std::vector<int> weights = claim.sizes;
  std::sort(weights.begin(), weights.end());
  Count load = 0;
  for (const int weight : weights) {
    if (weight <= load + 1) {
      load += weight;
    }
  }
  return {.number = load, .evidence = "arithmetic"};
}

constexpr std::string_view tower = "pegs disks";

constexpr std::array all_number_checks = {
    Check{"moves", Form::number, tower, value_of<Quantity::moves>, "moves"},
    Check{"routes", Form::number, tower, value_of<Quantity::routes>, "routes"},
    Check{"frame_stewart", Form::number, tower, value_of<Quantity::frame_stewart>},
    Check{"positions", Form::number, tower, value_of<Quantity::positions>, "positions"},
    Check{"farthest", Form::number, tower, value_of<Quantity::farthest>},
    Check{"widest_layer", Form::number, tower, value_of<Quantity::widest_layer>},
    Check{"best_splits", Form::run, tower, splits, "4 or 5"},
    Check{"seconds", Form::number, tower, time_in<TimeUnit::second>, "seconds"},
    Check{"minutes", Form::number, tower, time_in<TimeUnit::minute>, "minutes"},
    Check{"hours", Form::number, tower, time_in<TimeUnit::hour>, "hours"},
    Check{"days", Form::number, tower, time_in<TimeUnit::day>, "days"},
    Check{"years", Form::number, tower, time_in<TimeUnit::year>, "years"},
    Check{"centuries", Form::number, tower, time_in<TimeUnit::century>, "centuries"},
    Check{"minutes_and_seconds", Form::clock, tower, minutes_and_seconds, "4 min 15 s"},
    Check{"doubles_and_adds_one", Form::yes_or_no, tower, doubles_and_adds_one},
    Check{"power_of_two_less_one", Form::yes_or_no, tower, power_of_two_less_one},
    Check{"seconds_in_a_year", Form::number, "", seconds_in_a_year},
    Check{"grains", Form::number, "squares", grains},
    Check{"ring_puzzle_steps", Form::number, "rings", ring_puzzle_steps},
    Check{"weighs_up_to", Form::number, "weights", weighs_up_to}};

}  // namespace

std::span<const Check> number_checks() {
  return all_number_checks;
}

}  // namespace hanoi::claims
