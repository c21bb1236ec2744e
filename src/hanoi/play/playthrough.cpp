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

Explanation advice_on_names() {
  return "if the list has its own names for the pegs, give them in order, as in " +
         setting("peg_names", "X,Y,Z");
}

}  // namespace

Explanation Playthrough::advice_on_disk_zero() {
  return "give " + setting("first_disk", "0") + " if the smallest disk is 0";
}

Playthrough::Playthrough(const ReplayContext& context, std::optional<Notation> notation,
                         int first_peg)
    : context_(context),
      puzzle_(context.puzzle),
      first_peg_(first_peg),
      disk_offset_(1 - context.options.first_disk.value_or(1)),
      has_names_(!context.names.empty()),
      board_(puzzle_.puzzle.start(), puzzle_.puzzle.rules()),
      distance_(context.distance),
      result_{.notation = notation, .board = puzzle_.puzzle.start()} {
  for (int disk = 1; disk <= board_.disks(); ++disk) {
    misplaced_ += board_.peg_of(disk) != puzzle_.puzzle.goal().peg_of(disk) ? 1 : 0;
  }
}

void Playthrough::reject(const Malformed& problem) {
  if (going() || problem.whole_list) {
    problem_ = problem;
    result_.verdict = Verdict::malformed;
    result_.line = problem.line;
    result_.broken.reset();
    result_.notes.clear();
  }
}

/// 0 if no disk has the number.
int Playthrough::disk_of(std::int64_t written) const {
  const std::vector<int>& labels = puzzle_.labels;
  const std::int64_t label = written + disk_offset_;
  if (label >= 1 && label <= std::ssize(labels) && labels[label - 1] == label) {
    return static_cast<int>(label);
  }
  const auto found = std::lower_bound(labels.begin(), labels.end(), label);
  return found != labels.end() && *found == label ? static_cast<int>(found - labels.begin()) + 1
                                                  : 0;
}

/// Negative if the list cannot mean any peg by it.
int Playthrough::peg_of(const WrittenPeg& peg) const {
  if (has_names_) {
    return context_.names.peg_of(peg).value_or(-1);
  }
  const int index = peg.is_letter ? peg.value : peg.value - first_peg_;
  return std::min(index, max_position_pegs);
}

std::int64_t Playthrough::disk_label(int disk) const {
  return puzzle_.labels[disk - 1] - disk_offset_;
}

std::string Playthrough::peg_label(int peg) const {
  return has_names_ ? context_.options.peg_names[peg] : peg_name(peg);
}

void Playthrough::make(const WrittenMove& written, std::uint64_t line) {
  if (written.notation != result_.notation) {
    make_in_own_notation(written, line);
    return;
  }
  if (written.step && written.step_kind == move_lists::StepKind::column &&
      !is_next_step(*written.step, line)) {
    return;
  }
  Move move{.disk = written.disk ? disk_of(*written.disk) : 0, .to = peg_of(written.to)};
  if (written.from) {
    move.from = peg_of(*written.from);
  } else if (move.disk != 0) {
    move.from = board_.peg_of(move.disk);
  }
  // No disk can have reached a peg past the last, so the list has its own letters, such as S and D.
  if (move.to < 0 || move.from < 0 ||
      (move.from >= board_.pegs() && written.from && written.from->is_letter)) {
    refuse_pegs(written, line);
    return;
  }
  if (!written.disk && move.from < board_.pegs()) {
    move.disk = board_.top(move.from);
  }
  if (written.disk && move.disk == 0) {
    refuse_move(BrokenRule::no_such_disk, written, move, line);
  } else if (const auto broken = board_.play(move)) {
    refuse_move(*broken, written, move, line);
  } else {
    count(move);
  }
}

void Playthrough::count(const Move& move) {
  ++result_.moves;
  result_.idle_moves += move.from == move.to ? 1 : 0;
  largest_moved_ |= move.disk == board_.disks();
  distance_.follow(move);
  const int target = puzzle_.puzzle.goal().peg_of(move.disk);
  misplaced_ += (move.from == target ? 1 : 0) - (move.to == target ? 1 : 0);
  if (misplaced_ == 0 && !goal_reached_) {
    goal_reached_ = result_.moves;
  }
}

/// Gives a doubtful number the meaning that it has in this playthrough's notation.
void Playthrough::make_in_own_notation(WrittenMove move, std::uint64_t line) {
  const Notation own = result_.notation.value_or(move.notation);
  const bool may_be_disk =
      move.doubt == Doubt::peg_by_convention || move.doubt == Doubt::peg_or_disk;
  if (move.doubt == Doubt::disk_or_step && own == Notation::pairs) {
    move.step = std::exchange(move.disk, std::nullopt);
    move.step_kind = move_lists::StepKind::column;
  } else if (may_be_disk && move.from && own == Notation::challenge) {
    move.disk = move.from->value;
    move.from.reset();
  } else if (own != Notation::sentence || move.notation != Notation::pairs) {
    // "A to C" is a pair, but also a sentence with all its optional words left out.
    refuse_notation(move.notation, line);
    return;
  }
  move.notation = own;
  make(move, line);
}

void Playthrough::refuse_notation(Notation notation, std::uint64_t line) {
  reject({.line = line,
          .reason = fmt::format("this move is in the {} notation, not in {}", name_of(notation),
                                name_of(result_.notation.value_or(notation))),
          .advice = context_.options.notation && result_.moves == 0
                        ? "give " + setting("notation", std::string(name_of(notation)))
                        : Explanation()});
}

