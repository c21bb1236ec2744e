// What the checks of one file share, and how they put their results into the findings.
#pragma once

#include <cstdint>
#include <set>
#include <string>
#include <unordered_map>

#include "hanoi/findings/findings.hpp"
#include "hanoi/quantities/quantities.hpp"
#include "hanoi/tables/validate.hpp"
#include "hanoi/validate/layout.hpp"

namespace hanoi::validation {

class FileCheck {
 public:
  FileCheck(std::string file, const Document& read, const Headings& known,
            const ValidateOptions& asked, Quantities& numbers, Validation& result);

  /// `heading` may be null.
  Place place_of(const GridCell& cell, const GridCell* heading) const;
  /// A place that is only a line.
  Place place_of(std::uint32_t line) const { return {.file = file_, .line = line}; }

  std::string worded(const Explanation& words) const { return words.worded(options.wording); }

  /// Fills in the group. Under `strict`, what is unchecked fails.
  void report(Finding finding);
  /// Reports a value that was held to the right one. Only these make a file count as checked.
  void report_comparison(Finding finding);
  void report_limit(Finding finding);
  /// A note, unless the file has had the same one.
  void note_once(const std::string& message);
  void list_as_ignored(std::string name);

  /// Says what was ignored.
  void finish();
  bool compared_any() const { return compared_any_; }
  bool found_fault() const { return found_fault_; }

  /// The first cell that gave a quantity for a puzzle.
  struct Sighting {
    const GridCell* cell = nullptr;
    const GridCell* heading = nullptr;
    std::size_t value_hash = 0;
  };
  std::unordered_map<std::uint64_t, Sighting> sightings;

  const Document& document;
  const Headings& headings;
  const ValidateOptions& options;
  Quantities& quantities;

 private:
  std::string file_;
  Validation& validation_;
  std::set<std::string> notes_;
  std::set<std::string> ignored_;
  std::string ignored_list_;
  bool compared_any_ = false;
  bool found_fault_ = false;
};

/// Checks the rows of a table of values.
void check_values(FileCheck& check, const Table& table);

/// Holds a list of moves to the one shortest route on three pegs.
void check_move_list(FileCheck& check, const Table& table);

/// Checks every table of the document. If it has nothing to check, that is an error or, unless the
/// file is `required`, a note.
void check_document(FileCheck& check, Document& document, bool required);

}  // namespace hanoi::validation
