#include "hanoi/play/interpretations.hpp"

#include <fmt/format.h>

#include <utility>

namespace hanoi::play {
namespace {

std::string_view notation_of(const Replay& replay) {
  return replay.notation ? name_of(*replay.notation) : "";
}

}  // namespace

void Interpretations::begin(const WrittenMove& first, std::uint64_t line) {
  first_ = first;
  first_line_ = line;
  const Notation notation = options_.notation.value_or(first.notation);
  const int first_peg = options_.first_peg.value_or(first.first_peg);
  usual_.emplace(puzzle_, options_, notation, first_peg);
  if (!options_.notation && first.doubt != Doubt::none) {
    const bool step = first.doubt == Doubt::disk_or_step;
    other_meaning_.emplace(puzzle_, options_, step ? Notation::pairs : Notation::challenge,
                           first_peg);
  }
  if (!options_.first_peg && !first.to.is_letter) {
    other_count_.emplace(puzzle_, options_, notation, 1 - first_peg);
  }
}

move_lists::Standing Interpretations::play(const WrittenMove& move, std::uint64_t line) {
  if (!usual_) {
    begin(move, line);
  }
  if (move.first_peg != first_.first_peg && move.notation == first_.notation) {
    reject({line, "the list mixes pairs and triples"});
  }
  bool going = false;
  for (auto* reading : {&usual_, &other_meaning_, &other_count_}) {
    if (*reading) {
      (*reading)->play(move, line);
      going |= (*reading)->going();
    }
  }
  using enum move_lists::Standing;
  return !going ? stopped : usual_->at_goal() ? at_goal : under_way;
}

void Interpretations::reject(const Malformed& problem) {
  if (!usual_) {
    usual_.emplace(puzzle_, options_, std::nullopt, 1);
  }
  for (auto* reading : {&usual_, &other_meaning_, &other_count_}) {
    if (*reading) {
      (*reading)->reject(problem);
    }
  }
}

std::string Interpretations::worded(const std::string& option, std::string_view value) const {
  return setting(option, std::string(value)).worded(options_.wording);
}

Replay Interpretations::settle(Replay usual, Replay other) const {
  if (first_.doubt == Doubt::peg_by_convention) {
    if (other.solves() && !usual.solves()) {
      usual.notes.emplace_back(
          "read as a disk and a peg, the moves solve the puzzle; for that, give " +
          worded("notation", "challenge"));
    }
    return usual;
  }
  // Numbers that count up past the largest disk are steps. Those that do not count up are not.
  if (first_.doubt == Doubt::disk_or_step && other.moves > puzzle_.labels.size() &&
      other.moves > usual.moves) {
    return other;
  }
  if (usual.verdict == other.verdict) {
    return other.moves > usual.moves ? other : usual;
  }
  if (other.verdict == Verdict::malformed &&
      (first_.doubt == Doubt::disk_or_step || other.moves <= usual.moves)) {
    return usual;
  }
  const bool step = first_.doubt == Doubt::disk_or_step;
  return {.verdict = Verdict::malformed,
          .reason =
              fmt::format("the list can be read in two ways; give {} if a move's first number is a "
                          "{} (then it is {}), or {} if it is a {} (then it is {})",
                          worded("notation", notation_of(usual)), step ? "disk" : "peg",
                          name_of(usual.verdict), worded("notation", notation_of(other)),
                          step ? "step" : "disk", name_of(other.verdict)),
          .board = puzzle_.puzzle.start(),
          .line = first_line_};
}

Replay Interpretations::result(const std::optional<Minimum>& minimum) const {
  if (!usual_) {
    return Playthrough(puzzle_, options_, std::nullopt, 1).result(minimum);
  }
  Replay result = usual_->result(minimum);
  if (other_meaning_) {
    result = settle(std::move(result), other_meaning_->result(minimum));
  }
  if (other_count_ && other_count_->at_goal() && !result.solves()) {
    result.notes.push_back(fmt::format(
        "with pegs counted from {}, the moves solve the puzzle; for that, give {}",
        other_count_->first_peg(), worded("first_peg", std::to_string(other_count_->first_peg()))));
  }
  return result;
}

}  // namespace hanoi::play
