#include "hanoi/checks/findings/findings.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <array>

namespace hanoi {

std::string_view name_of(Status status) {
  constexpr std::array<std::string_view, 5> names = {"passed", "failed", "unchecked", "error",
                                                     "note"};
  return names.at(static_cast<std::size_t>(status));
}

Colour colour_of(Status status) {
  const bool is_bad = status == Status::failed || status == Status::error;
  return status == Status::passed ? Colour::green : is_bad ? Colour::red : Colour::yellow;
}

std::string joined(std::vector<std::string> phrases, std::string_view separator) {
  std::erase(phrases, "");
  return fmt::to_string(fmt::join(phrases, separator));
}

std::string Place::within_file() const {
  const std::string named = heading.empty() ? "" : " (" + printable(heading) + ")";
  return joined({line > 0 ? fmt::format("line {}", line) : "",
                 column > 0 ? fmt::format("column {}{}", column, named) : "", printable(pointer)},
                ", ");
}

void Findings::add(const Finding& finding) {
  if (groups_.empty() || groups_.back().name != finding.group) {
    groups_.push_back({finding.group});
  }
  Group& group = groups_.back();
  for (Tally* tally : {&tally_, &group.tally}) {
    tally->passed += finding.status == Status::passed ? 1 : 0;
    tally->failed += finding.status == Status::failed ? 1 : 0;
    tally->unchecked += finding.status == Status::unchecked ? 1 : 0;
    tally->errors += finding.status == Status::error ? 1 : 0;
    tally->ignored_columns += finding.ignored_columns;
    if (finding.evidence &&
        (finding.status == Status::passed || finding.status == Status::failed)) {
      ++tally->evidence[*finding.evidence];
    }
  }
  if (finding.status == Status::passed && !keep_passes_) {
    return;
  }
  if (const std::size_t added = added_[finding.status]++; added < max_listed_findings) {
    group.listed.push_back(finding);
  } else if (added == max_listed_findings) {
    group.listed.push_back({.group = group.name,
                            .status = Status::note,
                            .message = "further '" + std::string(name_of(finding.status)) +
                                       "' findings are counted, but not listed"});
  }
}

std::string_view Findings::verdict() const {
  if (tally_.failed > 0) {
    return "FAILED";
  }
  return failed() || tally_.errors > 0 || tally_.passed == 0 ? "INCOMPLETE" : "OK";
}

}  // namespace hanoi
