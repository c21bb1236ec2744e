// Builds the diagram, by saturation (Ciardo and Siminiceanu, 2002).
//
// Between two moves of the largest disk, the smaller ones go from one gate to another as if it were
// not there. So all that it needs to know of a node below it is that node's costs on each gate,
// its exits. Its move hands an exit, plus 1, to the next peg, where those costs spread again.
#pragma once

#include "hanoi/engines/diagram/gate_costs.hpp"

namespace hanoi::diagram {

template <int Pegs>
class Saturation {
 public:
  Saturation(DistanceDiagram<Pegs>& diagram, const Monitor& monitor)
      : diagram_(diagram), monitor_(monitor) {
    const Rules& rules = diagram.rules();
    bool turns = true;
    for (int from = 0; from < Pegs; ++from) {
      for (int step = 1; step < Pegs; ++step) {
        const auto peg = [&](int steps) {
          return static_cast<std::uint8_t>((from + steps) % Pegs);
        };
        const bool allowed = rules.allows(from, peg(step));
        turns = turns && allowed == rules.allows(0, step);
        if (allowed) {
          const int last = Pegs - 1;
          gates_.push_back(
              {peg(0), peg(step), {peg(step == 1 ? 2 : 1), peg(step == last ? last - 1 : last)}});
        }
      }
    }
    kinds_ = turns ? gates_.size() / Pegs : gates_.size();
  }

  /// Adds a root to the empty diagram for each disk of its start.
  void add_roots() {
    for (std::size_t gate = 0; gate < gates_.size(); ++gate) {
      exits_.push_back({});
    }
    const Position& start = diagram_.start();
    for (Id root = 0; disks_ < start.disks(); diagram_.add_root(root)) {
      const auto peg = static_cast<std::uint8_t>(start.peg_of(++disks_));
      root = saturate({Edge<Pegs>{.node = root, .peg = peg}});
    }
  }

 private:
  using Costs = typename GateCosts<Pegs>::Costs;
  static constexpr std::size_t max_gates = Pegs * (Pegs - 1);
  static constexpr std::size_t max_seeds = Pegs - 2;
  /// A node in the making: its first edges, and then what has arrived through each gate.
  using Draft = std::array<std::optional<Edge<Pegs>>, max_seeds + max_gates>;

  /// A move that the rules allow, and the first and last of the pegs that it leaves to the rest.
  struct Gate {
    std::uint8_t from;
    std::uint8_t to;
    std::array<std::uint8_t, 2> others;
  };

  /// The least costs on a gate that the draft has while its disk is on this peg, if it has any.
  std::optional<Costs> costs_on(std::size_t gate, int peg, const Draft& draft) {
    const std::size_t gates = gates_.size();
    std::optional<Costs> least;
    for (const auto& edge : std::span(draft).first(max_seeds + gates)) {
      if (edge && edge->peg == peg) {
        const std::size_t own_gate = (gate + gates - edge->turn * kinds_) % gates;
        const Costs exit = exits_[edge->node * gates + own_gate].plus(edge->cost);
        least = least ? costs_.min(*least, exit) : exit;
      }
    }
    return least;
  }

  /// An edge to the distances of all positions, if a route may begin in the gate at these costs.
  Edge<Pegs> spread(const Costs& costs, std::size_t gate, std::uint8_t peg) {
    const std::size_t kind = gate % kinds_;
    const std::size_t place = costs.node * kinds_ + kind;
    while (spreads_.size() <= place) {
      spreads_.push_back(0);
    }
    if (costs.node != 0 && spreads_[place] == 0) {
      Draft draft;
      for (int side = 0; side < Pegs - 2; ++side) {
        draft[side] = spread(costs_.half(costs.node, side), kind, gates_[kind].others[side]);
      }
      spreads_[place] = saturate(draft);
    }
    return {costs.least, spreads_[place], static_cast<std::uint8_t>(gate / kinds_), peg};
  }

  /// Moves the draft's disk through one gate after another, until a whole round lowers no cost.
  Id saturate(Draft draft) {
    std::array<std::optional<Costs>, max_gates> passed;
    for (std::size_t gate = 0, idle = 0; idle < gates_.size(); gate = (gate + 1) % gates_.size()) {
      const std::optional<Costs> costs = costs_on(gate, gates_[gate].from, draft);
      const bool fell = costs && std::exchange(passed[gate], costs) != costs;
      idle = fell && arrive(gate, costs->plus(1), draft) ? 0 : idle + 1;
    }
    // Every peg can reach every other, so the draft has costs on each by now.
    for (std::size_t gate = 0; gate < gates_.size(); ++gate) {
      const Costs first = *costs_on(gate, gates_[gate].others[0], draft);
      exits_.push_back(costs_.join(first, *costs_on(gate, gates_[gate].others[1], draft)));
    }
    const Id node = diagram_.add_node(draft);
    if (node % 256 == 1) {
      monitor_.report({"diagram search", Pegs, disks_, 0, 0, diagram_.memory()});
      monitor_.throw_if_stopped();
    }
    return node;
  }

  /// Costs at a gate only fall, so these replace those that came through it before. They are needed
  /// unless the peg has costs as low already, since what is no lower on the gate spreads no lower.
  bool arrive(std::size_t gate, const Costs& costs, Draft& draft) {
    std::optional<Edge<Pegs>>& arrival = draft[max_seeds + gate];
    arrival.reset();
    const std::optional<Costs> held = costs_on(gate, gates_[gate].to, draft);
    if (!held || costs_.min(*held, costs) != *held) {
      arrival = spread(costs, gate, gates_[gate].to);
    }
    return arrival.has_value();
  }

  DistanceDiagram<Pegs>& diagram_;
  const Monitor& monitor_;
  int disks_ = 0;
  /// In the order of their first pegs. If turning all pegs by one keeps the rules, as on the cycle,
  /// every gate is one of the first `kinds_`, turned, and shares its spreads. If not, all differ.
  std::vector<Gate> gates_;
  std::size_t kinds_;
  GateCosts<Pegs> costs_{&diagram_.budget()};
  /// For each node of the diagram and each gate.
  List<Costs> exits_{&diagram_.budget()};
  /// For each node of `costs_` and each kind of gate: the diagram's node, or 0 if it is not made
  /// yet.
  List<Id> spreads_{&diagram_.budget()};
};

}  // namespace hanoi::diagram
