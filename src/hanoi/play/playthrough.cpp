#include "hanoi/play/playthrough.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace hanoi::play {
namespace {

WrittenMove in_other_meaning(WrittenMove written) {
  if (written.doubt == Doubt::disk_or_step) {
    written.step = std::exchange(written.disk, std::nullopt);
  } else if (written.doubt != Doubt::none) {
    written.disk = std::exchange(written.from, std::nullopt).value_or(written.to).value;
  }
  return written;
}

}  // namespace

Playthrough::Playthrough(const LabelledPuzzle& puzzle, const ReplayOptions& options,
                         const PegNames& names, int first_peg, bool other_meaning)
    : puzzle_(puzzle),
      options_(options),
      names_(names),
      first_peg_(first_peg),
      other_meaning_(other_meaning),
      disk_offset_(1 - options.first_disk.value_or(1)),
      board_(puzzle.puzzle.start(), puzzle.puzzle.rules()),
      trail_(puzzle.puzzle, options.oracle, options.effort) {}

void Playthrough::open(Notation notation) {
  result_.notation = result_.notation.value_or(notation);
  of_positions_ = notation == Notation::positions;
  last_step_.reset();
}

void Playthrough::play(const Entry& entry, std::uint64_t line) {
  line_ = line;
  if (entry.before && going()) {
    check(*entry.before);
  }
  for (auto move = entry.moves.begin(); move != entry.moves.end() && going(); ++move) {
    if (other_meaning_ && move->doubt != Doubt::none) {
      result_.notation = move->other_notation();
      make(in_other_meaning(*move));
    } else {
      make(*move);
    }
  }
  if (entry.after && going()) {
    const bool is_step = of_positions_ && entry.moves.empty();
    is_step ? move_to(*entry.after) : check(*entry.after);
  }
}

bool Playthrough::could_go_on(const WrittenMove& written) const {
  const WrittenMove next = other_meaning_ ? in_other_meaning(written) : written;
  return going() && board_.position() != puzzle_.puzzle.goal() &&
         (!next.step || !last_step_ || *next.step == *last_step_ + 1) &&
         !Board(board_).play(meaning_of(next));
}

void Playthrough::reject(const Malformed& problem) {
  if (going() || problem.whole_list) {
    result_.verdict = Verdict::malformed;
    result_.reason =
        (fmt::format("line {}: ", problem.line) + problem.reason + one_of("; ", {problem.advice}))
            .worded(options_.wording);
    result_.line = problem.line;
    result_.broken.reset();
  }
}

Replay Playthrough::result(bool cut_off) const {
  Replay result = result_;
  result.board = board_.position();
  if (top_first_ == true) {
    result.notes.emplace_back("the boards list each peg from top to bottom");
  }
  if (!going()) {
    return result;
  }
  const Position& goal = puzzle_.puzzle.goal();
  const std::string moves =
      counted(result.moves, "move") +
      (result.idle_moves > 0 ? ", " + with_commas(result.idle_moves) + " of them idle" : "");
  const auto tower = result.board.tower_peg();
  const auto goal_tower = goal.tower_peg();
  if (cut_off) {
    result.reason = "the list is cut off after " + moves;
  } else if (result.board == goal) {
    result.verdict = Verdict::solved;
    result.reason = moves;
  } else if (tower && goal_tower && result.board != puzzle_.puzzle.start()) {
    result.verdict = Verdict::wrong_peg;
    result.reason = fmt::format("after {}, the tower is on peg {}, not on peg {}", moves,
                                peg_label(*tower), peg_label(*goal_tower));
    result.notes.push_back(("if that peg was the goal, give " + setting("to", peg_name(*tower)))
                               .worded(options_.wording));
  } else {
    int misplaced = 0;
    for (int disk = 1; disk <= goal.disks(); ++disk) {
      misplaced += board_.peg_of(disk) != goal.peg_of(disk) ? 1 : 0;
    }
    result.reason = fmt::format("after {}, {} {} not in place", moves, counted(misplaced, "disk"),
                                misplaced == 1 ? "is" : "are");
  }
  return result;
}

