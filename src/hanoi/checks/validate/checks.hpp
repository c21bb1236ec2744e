// The checks of one file. A table of values is first turned into facts, each of which says what
// puzzle a cell is about.
#pragma once

#include <map>
#include <set>
#include <tuple>

#include "hanoi/checks/validate/table.hpp"
#include "hanoi/checks/validate/validate.hpp"
#include "hanoi/core/position.hpp"
#include "hanoi/io/schema/stored_notes.hpp"
#include "hanoi/io/text/strings.hpp"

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

/// How the checks of one file put their results among the findings.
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

/// A puzzle but for its disks, which many rows share.
struct Subject {
  Task task;
  /// Set where the start and the goal are not towers on two pegs. Only the task's pegs then count.
  std::optional<Puzzle> puzzle;
};

/// The disks of the general row, which has a letter for them.
inline constexpr int any_disks = -1;

/// A cell of values, or a mark that says how its row's values were obtained.
struct Fact {
  const Cell* cell = nullptr;
  const Column* column = nullptr;
  /// Null for a mark whose row has no value.
  const Subject* subject = nullptr;
  int disks = 0;
  /// For a mark: whether its row has a value that a search could have given.
  bool has_searched_value = false;
};

struct Facts {
  using Stated = std::optional<std::string>;
  /// The rules, the start, the goal, the pegs, and any disks that matter.
  using Key = std::tuple<Stated, Stated, Stated, int, int>;
  std::map<Key, Subject> subjects;
  std::vector<Fact> list;
};

/// Adds the facts of a table, which point into it, and reports each row whose puzzle is in doubt.
/// A list of moves is checked at once. `in_file` is what the whole file's text says.
void read_facts(FileReport& report, const Table& table, const Mentions& in_file, Facts& facts);

/// With `stored`, our stored results may stand in for a long search.
void check_facts(FileReport& report, const std::vector<Fact>& facts, bool stored);

void check_move_list(FileReport& report, const Table& table, std::span<const Row> rows,
                     const Task& task);

/// Runs those on every table, and reports all that none of them read. If a table is `required`, a
/// file with none of ours throws InputError.
void check_document(FileReport& report, Document& document, const Headings& headings, bool required,
                    bool stored);

void check_checksum(FileReport& report, const schema::Checksum& checksum, std::string_view bytes);

/// Checks every file that these notes, or this data package, name.
void check_notes(FileReport& report, const schema::StoredNotes& notes);

}  // namespace hanoi::validation
