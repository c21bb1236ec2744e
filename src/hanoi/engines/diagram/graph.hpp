// The diagram itself. A node for k disks has one or more edges for each peg of disk k. An edge is a
// node for k - 1 disks and a cost. A position's distance is the cost of the cheapest path that
// follows its pegs, from the largest disk down.
#pragma once

#include <algorithm>
#include <deque>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "hanoi/core/distances.hpp"
#include "hanoi/core/errors.hpp"
#include "hanoi/engines/runtime/budget.hpp"

namespace hanoi::diagram {

/// Exact at any size on three pegs.
template <int Pegs>
using Cost = std::conditional_t<Pegs == 3, Count, std::uint64_t>;

template <class Number>
Number sum(const Number& left, const Number& right) {
  Number total = left + right;
  if (total < left) {
    throw LimitError("on four pegs, the diagram search takes only distances that fit 64 bits");
  }
  return total;
}

/// The number of a node or an edge. Node 0 is always the one for no disks.
using Id = std::uint32_t;
/// Each of those takes 16 bytes or more, so within this budget their numbers fit.
inline constexpr std::uint64_t max_bytes = std::uint64_t{16} << 32;

/// The peg of each disk, from the smallest.
using Placement = std::pmr::vector<int>;

inline Placement placement_of(const Position& position) {
  Placement pegs(position.disks());
  std::ranges::generate(pegs, [&, disk = 0]() mutable { return position.peg_of(++disk); });
  return pegs;
}

template <int Pegs>
struct Edge {
  Cost<Pegs> cost = 0;
  Id node = 0;
  /// That node's peg p stands for our peg p + turn, counted round.
  std::uint8_t turn = 0;
  std::uint8_t peg = 0;
};

template <int Pegs>
class Graph : public Distances {
 public:
  Graph(const Position& start, const Rules& rules, std::uint64_t memory_budget)
      : Distances(start, rules), budget_(std::min(memory_budget, max_bytes)) {}

  Budget& budget() { return budget_; }

  /// There must be an edge for every peg.
  Id add_node(std::span<const std::optional<Edge<Pegs>>> edges) {
    // For each peg, a ceiling and whether it is reached, as it is by a lone edge to such a node.
    std::array<std::optional<std::pair<Cost<Pegs>, bool>>, Pegs> ceilings;
    for (const auto& edge : edges) {
      if (edge) {
        const Cost<Pegs> ceiling = ceiling_of(*edge);
        auto& known = ceilings[edge->peg];
        known = known ? std::pair(std::min(ceiling, known->first), false)
                      : std::pair(ceiling, nodes_[edge->node].reached);
        edges_.push_back(*edge);
        if constexpr (Pegs == 3) {
          budget_.charge(100 + ceiling.bit_width() / 4);  // Digits are not allocated through it.
        }
      }
    }
    const auto [ceiling, reached] = *std::ranges::max(ceilings);
    nodes_.push_back({ceiling, reached, static_cast<Id>(edges_.size())});
    return static_cast<Id>(nodes_.size() - 1);
  }

  /// The node that holds the distances for one disk more than the last root.
  void add_root(Id node) { roots_.push_back(node); }

  /// A function from each disk's peg to the distance. It works again only from the largest disk
  /// that has moved since the last call, so it suits a walk, and serves one thread.
  auto reader(int disks) const {
    return [this, levels = std::vector<Paths>(disks + 1, {{.node = roots_.at(disks)}}),
            last = Placement(disks, -1)](const Placement& pegs) mutable {
      const auto moved = std::mismatch(pegs.rbegin(), pegs.rend(), last.rbegin()).first;
      for (auto smaller = pegs.rend() - moved; smaller-- > 0;) {
        last[smaller] = pegs[smaller];
        follow(levels[smaller + 1], pegs[smaller], levels[smaller]);
      }
      return Count(ceiling_of(levels[0]));
    };
  }

  Count to(const Position& position) const override {
    return reader(position.disks())(placement_of(position));
  }

  Count farthest(int disks) const { return farthest({{.node = roots_.at(disks)}}, 0); }
  std::uint64_t memory() const override { return budget_.held(); }

 private:
  /// The ends of the paths for some large disks' pegs, each with its cost and its turn so far.
  using Paths = std::vector<Edge<Pegs>>;

  struct Node {
    /// None of its distances is greater.
    Cost<Pegs> ceiling = 0;
    /// Whether one of them is known to equal it.
    bool reached = true;
    /// Its edges begin where those of the node before it end.
    Id edges_end = 0;
  };

  Cost<Pegs> ceiling_of(const Edge<Pegs>& edge) const {
    return sum(edge.cost, nodes_[edge.node].ceiling);
  }

  /// Past the smallest disk, this is the distance itself.
  Cost<Pegs> ceiling_of(const Paths& paths) const {
    Cost<Pegs> least = ceiling_of(paths.front());
    for (const Edge<Pegs>& path : std::span(paths).subspan(1)) {
      least = std::min(least, ceiling_of(path));
    }
    return least;
  }

  /// Extends the paths by the next disk's peg, and keeps the cheapest to each of the few ends.
  void follow(const Paths& paths, int peg, Paths& longer) const {
    longer.clear();
    for (const Edge<Pegs>& path : paths) {
      const auto end = edges_.begin() + nodes_[path.node].edges_end;
      for (auto edge = edges_.begin() + nodes_[path.node - 1].edges_end; edge != end; ++edge) {
        if ((edge->peg + path.turn) % Pegs == peg) {
          const auto turn = static_cast<std::uint8_t>((path.turn + edge->turn) % Pegs);
          keep_cheaper({sum(path.cost, edge->cost), edge->node, turn}, longer);
        }
      }
    }
  }

  static void keep_cheaper(Edge<Pegs> path, Paths& paths) {
    for (Edge<Pegs>& other : paths) {
      if (other.node == path.node && other.turn == path.turn) {
        other.cost = std::min(other.cost, path.cost);
        return;
      }
    }
    paths.push_back(std::move(path));
  }

  /// Branch and bound: the greatest distance along these paths, or `best` if that is greater.
  Cost<Pegs> farthest(const Paths& paths, Cost<Pegs> best) const {
    if (paths.front().node == 0 || (paths.size() == 1 && nodes_[paths.front().node].reached)) {
      return std::max(best, ceiling_of(paths));
    }
    std::vector<std::pair<Cost<Pegs>, Paths>> choices(Pegs);
    for (int peg = 0; peg < Pegs; ++peg) {
      follow(paths, peg, choices[peg].second);
      choices[peg].first = ceiling_of(choices[peg].second);
    }
    std::ranges::sort(choices, std::greater(), &std::pair<Cost<Pegs>, Paths>::first);
    for (const auto& [ceiling, longer] : choices) {
      if (ceiling > best) {
        best = farthest(longer, best);
      }
    }
    return best;
  }

  Budget budget_;
  std::pmr::deque<Node> nodes_{1, &budget_};
  std::pmr::deque<Edge<Pegs>> edges_{&budget_};
  std::vector<Id> roots_ = {0};
};

}  // namespace hanoi::diagram
