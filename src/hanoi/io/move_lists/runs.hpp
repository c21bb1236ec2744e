// Reads lines one at a time, and parts them into runs of moves and the gaps between those.
#pragma once

#include "hanoi/io/move_lists/move_fields.hpp"

namespace hanoi::move_lists {

class Runs {
 public:
  Runs(const text::Input& input, const ListForm& form, RunSink& sink)
      : input_(input), form_(form), sink_(sink) {}

  /// A short cut for the commonest line, "1 to C". False, with nothing read, for any other.
  bool read_plain(std::string_view text);
  void read(std::string_view text);

  /// Takes moves that were read from this line.
  void add_line(const Entry& entry, std::string_view text);
  /// Starts a run. It may go on with the last one only if its `first` move is given.
  void open(Notation notation, const WrittenMove* first = nullptr);
  void add(const Entry& entry);
  /// For text that stands where a move should. With no line, it is the present one.
  void refuse_text(std::string_view text, std::uint64_t at = 0);
  /// A list that has just closed may still be followed by its count.
  void end_run(bool after_list = false);

  /// If no list is found, the message shows the first other text that `looks_like_move`.
  void pass_over(std::string_view text, std::uint64_t at, bool looks_like_move = false);
  /// What came so far was no part of the answer.
  void forget_lists();
  std::optional<Malformed> finish();

 private:
  struct Line {
    std::string text;
    /// 0 if there is no such line.
    std::uint64_t number = 0;
  };
  /// The run that is open, or else the last one.
  struct Run {
    std::optional<Notation> notation;
    std::uint64_t entries = 0;
    /// One of its lines. A JSON list has none.
    std::string sample;
    bool has_boards = false;
    /// Whether it has come to a step number with no move.
    bool awaits_move = false;
  };
  /// What has come since. It matters only to a list of several runs.
  struct Gap {
    Line like_move;
    /// The last line that could prove to be a move of the next run's form.
    Line with_values;
    std::vector<std::pair<Entry, std::uint64_t>> boards;
  };
  enum class Place { in_run, after_list, in_gap };

  std::uint64_t line() const { return input_.line_number(); }
  bool read_row(MoveTable& table, std::string_view text);
  bool read_by_pattern(const Pattern& pattern, std::string_view text);
  bool read_words(std::string_view text);
  void read_board(std::string_view words);
  void read_other(std::string_view text);
  void read_prose(std::string_view text);
  void refuse_lost_move();
  void touch(std::string_view text, std::uint64_t at, bool after);
  void continue_run(Notation notation, std::string_view text, const WrittenMove* first);
  void open_lines(Notation notation, std::string_view text, const WrittenMove* first);

  const text::Input& input_;
  const ListForm& form_;
  RunSink& sink_;
  Entry entry_;
  Tokens tokens_;
  std::optional<MoveTable> table_;

  Place place_ = Place::in_gap;
  Run run_;
  Gap gap_;
  /// Whether the list has gone on after other text, unasked, and the line `with_values` before it.
  bool joined_ = false;
  Line before_list_;
  /// A number alone, and its line.
  std::optional<std::pair<std::uint64_t, std::uint64_t>> count_;
  /// The latest prose, and the positions that have followed it.
  Line prose_;
  int loose_positions_ = 0;

  /// The line of the first run in the notation that is wanted, or 0.
  std::uint64_t first_list_ = 0;
  /// Whether all runs so far were one or two positions, which only picture the start or the goal.
  bool only_pictures_ = false;
  /// A move in words that we cannot read, after the last of those runs.
  Line unread_move_;
  NotedLines like_moves_;
};

}  // namespace hanoi::move_lists
