#include "hanoi/routes/spare_pegs.hpp"

#include <algorithm>
#include <cstddef>
#include <numeric>
#include <utility>

namespace hanoi::routes {
namespace {

bool swap_keeps_rules(const Puzzle& puzzle, int a, int b) {
  const auto swapped = [&](int peg) { return peg == a ? b : peg == b ? a : peg; };
  return std::ranges::all_of(puzzle.rules().arcs(puzzle.pegs()), [&](const Arc& arc) {
    return puzzle.rules().allows(swapped(arc.from), swapped(arc.to));
  });
}

}  // namespace

PegSets peg_sets_of(const Position& position) {
  PegSets sets{};
  for (int disk = 1; disk <= position.disks(); ++disk) {
    sets[position.peg_of(disk)] |= std::uint64_t{1} << (disk - 1);
  }
  return sets;
}

SparePegs::SparePegs(const Puzzle& puzzle) {
  const PegSets start = peg_sets_of(puzzle.start());
  const PegSets goal = peg_sets_of(puzzle.goal());
  for (int peg = 0; peg < puzzle.pegs(); ++peg) {
    if (start[peg] != 0 || goal[peg] != 0) {
      continue;
    }
    // Swapping a and c is swapping a and b, then b and c, then a and b. So one member of a group
    // answers for all of it.
    const auto group = std::find_if(groups_.begin(), groups_.end(), [&](const auto& members) {
      return swap_keeps_rules(puzzle, members.front(), peg);
    });
    (group == groups_.end() ? groups_.emplace_back() : *group).push_back(peg);
  }
  std::erase_if(groups_, [](const auto& members) { return members.size() < 2; });
}

RealPegs SparePegs::real_pegs(const PegSets& position) const {
  RealPegs real;
  std::iota(real.begin(), real.end(), 0);
  for (const std::vector<int>& group : groups_) {
    // An insertion sort, since one move leaves a canonical form nearly in order.
    for (std::size_t next = 1; next < group.size(); ++next) {
      for (std::size_t i = next; i > 0 && position[real[group[i - 1]]] < position[real[group[i]]];
           --i) {
        std::swap(real[group[i - 1]], real[group[i]]);
      }
    }
  }
  return real;
}

PegSets SparePegs::canonical(const PegSets& position) const {
  const RealPegs real = real_pegs(position);
  PegSets form;
  std::transform(real.begin(), real.end(), form.begin(), [&](int peg) { return position[peg]; });
  return form;
}

int SparePegs::class_size(const PegSets& position) const {
  int size = 1;
  for (const std::vector<int>& group : groups_) {
    // Piles all differ, and each can stand on any peg of the group that is still free.
    auto free_pegs = static_cast<int>(group.size());
    for (const int peg : group) {
      if (position[peg] != 0) {
        size *= free_pegs--;
      }
    }
  }
  return size;
}

}  // namespace hanoi::routes
