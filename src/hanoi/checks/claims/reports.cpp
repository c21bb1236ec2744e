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
