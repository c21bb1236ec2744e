#include "hanoi/figures/stronger_evidence.hpp"

#include <optional>

namespace hanoi::figures {
namespace {

std::optional<TabledNumber> tabled_number(const CheckedClaim& claim, std::span<const Series> routes,
                                          const Series& layers) {
  if (!claim.subject) {
    return std::nullopt;
  }
  const ClaimSubject& subject = *claim.subject;
  const auto in = [&](std::span<const Series> all, std::size_t column) {
    const SeriesRow* row = row_for(all, subject.pegs, subject.disks);
    return row == nullptr
               ? std::nullopt
               : std::optional(TabledNumber{row->values.at(column), row->evidence, row->stored});
  };
  const Quantity quantity = subject.quantity;
  // A claim about the formula needs no search, unless the page would call its value a mere bound.
  const bool bound = quantity == Quantity::frame_stewart && claim.evidence == Evidence::upper_bound;
  if (quantity == Quantity::moves || quantity == Quantity::seconds || bound) {
    return in(routes, 0);
  }
  if (quantity == Quantity::routes) {
    return in(routes, 1);
  }
  if (quantity == Quantity::farthest || quantity == Quantity::widest_layer) {
    return in({&layers, 1}, quantity == Quantity::farthest ? 0 : 1);
  }
  return std::nullopt;
}

bool adds_to(const TabledNumber& number, const CheckedClaim& claim) {
  return !claim.evidence || (outranks(number.evidence, *claim.evidence) &&
                             number.value.to_string() == claim.ours.plain);
}

}  // namespace

StrongerEvidence stronger_evidence(const Verification& verification, std::span<const Series> routes,
                                   const Series& layers) {
  StrongerEvidence stronger;
  for (const CheckedGroup& group : verification.groups) {
    for (const CheckedClaim& claim : group.claims) {
      const std::optional<TabledNumber> number = tabled_number(claim, routes, layers);
      if (number && adds_to(*number, claim)) {
        stronger.emplace(claim.id, *number);
      }
    }
  }
  return stronger;
}

const TabledNumber* borrowed_by(const CheckedClaim& claim, const StrongerEvidence& stronger) {
  const auto found = stronger.find(claim.id);
  return found == stronger.end() || claim.status == Status::unchecked ? nullptr : &found->second;
}

}  // namespace hanoi::figures