bool Playthrough::is_next_step(std::int64_t step, std::uint64_t line) {
  const std::int64_t due = last_step_ ? *last_step_ + 1 : std::min<std::int64_t>(step, 1);
  last_step_ = step;
  if (step != due) {
    reject({line, fmt::format("this move is numbered {}, but {} is due", step, due)});
  }
  return step == due;
}

void Playthrough::refuse_pegs(const WrittenMove& move, std::uint64_t line) {
  const WrittenPeg peg = peg_of(move.to) < 0 ? move.to : move.from.value_or(move.to);
  const std::string name = peg.is_letter ? peg_name(peg.value) : std::to_string(peg.value);
  if (has_names_) {
    reject({line, "peg " + name + " is not one of the names", false,
            "give each peg's name as the list writes it, with " + setting("peg_names")});
  } else if (peg.is_letter) {
    reject({line, "there is no peg " + name + " to move from", false, advice_on_names()});
  } else {
    reject({line, "there is a peg 0, but pegs count from 1 here", false,
            "give " + setting("first_peg", "0") + " if peg A is 0"});
  }
}

void Playthrough::refuse_move(BrokenRule rule, const WrittenMove& written, const Move& move,
                              std::uint64_t line) {
  const ReplayOptions& options = context_.options;
  // A list that counts disks from 0 never has the largest label.
  if (written.disk == 0 && !options.first_disk && !options.strict && !largest_moved_) {
    reject({line, "there is a disk 0, but disks count from 1 here", false, advice_on_disk_zero()});
    return;
  }
  break_rule(rule, describe(rule, written, move), line);
  if (rule == BrokenRule::no_such_peg && written.to.is_letter && !options.strict) {
    result_.notes.push_back(context_.worded(advice_on_names()));
  }
}

void Playthrough::break_rule(BrokenRule rule, const std::string& how, std::uint64_t line) {
  result_.verdict = Verdict::illegal;
  result_.broken = rule;
  result_.line = line;
  result_.reason = fmt::format("move {}, line {}: {}", result_.moves + 1, line, how);
}

std::string Playthrough::describe(BrokenRule rule, const WrittenMove& written,
                                  const Move& move) const {
  switch (rule) {
    case BrokenRule::no_such_peg: {
      const WrittenPeg peg =
          move.to < board_.pegs() ? written.from.value_or(written.to) : written.to;
      if (peg.value == move_lists::largest_peg_number) {
        return "no peg has so large a number";
      }
      return peg.is_letter ? "there is no peg " + peg_name(peg_of(peg))
                           : fmt::format("there is no peg {}; they run from {} to {}", peg.value,
                                         first_peg_, first_peg_ + board_.pegs() - 1);
    }
    case BrokenRule::empty_peg:
      return fmt::format("peg {} is empty", peg_label(move.from));
    case BrokenRule::no_such_disk:
      return fmt::format("there is no disk {}", written.disk.value_or(0));
    case BrokenRule::disk_elsewhere:
      return fmt::format("disk {} is on peg {}, not on peg {}", disk_label(move.disk),
                         peg_label(board_.peg_of(move.disk)), peg_label(move.from));
    case BrokenRule::disk_covered: {
      const auto stack = board_.stack(move.from);
      const int above = *(std::find(stack.begin(), stack.end(), move.disk) + 1);
      return fmt::format("disk {} lies on disk {} on peg {}, and only a top disk may move",
                         disk_label(above), disk_label(move.disk), peg_label(move.from));
    }
    case BrokenRule::forbidden_move:
      return fmt::format("disk {} may not go from peg {} to peg {} under these rules",
                         disk_label(move.disk), peg_label(move.from), peg_label(move.to));
    default:
      return fmt::format("disk {} may not go on the smaller disk {} on peg {}",
                         disk_label(move.disk), disk_label(board_.top(move.to)),
                         peg_label(move.to));
  }
}

Replay Playthrough::result(const ListEnd& end) const {
  Replay result = result_;
  result.board = board_.position();
  if (problem_) {
    const Explanation& advice = problem_->advice.empty() ? end.advice : problem_->advice;
    result.reason =
        fmt::format("line {}: {}{}{}", problem_->line, context_.worded(problem_->reason),
                    advice.empty() ? "" : "; ", context_.worded(advice));
  }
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
    const bool shortest = end.minimum && end.minimum->moves == result.moves;
    result.verdict = shortest ? Verdict::optimal : Verdict::solved;
    result.reason = moves + compared_with(end.minimum, result.moves);
    if (!end.minimum && !puzzle_.puzzle.rules().usual()) {
      result.notes.emplace_back(
          "the route is legal and reaches the goal, but it was not checked to be shortest: that "
          "search is too long or over the memory budget");
    }
    return result;
  }
  if (tower && goal_tower && result.board != puzzle_.puzzle.start()) {
    result.verdict = Verdict::wrong_peg;
    result.reason = fmt::format("after {}, the tower is on peg {}, not on peg {}", moves,
                                peg_label(*tower), peg_label(*goal_tower));
    result.notes.push_back(
        context_.worded("if that peg was the goal, give " + setting("to", peg_name(*tower))));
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
