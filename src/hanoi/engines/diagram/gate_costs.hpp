// A disk can move between two pegs only when all smaller disks lie on the other pegs. Those
// placements are the move's gate. This holds functions that give each of them a cost.
//
// A node for k disks has two halves, one for each peg that disk k may lie on. A half is a node for
// k - 1 disks and a number to add. The least cost in a node is 0, and equal nodes are stored once,
// so equal functions compare equal. On three pegs a gate has one peg, and the halves are alike.
#pragma once

#include "hanoi/engines/diagram/distance_diagram.hpp"

namespace hanoi::diagram {

template <int Pegs>
class GateCosts {
 public:
  struct Costs {
    Cost<Pegs> least = 0;
    Id node = 0;

    Costs plus(const Cost<Pegs>& more) const { return {sum(least, more), node}; }
    friend bool operator==(const Costs&, const Costs&) = default;
  };

  explicit GateCosts(Budget* budget) : nodes_(budget), slots_(budget), minima_(16, budget) {
    nodes_.push_back({});
    slots_.assign(256, {});
  }

  Costs half(Id node, int side) const { return {nodes_[node].add[side], nodes_[node].below[side]}; }

  Costs join(const Costs& first, const Costs& second) {
    const Cost<Pegs> least = std::min(first.least, second.least);
    CostNode node = {{first.least - least, second.least - least}, {first.node, second.node}};
    node.greatest = std::max(sum(node.add[0], nodes_[first.node].greatest),
                             sum(node.add[1], nodes_[second.node].greatest));
    return {least, store(node)};
  }

  /// For each placement, the lower of its two costs.
  Costs min(const Costs& low, const Costs& high) {
    if (high.least < low.least) {
      return min(high, low);
    }
    const Cost<Pegs> gap = high.least - low.least;
    if (low.node == high.node || gap >= nodes_[low.node].greatest) {
      return low;
    }
    const std::array<Id, 2> pair = {low.node, high.node};
    const std::size_t place = hash_of(gap, pair) * minima_.size() >> 32;
    if (const Minimum& known = minima_[place]; known.gap == gap && known.pair == pair) {
      return {low.least, known.result};
    }
    const Costs first = min(half(low.node, 0), half(high.node, 0).plus(gap));
    const Id result = join(first, min(half(low.node, 1), half(high.node, 1).plus(gap))).node;
    minima_[place] = {gap, pair, result};
    return {low.least, result};
  }

 private:
  struct CostNode {
    std::array<Cost<Pegs>, 2> add;
    std::array<Id, 2> below;
    Cost<Pegs> greatest;
  };

  struct Minimum {
    Cost<Pegs> gap;
    std::array<Id, 2> pair;
    Id result;
  };

  /// The high half of a product with a large odd number depends on every bit.
  static std::uint32_t hash_of([[maybe_unused]] const Cost<Pegs>& cost, std::array<Id, 2> ids) {
    std::uint64_t key = std::uint64_t{ids[0]} << 32 | ids[1];
    if constexpr (Pegs == 4) {
      key += cost * 0xD6E8FEB86659FD93;
    }
    return static_cast<std::uint32_t>(key * 0x9E3779B97F4A7C15 >> 32);
  }

  /// The number of an equal node, or else a 0 that the caller must replace with this node's.
  Id& id_of(const CostNode& node) {
    const std::uint32_t hash = hash_of(node.add[0] - node.add[1], node.below);
    for (std::size_t place = hash * slots_.size() >> 32;; ++place) {
      auto& [tag, id] = slots_[place & (slots_.size() - 1)];
      if (id == 0 ||
          (tag == hash && nodes_[id].below == node.below && nodes_[id].add == node.add)) {
        tag = hash;
        return id;
      }
    }
  }

  Id store(const CostNode& node) {
    if (nodes_.size() > slots_.size() / 4 * 3) {
      slots_.assign(2 * slots_.size(), {});
      for (Id id = 1; id < nodes_.size(); ++id) {
        id_of(nodes_[id]) = id;
      }
      // Only recent minima are remembered. To keep them all takes twice the time and the memory.
      minima_.assign(std::min<std::size_t>(slots_.size() / 16, 1 << 16), {});
    }
    Id& id = id_of(node);
    if (id == 0) {
      id = static_cast<Id>(nodes_.size());
      nodes_.push_back(node);
    }
    return id;
  }

  List<CostNode> nodes_;
  /// Each holds a hash, which spares a look at most nodes that differ, and a node or 0.
  Array<std::array<std::uint32_t, 2>> slots_;
  std::pmr::vector<Minimum> minima_;
};

}  // namespace hanoi::diagram
