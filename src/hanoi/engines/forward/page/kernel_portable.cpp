// The kernel for every number of pegs and every CPU, and the choice between it and the others.
//
// A disk that nothing covers may go to any peg where nothing would cover it. So among the positions
// that differ in that disk alone, those that leave it uncovered are all one move apart, and one
// "or" over the disk's digit makes all its moves. Each position also reaches itself, harmlessly.
// Restricted rules break that up, so there each distance between two pegs has a mask and a shift.
#include <bit>
#include <cstdint>

#include "hanoi/engines/forward/page/kernel_steps.hpp"

namespace hanoi::forward {
namespace {

template <int Pegs, bool Restricted>
struct PortableCells {
  using Wide = WideCell<Pegs>;
  using Pair = typename PageTables<Pegs>::Pair;
  static constexpr int gate_lane_bits = shape<Pegs>.gate_cell_bits / (Pegs - 2);

  /// Makes each bit the "or" of all the bits that differ from it only in the digit of `Disk`.
  template <int Disk>
  static std::uint64_t merge_digit(std::uint64_t lane) {
    constexpr int stride = power(Pegs, Disk);
    constexpr std::uint64_t digit_is_zero = [] {
      std::uint64_t bits = 0;
      for (int bit = 0; bit < shape<Pegs>.lane_bits; ++bit) {
        bits |= std::uint64_t{bit / stride % Pegs == 0} << bit;
      }
      return bits;
    }();
    std::uint64_t merged = 0;
    std::uint64_t copies = 0;
#pragma GCC unroll 8
    for (int peg = 0; peg < Pegs; ++peg) {
      merged |= lane >> (peg * stride);
      copies |= 1ULL << (peg * stride);
    }
    return (merged & digit_is_zero) * copies;
  }

  /// The moves of `Disk` and the larger disks of a lane.
  template <int Disk = 0>
  static std::uint64_t lane_moves(const PageTables<Pegs>& tables, std::uint64_t lane) {
    if constexpr (Disk == shape<Pegs>.lane_disks) {
      return 0;
    } else {
      const std::uint64_t uncovered = tables.uncovered[Disk].lanes[0];
      return (merge_digit<Disk>(lane & uncovered) & uncovered) | lane_moves<Disk + 1>(tables, lane);
    }
  }

  static void add_usual_moves(const PageTables<Pegs>& tables, Cell<Pegs> cell, Wide& to) {
    const Wide& uncovered = tables.uncovered[shape<Pegs>.lane_disks];
    std::uint64_t across_lanes = 0;
    for (int lane = 0; lane < Pegs; ++lane) {
      across_lanes |= cell[lane] & uncovered.lanes[lane];
    }
    for (int lane = 0; lane < Pegs; ++lane) {
      to.lanes[lane] |= static_cast<Lane<Pegs>>((across_lanes & uncovered.lanes[lane]) |
                                                lane_moves(tables, cell[lane]));
    }
  }

  static void add_restricted_moves(const PageTables<Pegs>& tables, Cell<Pegs> cell, Wide& to) {
    for (int distance = 1; distance < Pegs; ++distance) {
      for (int disk = 0, shift = distance; disk < shape<Pegs>.lane_disks; ++disk, shift *= Pegs) {
        const Lane<Pegs> rises = tables.rises[disk][distance - 1].lanes[0];
        for (int lane = 0; lane < Pegs; ++lane) {
          to.lanes[lane] |= static_cast<Lane<Pegs>>((cell[lane] & rises) << shift |
                                                    (cell[lane] >> shift & rises));
        }
      }
      const Wide& rises = tables.rises[shape<Pegs>.lane_disks][distance - 1];
      for (int lane = 0; lane + distance < Pegs; ++lane) {
        to.lanes[lane + distance] |= static_cast<Lane<Pegs>>(cell[lane] & rises.lanes[lane]);
        to.lanes[lane] |= static_cast<Lane<Pegs>>(cell[lane + distance] & rises.lanes[lane]);
      }
    }
  }

