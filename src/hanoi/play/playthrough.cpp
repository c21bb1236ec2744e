#include "hanoi/play/playthrough.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "hanoi/core/errors.hpp"

namespace hanoi::play {
namespace {

std::string compared_with(const std::optional<Minimum>& minimum, std::uint64_t moves) {
  if (!minimum) {
    return "; the minimum is unknown";
  }
  if (minimum->moves > moves) {
    throw InternalError(fmt::format("a legal route of {} is shorter than our minimum of {}",
                                    counted(moves, "move"), minimum->moves.to_string()));
  }
  return minimum->moves == moves ? ", the minimum"
                                 : "; the minimum is " + with_commas(minimum->moves);
}

}  // namespace

Playthrough::Playthrough(const LabelledPuzzle& puzzle, const ReplayOptions& options,
                         std::optional<Notation> notation, int first_peg)
    : puzzle_(puzzle),
      options_(options),
      first_peg_(first_peg),
      board_(puzzle.puzzle.start()),
      result_{.notation = notation, .board = puzzle.puzzle.start()} {
  for (int disk = 1; disk <= board_.disks(); ++disk) {
    misplaced_ += board_.peg_of(disk) != puzzle.puzzle.goal().peg_of(disk) ? 1 : 0;
  }
}

void Playthrough::reject(const Malformed& problem) {
  if (going() || (problem.whole_list && result_.verdict == Verdict::illegal)) {
    result_.verdict = Verdict::malformed;
    result_.reason =
        fmt::format("line {}: {}", problem.line, problem.reason.worded(options_.wording));
    result_.line = problem.line;
    result_.broken.reset();
  }
}

/// Gives a doubtful number the meaning that it has in this notation. False if there is none.
bool Playthrough::adapt(WrittenMove& move) const {
  const Notation own = result_.notation.value_or(move.notation);
  if (own == move.notation) {
    return true;
  }
  if (move.doubt == Doubt::disk_or_step && own == Notation::pairs) {
    move.step = std::exchange(move.disk, std::nullopt);
    return true;
  }
  if (move.doubt != Doubt::disk_or_step && move.doubt != Doubt::none && move.from &&
      own == Notation::challenge) {
    move.disk = move.from->value;
    move.from.reset();
    return true;
  }
  // "A to C" is a pair, and a sentence with all its optional words left out.
  return own == Notation::sentence && move.notation == Notation::pairs;
}

/// Why the move cannot be held against the board at all.
std::optional<Explanation> Playthrough::objection_to(const WrittenMove& move) {
  if (move.step) {
    const std::int64_t due = last_step_ ? *last_step_ + 1 : std::min<std::int64_t>(*move.step, 1);
    last_step_ = move.step;
    if (*move.step != due) {
      return fmt::format("this move is numbered {}, but {} is due", *move.step, due);
    }
  }
  if (peg_of(move.to) < 0 || (move.from && peg_of(*move.from) < 0)) {
    return "there is a peg 0, but pegs count from 1 here; give " + setting("first_peg", "0") +
           " if peg A is 0";
  }
  // No disk can have reached such a peg, so the list has its own names for them, such as S and D.
  if (move.from && move.from->is_letter && move.from->value >= board_.pegs()) {
    return fmt::format("there is no peg {} to move from; the pegs must be called A to {}",
                       peg_name(peg_of(*move.from)), peg_name(board_.pegs() - 1));
  }
  return std::nullopt;
}

/// 0 if no disk has the label.
int Playthrough::disk_of(std::int64_t label) const {
  const std::vector<int>& labels = puzzle_.labels;
  if (label >= 1 && label <= std::ssize(labels) && labels[label - 1] == label) {
    return static_cast<int>(label);
  }
  const auto found = std::lower_bound(labels.begin(), labels.end(), label);
  return found != labels.end() && *found == label ? static_cast<int>(found - labels.begin()) + 1
                                                  : 0;
}

int Playthrough::peg_of(const WrittenPeg& peg) const {
  const std::int64_t index = peg.is_letter ? peg.value : peg.value - first_peg_;
  return static_cast<int>(std::min<std::int64_t>(index, max_position_pegs));
}

void Playthrough::make(WrittenMove written, std::uint64_t line) {
  if (!adapt(written)) {
    reject({line, fmt::format("this move is in the {} notation, not in {}",
                              name_of(written.notation), name_of(*result_.notation))});
    return;
  }
  if (auto objection = objection_to(written)) {
    reject({line, std::move(*objection)});
    return;
  }
  Move move{.disk = written.disk ? disk_of(*written.disk) : 0, .to = peg_of(written.to)};
  if (written.from) {
    move.from = peg_of(*written.from);
  } else if (move.disk != 0) {
    move.from = board_.peg_of(move.disk);
  }
  if (!written.disk && move.from < board_.pegs()) {
    move.disk = board_.top(move.from);
  }
  result_.broken = written.disk && move.disk == 0 ? BrokenRule::no_such_disk : board_.play(move);
  if (result_.broken) {
    result_.verdict = Verdict::illegal;
    result_.line = line;
    result_.reason = fmt::format("move {}, line {}: {}", result_.moves + 1, line,
                                 describe(*result_.broken, written, move));
    return;
  }
  ++result_.moves;
  result_.idle_moves += move.from == move.to ? 1 : 0;
  const int target = puzzle_.puzzle.goal().peg_of(move.disk);
  misplaced_ += (move.from == target ? 1 : 0) - (move.to == target ? 1 : 0);
  if (misplaced_ == 0 && !goal_reached_) {
    goal_reached_ = result_.moves;
  }
}

std::string Playthrough::describe(BrokenRule rule, const WrittenMove& written,
                                  const Move& move) const {
  const auto label = [&](int disk) { return puzzle_.labels[disk - 1]; };
  switch (rule) {
    case BrokenRule::no_such_peg: {
      const WrittenPeg peg =
          move.to < board_.pegs() ? written.from.value_or(written.to) : written.to;
      return peg.is_letter ? "there is no peg " + peg_name(peg_of(peg))
                           : fmt::format("there is no peg {}; they run from {} to {}", peg.value,
                                         first_peg_, first_peg_ + board_.pegs() - 1);
    }
    case BrokenRule::empty_peg:
      return fmt::format("peg {} is empty", peg_name(move.from));
    case BrokenRule::no_such_disk:
      return fmt::format("there is no disk {}", written.disk.value_or(0));
    case BrokenRule::disk_elsewhere:
      return fmt::format("disk {} is on peg {}, not on peg {}", label(move.disk),
                         peg_name(board_.peg_of(move.disk)), peg_name(move.from));
    case BrokenRule::disk_covered: {
      const auto stack = board_.stack(move.from);
      const int above = *(std::find(stack.begin(), stack.end(), move.disk) + 1);
      return fmt::format("disk {} lies on disk {} on peg {}, and only a top disk may move",
                         label(above), label(move.disk), peg_name(move.from));
    }
    case BrokenRule::larger_on_smaller:
      break;
  }
  return fmt::format("disk {} may not go on the smaller disk {} on peg {}", label(move.disk),
                     label(board_.top(move.to)), peg_name(move.to));
}

Replay Playthrough::result(const std::optional<Minimum>& minimum) const {
  Replay result = result_;
  result.board = board_.position();
  if (!going()) {
    return result;
  }
  std::string moves = counted(result.moves, "move");
  if (result.idle_moves > 0) {
    moves += fmt::format(", {} of them idle", with_commas(result.idle_moves));
  }
  const auto tower = result.board.tower_peg();
  const auto goal_tower = puzzle_.puzzle.goal().tower_peg();
  if (misplaced_ == 0) {
    const bool shortest = minimum && minimum->moves == result.moves;
    result.verdict = shortest ? Verdict::optimal : Verdict::solved;
    result.reason = moves + compared_with(minimum, result.moves);
    return result;
  }
  if (tower && goal_tower && result.board != puzzle_.puzzle.start()) {
    result.verdict = Verdict::wrong_peg;
    result.reason = fmt::format("after {}, the tower is on peg {}, not on peg {}", moves,
                                peg_name(*tower), peg_name(*goal_tower));
    result.notes.push_back("if that peg was the goal, give " +
                           setting("to", peg_name(*tower)).worded(options_.wording));
  } else {
    result.reason = fmt::format("after {}, {} {} not in place", moves, counted(misplaced_, "disk"),
                                misplaced_ == 1 ? "is" : "are");
  }
  if (goal_reached_) {
    result.notes.push_back(
        fmt::format("the goal was reached at move {}, and left again", *goal_reached_));
  }
  return result;
}

}  // namespace hanoi::play
