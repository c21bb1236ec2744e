// How the claims came out: the verdict, which the page shares, and the reports.
#include <fmt/format.h>

#include "hanoi/checks/claims/verify.hpp"
#include "hanoi/io/text/field_list.hpp"
#include "hanoi/io/text/strings.hpp"

namespace hanoi {
namespace {

void write_group(std::ostream& out, const CheckedGroup& group) {
  std::vector<text::TextRow> rows = {{"", "printed", "ours", "evidence"}};
  for (const CheckedClaim& claim : group.claims) {
    rows.push_back({printable(claim.text), printable(claim.printed.shown), claim.ours.shown,
                    claim.status == Status::unchecked ? "not checked" : claim.evidence});
  }
  const std::string table = text::aligned(rows, "<>><");
  std::string_view lines = table;
  out << printable(group.title + (group.source.empty() ? "" : " (" + group.source + ")")) << '\n'
      << "        " << text::take_line(lines) << '\n';
  for (const CheckedClaim& claim : group.claims) {
    const std::string_view mark =
        std::array{"ok", "WRONG", "--"}.at(static_cast<int>(claim.status));
    out << "  " << coloured(out, colour_of(claim.status), mark) << std::string(6 - mark.size(), ' ')
        << text::take_line(lines) << '\n';
    std::vector<std::string> remarks = claim.remarks();
    if (claim.status == Status::failed) {
      remarks.push_back(
          fmt::format("{}, in {}, line {}", claim.id, claim.place.file, claim.place.line));
    }
    for (const std::string& remark : remarks) {
      out << "          " << printable(remark) << '\n';
    }
  }
  out << '\n';
}

/// What is claimed of the printed value.
std::string reading_of(const CheckedClaim& claim) {
  return (claim.called_wrong ? "not " : "") + claim.printed.shown;
}

text::FieldList claim_fields(const CheckedGroup& group, const CheckedClaim& claim) {
  const auto or_null = [](const std::string& text) {
    return text.empty() ? std::nullopt : std::optional(text);
  };
  return {{"id", claim.id},
          {"group", group.title},
          {"claim", claim.text},
          {"status", claim.status},
          {"printed", claim.printed.plain},
          {"reading", reading_of(claim)},
          {"ours", or_null(claim.ours.plain)},
          {"evidence", or_null(claim.evidence)},
          {"routes", claim.routes},
          {"remark", or_null(claim.remark)}};
}

}  // namespace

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

Findings Verification::findings() const {
  Findings findings;
  for (const CheckedGroup& group : groups) {
    for (const CheckedClaim& claim : group.claims) {
      const std::optional<Evidence> evidence = evidence_named(claim.evidence);
      const std::string method = evidence || claim.evidence.empty() ? "" : "by " + claim.evidence;
      findings.add({.group = group.title,
                    .name = fmt::format("{}: {}", claim.id, claim.text),
                    .status = claim.status,
                    .place = claim.place,
                    .found = reading_of(claim),
                    .expected = claim.ours.shown,
                    .evidence = evidence,
                    .message = joined({method, joined(claim.remarks(), "; ")}, "; ")});
    }
  }
  return findings;
}

void write_text(std::ostream& out, const Verification& verification) {
  std::map<std::string, std::size_t> uses;
  for (const CheckedGroup& group : verification.groups) {
    write_group(out, group);
    for (const CheckedClaim& claim : group.claims) {
      ++uses[claim.evidence];
    }
  }
  uses.erase("");
  std::string key;
  for (const auto& [name, count] : uses) {
    const std::optional<Evidence> evidence = evidence_named(name);
    const char* const method =
        name == "replay" ? "the moves were played on plain stacks" : "worked out exactly";
    key +=
        fmt::format("  {:>5} {:<15}  {}\n", count, name, evidence ? meaning_of(*evidence) : method);
  }
  out << (key.empty() ? "" : "Evidence\n" + key + '\n')
      << coloured(out, colour_of(verification.tally().status()), verification.verdict()) << '\n';
}

void write_json(std::ostream& out, const Verification& verification) {
  text::JsonWriter json(out);
  json.open_object().member("verdict", verification.verdict());
  const ClaimTally tally = verification.tally();
  json.key("summary").open_object(text::JsonLayout::one_line).member("passed", tally.passed);
  json.member("failed", tally.failed).member("unchecked", tally.unchecked);
  json.close().key("claims").open_array();
  for (const CheckedGroup& group : verification.groups) {
    for (const CheckedClaim& claim : group.claims) {
      finish_object(json.open_object(text::JsonLayout::one_line), claim_fields(group, claim));
    }
  }
  json.close().close();
}

}  // namespace hanoi
