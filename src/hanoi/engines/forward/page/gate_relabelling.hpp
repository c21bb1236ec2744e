// Relabels the pegs in a gate's positions. Those use only the pegs outside the gate's pair, so a
// relabelling is an order of those pegs, applied to every digit.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <numeric>
#include <vector>

#include "hanoi/engines/forward/page/shape.hpp"

namespace hanoi::forward {

/// For the lowest digits of an index, in the base that is the number of labels.
template <std::size_t Base>
int relabel_digits(const std::array<int, Base>& labels, int index, int digits) {
  constexpr int base = Base;
  return digits == 0
             ? 0
             : labels[index % base] + base * relabel_digits(labels, index / base, digits - 1);
}

template <int Pegs>
class GateRelabelling {
 public:
  /// The new label of each peg outside the pair. Only the order of the labels matters.
  using Labels = std::array<int, Pegs - 2>;

  static Gate<Pegs> apply(const Labels& labels, const Gate<Pegs>& gate) {
    const int rank = rank_among_orders(labels);
    if (rank == 0) {
      return gate;
    }
    static const std::vector<Table> tables = all_tables();
    const Table& table = tables[rank];
    Gate<Pegs> result;
    for (int cell = 0; cell < shape<Pegs>.gate_cells; ++cell) {
      const std::uint64_t field = gate.field(cell);
      // Large gates are mostly empty; on small ones the test would cost more than it saves.
      if (Pegs > 5 && field == 0) {
        continue;
      }
      std::uint64_t relabelled = 0;
      for (int nibble = 0; nibble < nibbles; ++nibble) {
        relabelled |= table.bits[nibble][field >> 4 * nibble & 0xf];
      }
      result.add(table.cell[cell], relabelled);
    }
    return result;
  }

 private:
  static constexpr int nibbles = (shape<Pegs>.gate_cell_bits + 3) / 4;

  struct Table {
    std::array<int, shape<Pegs>.gate_cells> cell{};
    /// What each value of each four bits of a field turns into.
    std::array<std::array<std::uint64_t, 16>, nibbles> bits{};
  };

  /// The place of this order in the sequence that std::next_permutation goes through.
  static int rank_among_orders(const Labels& labels) {
    int rank = 0;
    for (int i = 0; i < Pegs - 2; ++i) {
      rank *= Pegs - 2 - i;
      for (int j = i + 1; j < Pegs - 2; ++j) {
        rank += labels[j] < labels[i] ? 1 : 0;
      }
    }
    return rank;
  }

  static std::vector<Table> all_tables() {
    constexpr Geometry size = shape<Pegs>;
    std::vector<Table> tables;
    Labels order;
    std::iota(order.begin(), order.end(), 0);
    do {
      Table& table = tables.emplace_back();
      for (int cell = 0; cell < size.gate_cells; ++cell) {
        table.cell[cell] = relabel_digits(order, cell, size.page_disks - size.cell_disks);
      }
      for (int bit = 0; bit < size.gate_cell_bits; ++bit) {
        const int target = relabel_digits(order, bit, size.cell_disks);
        for (std::uint64_t value = 0; value < 16; ++value) {
          table.bits[bit / 4][value] |= (value >> bit % 4 & 1) << target;
        }
      }
    } while (std::next_permutation(order.begin(), order.end()));
    return tables;
  }
};

}  // namespace hanoi::forward
