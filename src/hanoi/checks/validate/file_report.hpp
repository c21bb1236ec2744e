// How the checks of one file put their results among the findings.
#pragma once

#include <set>

#include "hanoi/checks/validate/table.hpp"
#include "hanoi/checks/validate/validate.hpp"

namespace hanoi::validation {

/// What all the files of a run share.
struct SharedState {
  const ValidateOptions& options;
  Oracle& oracle;
  Validation result;
  /// What was taken for granted, such as "3 pegs" and "the usual rules".
  std::set<std::string> assumed;
  /// The files that were reported as missing or changed. Several notes may name one.
  std::set<std::string> faulty_files;
  /// A flag holds for every file, so what one table needs is advised only if there is no other.
  bool has_one_file = false;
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
  /// The columns that are read, by the keys of their headings, and those whose pegs are assumed.
  std::map<std::string, std::size_t> read_columns;
  std::set<const Column*> assumed_columns;

  std::string worded(const Explanation& words) const { return words.worded(run.options.wording); }
  Place place_of(const Cell& cell, std::string_view heading = "") const;

  /// The setting that reads a column as one of ours, or as "ignore". It is empty if it would also
  /// change another column that is read.
  Explanation mapping(const Column& column, std::string_view target) const;

  void add(Finding finding) const;
  void add(Status status, const Explanation& message, std::size_t line = 0) const;
  void add(Status status, const Cell& cell, const Explanation& message) const;
};

}  // namespace hanoi::validation
