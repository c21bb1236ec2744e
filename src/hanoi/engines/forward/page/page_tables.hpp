// The rules of the puzzle for the disks of one page, as masks and tables.
#pragma once

#include <array>
#include <bit>
#include <cstdint>

#include "hanoi/core/rules.hpp"
#include "hanoi/engines/forward/page/shape.hpp"

namespace hanoi::forward {

template <int Pegs>
struct PageTables {
  static constexpr Geometry size = shape<Pegs>;

  struct Pair {
    /// The positions of a cell that leave both pegs free for a larger disk.
    WideCell<Pegs> clear;
    std::uint8_t number = 0;
    /// The other pegs, which are also the lanes where `clear` is not empty.
    std::array<std::uint8_t, Pegs - 2> others{};
    /// The cells of the gate, as a list and as a set. A forbidden pair has none.
    std::array<std::uint8_t, size.gate_cells> gate_cells{};
    std::uint64_t gate_cell_set = 0;
    /// Between the bits of a lane and their rank among those of `clear`.
    std::array<std::uint8_t, size.lane_bits> rank_of_bit{};
    std::array<std::uint8_t, size.lane_bits> bit_of_rank{};
  };

  /// For each disk of a cell, the positions where no smaller disk lies on it.
  std::array<WideCell<Pegs>, size.cell_disks> uncovered;
  std::array<Pair, size.pairs> pairs;
  /// The cell that a move between a pair of pegs leads to. If no disk can make it, this is a spare
  /// cell past the page's own, which saves the kernel a branch. In bytes, which saves it a shift.
  std::array<std::array<std::uint16_t, size.pairs>, size.cells> neighbour_offset{};
  /// A cell and all its neighbours, as a set.
  std::array<std::uint64_t, size.cells> reach{};
  /// For each disk of a cell, the positions where the rules let it go one peg on, two pegs on, and
  /// so forth. The same moves undone are all the rest.
  std::array<std::array<WideCell<Pegs>, Pegs - 1>, size.cell_disks> rises;

  /// If there are fewer disks than a page holds, the missing ones keep digit 0 and never move.
  /// The rules must be two-way.
  PageTables(int disks, const Rules& rules) {
    for (int index = 0; index < size.lane_bits * Pegs; ++index) {
      for (int disk = 0; disk < size.cell_disks && disk < disks; ++disk) {
        if (smallest_on(index, disk, digit(index, disk), digit(index, disk)) == disk) {
          add(uncovered[disk], index);
        }
      }
    }
    for (int b = 1; b < Pegs; ++b) {
      for (int a = 0; a < b; ++a) {
        fill_pair(a, b, rules.allows(a, b) ? disks : 0);
        link_cells(a, b, disks - size.cell_disks, rules.allows(a, b));
      }
    }
  }

  WideCell<Pegs>& neighbour(WideCell<Pegs>* page, int cell, int pair) const {
    return *reinterpret_cast<WideCell<Pegs>*>(reinterpret_cast<char*>(page) +
                                              neighbour_offset[cell][pair]);
  }

 private:
  static int digit(int index, int disk) { return index / power(Pegs, disk) % Pegs; }

  /// The first of the lowest `disks` digits that is peg a or b; `disks` if none is.
  static int smallest_on(int index, int disks, int a, int b) {
    int disk = 0;
    while (disk < disks && digit(index, disk) != a && digit(index, disk) != b) {
      ++disk;
    }
    return disk;
  }

  static void add(WideCell<Pegs>& cell, int index) {
    cell.lanes[index / size.lane_bits] |= static_cast<Lane<Pegs>>(1ULL << index % size.lane_bits);
  }

  void fill_pair(int a, int b, int moving_disks) {
    Pair& pair = pairs[pair_index(a, b)];
    pair.number = static_cast<std::uint8_t>(pair_index(a, b));
    for (int other = 0; other < Pegs - 2; ++other) {
      pair.others[other] = static_cast<std::uint8_t>(other_peg(other, a, b));
    }
    for (int index = 0; index < size.lane_bits * Pegs; ++index) {
      const int disk = smallest_on(index, size.cell_disks, a, b);
      if (disk == size.cell_disks) {
        add(pair.clear, index);
      } else if (disk < moving_disks && digit(index, disk) == a) {
        add(rises[disk][b - a - 1], index);
      }
    }
    std::uint8_t rank = 0;
    for_each_bit(pair.clear.lanes[pair.others[0]], [&](int bit) {
      pair.rank_of_bit[bit] = rank;
      pair.bit_of_rank[rank++] = static_cast<std::uint8_t>(bit);
    });
  }

  void link_cells(int a, int b, int disks_above_cell, bool allowed) {
    constexpr int digits = size.page_disks - size.cell_disks;
    Pair& pair = pairs[pair_index(a, b)];
    for (int cell = 0; cell < size.cells; ++cell) {
      const int disk = smallest_on(cell, digits, a, b);
      int target = size.cells + pair_index(a, b);
      reach[cell] |= 1ULL << cell;
      if (allowed && disk == digits) {
        pair.gate_cells[std::popcount(pair.gate_cell_set)] = static_cast<std::uint8_t>(cell);
        pair.gate_cell_set |= 1ULL << cell;
      } else if (allowed && disk < disks_above_cell) {
        target = cell + (a + b - 2 * digit(cell, disk)) * power(Pegs, disk);
        reach[cell] |= 1ULL << target;
      }
      neighbour_offset[cell][pair_index(a, b)] =
          static_cast<std::uint16_t>(target * sizeof(WideCell<Pegs>));
    }
  }
};

}  // namespace hanoi::forward
