#include "hanoi/play/interpretations.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <string>
#include <utility>

namespace hanoi::play {

using move_lists::Standing;

void Interpretations::begin(const WrittenMove& first, std::uint64_t line) {
  const ReplayOptions& options = context_.options;
  first_ = first;
  first_line_ = line;
  meanings_ = !options.notation && first.doubt != Doubt::none ? 2 : 1;
  const auto add = [&](int first_peg) {
    playthroughs_.emplace_back(context_, options.notation.value_or(first.notation), first_peg);
    if (meanings_ == 2) {
      const bool step = first.doubt == Doubt::disk_or_step;
      playthroughs_.emplace_back(context_, step ? Notation::pairs : Notation::challenge, first_peg);
    }
  };
  add(options.first_peg.value_or(first.first_peg));
  if (!options.first_peg && context_.names.empty() && !first.to.is_letter) {
    add(1 - first.first_peg);
  }
}

void Interpretations::watch_peg_numbers(const WrittenMove& move) {
  const auto watch = [&](const WrittenPeg& peg) {
    saw_zero_ |= peg == WrittenPeg{0};
    saw_last_ |= peg == WrittenPeg{context_.puzzle.puzzle.pegs()};
  };
  watch(move.to);
  // In "3 to 0" the 3 may be a disk, and so may the 0 of "0 to 3" if disks count from 0.
  const bool may_be_disk =
      move.doubt == Doubt::peg_by_convention || move.doubt == Doubt::peg_or_disk;
  if (move.from && (!may_be_disk || (move.from->value == 0 && context_.options.first_disk != 0))) {
    watch(*move.from);
  }
}

Standing Interpretations::play(const WrittenMove& move, std::uint64_t line) {
  if (playthroughs_.empty()) {
    begin(move, line);
  }
  if (move.first_peg != first_.first_peg && move.notation == first_.notation) {
    reject({line, "the list mixes pairs and triples", true});
  }
  if (!move.to.is_letter) {
    watch_peg_numbers(move);
  }
  for (Playthrough& playthrough : playthroughs_) {
    playthrough.play(move, line);
  }
  return standing();
}

Standing Interpretations::play(const WrittenStacks& position, std::uint64_t line) {
  if (playthroughs_.empty()) {
    playthroughs_.emplace_back(context_, context_.options.notation.value_or(Notation::positions),
                               1);
  }
  for (Playthrough& playthrough : playthroughs_) {
    playthrough.play(position, line);
  }
  return standing();
}

void Interpretations::reject(const Malformed& problem) {
  if (playthroughs_.empty()) {
    playthroughs_.emplace_back(context_, std::nullopt, 1);
  }
  for (Playthrough& playthrough : playthroughs_) {
    playthrough.reject(problem);
  }
}

/// Where the playthroughs of the count start that the numbers leave: the usual one, unless only the
/// other has all the pegs that were named.
std::size_t Interpretations::likely_count() const {
  if (saw_zero_ == saw_last_ || playthroughs_.size() == meanings_) {
    return 0;
  }
  return playthroughs_.front().first_peg() == (saw_zero_ ? 0 : 1) ? 0 : meanings_;
}

Standing Interpretations::standing() const {
  const Playthrough& likely = playthroughs_[likely_count()];
  if (likely.going()) {
    return likely.at_goal() ? Standing::at_goal : Standing::under_way;
  }
  return std::ranges::any_of(playthroughs_, &Playthrough::going) ? Standing::under_way
                                                                 : Standing::stopped;
}

Interpretations::Outcome Interpretations::settle(Outcome usual, Outcome other) const {
  const Replay& one = usual.replay;
  const Replay& two = other.replay;
  const auto notation_of = [&](const Replay& replay) {
    return context_.worded(
        setting("notation", std::string(name_of(replay.notation.value_or(Notation{})))));
  };
  if (first_.doubt == Doubt::peg_by_convention) {
    if (two.solves() && !one.solves()) {
      usual.replay.notes.push_back(
          "read as a disk and a peg, the moves solve the puzzle; for that, give " +
          notation_of(two));
    }
    return usual;
  }
  const bool step = first_.doubt == Doubt::disk_or_step;
  // Numbers that count up past the largest disk are steps. Those that do not count up are not.
  if (step && two.moves > context_.puzzle.labels.size() && two.moves > one.moves) {
    return other;
  }
  if (one.verdict == two.verdict) {
    return two.moves > one.moves ? other : usual;
  }
  if (two.verdict == Verdict::malformed && (step || two.moves <= one.moves)) {
    return usual;
  }
  return {
      {.verdict = Verdict::malformed,
       .reason = fmt::format("the list can be read in two ways; give {} if a move's first number "
                             "is a {} (then it is {}), or {} if it is a {} (then it is {})",
                             notation_of(one), step ? "disk" : "peg", name_of(one.verdict),
                             notation_of(two), step ? "step" : "disk", name_of(two.verdict)),
       .board = context_.puzzle.puzzle.start(),
       .line = first_line_},
      usual.playthrough};
}

Replay Interpretations::result(const ListEnd& end, DistanceTables& tables) {
  if (playthroughs_.empty()) {
    playthroughs_.emplace_back(context_, std::nullopt, 1);
  }
  const auto outcome_of = [&](std::size_t index) {
    return Outcome{playthroughs_[index].result(end), &playthroughs_[index]};
  };
  const std::size_t count = likely_count();
  auto [result, playthrough] =
      meanings_ == 1 ? outcome_of(count) : settle(outcome_of(count), outcome_of(count + 1));
  const auto first_peg_of = [&](const Playthrough& one) {
    return context_.worded(setting("first_peg", std::to_string(one.first_peg())));
  };
  if (count != 0) {
    result.notes.push_back(fmt::format("there is a peg {}, so pegs count from {}, as with {}",
                                       saw_zero_ ? 0 : result.board.pegs(),
                                       playthrough->first_peg(), first_peg_of(*playthrough)));
  } else if (playthroughs_.size() > meanings_ && playthroughs_[meanings_].at_goal() &&
             !result.solves()) {
    const Playthrough& other = playthroughs_[meanings_];
    result.notes.push_back(
        fmt::format("with pegs counted from {}, the moves solve the puzzle; for that, give {}",
                    other.first_peg(), first_peg_of(other)));
  }
  result.minimum = end.minimum;
  if (end.minimum && result.verdict != Verdict::malformed) {
    if (const auto shortfall = playthrough->distance().shortfall(result.board, result.moves,
                                                                 end.minimum->moves, tables)) {
      result.remaining = shortfall->remaining;
      result.first_wasted_move = shortfall->first_wasted_move;
    }
  }
  return std::move(result);
}

}  // namespace hanoi::play
