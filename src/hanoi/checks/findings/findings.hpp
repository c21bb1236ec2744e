// The results of checks, and the reports made from them. Any field may hold any bytes: each report
// keeps users' text from being read as markup, a terminal escape or a workflow command.
#pragma once

#include <map>
#include <sstream>
#include <vector>

#include "hanoi/core/count.hpp"
#include "hanoi/core/evidence.hpp"
#include "hanoi/io/text/terminal.hpp"

namespace hanoi {

enum class Status {
  passed,
  /// The check ran, and what it found is wrong.
  failed,
  /// The check was left out, for the reason in the message.
  unchecked,
  /// The input could not be used.
  error,
  /// Not a check: something that the reader should know.
  note
};

/// The enumerator's name, as reports spell it.
std::string_view name_of(Status status);

/// Green for a pass, red for a failure or an error, and yellow for the rest.
Colour colour_of(Status status);

/// The phrases that are not empty.
std::string joined(std::vector<std::string> phrases, std::string_view separator);

/// Where a value stands. Every part is optional; lines and columns count from 1.
struct Place {
  std::string file;
  std::size_t line = 0;
  /// The column of a table, not of a character.
  std::size_t column = 0;
  std::string heading;
  /// A JSON Pointer.
  std::string pointer;

  /// "line 3, column 2 (moves)" or "line 2, /0/moves", made printable. It may be empty.
  std::string within_file() const;
};

struct Finding {
  /// A file or a section. In JUnit it is the suite.
  std::string group;
  /// What was checked. In JUnit it is the case.
  std::string name;
  Status status = Status::passed;
  Place place;
  std::string found;
  std::string expected;
  /// How the expected value was obtained.
  std::optional<Evidence> evidence;
  /// The cause or the mend. It may have several lines.
  std::string message;
  /// The columns of tables that it says were left out as a whole.
  std::size_t ignored_columns = 0;
};

struct Tally {
  std::size_t passed = 0;
  std::size_t failed = 0;
  std::size_t unchecked = 0;
  std::size_t errors = 0;
  /// The checks, passed or failed, that rest on each kind of evidence.
  std::map<Evidence, std::size_t> evidence;
  std::size_t ignored_columns = 0;

  std::size_t total() const { return passed + failed + unchecked + errors; }
};

/// Of each status. A finding takes some 400 bytes, and a table can hold millions of wrong cells.
inline constexpr std::size_t max_listed_findings = 100'000;

/// Findings in the order in which they were added. Those past the limit are only counted.
class Findings {
 public:
  /// Findings that follow one another under one group name.
  struct Group {
    std::string name;
    Tally tally;
    std::vector<Finding> listed;
  };

  /// Passes are always counted. Reports list them only if they are kept, as JUnit needs.
  explicit Findings(bool keep_passes = true) : keep_passes_(keep_passes) {}

  void add(const Finding& finding);

  /// Whether what is unchecked fails the run, as it does by default.
  void set_strict(bool strict) { strict_ = strict; }
  bool fails(Status status) const {
    return status == Status::failed || (strict_ && status == Status::unchecked);
  }
  /// Whether any finding fails the run.
  bool failed() const { return tally_.failed > 0 || (strict_ && tally_.unchecked > 0); }
  /// "FAILED" if a check failed. "OK" if one passed, and no finding fails the run or is an error.
  /// Otherwise "INCOMPLETE".
  std::string_view verdict() const;
  /// A sentence for the end of the last line, such as what was assumed.
  void add_to_verdict(const std::string& sentence) { remark_ = joined({remark_, sentence}, " "); }
  const std::string& remark() const { return remark_; }

  const Tally& tally() const { return tally_; }
  const std::vector<Group>& groups() const { return groups_; }

 private:
  bool keep_passes_;
  bool strict_ = true;
  std::string remark_;
  Tally tally_;
  std::vector<Group> groups_;
  std::map<Status, std::size_t> added_;
};

/// A line for each finding, a count for each group, and the verdict.
void write_text(std::ostream& out, const Findings& findings);

/// An object with "verdict", "summary", "groups" and "findings".
void write_json(std::ostream& out, const Findings& findings);

/// JUnit XML under the given title, such as "hanoi verify", with a case for each check.
void write_junit(std::ostream& out, const Findings& findings, std::string_view title);

/// A GitHub Actions annotation for each finding but the passes, then the text report.
void write_github(std::ostream& out, const Findings& findings, std::string_view text_report);

/// The result of a command that checks, as "text", "json", "junit" or "github". The first two are
/// its own, and the others are made from its findings.
template <typename Result>
void write_checks(std::ostream& out, std::string_view format, std::string_view title,
                  const Result& result, const Findings& findings) {
  if (format == "json") {
    write_json(out, result);
  } else if (format == "junit") {
    write_junit(out, findings, title);
  } else if (format == "github") {
    std::ostringstream text;
    write_text(text, result);
    write_github(out, findings, text.view());
  } else {
    write_text(out, result);
  }
}

}  // namespace hanoi
