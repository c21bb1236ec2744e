#include "hanoi/figures/claims_markup.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "hanoi/figures/markup.hpp"

namespace hanoi::figures {
namespace {

std::size_t count_in(const CheckedGroup& group, Status status) {
  return std::count_if(group.claims.begin(), group.claims.end(),
                       [&](const CheckedClaim& claim) { return claim.status == status; });
}

/// A sign and a word, so that nothing hangs on the colour.
std::string status_markup(Status status, std::string_view words) {
  const std::string_view sign = status == Status::passed ? "✓" : "✗";
  return fmt::format(R"(<span class="status {}"><span aria-hidden="true">{}</span> {}</span>)",
                     name_of(status), status == Status::unchecked ? "?" : sign, words);
}

std::string status_of(const CheckedClaim& claim) {
  if (claim.status == Status::unchecked) {
    return status_markup(claim.status, "not checked");
  }
  return status_markup(claim.status, claim.status == Status::passed ? "holds" : "wrong");
}

std::string status_of(const CheckedGroup& group, const StrongerEvidence& stronger) {
  if (const std::size_t wrong = count_in(group, Status::failed); wrong > 0) {
    return status_markup(Status::failed, fmt::format("{} of {} wrong", wrong, group.claims.size()));
  }
  const std::size_t passed = count_in(group, Status::passed);
  const auto bounds =
      std::count_if(group.claims.begin(), group.claims.end(), [&](const auto& claim) {
        return claim.evidence == Evidence::upper_bound && borrowed_by(claim, stronger) == nullptr;
      });
  return status_markup(
      passed == group.claims.size() ? Status::passed : Status::unchecked,
      fmt::format("{} of {} hold{}", passed, group.claims.size(),
                  bounds > 0 ? fmt::format("<small>{} only by a bound</small>", bounds) : ""));
}

std::string remarks_under(const CheckedClaim& claim, const StrongerEvidence& stronger) {
  std::string remarks;
  const auto add = [&](const std::string& remark) { remarks += "<small>" + remark + "</small>"; };
  if (claim.routes) {
    add("shortest routes: " + breakable(with_commas(*claim.routes)));
  }
  if (borrowed_by(claim, stronger) != nullptr) {
    // The claim's own remark belongs to its own evidence.
    add(fmt::format("without the longer search: {}{}{}", evidence_tag(claim.evidence_name),
                    claim.remark.empty() ? "" : " ", escaped(claim.remark)));
    return remarks;
  }
  if (!claim.remark.empty()) {
    add(escaped(claim.remark));
  }
  if (const auto found = stronger.find(claim.id); found != stronger.end()) {
    const TabledNumber& number = found->second;
    add(fmt::format("the table below gives {} {}", breakable(with_commas(number.value)),
                    evidence_tags(number.evidence, number.stored)));
  }
  return remarks;
}

std::string row_of(const CheckedClaim& claim, std::size_t index, const StrongerEvidence& stronger) {
  std::string evidence = claim.evidence_name.empty() ? "" : evidence_tag(claim.evidence_name);
  if (const TabledNumber* number = borrowed_by(claim, stronger)) {
    evidence = evidence_tags(number->evidence, number->stored);
  }
  return fmt::format(R"(<tr id="{}" class="{}"><th scope="row">{}{}</th>)"
                     R"(<td class="number" data-label="Printed">{}</td>)"
                     R"(<td class="number" data-label="Ours">{}</td><td>{}</td><td>{}</td></tr>)"
                     "\n",
                     claim_row_id(index), name_of(claim.status), escaped(claim.text),
                     remarks_under(claim, stronger), breakable(claim.printed.shown),
                     breakable(claim.ours.shown), evidence, status_of(claim));
}

bool must_be_seen(const CheckedGroup& group) {
  return std::any_of(group.claims.begin(), group.claims.end(),
                     [](const CheckedClaim& claim) { return claim.status != Status::passed; });
}

/// A handful of claims, such as Dudeney's three answers, are not worth folding away.
bool is_short(const CheckedGroup& group) {
  return group.claims.size() <= 4;
}

}  // namespace

std::string claim_row_id(std::size_t index) {
  return fmt::format("claim-{}", index + 1);
}

std::string claims_markup(const Verification& verification, const StrongerEvidence& stronger) {
  std::string markup;
  std::size_t index = 0;
  for (const CheckedGroup& group : verification.groups) {
    markup += fmt::format(
        "<details{}>\n<summary><span class=\"name\">{}<small>{}</small></span>{}</summary>\n"
        R"(<table class="claims"><thead><tr><th>Claim</th><th class="number">Printed</th>)"
        R"(<th class="number">Ours</th><th>Evidence</th><th>Verdict</th></tr></thead><tbody>)"
        "\n",
        must_be_seen(group) || is_short(group) ? " open" : "", escaped(group.title),
        escaped(group.source), status_of(group, stronger));
    for (const CheckedClaim& claim : group.claims) {
      markup += row_of(claim, index++, stronger);
    }
    markup += "</tbody></table>\n</details>\n";
  }
  return markup;
}

}  // namespace hanoi::figures