  static void spread(const PageTables<Pegs>& tables, Cell<Pegs> cell, int index, Wide* page) {
    if constexpr (Restricted) {
      add_restricted_moves(tables, cell, page[index]);
    } else {
      add_usual_moves(tables, cell, page[index]);
    }
    for (int pair = 0; pair < shape<Pegs>.pairs; ++pair) {
      const Wide clear = tables.pairs[pair].clear;
      Wide& target = tables.neighbour(page, index, pair);
      for (int lane = 0; lane < Pegs; ++lane) {
        target.lanes[lane] |= static_cast<Lane<Pegs>>(cell[lane] & clear.lanes[lane]);
      }
    }
  }

  static void remove(Wide& from, Cell<Pegs> cell) {
    for (int lane = 0; lane < Pegs; ++lane) {
      from.lanes[lane] &= static_cast<Lane<Pegs>>(~cell[lane]);
    }
  }

  static bool any(const Wide& cell) {
    std::uint64_t all = 0;
    for (int lane = 0; lane < Pegs; ++lane) {
      all |= cell.lanes[lane];
    }
    return all != 0;
  }

  static int move_out(Wide& from, Cell<Pegs>& to) {
    int positions = 0;
    for (int lane = 0; lane < Pegs; ++lane) {
      to[lane] = from.lanes[lane];
      positions += std::popcount(to[lane]);
    }
    from = {};
    return positions;
  }

  static Gate<Pegs> pack(const Pair& pair, const Wide* page) {
    Gate<Pegs> gate;
    for (int cell = 0; cell < shape<Pegs>.gate_cells; ++cell) {
      const Wide& source = page[pair.gate_cells[cell]];
      if (!any(source)) {
        continue;
      }
      std::uint64_t field = 0;
      for (int rank = 0; rank < Pegs - 2; ++rank) {
        const int lane = pair.others[rank];
        for_each_bit(source.lanes[lane] & pair.clear.lanes[lane], [&](int bit) {
          field |= 1ULL << (rank * gate_lane_bits + pair.rank_of_bit[bit]);
        });
      }
      gate.add(cell, field);
    }
    return gate;
  }

  static void unpack(const Pair& pair, const Gate<Pegs>& gate, Wide* page) {
    for (int cell = 0; cell < shape<Pegs>.gate_cells; ++cell) {
      Wide& target = page[pair.gate_cells[cell]];
      for_each_bit(gate.field(cell), [&](int bit) {
        target.lanes[pair.others[bit / gate_lane_bits]] |=
            static_cast<Lane<Pegs>>(1ULL << pair.bit_of_rank[bit % gate_lane_bits]);
      });
    }
  }
};

}  // namespace

template <int Pegs>
NamedKernel<Pegs> choose_kernel([[maybe_unused]] Kernel choice, const Rules& rules) {
#ifdef HANOI_X86_KERNELS
  if constexpr (Pegs >= 4 && Pegs <= 6) {
    if (auto* step = avx2_kernel<Pegs>(rules); step != nullptr && choice == Kernel::automatic) {
      return {"avx2", step};
    }
  }
#endif
  return {"portable", rules.usual() ? step_page<PortableCells<Pegs, false>, Pegs>
                                    : step_page<PortableCells<Pegs, true>, Pegs>};
}

template NamedKernel<3> choose_kernel(Kernel, const Rules&);
template NamedKernel<4> choose_kernel(Kernel, const Rules&);
template NamedKernel<5> choose_kernel(Kernel, const Rules&);
template NamedKernel<6> choose_kernel(Kernel, const Rules&);
template NamedKernel<7> choose_kernel(Kernel, const Rules&);
template NamedKernel<8> choose_kernel(Kernel, const Rules&);

}  // namespace hanoi::forward
