// How the claims came out, in the words that the text and the page share.
#include <fmt/format.h>

#include "hanoi/checks/claims/verify.hpp"

namespace hanoi {

std::vector<std::string> CheckedClaim::remarks() const {
  std::vector<std::string> lines = {called_wrong ? "the source itself calls this value wrong" : "",
                                    routes ? "shortest routes: " + with_commas(*routes) : "",
                                    remark};
  std::erase(lines, "");
  return lines;
}

void ClaimTally::add(const CheckedClaim& claim) {
  const bool holds = claim.status == Status::passed;
  ++(holds ? passed : claim.status == Status::failed ? failed : unchecked);
  if (claim.status == Status::failed) {
    wrong_ids.push_back(printable(claim.id));
  }
  bounds += holds && claim.evidence == name_of(Evidence::upper_bound) ? 1 : 0;
  weakened += claim.weakened ? 1 : 0;
}

Status ClaimTally::status() const {
  return failed > 0 ? Status::failed : unchecked > 0 ? Status::unchecked : Status::passed;
}

std::string ClaimTally::counts() const {
  const std::string bounded = bounds > 0 ? fmt::format(" ({} only by an upper bound)", bounds) : "";
  return joined(
      {failed > 0 ? fmt::format("{} wrong", failed) : "",
       passed > 0 ? fmt::format("{} hold{}{}", passed, passed == 1 ? "s" : "", bounded) : "",
       unchecked > 0 ? fmt::format("{} not checked", unchecked) : ""},
      ", ");
}

std::string ClaimTally::headline() const {
  if (failed > 0) {
    return fmt::format("{} of {} {} wrong", failed, counted(failed + passed + unchecked, "claim"),
                       failed == 1 ? "is" : "are");
  }
  if (unchecked > 0) {
    return passed == 0 ? "No claim could be checked" : counts();
  }
  return (passed == 1 ? "1 claim holds" : fmt::format("All {} claims hold", passed)) +
         (bounds > 0 ? fmt::format(", {} only by an upper bound", bounds) : "");
}

ClaimTally Verification::tally() const {
  ClaimTally tally;
  for (const CheckedGroup& group : groups) {
    for (const CheckedClaim& claim : group.claims) {
      tally.add(claim);
    }
  }
  return tally;
}

std::string Verification::verdict() const {
  constexpr std::size_t most_named = 5;
  ClaimTally all = tally();
  all.wrong_ids.resize(std::min(all.failed, most_named));
  std::string line = joined({all.headline(), joined(all.wrong_ids, ", ")}, ": ");
  line += all.failed > most_named ? fmt::format(" and {} more", all.failed - most_named) : "";
  line += all.failed > 0 && all.unchecked > 0 ? fmt::format("; {} not checked", all.unchecked) : "";
  line += all.weakened > 0
              ? fmt::format("; the memory budget weakened the evidence for {}", all.weakened)
              : "";
  return line + '.';
}

}  // namespace hanoi