/// Calls of this and of the other steps of a move would take a fifth of the time of a long replay.
[[gnu::always_inline]] inline Move Playthrough::meaning_of(const WrittenMove& written) const {
  Move move{.disk = written.disk ? disk_of(*written.disk) : 0, .to = peg_of(written.to)};
  move.from = written.from ? peg_of(*written.from) : move.disk != 0 ? board_.peg_of(move.disk) : 0;
  if (!written.disk && move.from >= 0 && move.from < board_.pegs()) {
    move.disk = board_.top(move.from);
  }
  return move;
}

[[gnu::always_inline]] inline void Playthrough::make(const WrittenMove& written) {
  if (const auto step = written.step) {
    const auto first = written.step_is_mark ? *step : std::min<std::int64_t>(*step, 1);
    const std::int64_t due = std::exchange(last_step_, step).value_or(first - 1) + 1;
    if (*step != due) {
      reject({line_, fmt::format("this move is numbered {}, but {} is due", *step, due),
              "if such numbers are disks, or mean nothing, give " + setting("pattern")});
      return;
    }
  } else if (last_step_) {
    ++*last_step_;
  }
  const Move move = meaning_of(written);
  const auto broken = written.disk && move.disk == 0 ? BrokenRule::no_such_disk : board_.play(move);
  broken ? refuse(written, move, *broken) : count(move);
}

/// A fault that more likely shows another convention than a bad move makes the list malformed.
void Playthrough::refuse(const WrittenMove& written, const Move& move, BrokenRule rule) {
  const bool bad_to =
      move.to < 0 || (move.to >= board_.pegs() && move.from >= 0 && move.from < board_.pegs());
  const WrittenPeg peg = bad_to ? written.to : written.from.value_or(written.to);
  const std::string no_peg =
      "there is no peg " + (peg.is_letter ? peg_name(peg.value) : std::to_string(peg.value));
  // No disk can have reached a peg past the last, so the list has letters of its own.
  if (move.to < 0 || move.from < 0 || (move.from >= board_.pegs() && peg.is_letter)) {
    reject(
        {line_, no_peg,
         peg.is_letter || !names_.empty()
             ? "give the list's names for the pegs in order, as in " + setting("peg_names", "X,Y,Z")
             : "give " + setting("first_peg", "0") + " if peg A is 0"});
  } else if (written.disk == 0 && !options_.first_disk && !options_.strict) {
    reject({line_, "there is no disk 0",
            "give " + setting("first_disk", "0") + " if it is the smallest"});
  } else {
    // A letter far down the alphabet is no sign of a larger puzzle.
    if (move.to >= board_.pegs() && move.to < 2 * board_.pegs()) {
      const Explanation more = setting("pegs", std::to_string(move.to + 1));
      result_.notes.push_back(
          ("if the puzzle has that peg, give " + more).worded(options_.wording));
    }
    break_rule(rule, rule == BrokenRule::no_such_peg ? no_peg
                     : rule == BrokenRule::no_such_disk
                         ? fmt::format("there is no disk {}", written.disk.value_or(0))
                         : describe(rule, move));
  }
}

inline void Playthrough::count(const Move& move) {
  ++result_.moves;
  result_.idle_moves += move.from == move.to ? 1 : 0;
  trail_.follow(move);
}

void Playthrough::break_rule(BrokenRule rule, const std::string& how) {
  result_.verdict = Verdict::illegal;
  result_.broken = rule;
  result_.line = line_;
  result_.reason = fmt::format("move {}, line {}: {}", result_.bad_move(), line_, how);
}

