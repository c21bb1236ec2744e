// Plays a written list of moves on a Board and gives one verdict. The list streams, so memory does
// not grow with its length. Where there is doubt, the verdict is `malformed`, and the reason names
// the option that would settle it. The notes tell of all that was passed over.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "hanoi/io/move_lists/notation.hpp"
#include "hanoi/oracle/oracle.hpp"
#include "hanoi/play/board.hpp"
#include "hanoi/play/records.hpp"

namespace hanoi {

enum class Verdict {
  optimal,
  /// In more moves than the minimum, or with the minimum unknown.
  solved,
  unfinished,
  /// The disks end as a tower, but not on the goal's peg.
  wrong_peg,
  illegal,
  /// The list cannot be read, or can be read in two ways with different verdicts.
  malformed
};

/// The names that output uses, such as "wrong-peg" and "larger-on-smaller".
std::string_view name_of(Verdict verdict);
std::string_view name_of(BrokenRule rule);

struct Minimum {
  Count moves;
  Evidence evidence = Evidence::proved_formula;
};

/// No value if the oracle has none, or only an upper bound.
std::optional<Minimum> exact_minimum(const Answer& answer);

struct ReplayOptions {
  /// With no value, it is recognised from the list.
  std::optional<Notation> notation;
  /// The number that stands for peg A. With no value, it is found from the list.
  std::optional<int> first_peg;
  /// Takes nothing but the challenge's own lines, such as "1 to C".
  bool strict = false;
  /// How reasons and notes write these options.
  SettingWording wording;
  /// The number of the smallest disk, 0 or 1. With no value it is 1, and a disk 0 is `malformed`.
  std::optional<int> first_disk;
  /// What the list calls each peg, from peg A.
  std::vector<std::string> peg_names;
  /// The wording of a move, such as "Scheibe {disk} von {from} nach {to}".
  std::optional<std::string> pattern;
  /// With no value, a text with several lists is `malformed`, and a pattern takes all its matches.
  std::optional<Pick> pick;
  /// The meanings of headings and keys, each as KEY=FIELD or KEY=ignore.
  std::vector<std::string> map;
  /// Gives the minimum and the other distances. By default they are searched for afresh.
  Oracle* oracle = nullptr;
  Effort effort = Effort::patient;
  /// For a caller that knows the minimum already. No distance is then sought.
  std::function<std::optional<Minimum>()> minimum;
};

struct Replay {
  Verdict verdict = Verdict::unfinished;
  /// The verdict's reason, in one line.
  std::string reason;
  /// No value if no move was read.
  std::optional<Notation> notation;
  /// The legal moves that were made.
  std::uint64_t moves = 0;
  /// How many of those put a disk back on its own peg.
  std::uint64_t idle_moves = 0;
  /// With no value, no list is `optimal`.
  std::optional<Minimum> minimum;
  /// The board after those moves.
  Position board = Position::tower(3, 0, 0);
  /// The lines that were scored. Both are 0 if there is no list.
  std::uint64_t first_line = 0;
  std::uint64_t last_line = 0;
  /// Where the list is illegal or malformed, from 1.
  std::optional<std::uint64_t> line;
  std::optional<BrokenRule> broken;
  /// What else a person should know, such as text that was passed over.
  std::vector<std::string> notes;
  /// The mapped keys that the text does not have.
  std::vector<std::string> unused_map;
  /// The fewest moves from `board` to the goal, and the first move after which the minimum could no
  /// longer be met, or 0. Neither has a value if the list is malformed, or if a search is too long.
  std::optional<Count> remaining;
  std::optional<std::uint64_t> first_wasted_move;

  bool solves() const { return verdict == Verdict::optimal || verdict == Verdict::solved; }
  /// Of an illegal list. A false board is the fault of the move that led to it.
  std::uint64_t bad_move() const { return moves + (broken == BrokenRule::wrong_board ? 0 : 1); }
};

using TextSource = text::Input::Source;

/// Throws InputError for options that are wrong whatever the puzzle.
void check_options(const ReplayOptions& options);

/// Throws InputError for wrong options, LimitError past a limit, and whatever `source` throws.
Replay replay(const LabelledPuzzle& labelled, const TextSource& source,
              const ReplayOptions& given = {});
Replay replay(const LabelledPuzzle& puzzle, std::string_view text,
              const ReplayOptions& options = {});

/// Replays the `answer` of a record that was read with this `map`. A bad record is `malformed`, and
/// has no board if it has no puzzle.
Replay replay(const Record& record, const schema::Mapping& map, const ReplayOptions& options);

}  // namespace hanoi
