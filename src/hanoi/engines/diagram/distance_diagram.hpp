// The diagram itself. A node for k disks has one or more edges for each peg of disk k. An edge is a
// node for k - 1 disks and a cost. A position's distance is the cost of the cheapest path that
// follows its pegs, from the largest disk down.
#pragma once

#include <deque>

#include "hanoi/engines/runtime/array.hpp"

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

/// A list that grows without a second copy. An Array cannot hold a Count.
template <class Value>
using List =
    std::conditional_t<std::is_trivially_copyable_v<Value>, Array<Value>, std::pmr::deque<Value>>;

/// The number of a node or an edge. Node 0 is always the one for no disks.
using Id = std::uint32_t;
/// Each of those takes 16 bytes or more, so within this budget their numbers fit.
inline constexpr std::uint64_t max_bytes = std::uint64_t{16} << 32;

template <int Pegs>
struct Edge {
  Cost<Pegs> cost = 0;
  Id node = 0;
  /// That node's peg p stands for our peg p + turn, counted round.
  std::uint8_t turn = 0;
  std::uint8_t peg = 0;

  // NOLINTNEXTLINE(modernize-use-nullptr): the check mistakes the implied comparison with 0.
  friend auto operator<=>(const Edge&, const Edge&) = default;
};

/// The ends of the paths for some large disks' pegs, each with its cost and its turn so far.
template <int Pegs>
using Paths = std::vector<Edge<Pegs>>;

template <int Pegs>
class DistanceDiagram : public Distances {
 public:
  DistanceDiagram(const Position& start, const Rules& rules, std::uint64_t memory_budget)
      : Distances(start, rules), budget_(std::min(memory_budget, max_bytes)) {
    nodes_.push_back({});
  }

  Budget& budget() { return budget_; }
  std::uint64_t memory() const override { return budget_.held(); }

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
  Paths<Pegs> root(int disks) const { return {{.node = roots_.at(disks)}}; }

  /// It works again only from the largest disk that has moved since the last call, so a walk pays
  /// for a few disks a step.
  Count distance(int disks, auto peg_of) const {
    if (std::ssize(last_paths_) != disks + 1) {
      last_paths_.assign(disks + 1, root(disks));
      last_pegs_.assign(disks + 1, -1);
    }
    int disk = disks;
    while (disk > 0 && last_pegs_[disk] == peg_of(disk)) {
      --disk;
    }
    for (; disk > 0; --disk) {
      last_pegs_[disk] = -1;  // In case a sum overflows.
      follow(last_paths_[disk], peg_of(disk), last_paths_[disk - 1]);
      last_pegs_[disk] = peg_of(disk);
    }
    return ceiling_of(last_paths_[0]);
  }

  Count to(const Position& position) const override {
    return distance(position.disks(), [&](int disk) { return position.peg_of(disk); });
  }

  /// Extends the paths by the next disk's peg, and keeps the cheapest to each of the few ends.
  void follow(const Paths<Pegs>& paths, int peg, Paths<Pegs>& longer) const {
    longer.clear();
    for (const Edge<Pegs>& path : paths) {
      for (Id id = nodes_[path.node - 1].edges_end; id < nodes_[path.node].edges_end; ++id) {
        if (const Edge<Pegs>& edge = edges_[id]; (edge.peg + path.turn) % Pegs == peg) {
          const auto turn = static_cast<std::uint8_t>((path.turn + edge.turn) % Pegs);
          keep_cheaper({sum(path.cost, edge.cost), edge.node, turn}, longer);
        }
      }
    }
  }

  /// Past the smallest disk, this is the distance itself.
  Cost<Pegs> ceiling_of(const Paths<Pegs>& paths) const {
    Cost<Pegs> least = ceiling_of(paths.front());
    for (const Edge<Pegs>& path : std::span(paths).subspan(1)) {
      least = std::min(least, ceiling_of(path));
    }
    return least;
  }

  /// Whether some distance along these paths is known to equal their ceiling.
  bool reaches_ceiling(const Paths<Pegs>& paths) const {
    return paths.front().node == 0 || (paths.size() == 1 && nodes_[paths.front().node].reached);
  }

 private:
  struct DistanceNode {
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

  static void keep_cheaper(Edge<Pegs> path, Paths<Pegs>& paths) {
    for (Edge<Pegs>& other : paths) {
      if (other.node == path.node && other.turn == path.turn) {
        other.cost = std::min(other.cost, path.cost);
        return;
      }
    }
    paths.push_back(std::move(path));
  }

  Budget budget_;
  List<DistanceNode> nodes_{&budget_};
  List<Edge<Pegs>> edges_{&budget_};
  std::vector<Id> roots_ = {0};
  /// Of the last position that was read: each disk's peg, and the paths that lead to that disk.
  mutable std::vector<int> last_pegs_;
  mutable std::vector<Paths<Pegs>> last_paths_;
};

}  // namespace hanoi::diagram
