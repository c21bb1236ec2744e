#include "hanoi/checks/claims/verify.hpp"

#include "hanoi/checks/claims/comparison.hpp"
#include "hanoi/core/errors.hpp"
#include "hanoi/io/files/files.hpp"
#include "hanoi/io/text/strings.hpp"

namespace hanoi {

namespace embedded {
std::string_view claims_json();
}

namespace {

constexpr std::uint64_t max_claims_bytes = std::uint64_t{4} << 20;

/// In lower case with a space at each end, and with a space for each run of signs.
std::string spaced_words(std::string_view phrase) {
  std::string words = " ";
  for (std::size_t i = 0; i < phrase.size(); ++i) {
    const char c = phrase[i];
    // In UTF-8, dashes and curly quotes are three bytes that begin with these two.
    const bool is_wide_sign = phrase.substr(i).starts_with("\xE2\x80");
    i += is_wide_sign ? 2 : 0;
    if (!is_wide_sign && (text::is_letter(c) || text::is_digit(c) || (c & 0x80) != 0)) {
      words += text::lower(c);
    } else if (!words.ends_with(' ')) {
      words += ' ';
    }
  }
  return words.ends_with(' ') ? words : words + ' ';
}

void keep_only(std::vector<CheckedGroup>& groups, const std::string& word) {
  const auto lacks_word = [wanted = spaced_words(word)](std::string_view phrase) {
    return wanted == " " || spaced_words(phrase).find(wanted) == std::string::npos;
  };
  std::vector<std::string> titles;
  for (CheckedGroup& group : groups) {
    titles.push_back(text::in_quotes(group.title));
    if (lacks_word(group.title)) {
      std::erase_if(group.claims, [&](const CheckedClaim& claim) { return lacks_word(claim.id); });
    }
  }
  std::erase_if(groups, [](const CheckedGroup& group) { return group.claims.empty(); });
  if (groups.empty()) {
    throw InputError(setting("only", printable(word)) + " is not a word of any claim's id or group",
                     printable("the groups are " + joined(titles, ", ")));
  }
}

void check(CheckedClaim& checked, Oracle& oracle, bool deep) {
  claims::Claim& claim = checked.claim;
  if (deep && claim.deep) {
    claim.demand = {.effort = Effort::deep, .both_to = claim.disks};
  }
  claims::Observation seen = claim.check->observe(claim, oracle);
  if (deep && seen.evidence == name_of(Evidence::stored_result)) {
    claim.demand = {.effort = Effort::deep};
    seen = claim.check->observe(claim, oracle);
  }
  claims::compare(checked, seen);
  if (claim.with_routes && checked.status != Status::unchecked) {
    checked.routes = oracle.get(Quantity::routes, claim.pegs, claim.disks, claim.demand).value;
  }
}

}  // namespace

Verification verify(Oracle& oracle, const VerifyOptions& options) {
  const std::optional<std::string>& file = options.claims_file;
  Verification verification =
      file ? read_claims(read_file(*file, max_claims_bytes), *file, options)
           : read_claims(embedded::claims_json(), "data/sources/claims.json", options);
  if (options.only) {
    keep_only(verification.groups, *options.only);
  }
  for (CheckedGroup& group : verification.groups) {
    for (CheckedClaim& claim : group.claims) {
      oracle.monitor().throw_if_stopped();
      try {
        check(claim, oracle, options.deep);
      } catch (const LimitError& limit) {
        claim.remark = limit.cause().worded();
      }
    }
  }
  return verification;
}

}  // namespace hanoi
