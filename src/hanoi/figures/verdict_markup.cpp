#include "hanoi/figures/verdict_markup.hpp"

#include <fmt/format.h>

#include <array>
#include <filesystem>
#include <vector>

#include "hanoi/figures/claims_markup.hpp"
#include "hanoi/figures/markup.hpp"

namespace hanoi::figures {
namespace {

/// What a claim that holds rests on, in the order of `grounds`.
enum class Ground { search, stored_search, reasoning, upper_bound };

struct GroundWords {
  std::string_view for_one;
  std::string_view for_many;
  std::string_view rest;
};

constexpr std::array<GroundWords, 4> grounds = {{
    {"is", "are", R"(confirmed by <a href="#evidence">searching the puzzle’s positions</a>.)"},
    {"is", "are", R"(confirmed by <a href="#stored">an earlier, longer search</a>.)"},
    {"follows", "follow",
     R"(from <a href="#proved-formula">a proved formula</a>, arithmetic or playing the moves.)"},
    {"rests", "rest",
     R"(on <a href="#upper-bound">an upper bound</a>: that many moves are enough, but a shorter )"
     "route has not been ruled out."},
}};

Ground ground_of(const CheckedClaim& claim, const StrongerEvidence& stronger) {
  if (claim.evidence && outranks(*claim.evidence, Evidence::proved_formula)) {
    return Ground::search;
  }
  if (const TabledNumber* number = borrowed_by(claim, stronger)) {
    return number->stored ? Ground::stored_search : Ground::search;
  }
  return claim.evidence == Evidence::upper_bound ? Ground::upper_bound : Ground::reasoning;
}

/// The claims, sorted by what the verdict says of them.
struct ClaimTally {
  std::array<std::size_t, grounds.size()> holding{};
  /// With the ids of their rows.
  std::vector<std::pair<const CheckedClaim*, std::string>> wrong;
  std::vector<std::string> unchecked_rows;
  std::size_t weakened = 0;
};

ClaimTally tally_of(const Verification& verification, const StrongerEvidence& stronger) {
  ClaimTally tally;
  std::size_t index = 0;
  for (const CheckedGroup& group : verification.groups) {
    for (const CheckedClaim& claim : group.claims) {
      const std::string row = claim_row_id(index++);
      if (claim.status == Status::passed) {
        ++tally.holding.at(static_cast<std::size_t>(ground_of(claim, stronger)));
      } else if (claim.status == Status::failed) {
        tally.wrong.emplace_back(&claim, row);
      } else {
        tally.unchecked_rows.push_back(row);
      }
      tally.weakened += claim.weakened ? 1 : 0;
    }
  }
  return tally;
}

std::string headline(const ClaimTally& tally, std::size_t passed) {
  const std::size_t wrong = tally.wrong.size();
  if (wrong > 0) {
    return fmt::format("{} of {} {} wrong.", wrong, counted(wrong + passed, "claim"),
                       wrong == 1 ? "is" : "are");
  }
  if (passed == 0) {
    return "No claim could be checked.";
  }
  const std::size_t bounds = tally.holding.back();
  return fmt::format(
      "{}{} {}{}.", passed > 1 && tally.unchecked_rows.empty() ? "All " : "",
      counted(passed, "claim"), passed == 1 ? "holds" : "hold",
      bounds > 0 ? fmt::format(", {} only by an upper bound", with_commas(bounds)) : "");
}

std::string wrong_claims(const ClaimTally& tally, const StrongerEvidence& stronger) {
  constexpr std::size_t most_shown = 5;
  std::string items;
  for (std::size_t i = 0; i < tally.wrong.size(); ++i) {
    const auto& [claim, row] = tally.wrong[i];
    if (i == most_shown) {
      items += fmt::format("<li><a href=\"#{}\">And {} more</a></li>\n", row,
                           with_commas(tally.wrong.size() - i));
      break;
    }
    const bool bound = ground_of(*claim, stronger) == Ground::upper_bound;
    items += fmt::format(
        "<li><a href=\"#{}\">{}</a>\nPrinted: <b class=\"printed\">{}</b>. {}: <b>{}</b>.</li>\n",
        row, escaped(claim->text), breakable(claim->printed.shown),
        bound ? R"(<a href="#upper-bound">Best known value</a>)" : "Right value",
        breakable(claim->ours.shown));
  }
  return items.empty() ? ""
                       : "<ul class=\"wrong\" aria-label=\"Wrong claims\">\n" + items + "</ul>\n";
}

std::string other_claims(const ClaimTally& tally) {
  std::string items;
  const auto add = [&](std::size_t count, const std::string& words) {
    const std::string_view others = count == 1 ? "other " : "others ";
    items += fmt::format("<li><b>{}</b> <span>{}{}</span></li>\n", with_commas(count),
                         tally.wrong.empty() ? "" : others, words);
  };
  for (std::size_t i = 0; i < grounds.size(); ++i) {
    if (const std::size_t count = tally.holding.at(i); count > 0) {
      const GroundWords& words = grounds.at(i);
      add(count, fmt::format("{} {}", count == 1 ? words.for_one : words.for_many, words.rest));
    }
  }
  if (!tally.unchecked_rows.empty()) {
    add(tally.unchecked_rows.size(),
        fmt::format(R"(<a href="#{}">could not be checked</a>.)", tally.unchecked_rows.front()));
  }
  return items.empty()
             ? ""
             : "<ul class=\"grounds\" aria-label=\"Claims by evidence\">\n" + items + "</ul>\n";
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

std::string verdict_markup(const Verification& verification, const StrongerEvidence& stronger) {
  const ClaimTally tally = tally_of(verification, stronger);
  Status status = tally.unchecked_rows.empty() ? Status::passed : Status::unchecked;
  if (!tally.wrong.empty()) {
    status = Status::failed;
  }
  const std::string weakened =
      tally.weakened == 0
          ? ""
          : fmt::format("<p>The memory budget weakened this run’s evidence for {}.</p>\n",
                        counted(tally.weakened, "claim"));
  return fmt::format("<div class=\"verdict card {}\">\n<h2>{}</h2>\n{}{}{}</div>", name_of(status),
                     headline(tally, verification.count(Status::passed)),
                     wrong_claims(tally, stronger), other_claims(tally), weakened);
}

}  // namespace hanoi::figures
