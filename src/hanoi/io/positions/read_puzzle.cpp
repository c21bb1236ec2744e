#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <numeric>
#include <utility>

#include "hanoi/core/errors.hpp"
#include "hanoi/io/positions/read_puzzle.hpp"
#include "hanoi/io/positions/stacks_text.hpp"
#include "hanoi/io/text/strings.hpp"

namespace hanoi {
namespace {

constexpr std::string_view start_role = "the start";
constexpr std::string_view goal_role = "the goal";

using PegOfLabel = std::map<int, int>;

void check_range(const std::string& field, std::optional<int> value, int least, int most) {
  if (value && *value < least) {
    throw InputError(setting(field) + fmt::format(" must be at least {}, not {}", least, *value));
  }
  if (value && *value > most) {
    throw LimitError(setting(field, std::to_string(*value)) +
                     fmt::format(" is over the limit of {}", most));
  }
}

bool is_peg_letter(const std::string& name) {
  return name.size() == 1 && text::is_letter(name[0]);
}

WrittenStacks read_start(const PuzzleText& text) {
  if (!text.disks) {
    if (!text.from) {
      throw InputError("give the start, with " + setting("from", "POS") + " or " +
                       setting("disks", "N"));
    }
    if (is_peg_letter(*text.from)) {
      throw InputError("a tower on peg " + peg_name(*read_peg(*text.from)) + " needs " +
                       setting("disks", "N"));
    }
    return read_stacks(*text.from, start_role);
  }
  if (text.from && !is_peg_letter(*text.from)) {
    throw InputError("give either " + setting("from") + " or " + setting("disks") +
                     ", not both, unless " + setting("from") + " is the letter of a peg");
  }
  const int peg = text.from ? *read_peg(*text.from) : 0;
  WrittenStacks tower{.pegs = std::vector<std::vector<int>>(peg + 1), .in_lines = true};
  tower.pegs[peg].resize(*text.disks);
  std::iota(tower.pegs[peg].rbegin(), tower.pegs[peg].rend(), 1);
  return tower;
}

int pegs_in_use(const WrittenStacks& stacks) {
  const auto last = std::find_if(stacks.pegs.rbegin(), stacks.pegs.rend(),
                                 [](const auto& peg) { return !peg.empty(); });
  return static_cast<int>(stacks.pegs.rend() - last);
}

int default_pegs(const WrittenStacks& start, const WrittenStacks& goal) {
  const WrittenStacks& stated = start.in_lines ? goal : start;
  return std::max(3, stated.in_lines ? std::max(pegs_in_use(start), pegs_in_use(goal))
                                     : static_cast<int>(stated.pegs.size()));
}

void check_peg_count(const WrittenStacks& stacks, int pegs, std::string_view role) {
  const int own =
      stacks.in_lines ? std::max(pegs, pegs_in_use(stacks)) : static_cast<int>(stacks.pegs.size());
  if (own != pegs) {
    throw InputError(fmt::format("{} has {} pegs, but the puzzle has {}{}", role, own, pegs,
                                 own < pegs ? "; write the empty pegs too, as in 321//" : ""));
  }
}

PegOfLabel place_disks(const WrittenStacks& stacks, std::string_view role) {
  const std::string_view mend =
      stacks.by_digit ? "; each digit is a disk unless there is a comma, as in 10,9//" : "";
  PegOfLabel placed;
  for (int peg = 0; peg < static_cast<int>(stacks.pegs.size()); ++peg) {
    int below = max_disk_label;
    for (const int label : stacks.pegs[peg]) {
      if (label == 0) {
        throw InputError(fmt::format("peg {} of {} has a disk 0, but disks count from 1{}",
                                     peg_name(peg), role, mend));
      }
      if (const auto [first, added] = placed.emplace(label, peg); !added) {
        throw InputError(fmt::format("{} has disk {} twice: on peg {}, and again on peg {}", role,
                                     label, peg_name(first->second), peg_name(peg)));
      }
      if (label > below) {
        throw InputError(fmt::format(
            "on peg {} of {}, disk {} lies on the smaller disk {}; list a peg from bottom to top",
            peg_name(peg), role, label, below));
      }
      if (placed.size() > max_position_disks) {
        throw LimitError(fmt::format("{} has more than {} disks", role, max_position_disks));
      }
      below = label;
    }
  }
  return placed;
}

void check_has_disks_of(const PegOfLabel& one, std::string_view role, const PegOfLabel& other,
                        std::string_view other_role) {
  for (const auto& [label, peg] : other) {
    if (!one.contains(label)) {
      throw InputError(fmt::format("disk {} is on peg {} of {}, but is not in {}", label,
                                   peg_name(peg), other_role, role));
    }
  }
}

Position position_of(const PegOfLabel& placed, int pegs) {
  std::vector<int> peg_of_disk;
  for (const auto& [label, peg] : placed) {
    peg_of_disk.push_back(peg);
  }
  return {pegs, std::move(peg_of_disk)};
}

int goal_peg(const std::optional<std::string>& name, int pegs) {
  const std::optional<int> peg = name ? read_peg(*name) : pegs - 1;
  if (!peg || *peg >= pegs) {
    throw InputError(
        setting("to") +
        fmt::format(" takes a peg from A to {}, or a position such as //321", peg_name(pegs - 1)));
  }
  return *peg;
}

std::vector<std::string> warnings_about(const WrittenStacks& start, const std::vector<int>& labels,
                                        const PuzzleText& text, int pegs) {
  std::vector<std::string> warnings;
  int missing = 1;
  while (missing <= std::ssize(labels) && labels[missing - 1] == missing) {
    ++missing;
  }
  if (missing <= std::ssize(labels)) {
    warnings.push_back(fmt::format(
        "the disk numbers have a gap: there is no disk {}; the labels are kept{}", missing,
        labels.back() > 9 ? " (with a comma or a space, each number is one disk)" : ""));
  }
  if (!text.pegs && std::ssize(start.pegs) > pegs) {
    warnings.push_back(
        fmt::format("the empty lines after line {} are not taken for pegs; if they are, give {}",
                    pegs, setting("pegs", std::to_string(start.pegs.size())).worded(text.wording)));
  }
  if (text.disks && !text.to && std::ssize(start.pegs) == pegs) {
    warnings.push_back("the tower starts on the last peg, which is the goal unless you give " +
                       setting("to").worded(text.wording));
  }
  return warnings;
}

}  // namespace

bool is_whole_position(std::string_view goal) {
  return goal.find_first_of("/[\n") != std::string_view::npos;
}

LabelledPuzzle read_puzzle(const PuzzleText& text) {
  check_range("pegs", text.pegs, 3, max_position_pegs);
  check_range("disks", text.disks, 0, max_position_disks);
  const WrittenStacks start = read_start(text);
  const bool goal_is_position = text.to && is_whole_position(*text.to);
  const WrittenStacks goal =
      goal_is_position ? read_stacks(*text.to, goal_role) : WrittenStacks{.in_lines = true};
  // The letter of a tower's peg says nothing of how many pegs there are.
  const int pegs =
      text.pegs.value_or(default_pegs(text.disks ? WrittenStacks{.in_lines = true} : start, goal));
  if (text.disks && std::ssize(start.pegs) > pegs) {
    throw InputError(setting("from") +
                     fmt::format(" takes a peg from A to {}", peg_name(pegs - 1)));
  }
  check_peg_count(start, pegs, start_role);
  check_peg_count(goal, pegs, goal_role);

  const PegOfLabel at_start = place_disks(start, start_role);
  const PegOfLabel at_goal = place_disks(goal, goal_role);
  if (goal_is_position) {
    check_has_disks_of(at_start, start_role, at_goal, goal_role);
    check_has_disks_of(at_goal, goal_role, at_start, start_role);
  }
  std::vector<int> labels;
  for (const auto& [label, peg] : at_start) {
    labels.push_back(label);
  }
  const auto disks = static_cast<int>(labels.size());
  return {.puzzle = {position_of(at_start, pegs),
                     goal_is_position ? position_of(at_goal, pegs)
                                      : Position::tower(pegs, disks, goal_peg(text.to, pegs)),
                     text.rules ? read_rules(*text.rules, pegs) : Rules()},
          .labels = labels,
          .warnings = warnings_about(start, labels, text, pegs)};
}

}  // namespace hanoi
