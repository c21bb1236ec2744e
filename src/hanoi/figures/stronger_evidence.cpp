#include "hanoi/figures/stronger_evidence.hpp"

#include <filesystem>
#include <optional>
#include <vector>

#include "hanoi/claims/claim.hpp"
#include "hanoi/files/files.hpp"

namespace hanoi::embedded {
std::string_view claims_json();
}

namespace hanoi::figures {
namespace {

std::vector<claims::ClaimGroup> claims_as_stated(const VerifyOptions& options) {
  if (!options.claims_file) {
    return claims::read_claims(embedded::claims_json(), "", {});
  }
  const std::string& path = *options.claims_file;
  std::error_code no_regular_file;
  const std::uintmax_t size = std::filesystem::file_size(path, no_regular_file);
  if (path == "-" || no_regular_file) {
    return {};
  }
  return claims::read_claims(read_file(path, size), path, {});
}

std::optional<TabledNumber> tabled_number(const claims::Claim& claim, const CheckedClaim& checked,
                                          std::span<const Series> routes, const Series& layers) {
  const auto in = [&](std::span<const Series> all, std::size_t column) {
    const SeriesRow* row = row_for(all, claim.pegs, claim.disks);
    return row == nullptr
               ? std::nullopt
               : std::optional(TabledNumber{row->values.at(column), row->evidence, row->stored});
  };
  const std::optional<Quantity> quantity = quantity_named(claim.check->name);
  // A claim about the formula needs no search, unless the page would call its value a mere bound.
  const bool bound =
      quantity == Quantity::frame_stewart && checked.evidence == Evidence::upper_bound;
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

StrongerEvidence stronger_evidence(const Verification& verification, const VerifyOptions& options,
                                   std::span<const Series> routes, const Series& layers) {
  std::map<std::string_view, const CheckedClaim*> checked;
  for (const CheckedGroup& group : verification.groups) {
    for (const CheckedClaim& claim : group.claims) {
      checked[claim.id] = &claim;
    }
  }
  StrongerEvidence stronger;
  for (const claims::ClaimGroup& group : claims_as_stated(options)) {
    for (const claims::Claim& claim : group.claims) {
      const CheckedClaim* own = checked[claim.id];
      const auto number =
          own == nullptr ? std::nullopt : tabled_number(claim, *own, routes, layers);
      if (number && adds_to(*number, *own)) {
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
