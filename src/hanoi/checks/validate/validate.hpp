// Checks other people's tables. The run passes only if every count in them was checked and agrees
// with ours, so a guess may lead to a refusal, and never to a pass.
//
// A reader in formats/ turns a file into grids, table.hpp puts those in one normal form, and
// checks.hpp says which puzzle each cell is about, checks it, and reports what is left.
#pragma once

#include "hanoi/checks/findings/findings.hpp"
#include "hanoi/core/explanation.hpp"
#include "hanoi/oracle/oracle.hpp"

namespace hanoi {

inline constexpr std::uint64_t max_table_bytes = std::uint64_t{64} << 20;

struct ValidateOptions {
  /// Each is HEADING=COLUMN or HEADING=ignore, and must match a heading of some file.
  std::vector<std::string> map;
  /// For values whose pegs the table does not give.
  std::optional<int> pegs;
  /// For values whose rules, start or goal the table does not give.
  TaskText task;
  /// A column that is not read fails, unless it is mapped to "ignore".
  bool strict_columns = false;
  /// A folder means its subfolders too.
  bool recursive = true;
  /// Shell patterns for the files and folders to leave out. Each may match the end of a path.
  std::vector<std::string> exclude;
  /// Searches as far as the memory budget allows, and takes no stored result for an answer.
  bool deep = false;
  /// Lists each pass among the findings, instead of only counting it.
  bool keep_passes = false;
  /// How findings write a setting that would help.
  SettingWording wording;
};

struct Validation {
  /// A group for each file. A file that cannot be read, or has nothing to check, has an error.
  Findings findings;
  /// Whether any of the errors is input past a limit.
  bool over_limit = false;
};

/// Each path is a file, a folder of data files, or "-" for standard input. A fault in one file does
/// not keep the others from being checked. Throws InputError only for faulty options, InternalError
/// if the searches disagree, and Stopped.
Validation validate(const std::vector<std::string>& paths, const ValidateOptions& options,
                    Oracle& oracle);

}  // namespace hanoi
