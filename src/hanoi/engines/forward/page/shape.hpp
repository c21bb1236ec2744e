// How positions map to bits. Read a position's digits from the smallest disk up:
//
//   bit of a lane | lane of a cell | cell of a page | key of the page
//
// A disk of the key can move between two pegs only when all the page's disks are off both. Those
// positions are the page's gate for that pair of pegs, and a message carries a gate's bits, packed,
// to the page that the move leads to.
#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <type_traits>

namespace hanoi::forward {

constexpr int most_pegs = 8;

constexpr int power(int base, int exponent) {
  return exponent == 0 ? 1 : base * power(base, exponent - 1);
}

/// Numbers the pairs of pegs from 0, the same way for every number of pegs.
constexpr int pair_index(int a, int b) {
  return a < b ? b * (b - 1) / 2 + a : a * (a - 1) / 2 + b;
}

/// Of the pegs other than `low` and `high`, the one with this rank.
constexpr int other_peg(int rank, int low, int high) {
  const int peg = rank + (rank >= low ? 1 : 0);
  return peg + (peg >= high ? 1 : 0);
}

/// The sizes for one number of pegs. They are the largest at which a lane, a cell's share of a gate
/// and the set of a page's cells each fit 64 bits.
struct Geometry {
  int pegs;
  int pairs = pegs * (pegs - 1) / 2;
  int lane_disks = pegs <= 4 ? 3 : (pegs <= 6 ? 2 : 1);
  int cell_disks = lane_disks + 1;
  int page_disks = cell_disks + (pegs <= 4 ? 3 : 2);
  int lane_bits = power(pegs, lane_disks);
  int cells = power(pegs, page_disks - cell_disks);
  int gate_cells = power(pegs - 2, page_disks - cell_disks);
  /// The positions that one of those cells has in the gate.
  int gate_cell_bits = power(pegs - 2, cell_disks);
  /// A key spends this many bits on each disk.
  int digit_bits = pegs <= 4 ? 2 : 3;
  int pair_bits = static_cast<int>(std::bit_width(static_cast<unsigned>(pairs - 1)));

  static constexpr std::size_t bytes_for(int bits) {
    return std::bit_ceil(static_cast<std::size_t>(bits + 7) / 8);
  }
  constexpr std::size_t cell_bytes() const { return pegs * bytes_for(lane_bits); }
  constexpr std::size_t gate_words() const {
    return (gate_cells * bytes_for(gate_cell_bits) + 7) / 8;
  }
  constexpr std::size_t message_bytes() const { return 8 * (1 + gate_words()); }

  // Pages are sorted and shared out by address: the key times an odd number, which spreads keys
  // evenly and can be undone. The lowest bits stay free, for a message to name its gate.
  static constexpr std::uint64_t scramble = 0x9e3779b97f4a7c15;
  static constexpr std::uint64_t unscramble = 0xf1de83e19937733d;
  static_assert(scramble * unscramble == 1);

  constexpr std::uint64_t address_of(std::uint64_t key) const {
    return (key << pair_bits) * scramble;
  }
  constexpr std::uint64_t key_of(std::uint64_t address) const {
    return address * unscramble >> pair_bits;
  }
  /// `disk` counts from the key's smallest.
  constexpr int peg_in_key(std::uint64_t key, int disk) const {
    return static_cast<int>(key >> disk * digit_bits & ((1U << digit_bits) - 1));
  }
  constexpr std::uint64_t page_part(std::uint64_t address) const {
    return address >> pair_bits << pair_bits;
  }
  constexpr int pair_part(std::uint64_t address) const {
    return static_cast<int>(address - page_part(address));
  }
};

/// One position: the address of its page, and its base-p index among the page's disks.
struct Location {
  std::uint64_t address;
  int index;
};

template <int Pegs>
constexpr Geometry shape{Pegs};

template <int Pegs>
using Lane = std::conditional_t<
    shape<Pegs>.lane_bits <= 8, std::uint8_t,
    std::conditional_t<shape<Pegs>.lane_bits <= 32, std::uint32_t, std::uint64_t>>;

template <int Pegs>
using Cell = std::array<Lane<Pegs>, shape<Pegs>.pegs>;

/// A cell padded with empty lanes to fill a vector register. Layers store the plain Cell.
template <int Pegs>
struct alignas(std::bit_ceil(sizeof(Cell<Pegs>))) WideCell {
  std::array<Lane<Pegs>, std::bit_ceil(unsigned{Pegs})> lanes{};
};

/// A set of a gate's positions: a field for each gate cell, and in it a bit for each position, both
/// in the order of their indices.
template <int Pegs>
struct Gate {
  static constexpr int field_bits = 8 * int{Geometry::bytes_for(shape<Pegs>.gate_cell_bits)};

  std::array<std::uint64_t, shape<Pegs>.gate_words()> words{};

  std::uint64_t field(int cell) const {
    return words[cell * field_bits / 64] >> (cell * field_bits % 64) & ~0ULL >> (64 - field_bits);
  }
  void add(int cell, std::uint64_t bits) {
    words[cell * field_bits / 64] |= bits << (cell * field_bits % 64);
  }
  bool any() const {
    std::uint64_t all = 0;
    for (const std::uint64_t word : words) {
      all |= word;
    }
    return all != 0;
  }
  /// Removes the positions that are also in `other`, and returns them.
  Gate take(const Gate& other) {
    Gate shared;
    for (std::size_t i = 0; i < words.size(); ++i) {
      shared.words[i] = words[i] & other.words[i];
      words[i] ^= shared.words[i];
    }
    return shared;
  }
};

template <int Pegs>
struct Message {
  /// The address of the page that receives it, plus the pair of its gate.
  std::uint64_t address;
  Gate<Pegs> gate;
};

/// Calls `visit` with the index of each set bit, from the lowest.
template <class Visit>
[[gnu::always_inline]] inline void for_each_bit(std::uint64_t bits, Visit visit) {
  for (; bits != 0; bits &= bits - 1) {
    visit(std::countr_zero(bits));
  }
}

}  // namespace hanoi::forward
