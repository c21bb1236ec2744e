#include "hanoi/figures/claims_markup.hpp"

#include <fmt/format.h>

#include <filesystem>

#include "hanoi/figures/markup.hpp"

namespace hanoi::figures {
namespace {

/// A sign and a word, so that nothing hangs on the colour.
std::string status_markup(Status status, std::string_view words) {
  const std::string_view sign = status == Status::passed ? "✓" : "✗";
  return fmt::format(R"(<span class="status {}"><span aria-hidden="true">{}</span> {}</span>)",
                     name_of(status), status == Status::unchecked ? "?" : sign, words);
}

std::string_view outcome_of(const CheckedClaim& claim) {
  if (claim.status == Status::unchecked) {
    return "not checked";
  }
  if (claim.called_wrong) {
    return claim.status == Status::passed ? "rightly called wrong" : "called wrong, but right";
  }
  return claim.status == Status::passed ? "holds" : "wrong";
}

std::string row_of(const CheckedClaim& claim, std::size_t number) {
  std::string remarks;
  for (const std::string& remark : claim.remarks()) {
    remarks += "<small>" + escaped(remark) + "</small>";
  }
  return fmt::format(R"(<tr id="claim-{}" class="{}"><th scope="row">{}{}</th>)"
                     R"(<td class="number" data-label="Printed">{}</td>)"
                     R"(<td class="number" data-label="Ours">{}</td><td>{}</td><td>{}</td></tr>)"
                     "\n",
                     number, name_of(claim.status), escaped(claim.text), remarks,
                     breakable(claim.printed.shown), breakable(claim.ours.shown),
                     claim.evidence.empty() ? "" : evidence_tags(claim.evidence),
                     status_markup(claim.status, outcome_of(claim)));
}

/// What claims that hold rest on, in words that suit one of them or many.
std::string_view ground_of(Evidence::Kind kind) {
  switch (kind) {
    case Evidence::stored_result:
      return R"(confirmed by <a href="#stored-result">an earlier, longer search</a>)";
    case Evidence::proved_formula:
      return R"(shown by <a href="#proved-formula">a proved formula</a>, arithmetic or playing the moves)";
    case Evidence::upper_bound:
      return R"(resting on <a href="#upper-bound">an upper bound</a>: that many moves are enough, )"
             "but a shorter route has not been ruled out";
    default:
      return R"(confirmed by <a href="#evidence">searching the puzzle’s positions</a>)";
  }
}

std::string wrong_claim(const CheckedClaim& claim, std::size_t number) {
  const bool bound = claim.evidence == name_of(Evidence::upper_bound);
  return fmt::format(
      "<li><a href=\"#claim-{}\">{}</a>\n{}: <b class=\"printed\">{}</b>. {}: <b>{}</b>.</li>\n",
      number, escaped(claim.text), claim.called_wrong ? "Called wrong" : "Printed",
      breakable(claim.printed.shown),
      bound ? R"(<a href="#upper-bound">Best known value</a>)" : "Right value",
      breakable(claim.ours.shown));
}

}  // namespace

std::string sources_markup(const VerifyOptions& options) {
  std::string markup =
      "A program has checked the numbers in the article <cite>Tower of Hanoi: 8 Disks Need 255 "
      "Moves on Three Pegs</cite> and in Henry Dudeney’s book <cite>The Canterbury Puzzles</cite> "
      "(1907), where disks are cheeses and pegs are stools.";
  // A shell's pipe has a name such as /dev/fd/63, which tells a reader nothing.
  if (options.claims_file == "-" || options.claims_file.value_or("").starts_with("/dev/")) {
    markup = "A program has checked a list of claims about the puzzle.";
  } else if (options.claims_file) {
    // The page may be published, and the folders are nobody else's business.
    markup = fmt::format("A program has checked the claims in <code>{}</code>.",
                         escaped(std::filesystem::path(*options.claims_file).filename().string()));
  }
  if (options.only) {
    markup += fmt::format(" It took only those that match “{}”.", escaped(*options.only));
  }
  return markup;
}

std::string verdict_markup(const Verification& verification) {
  constexpr std::size_t most_shown = 5;
  const ClaimTally tally = verification.tally();
  ClaimTally seen;
  std::map<Evidence::Kind, std::size_t> holding;
  std::string wrong;
  std::string unchecked;
  for (const CheckedGroup& group : verification.groups) {
    for (const CheckedClaim& claim : group.claims) {
      seen.add(claim);
      const std::size_t number = seen.passed + seen.failed + seen.unchecked;
      if (claim.status == Status::passed) {
        const Evidence evidence = evidence_named(claim.evidence).value_or(Evidence::proved_formula);
        ++holding[std::max(evidence.kind(), Evidence::one_search)];
      } else if (claim.status == Status::failed && seen.failed <= most_shown) {
        wrong += wrong_claim(claim, number);
      } else if (claim.status == Status::failed && seen.failed == most_shown + 1) {
        wrong += fmt::format("<li><a href=\"#claim-{}\">And {} more</a></li>\n", number,
                             tally.failed - most_shown);
      } else if (claim.status == Status::unchecked && unchecked.empty()) {
        unchecked = fmt::format("<li><b>{}</b> <a href=\"#claim-{}\">not checked</a></li>\n",
                                tally.unchecked, number);
      }
    }
  }
  std::string others;
  for (const auto& [kind, count] : holding) {
    others += fmt::format("<li><b>{}</b> <span>{}</span></li>\n", count, ground_of(kind));
  }
  const std::string weakened = fmt::format(
      "<p>The memory budget weakened the evidence for {}.</p>\n", counted(tally.weakened, "claim"));
  return fmt::format(
      "<div class=\"verdict card {}\">\n<h2>{}.</h2>\n<ul class=\"wrong\">{}</ul>\n"
      "<ul class=\"grounds\">{}{}</ul>\n{}</div>",
      name_of(tally.status()), tally.headline(), wrong, others, unchecked,
      tally.weakened > 0 ? weakened : "");
}

std::string claims_markup(const Verification& verification) {
  // A handful of claims, such as Dudeney's three answers, are not worth folding away.
  constexpr std::size_t handful = 4;
  std::string markup;
  std::size_t number = 0;
  for (const CheckedGroup& group : verification.groups) {
    ClaimTally tally;
    std::string rows;
    for (const CheckedClaim& claim : group.claims) {
      tally.add(claim);
      rows += row_of(claim, ++number);
    }
    markup += folded(
        escaped(group.title), escaped(group.source), status_markup(tally.status(), tally.counts()),
        R"(<table class="claims"><thead><tr><th>Claim</th><th class="number">Printed</th>)"
        R"(<th class="number">Ours</th><th>Evidence</th><th>Verdict</th></tr></thead><tbody>)"
        "\n" +
            rows + "</tbody></table>",
        tally.status() != Status::passed || tally.passed <= handful);
  }
  return markup;
}

}  // namespace hanoi::figures
