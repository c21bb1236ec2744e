// How the checks of one file put their results among the findings.
#pragma once

#include <set>

#include "hanoi/checks/validate/grid.hpp"
#include "hanoi/checks/validate/validate.hpp"
#include "hanoi/io/text/escape.hpp"
#include "hanoi/io/text/strings.hpp"

namespace hanoi::validation {

/// The setting that reads a heading as one of our columns, or as "ignore".
inline Explanation mapping(std::string_view heading, std::string_view column) {
  return setting("map",
                 text::shell_word(text::shortened(heading, 200) + '=' + std::string(column)));
}

/// What all the files of a run share.
struct SharedState {
  const ValidateOptions& options;
  Oracle& oracle;
  Validation result;
  /// The puzzles that were taken for granted where a table named no pegs.
  std::set<std::string> assumed;
  /// The values that passed, but only as far as Frame-Stewart's plan is the best.
  std::size_t upper_bounds = 0;
};

struct FileReport {
  SharedState& run;
  std::string file;
  /// Needed only for the places of cells.
  const Document* document = nullptr;
  /// What has been said already, so that it is said once.
  std::set<std::string> said;

  std::string worded(const Explanation& words) const { return words.worded(run.options.wording); }

  Place place_of(const Cell& cell, std::string_view heading = "") const {
    if (document->pointer_of) {
      return {.line = cell.line, .pointer = document->pointer_of(cell.origin)};
    }
    return {.line = cell.line, .column = cell.origin, .heading = text::shortened(heading)};
  }

  void add(Finding finding) const {
    finding.group = finding.place.file = file;
    run.result.findings.add(finding);
  }

  void add(Status status, const Explanation& message, std::size_t line = 0) const {
    add({.status = status, .place = {.line = line}, .message = worded(message)});
  }

  void add(Status status, const Cell& cell, const Explanation& message) const {
    add({.status = status,
         .place = place_of(cell),
         .found = text::shortened(cell.text()),
         .message = worded(message)});
  }
};

}  // namespace hanoi::validation
