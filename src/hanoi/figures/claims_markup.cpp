#include "hanoi/figures/claims_markup.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <map>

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

std::string status_of(const CheckedGroup& group) {
  if (const std::size_t wrong = count_in(group, Status::failed); wrong > 0) {
    return status_markup(Status::failed, fmt::format("{} of {} wrong", wrong, group.claims.size()));
  }
  const std::size_t passed = count_in(group, Status::passed);
  const auto bounds =
      std::count_if(group.claims.begin(), group.claims.end(),
                    [](const auto& claim) { return claim.evidence == Evidence::upper_bound; });
  return status_markup(
      passed == group.claims.size() ? Status::passed : Status::unchecked,
      fmt::format("{} of {} hold{}", passed, group.claims.size(),
                  bounds > 0 ? fmt::format("<small>{} only by a bound</small>", bounds) : ""));
}

std::string row_of(const CheckedClaim& claim) {
  std::string remarks;
  if (claim.routes) {
    remarks +=
        fmt::format("<small>shortest routes: {}</small>", breakable(with_commas(*claim.routes)));
  }
  if (!claim.remark.empty()) {
    remarks += fmt::format("<small>{}</small>", escaped(claim.remark));
  }
  return fmt::format(
      R"(<tr><th scope="row">{}{}</th><td class="number" data-label="Printed">{}</td>)"
      R"(<td class="number" data-label="Ours">{}</td><td>{}</td><td>{}</td></tr>)"
      "\n",
      escaped(claim.text), remarks, breakable(claim.printed.shown), breakable(claim.ours.shown),
      claim.evidence_name.empty() ? "" : evidence_tag(claim.evidence_name), status_of(claim));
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

std::string verdict_markup(const Verification& verification) {
  std::map<std::string_view, std::size_t> uses;
  for (const CheckedGroup& group : verification.groups) {
    for (const CheckedClaim& claim : group.claims) {
      ++uses[claim.evidence_name];
    }
  }
  constexpr std::array<std::string_view, 7> from_strongest = {
      "both-searches", "forward-search", "backward-search", "replay",
      "arithmetic",    "proved-formula", "upper-bound"};
  std::string items;
  for (const std::string_view name : from_strongest) {
    if (uses[name] > 0) {
      items += fmt::format("<li><b>{}</b> {}</li>\n", uses[name], evidence_tag(name));
    }
  }
  Status status = verification.count(Status::unchecked) > 0 ? Status::unchecked : Status::passed;
  if (verification.count(Status::failed) > 0) {
    status = Status::failed;
  }
  return fmt::format(
      "<div class=\"verdict card {}\">\n<p>{}</p>\n"
      "<ul aria-label=\"Claims by evidence\">\n{}</ul>\n</div>",
      name_of(status), escaped(verification.verdict()), items);
}

std::string claims_markup(const Verification& verification) {
  std::string markup;
  for (const CheckedGroup& group : verification.groups) {
    markup += fmt::format(
        "<details{}>\n<summary><span class=\"name\">{}<small>{}</small></span>{}</summary>\n"
        R"(<table class="claims"><thead><tr><th>Claim</th><th class="number">Printed</th>)"
        R"(<th class="number">Ours</th><th>Evidence</th><th>Verdict</th></tr></thead><tbody>)"
        "\n",
        must_be_seen(group) || is_short(group) ? " open" : "", escaped(group.title),
        escaped(group.source), status_of(group));
    for (const CheckedClaim& claim : group.claims) {
      markup += row_of(claim);
    }
    markup += "</tbody></table>\n</details>\n";
  }
  return markup;
}

}  // namespace hanoi::figures