void Playthrough::check(const WrittenBoard& shown) {
  bool is_true = !shown.pegs.empty() || std::ssize(shown.stacks) == board_.pegs();
  for (int at = 0; is_true && at < std::ssize(shown.stacks); ++at) {
    const int peg = shown.pegs.empty() ? at : peg_of(shown.pegs[at]);
    std::vector<int> disks = shown.stacks[at];
    if (disks.size() > 1 && !top_first_) {
      top_first_ = disks.front() < disks.back();
    }
    if (top_first_ == true) {
      std::ranges::reverse(disks);
    }
    is_true =
        peg >= 0 && peg < board_.pegs() &&
        std::ranges::equal(disks, board_.stack(peg), {}, [&](int label) { return disk_of(label); });
  }
  if (!is_true) {
    break_rule(BrokenRule::wrong_board, "the board that is shown is not the true one");
  }
}

/// Makes the one move that leads to the position, if there is one.
void Playthrough::move_to(const WrittenBoard& position) {
  std::vector<Move> changes;
  std::vector<int> times(board_.disks() + 1);
  bool is_legal = std::ssize(position.stacks) == board_.pegs();
  for (int peg = 0; is_legal && peg < board_.pegs(); ++peg) {
    is_legal = std::ranges::is_sorted(position.stacks[peg], std::greater());
    for (const int label : position.stacks[peg]) {
      const int disk = disk_of(label);
      is_legal &= disk > 0 && ++times[disk] == 1;
      if (is_legal && board_.peg_of(disk) != peg) {
        changes.push_back({disk, board_.peg_of(disk), peg});
      }
    }
  }
  const bool is_first = !std::exchange(seen_position_, true);
  if (!is_legal || std::ranges::count(times, 1) < board_.disks()) {
    // A fault in the first position more likely shows another puzzle or convention.
    const char* const fault = "this is no legal position of the puzzle's pegs and disks";
    is_first ? reject({line_, fault,
                       "list every peg from bottom to top, and check " + setting("disks") +
                           " and " + setting("first_disk")})
             : break_rule(BrokenRule::not_one_move, fault);
  } else if (changes.size() > 1) {
    break_rule(BrokenRule::not_one_move, counted(changes.size(), "disk") + " change pegs at once");
  } else if (!changes.empty()) {
    const auto broken = board_.play(changes.front());
    broken ? break_rule(*broken, describe(*broken, changes.front())) : count(changes.front());
  } else if (!is_first && board_.disks() > 0) {
    // The start may open the list. After that, no change means that a disk was put back.
    count({1, board_.peg_of(1), board_.peg_of(1)});
  }
}

/// 0 if no disk has the number.
[[gnu::always_inline]] inline int Playthrough::disk_of(std::int64_t written) const {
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
inline int Playthrough::peg_of(const WrittenPeg& peg) const {
  return !names_.empty() ? names_.peg_of(peg) : peg.is_letter ? peg.value : peg.value - first_peg_;
}

std::string Playthrough::peg_label(int peg) const {
  return names_.empty() ? peg_name(peg) : options_.peg_names[peg];
}

std::string Playthrough::describe(BrokenRule rule, const Move& move) const {
  if (rule == BrokenRule::empty_peg) {
    return fmt::format("peg {} is empty", peg_label(move.from));
  }
  const std::int64_t disk = disk_label(move.disk);
  const std::string from = peg_label(move.from);
  switch (rule) {
    case BrokenRule::disk_elsewhere:
      return fmt::format("disk {} is on peg {}, not on peg {}", disk,
                         peg_label(board_.peg_of(move.disk)), from);
    case BrokenRule::disk_covered:
      return fmt::format("disk {} lies on disk {} on peg {}, and only a top disk may move",
                         disk_label(std::ranges::find(board_.stack(move.from), move.disk)[1]), disk,
                         from);
    case BrokenRule::forbidden_move:
      return fmt::format("disk {} may not go from peg {} to peg {} under these rules", disk, from,
                         peg_label(move.to));
    default:
      return fmt::format("disk {} may not go on the smaller disk {} on peg {}", disk,
                         disk_label(board_.top(move.to)), peg_label(move.to));
  }
}

}  // namespace hanoi::play
