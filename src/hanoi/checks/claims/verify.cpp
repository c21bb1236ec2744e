#include "hanoi/checks/claims/verify.hpp"

#include <fmt/format.h>

#include <array>
#include <cstdint>
#include <string_view>

#include "hanoi/checks/claims/claim.hpp"
#include "hanoi/checks/claims/comparison.hpp"
#include "hanoi/checks/findings/wording.hpp"
#include "hanoi/io/files/files.hpp"

namespace hanoi {

namespace embedded {
std::string_view claims_json();
}

namespace {

using namespace claims;

constexpr std::uint64_t max_claims_bytes = std::uint64_t{4} << 20;

ClaimValue printed_value(const Claim& claim) {
  if (claim.check->form != Form::number) {
    return {claim.words, claim.words};
  }
  constexpr std::array<std::string_view, 4> relations = {"", "about ", "over ", "under "};
  const PrintedNumber& figure = claim.figure;
  const bool said_already = figure.says_about && claim.relation == Relation::about;
  return {figure.value.plain(),
          fmt::format("{}{}",
                      said_already ? "" : relations.at(static_cast<std::size_t>(claim.relation)),
                      figure.spelling.empty() ? figure.value.shown() : figure.spelling)};
}

ClaimValue our_value(const Claim& claim, const Observation& seen) {
  if (!seen.number) {
    return {seen.words, seen.words};
  }
  const Decimal ours = as_decimal(claim, seen);
  return {ours.plain(), ours.shown()};
}

CheckedClaim check(Claim claim, Oracle& oracle, bool deep) {
  const Observation seen = claim.check->observe(claim, oracle);
  const Comparison comparison = compare(claim, seen);
  if (deep && (claim.deep || seen.evidence == name_of(Evidence::stored_result))) {
    claim.demand = {.effort = Effort::deep, .both_to = claim.deep ? claim.disks : 0};
    return check(claim, oracle, false);
  }
  if (comparison.wants_search && claim.demand.effort == Effort::quick) {
    claim.demand.effort = Effort::patient;
    return check(claim, oracle, false);
  }
  CheckedClaim checked{.id = claim.id,
                       .text = claim.text,
                       .status = comparison.status,
                       .printed = printed_value(claim),
                       .called_wrong = claim.wrong,
                       .remark = findings::joined(comparison.remark, "; ", seen.remark),
                       .place = claim.place};
  if (checked.status != Status::unchecked) {
    checked.ours = our_value(claim, seen);
    checked.evidence = seen.evidence;
    checked.weakened = seen.weakened;
    if (claim.with_routes) {
      checked.routes = oracle.get(Quantity::routes, claim.pegs, claim.disks, claim.demand).value;
    }
  }
  return checked;
}

}  // namespace

Verification verify(Oracle& oracle, const VerifyOptions& options) {
  const std::optional<std::string>& file = options.claims_file;
  std::vector<ClaimGroup> groups =
      file ? read_claims(read_file(*file, max_claims_bytes), *file, options.on_fault)
           : read_claims(embedded::claims_json(), "data/sources/claims.json", options.on_fault);
  if (options.only) {
    keep_only(groups, *options.only);
  }
  Verification verification;
  for (const ClaimGroup& group : groups) {
    verification.groups.push_back({group.title, group.source});
    for (const Claim& claim : group.claims) {
      oracle.monitor().throw_if_stopped();
      verification.groups.back().claims.push_back(check(claim, oracle, options.deep));
    }
  }
  return verification;
}

}  // namespace hanoi
