// Finds the runs of moves in a text that streams, and hands on their moves and boards as written.
//
// A run is a JSON list, or lines of moves in one notation. Boards, empty lines, fences and bullets
// do not end it, and any other text does. Text inside <think> is never the answer.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "hanoi/io/move_lists/own_words.hpp"
#include "hanoi/io/move_lists/written_move.hpp"
#include "hanoi/io/schema/fields.hpp"
#include "hanoi/io/text/input.hpp"

namespace hanoi::move_lists {

/// What is known of a list before it is read: some of ReplayOptions, and the puzzle's size.
struct ListForm {
  std::optional<Notation> notation;
  bool strict = false;
  std::optional<Pattern> pattern;
  PegNames names;
  std::optional<Pick> pick;
  schema::Mapping map;
  int pegs = 3;
  int disks = 0;
  bool starts_at_goal = false;
};

/// Counts lines that come in order, each once, and keeps the first in quotes.
struct NotedLines {
  std::uint64_t count = 0;
  std::uint64_t first = 0;
  std::uint64_t last = 0;
  std::string text;

  void add(std::string_view words, std::uint64_t line);
};

/// Is told of each run, and decides which of them make the list. That takes the board.
class RunSink {
 public:
  virtual ~RunSink() = default;

  /// Returns whether the run goes on with the list. Its `first` move is given if its form allows
  /// that.
  virtual bool open_run(Notation notation, const WrittenMove* first, std::uint64_t line) = 0;
  /// A run starts in a notation that is not wanted.
  virtual void skip_run() = 0;
  virtual void forget_runs() = 0;

  /// These are about the run that started last.
  virtual void play(const Entry& entry, std::uint64_t line) = 0;
  virtual void cut_off() = 0;
  virtual void refuse(const Malformed& problem) = 0;
  virtual void note_comment(std::string_view text, std::uint64_t line) = 0;

  /// Once the verdict stands, reading stops, so that an endless list ends.
  bool settled = false;
  /// What was in no run.
  NotedLines other_text;
};

/// Gives a problem that is not about one run. Throws LimitError.
std::optional<Malformed> read_runs(text::Input& input, const ListForm& form, RunSink& sink);

}  // namespace hanoi::move_lists
