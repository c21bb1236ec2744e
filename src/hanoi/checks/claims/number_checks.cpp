#include <fmt/format.h>

#include "hanoi/checks/claims/claim.hpp"
#include "hanoi/core/errors.hpp"
#include "hanoi/formula/duration.hpp"
#include "hanoi/formula/formula.hpp"

namespace hanoi::claims {
namespace {

template <Quantity quantity>
Observation value_of(const Claim& claim, Oracle& oracle) {
  const Answer answer = oracle.get(quantity, claim.pegs, claim.disks, claim.demand);
  if (!answer.value) {
    throw LimitError(answer.note);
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

/// Whether every tower up to the claim's takes twice the moves of the one before, and one more. By
/// induction, that is the same as taking 2^n - 1 moves.
Observation moves_double(const Claim& claim, Oracle& oracle) {
  Observation verdict{.words = "yes"};
  Evidence weakest = Evidence::both_searches;
  Count previous = 0;
  Claim tower = claim;
  for (tower.disks = 1; tower.disks <= claim.disks && verdict.words == "yes"; ++tower.disks) {
    const Observation moves = value_of<Quantity::moves>(tower, oracle);
    weakest = std::max(weakest, *evidence_named(moves.evidence));
    if (*moves.number != previous * 2 + 1) {
      verdict = {.words = "no"};
      verdict.remark =
          fmt::format("{} disks take {} moves", tower.disks, with_commas(*moves.number));
    } else if (moves.weakened && !verdict.weakened) {
      verdict = {.words = "yes", .remark = moves.remark, .weakened = true};
    }
    previous = *moves.number;
  }
  verdict.evidence = name_of(weakest);
  return verdict;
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
  for (int square = 0; square < claim.number; ++square) {
    total += Count(1) << square;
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

}  // namespace

const std::vector<Check> number_checks = {
    {"moves", Form::number, tower, value_of<Quantity::moves>, "moves"},
    {"routes", Form::number, tower, value_of<Quantity::routes>, "routes"},
    {"frame_stewart", Form::number, tower, value_of<Quantity::frame_stewart>},
    {"positions", Form::number, tower, value_of<Quantity::positions>, "positions"},
    {"farthest", Form::number, tower, value_of<Quantity::farthest>},
    {"farthest_count", Form::number, tower, value_of<Quantity::farthest_count>},
    {"widest_layer", Form::number, tower, value_of<Quantity::widest_layer>},
    {"best_splits", Form::run, tower, splits, "4 or 5"},
    {"seconds", Form::number, tower, time_in<TimeUnit::second>, "seconds"},
    {"minutes", Form::number, tower, time_in<TimeUnit::minute>, "minutes"},
    {"hours", Form::number, tower, time_in<TimeUnit::hour>, "hours"},
    {"days", Form::number, tower, time_in<TimeUnit::day>, "days"},
    {"years", Form::number, tower, time_in<TimeUnit::year>, "years"},
    {"centuries", Form::number, tower, time_in<TimeUnit::century>, "centuries"},
    {"minutes_and_seconds", Form::clock, tower, minutes_and_seconds, "4 min 15 s"},
    {"doubles_and_adds_one", Form::yes_or_no, tower, moves_double},
    {"power_of_two_less_one", Form::yes_or_no, tower, moves_double},
    {"seconds_in_a_year", Form::number, "", seconds_in_a_year},
    {"grains", Form::number, "squares", grains},
    {"ring_puzzle_steps", Form::number, "rings", ring_puzzle_steps},
    {"weighs_up_to", Form::number, "weights", weighs_up_to}};

}  // namespace hanoi::claims
