// The positions that are farthest from the start. Both descents skip the paths whose ceiling is too
// low: the first finds the greatest distance, and the second the positions there.
#pragma once

#include <map>

#include "hanoi/engines/diagram/distance_diagram.hpp"

namespace hanoi::diagram {

template <int Pegs>
class Farthest {
 public:
  Farthest(const DistanceDiagram<Pegs>& diagram, Job& job) : diagram_(diagram), job_(job) {}

  void add_to(SearchResult& result) {
    const int disks = job_.request.puzzle.disks();
    raise_distance(diagram_.root(disks));
    result.farthest = distance_;
    if (job_.request.count_farthest || job_.request.give_farthest) {
      const Branch& all = branch_for(diagram_.root(disks), disks);
      result.farthest_count = all.positions;
      if (job_.request.give_farthest) {
        job_.reserve_farthest(result);
        std::vector<int> pegs(disks);
        list(all, disks, pegs, result.farthest_positions);
      }
    }
  }

 private:
  /// The ways to place the smaller disks that give a farthest position.
  struct Branch {
    Count positions;
    std::array<const Branch*, Pegs> by_peg{};
  };

  void raise_distance(const Paths<Pegs>& paths) {
    job_.throw_if_stopped();
    if (diagram_.reaches_ceiling(paths)) {
      distance_ = std::max(distance_, diagram_.ceiling_of(paths));
      return;
    }
    std::array<std::pair<Cost<Pegs>, Paths<Pegs>>, Pegs> choices;
    for (int peg = 0; peg < Pegs; ++peg) {
      diagram_.follow(paths, peg, choices[peg].second);
      choices[peg].first = diagram_.ceiling_of(choices[peg].second);
    }
    std::ranges::sort(choices, std::greater());
    for (const auto& [ceiling, longer] : choices) {
      if (ceiling > distance_) {
        raise_distance(longer);
      }
    }
  }

  /// A position is farthest unless some path to it is cheaper, so a path that costs enough already
  /// can be forgotten. Many placements then have equal paths, and share one branch.
  const Branch& branch_for(Paths<Pegs> paths, int disks) {
    job_.throw_if_stopped();
    std::erase_if(paths, [&](const Edge<Pegs>& path) { return path.cost >= distance_; });
    if (!paths.empty() && diagram_.ceiling_of(paths) < distance_) {
      return none_;
    }
    std::ranges::sort(paths);
    const auto [known, is_new] =
        branches_.try_emplace({disks, paths}, Branch{disks == 0 ? 1U : 0U});
    Branch& branch = known->second;
    if (is_new && disks > 0) {
      // Paths and digits are not allocated through the budget.
      job_.budget.charge((paths.size() + 1) * (Pegs == 3 ? 100 + disks / 4 : 32));
      for (int peg = 0; peg < Pegs; ++peg) {
        Paths<Pegs> longer;
        diagram_.follow(paths, peg, longer);
        branch.by_peg[peg] = &branch_for(std::move(longer), disks - 1);
        branch.positions += branch.by_peg[peg]->positions;
      }
    }
    return branch;
  }

  void list(const Branch& branch, int disks, std::vector<int>& pegs, std::vector<Position>& to) {
    if (branch.positions == 0 || to.size() == max_farthest_positions) {
      return;
    }
    if (disks == 0) {
      to.emplace_back(Pegs, pegs);
    }
    for (int peg = 0; disks > 0 && peg < Pegs; ++peg) {
      pegs[disks - 1] = peg;
      list(*branch.by_peg[peg], disks - 1, pegs, to);
    }
  }

  const DistanceDiagram<Pegs>& diagram_;
  Job& job_;
  Cost<Pegs> distance_ = 0;
  Branch none_;
  std::pmr::map<std::pair<int, Paths<Pegs>>, Branch> branches_{&job_.budget};
};

}  // namespace hanoi::diagram
