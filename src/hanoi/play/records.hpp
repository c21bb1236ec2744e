// Reads a batch, in which each line is a JSON object that states a puzzle:
//
//   {"id": 7, "disks": 2, "answer": "1 to B\n2 to C\n1 to C"}
//
// `id`, `disks`, `pegs`, `from`, `to` and `rules` may be left out. Each key has the aliases of a
// heading. The file streams, and no line is awaited before it is asked for.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "hanoi/io/positions/read_puzzle.hpp"
#include "hanoi/io/schema/fields.hpp"
#include "hanoi/io/text/input.hpp"

namespace hanoi {

inline constexpr std::size_t max_batch_record_bytes = std::size_t{64} << 20;

struct RecordOptions {
  /// For what a record does not state. A record's `from` or `disks` replaces both, except that a
  /// tower's peg and its disks may each come from either.
  PuzzleText puzzle;
  /// The meanings of keys, each as KEY=FIELD or KEY=ignore.
  std::vector<std::string> map;
  /// The key whose value is the record's `group`.
  std::optional<std::string> group_by;
  bool needs_answer = false;
};

struct Record {
  /// In the file, from 1.
  std::uint64_t line = 0;
  /// Both as JSON.
  std::string id = "null";
  std::string group = "null";
  /// The keys that mean nothing to us.
  std::vector<std::string> ignored;
  /// Text, or the JSON of a list.
  std::string answer;
  /// No value if the record cannot be used, and `fault` then says why.
  std::optional<LabelledPuzzle> puzzle;
  Explanation fault;
  /// Whether the goal is a peg's number that might as well count from 0, as pegs in JSON moves do.
  bool goal_in_doubt = false;

  /// Throws InputError if it is.
  void require_clear_goal() const;
};

class Records {
 public:
  /// Throws InputError for defaults that no record could use.
  Records(text::Input::Source source, RecordOptions options);

  /// No value at the end. A bad record never stops the rest. Throws InputError for bytes that are
  /// no text, and at the end if no line was a JSON object or a mapped key was never met.
  std::optional<Record> next();

  const schema::Mapping& map() const { return map_; }

 private:
  void read(std::string_view line, Record& record);

  text::Input input_;
  RecordOptions options_;
  schema::Mapping map_;
  std::uint64_t last_line_ = 0;
  bool saw_object_ = false;
};

}  // namespace hanoi
