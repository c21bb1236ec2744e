#include "hanoi/claims/verify.hpp"

#include <fmt/format.h>

#include <cstdint>
#include <string_view>

#include "hanoi/claims/claim.hpp"
#include "hanoi/files/files.hpp"
#include "hanoi/text/strings.hpp"

namespace hanoi {

namespace embedded {
std::string_view claims_json();
}

namespace {

using namespace claims;

constexpr std::uint64_t max_claims_bytes = std::uint64_t{4} << 20;

/// Halves round up.
Count rounded_quotient(const Count& number, const Count& divisor) {
  return (number * 2 + divisor) / (divisor * 2);
}

/// Letter case and spacing are no part of a claim, but its signs are: "1-2" is not "12".
std::string without_spacing(std::string_view words) {
  std::string kept;
  for (const char c : words) {
    if (c != ' ') {
      kept += text::lower(c);
    }
  }
  return kept;
}

bool matches(const Claim& claim, const Observation& seen) {
  if (!seen.number) {
    return without_spacing(seen.words) == without_spacing(claim.printed);
  }
  const Count printed = *Count::parse(claim.printed);
  switch (claim.relation) {
    case Relation::about:
      return rounded_quotient(*seen.number, seen.divisor * claim.to_nearest) * claim.to_nearest ==
             printed;
    case Relation::more_than:
      return *seen.number > printed * seen.divisor;
    default:
      return *seen.number == printed * seen.divisor;
  }
}

ClaimValue printed_value(const Claim& claim) {
  const bool numeric = claim.check->form == Form::number;
  return {claim.printed,
          fmt::format("{}{}{}{}", claim.wrong ? "not " : "",
                      claim.relation == Relation::about ? "about " : "",
                      claim.relation == Relation::more_than ? "over " : "",
                      numeric ? with_commas(*Count::parse(claim.printed)) : claim.printed)};
}

/// A fraction gets two decimals.
ClaimValue our_value(const Observation& seen) {
  if (!seen.number) {
    return {seen.words, seen.words};
  }
  const Count hundredths = rounded_quotient(*seen.number * 100, seen.divisor);
  const Count whole = hundredths / 100;
  const std::string decimals = *seen.number % seen.divisor == 0
                                   ? ""
                                   : fmt::format(".{:0>2}", (hundredths % 100).to_string());
  return {whole.to_string() + decimals, with_commas(whole) + decimals};
}

CheckedClaim check(const Claim& claim, Quantities& quantities) {
  const Observation seen = claim.check->observe(claim, quantities);
  CheckedClaim checked{.id = claim.id,
                       .text = claim.text,
                       .printed = printed_value(claim),
                       .remark = seen.remark,
                       .weakened = seen.weakened,
                       .place = claim.place};
  if (!seen.number && seen.words.empty()) {
    return checked;
  }
  checked.status = matches(claim, seen) != claim.wrong ? Status::passed : Status::failed;
  checked.ours = our_value(seen);
  checked.evidence = seen.evidence;
  checked.evidence_name = seen.evidence ? name_of(*seen.evidence) : seen.method;
  if (claim.with_routes) {
    checked.routes = quantities.get(Quantity::routes, claim.pegs, claim.disks, claim.demand).value;
  }
  return checked;
}

std::vector<ClaimGroup> load(const std::optional<std::string>& file) {
  return file ? read_claims(read_file(*file, max_claims_bytes), *file)
              : read_claims(embedded::claims_json(), "data/sources/claims.json");
}

}  // namespace

Verification verify(Quantities& quantities, const VerifyOptions& options) {
  Verification verification;
  for (ClaimGroup& group : load(options.claims_file)) {
    CheckedGroup& checked = verification.groups.emplace_back();
    checked.title = group.title;
    checked.source = group.source;
    for (Claim& claim : group.claims) {
      quantities.monitor().throw_if_stopped();
      if (options.deep && claim.deep) {
        claim.demand = {.reach = Reach::deep, .both_to = claim.disks};
      }
      checked.claims.push_back(check(claim, quantities));
    }
  }
  return verification;
}

}  // namespace hanoi
