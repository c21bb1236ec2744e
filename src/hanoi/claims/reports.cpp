#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <functional>
#include <ostream>
#include <string_view>
#include <utility>

#include "hanoi/claims/verify.hpp"
#include "hanoi/files/json_tree.hpp"

namespace hanoi {
namespace {

constexpr std::array<std::pair<std::string_view, std::string_view>, 7> evidence_key = {{
    {"both-searches", "two searches that share no logic agree"},
    {"forward-search", "the search from the start, or the route that it found"},
    {"backward-search", "the search from the goal"},
    {"replay", "the moves were played on plain stacks"},
    {"arithmetic", "worked out exactly"},
    {"proved-formula", "not searched; the formula is proved on three and four pegs"},
    {"upper-bound", "not searched; Frame-Stewart's plan, which is not proved shortest"},
}};

std::vector<const CheckedClaim*> claims_where(
    const Verification& verification, const std::function<bool(const CheckedClaim&)>& wanted) {
  std::vector<const CheckedClaim*> found;
  for (const CheckedGroup& group : verification.groups) {
    for (const CheckedClaim& claim : group.claims) {
      if (wanted(claim)) {
        found.push_back(&claim);
      }
    }
  }
  return found;
}

std::string wrong_verdict(const std::vector<const CheckedClaim*>& wrong, std::size_t checked) {
  constexpr std::size_t most_named = 5;
  std::string names;
  for (std::size_t i = 0; i < std::min(wrong.size(), most_named); ++i) {
    names += (i > 0 ? ", " : "") + printable(wrong[i]->id);
  }
  if (wrong.size() > most_named) {
    names += fmt::format(" and {} more", wrong.size() - most_named);
  }
  return fmt::format("{} of {} {} {} wrong: {}", wrong.size(), checked,
                     checked == 1 ? "claim" : "claims", wrong.size() == 1 ? "is" : "are", names);
}

/// The route count and the remark.
std::vector<std::string> remarks_on(const CheckedClaim& claim) {
  std::vector<std::string> remarks;
  if (claim.routes) {
    remarks.push_back(fmt::format("shortest routes: {}", with_commas(*claim.routes)));
  }
  if (!claim.remark.empty()) {
    remarks.push_back(claim.remark);
  }
  return remarks;
}

std::string_view mark_of(Status status) {
  if (status == Status::unchecked) {
    return "--";
  }
  return status == Status::passed ? "ok" : "WRONG";
}

/// Characters, not bytes. One very long cell must not push all the others out with it.
std::size_t width_of(std::string_view text) {
  constexpr std::ptrdiff_t widest = 60;
  return std::min(widest, std::count_if(text.begin(), text.end(),
                                        [](char byte) { return (byte & 0xC0) != 0x80; }));
}

void write_group(std::ostream& out, const CheckedGroup& group) {
  using Row = std::array<std::string, 3>;
  std::vector<Row> rows = {{"", "printed", "ours"}};
  for (const CheckedClaim& claim : group.claims) {
    rows.push_back({printable(claim.text), printable(claim.printed.shown), claim.ours.shown});
  }
  std::array<std::size_t, 3> widths{};
  for (const Row& row : rows) {
    for (std::size_t i = 0; i < widths.size(); ++i) {
      widths[i] = std::max(widths[i], width_of(row[i]));
    }
  }
  const auto write_row = [&](std::string_view mark, const Row& row, std::string_view evidence) {
    out << fmt::format("  {:<5} {:<{}}  {:>{}}  {:>{}}  {}\n", mark, row[0], widths[0], row[1],
                       widths[1], row[2], widths[2], evidence);
  };

  out << printable(group.title + (group.source.empty() ? "" : " (" + group.source + ")")) << '\n';
  write_row("", rows.front(), "evidence");
  for (std::size_t i = 0; i < group.claims.size(); ++i) {
    const CheckedClaim& claim = group.claims[i];
    write_row(mark_of(claim.status), rows[i + 1],
              claim.status == Status::unchecked ? "not checked" : claim.evidence_name);
    std::vector<std::string> remarks = remarks_on(claim);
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

std::string string_or_null(const std::string& text) {
  return text.empty() ? "null" : json_string(text);
}

std::string json_object(const CheckedGroup& group, const CheckedClaim& claim) {
  return fmt::format(
      R"({{"id": {}, "group": {}, "claim": {}, "status": "{}", "printed": {}, "reading": {}, )"
      R"("ours": {}, "evidence": {}, "routes": {}, "remark": {}}})",
      json_string(claim.id), json_string(group.title), json_string(claim.text),
      name_of(claim.status), json_string(claim.printed.plain), json_string(claim.printed.shown),
      string_or_null(claim.ours.plain), string_or_null(claim.evidence_name),
      string_or_null(claim.routes ? claim.routes->to_string() : ""), string_or_null(claim.remark));
}

}  // namespace

std::size_t Verification::count(Status status) const {
  return claims_where(*this, [&](const auto& claim) { return claim.status == status; }).size();
}

std::string Verification::verdict() const {
  const auto wrong =
      claims_where(*this, [](const auto& claim) { return claim.status == Status::failed; });
  const std::size_t passed = count(Status::passed);
  const std::size_t unchecked = count(Status::unchecked);
  const std::size_t weakened =
      claims_where(*this, [](const auto& claim) { return claim.weakened; }).size();
  const std::string ending =
      (weakened > 0 ? fmt::format("; the memory budget weakened the evidence for {}", weakened)
                    : "") +
      (unchecked > 0 ? fmt::format("; {} could not be checked.", unchecked) : ".");
  if (!wrong.empty()) {
    return wrong_verdict(wrong, passed + wrong.size()) + ending;
  }
  if (passed == 0) {
    return "No claim could be checked.";
  }
  const std::size_t bounds = claims_where(*this, [](const auto& claim) {
                               return claim.evidence == Evidence::upper_bound;
                             }).size();
  return (passed == 1 ? "1 claim holds"
                      : fmt::format("{}{} claims hold", unchecked == 0 ? "All " : "", passed)) +
         (bounds > 0 ? fmt::format(", {} only by an upper bound", bounds) : "") + ending;
}

Findings Verification::findings() const {
  Findings findings;
  for (const CheckedGroup& group : groups) {
    for (const CheckedClaim& claim : group.claims) {
      std::string message = claim.evidence || claim.evidence_name.empty()
                                ? ""
                                : fmt::format("by {}", claim.evidence_name);
      for (const std::string& remark : remarks_on(claim)) {
        message += (message.empty() ? "" : "; ") + remark;
      }
      findings.add({.group = group.title,
                    .name = fmt::format("{}: {}", claim.id, claim.text),
                    .status = claim.status,
                    .place = claim.place,
                    .found = claim.printed.shown,
                    .expected = claim.ours.shown,
                    .evidence = claim.evidence,
                    .message = message});
    }
  }
  return findings;
}

void write_text(std::ostream& out, const Verification& verification) {
  for (const CheckedGroup& group : verification.groups) {
    write_group(out, group);
  }
  std::string key;
  for (const auto& entry : evidence_key) {
    const std::size_t uses = claims_where(verification, [&](const auto& claim) {
                               return claim.evidence_name == entry.first;
                             }).size();
    if (uses > 0) {
      key += fmt::format("  {:>5} {:<15}  {}\n", uses, entry.first, entry.second);
    }
  }
  out << (key.empty() ? "" : "Evidence\n" + key + '\n') << verification.verdict() << '\n';
}

void write_json(std::ostream& out, const Verification& verification) {
  out << fmt::format("{{\n  \"verdict\": {},\n", json_string(verification.verdict()))
      << fmt::format(R"(  "summary": {{"passed": {}, "failed": {}, "unchecked": {}}},)",
                     verification.count(Status::passed), verification.count(Status::failed),
                     verification.count(Status::unchecked))
      << "\n  \"claims\": [";
  std::string_view separator = "\n    ";
  for (const CheckedGroup& group : verification.groups) {
    for (const CheckedClaim& claim : group.claims) {
      out << std::exchange(separator, ",\n    ") << json_object(group, claim);
    }
  }
  out << "\n  ]\n}\n";
}

}  // namespace hanoi
