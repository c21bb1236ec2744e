#include "cli/plan_output.hpp"

#include <fmt/format.h>

#include <array>

#include "hanoi/core/errors.hpp"
#include "hanoi/core/position_text.hpp"
#include "hanoi/formula/formula.hpp"
#include "hanoi/oracle/oracle.hpp"
#include "hanoi/search/search.hpp"

namespace hanoi::cli {
namespace {

/// Of a plan with more steps, only the first few and the last are shown.
constexpr std::size_t most_plan_steps = 8;
constexpr std::size_t first_plan_steps = 4;

std::string pegs_in_words(int pegs) {
  static constexpr std::array words = {"three", "four", "five", "six", "seven", "eight", "nine"};
  return (pegs - 3 < std::ssize(words) ? words[pegs - 3] : with_commas(pegs)) + " pegs";
}

/// Three pegs can take thousands of digits, so past the legend's 64 disks they get their formula.
std::string moves_of_tower(int pegs, int disks) {
  return pegs == 3 && disks > 64 ? fmt::format("(2^{} - 1)", disks)
                                 : with_commas(frame_stewart(pegs, disks));
}

/// The split is the one that the printed route takes.
int parked_of(int pegs, int disks) {
  return best_splits(pegs, disks).most;
}

/// With a peg for each disk, further steps would only park them one at a time.
bool is_last_step(int pegs, int disks) {
  return disks == 1 || (pegs > 4 && disks < pegs);
}

std::string step_line(int pegs, int disks) {
  const std::string start =
      fmt::format("  {}: {}", counted(disks, "disk"), moves_of_tower(pegs, disks));
  if (disks == 1) {
    return start + " move.\n";
  }
  if (is_last_step(pegs, disks)) {
    return fmt::format("{0} = 2 × {1} + 1, so park {1}, one to a peg, move 1, fetch {1}.\n", start,
                       disks - 1);
  }
  const int parked = parked_of(pegs, disks);
  const int rest = disks - parked;
  return fmt::format("{0} = 2 × {1} + {2}, so park {3}, move {4}{5}, fetch {3}.\n", start,
                     moves_of_tower(pegs, parked), rest == 1 ? "1" : moves_of_tower(pegs - 1, rest),
                     with_commas(parked), with_commas(rest),
                     rest == 1 ? "" : " on " + pegs_in_words(pegs - 1));
}

std::string step_lines(int pegs, int disks) {
  std::vector<int> piles{disks};
  while (!is_last_step(pegs, piles.back())) {
    piles.push_back(parked_of(pegs, piles.back()));
  }
  const std::size_t shown = piles.size() > most_plan_steps ? first_plan_steps : piles.size() - 1;
  std::string lines;
  for (std::size_t step = 0; step < shown; ++step) {
    lines += step_line(pegs, piles[step]);
  }
  if (const std::size_t skipped = piles.size() - 1 - shown; skipped > 0) {
    lines += fmt::format("  ... and so on, for {} more steps, down to\n", with_commas(skipped));
  }
  lines += step_line(pegs, piles.back());
  if (pegs > 4 && piles.size() > 1) {
    lines += fmt::format("The disks that move on {} follow the same plan, with one peg fewer.\n",
                         pegs_in_words(pegs - 1));
  }
  return lines;
}

bool has_search_for(const Puzzle& tower) {
  return tower.disks() <= max_search_disks(tower.pegs()).value_or(0);
}

std::string why_nothing_is_shorter(const Puzzle& tower) {
  if (tower.disks() < tower.pegs()) {
    return "Nothing is shorter, by a short proof: the largest disk must move once, and any other "
           "twice, off it and back.";
  }
  if (tower.pegs() == 3) {
    return "Nothing is shorter, by a short proof: the largest disk can move only while all the "
           "others are on the spare peg.";
  }
  const Evidence evidence = Oracle::evidence_for_plan(tower.pegs(), tower.disks());
  if (evidence == Evidence::stored_result) {
    return "Nothing is shorter, by an exhaustive search whose result is stored.";
  }
  if (evidence == Evidence::proved_formula) {
    return "Nothing is shorter, by Bousch's proof for four pegs (2014).";
  }
  return (has_search_for(tower)
              ? "The plan is not proved shortest on five pegs or more; "
              : "Nothing known to us shows that no route is shorter: the plan is not proved "
                "shortest on five pegs or more, and ") +
         search_that_would_tell(tower) + '.';
}

}  // namespace

std::string plan_text(const Puzzle& puzzle) {
  if (!puzzle.rules().usual()) {
    throw InputError(
        "Frame-Stewart's plan needs every move to be allowed, and under these rules only a search "
        "finds the route",
        "leave out --plan");
  }
  const Puzzle tower = puzzle.without_settled_disks();
  if (tower.disks() == 0) {
    return "The start is the goal, so there is nothing to move.\n";
  }
  if (!tower.usual_towers()) {
    throw InputError(
        "Frame-Stewart's plan moves a tower from one peg to another, and this start or goal is no "
        "tower",
        "leave out --plan");
  }
  const int settled = puzzle.disks() - tower.disks();
  return fmt::format(
      "Frame-Stewart's plan for {} on {}, from peg {} to peg {}{}:\n"
      "park the smallest disks on a spare peg, move the rest without that peg, and fetch the "
      "parked ones.\n{}{}\n",
      counted(tower.disks(), "disk"), pegs_in_words(tower.pegs()),
      peg_name(tower.start().peg_of(1)), peg_name(tower.goal().peg_of(1)),
      settled == 0 ? ""
                   : fmt::format(", with {} already in place", counted(settled, "larger disk")),
      step_lines(tower.pegs(), tower.disks()), why_nothing_is_shorter(tower));
}

std::string search_that_would_tell(const Puzzle& tower) {
  const int pegs = tower.pegs();
  if (!has_search_for(tower)) {
    const auto most = max_search_disks(pegs);
    return "'hanoi search' takes at most " +
           (most ? fmt::format("{} disks on {}", *most, pegs_in_words(pegs))
                 : pegs_in_words(max_search_pegs));
  }
  return fmt::format(
      "'hanoi search --pegs {} --disks {}' would show whether any route is shorter, given enough "
      "time and memory",
      pegs, tower.disks());
}

}  // namespace hanoi::cli
