#include "hanoi/play/readings.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace hanoi::play {
namespace {

Explanation as_setting(const Replay& way) {
  return setting("notation", std::string(name_of(way.notation.value_or(Notation{}))));
}

}  // namespace

void Readings::open(Notation notation) {
  notation_ = notation;
  std::ranges::for_each(ways_, [&](Playthrough& way) { way.open(notation); });
}

bool Readings::play(const Entry& entry, std::uint64_t line) {
  if (ways_.empty()) {
    begin(entry.moves.empty() ? WrittenMove{.to = {0, true}} : entry.moves.front());
  }
  for (const WrittenMove& move : entry.moves) {
    if (!move.to.is_letter) {
      watch_numbers(move, line);
    }
  }
  bool going = false;
  for (Playthrough& way : ways_) {
    way.play(entry, line);
    going |= way.going();
  }
  return going;
}

void Readings::reject(const Malformed& problem) {
  play({}, 0);
  std::ranges::for_each(ways_, [&](Playthrough& way) { way.reject(problem); });
}

bool Readings::could_go_on(const WrittenMove& next) const {
  return std::ranges::any_of(ways_, [&](const auto& way) { return way.could_go_on(next); });
}

std::pair<Replay, Trail> Readings::result(bool cut_off, std::uint64_t first_line) {
  play({}, 0);
  std::vector<Replay> results;
  for (const Playthrough& way : ways_) {
    results.push_back(way.result(cut_off));
  }
  // Pegs count as is usual, unless only the other count has all the pegs that were named.
  const bool recounted = ways_.size() > meanings_ && saw_zero_ != saw_last_ &&
                         ways_[0].first_peg() != (saw_zero_ ? 0 : 1);
  std::size_t chosen = recounted ? meanings_ : 0;
  if (meanings_ == 2 && first_.doubt != Doubt::peg_by_convention) {
    chosen += prefers_other(results[chosen], results[chosen + 1], first_line) ? 1 : 0;
  }
  Replay result = results[chosen];
  const std::size_t solving = std::ranges::find_if(results, &Replay::solves) - results.begin();
  if (recounted) {
    result.notes.push_back(fmt::format("there is a peg {}, so pegs count from {}",
                                       saw_zero_ ? 0 : puzzle_.puzzle.pegs(), saw_zero_ ? 0 : 1));
  } else if (solving < results.size() && !result.solves() && result.verdict != Verdict::malformed) {
    const Explanation other =
        solving < meanings_ ? as_setting(results[solving])
                            : setting("first_peg", std::to_string(ways_[solving].first_peg()));
    result.notes.push_back("the moves solve the puzzle with " + other.worded(options_.wording));
  }
  return {std::move(result), ways_[chosen].trail()};
}

void Readings::begin(const WrittenMove& first) {
  first_ = first;
  meanings_ = !options_.notation && first.doubt != Doubt::none ? 2 : 1;
  const bool recount = !options_.first_peg && names_.empty() && !first.to.is_letter;
  const int usual = options_.first_peg.value_or(first.first_peg);
  for (std::size_t way = 0; way < meanings_ * (recount ? 2 : 1); ++way) {
    ways_
        .emplace_back(puzzle_, options_, names_, way < meanings_ ? usual : 1 - usual,
                      way % meanings_ == 1 || options_.notation == first.other_notation())
        .open(notation_);
  }
}

void Readings::watch_numbers(const WrittenMove& move, std::uint64_t line) {
  if (move.first_peg != first_.first_peg && !options_.first_peg) {
    reject({line, "the list mixes triples with pairs", "give " + setting("first_peg"), true});
  }
  // In "3 to 0" the 3 may be a disk, and so may the 0 of "0 to 3" if disks count from 0.
  const WrittenPeg from = move.from.value_or(move.to);
  const bool is_peg = move.doubt == Doubt::none || move.doubt == Doubt::disk_or_step;
  const int last = puzzle_.puzzle.pegs();
  saw_zero_ |= move.to.value == 0 || (from.value == 0 && (is_peg || options_.first_disk != 0));
  saw_last_ |= move.to.value == last || (from.value == last && is_peg);
}

/// If both meanings are possible and their verdicts differ, makes the usual one ask for the flag.
bool Readings::prefers_other(Replay& usual, const Replay& other, std::uint64_t line) const {
  const bool step = first_.doubt == Doubt::disk_or_step;
  // Numbers that count up past the largest disk are steps. Those that do not count up are not.
  if (usual.verdict == other.verdict ||
      (step && other.moves > std::max(puzzle_.labels.size(), usual.moves))) {
    return other.moves > usual.moves;
  }
  if (other.verdict != Verdict::malformed || (!step && other.moves > usual.moves)) {
    const auto reading = [&](const Replay& way, const char* number) {
      return fmt::format("{} if a move's first number is a {} (then it is {})",
                         as_setting(way).worded(options_.wording), number, name_of(way.verdict));
    };
    usual = {.verdict = Verdict::malformed,
             .reason = "the list can be read in two ways; give " +
                       reading(usual, step ? "disk" : "peg") + ", or " +
                       reading(other, step ? "step" : "disk"),
             .board = puzzle_.puzzle.start(),
             .line = line};
  }
  return false;
}

}  // namespace hanoi::play
