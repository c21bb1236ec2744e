// Packs and unpacks gates for the AVX2 kernels. The instructions pext and pdep would do this
// directly, but AMD's Zen 1 and 2 take hundreds of cycles for each. Shuffles and tables are quick
// everywhere.
#pragma once

#include <immintrin.h>

#include <array>
#include <cstdint>

#include "hanoi/engines/forward/page/page_tables.hpp"

#define HANOI_AVX2 __attribute__((target("avx2,bmi,bmi2,popcnt")))

namespace hanoi::forward {

/// Where the bits of one pair's gate lie in a lane. That is the same in each of the gate's lanes.
template <int Pegs>
struct GateCode {
  static constexpr int others = Pegs - 2;
  static constexpr int bits_a_lane = shape<Pegs>.gate_cell_bits / others;
  /// Packing takes this many lanes at a time, side by side in 16 bytes.
  static constexpr int group_lanes = Pegs == 5 ? 3 : 2;
  /// Unpacking looks up this many bits at a time.
  static constexpr int chunk_bits = Pegs == 5 ? 9 : 8;
  static constexpr int chunks = bits_a_lane / chunk_bits;

  /// For each bit that a group gives the gate, its byte among the 16, and its bit in that byte.
  alignas(32) std::array<std::uint8_t, 32> byte_of{};
  alignas(32) std::array<std::uint8_t, 32> mask_of{};
  std::array<std::array<Lane<Pegs>, 1 << chunk_bits>, chunks> lane_of{};

  constexpr GateCode() = default;
  constexpr GateCode(int a, int b) {
    for (int rank = 0; rank < bits_a_lane; ++rank) {
      int bit = 0;
      for (int disk = 0; disk < shape<Pegs>.lane_disks; ++disk) {
        bit += other_peg(rank / power(others, disk) % others, a, b) * power(Pegs, disk);
      }
      for (int lane = 0; lane < group_lanes; ++lane) {
        byte_of[lane * bits_a_lane + rank] =
            static_cast<std::uint8_t>(lane * sizeof(Lane<Pegs>) + bit / 8);
        mask_of[lane * bits_a_lane + rank] = static_cast<std::uint8_t>(1 << bit % 8);
      }
      auto& lanes = lane_of[rank / chunk_bits];
      const int top = 1 << rank % chunk_bits;
      for (int below = 0; below < top; ++below) {
        lanes[top + below] = lanes[below] | Lane<Pegs>{1} << bit;
      }
    }
  }
};

template <int Pegs>
constexpr auto gate_codes = [] {
  std::array<GateCode<Pegs>, shape<Pegs>.pairs> codes;
  for (int b = 1; b < Pegs; ++b) {
    for (int a = 0; a < b; ++a) {
      codes[pair_index(a, b)] = GateCode<Pegs>(a, b);
    }
  }
  return codes;
}();

template <int Pegs>
struct VectorGates {
  using Pair = typename PageTables<Pegs>::Pair;
  using Code = GateCode<Pegs>;

  /// Each byte of the shuffle fetches the byte that holds one bit of the gate, and the test for
  /// zero then leaves that bit, inverted, where movemask collects it.
  HANOI_AVX2 static std::uint64_t pack_group(const Code& code, const WideCell<Pegs>& cell,
                                             const std::uint8_t* lanes) {
    const auto* bytes = reinterpret_cast<const __m256i*>(code.byte_of.data());
    const auto* masks = reinterpret_cast<const __m256i*>(code.mask_of.data());
    __m128i group;
    if constexpr (Pegs == 5) {
      group = _mm_setr_epi32(cell.lanes[lanes[0]], cell.lanes[lanes[1]], cell.lanes[lanes[2]], 0);
    } else {
      group = _mm_set_epi64x(cell.lanes[lanes[1]], cell.lanes[lanes[0]]);
    }
    if constexpr (Pegs == 4) {
      const __m128i bits =
          _mm_shuffle_epi8(group, _mm256_castsi256_si128(*bytes)) & _mm256_castsi256_si128(*masks);
      return _mm_movemask_epi8(_mm_cmpeq_epi8(bits, _mm_setzero_si128())) ^ 0xffff;
    } else {
      const __m256i bits = _mm256_shuffle_epi8(_mm256_set_m128i(group, group), *bytes) & *masks;
      return ~static_cast<std::uint32_t>(
          _mm256_movemask_epi8(_mm256_cmpeq_epi8(bits, _mm256_setzero_si256())));
    }
  }

  HANOI_AVX2 static Gate<Pegs> pack(const Pair& pair, const WideCell<Pegs>* page) {
    const Code& code = gate_codes<Pegs>[pair.number];
    const auto others = pair.others;
    Gate<Pegs> gate;
#pragma GCC unroll 16
    for (int cell = 0; cell < shape<Pegs>.gate_cells; ++cell) {
      for (int rank = 0; rank < Code::others; rank += Code::group_lanes) {
        gate.add(cell, pack_group(code, page[pair.gate_cells[cell]], &others[rank])
                           << rank * Code::bits_a_lane);
      }
    }
    return gate;
  }

  HANOI_AVX2 static void unpack(const Pair& pair, const Gate<Pegs>& gate, WideCell<Pegs>* page) {
    const Code& code = gate_codes<Pegs>[pair.number];
    const auto others = pair.others;
#pragma GCC unroll 9
    for (int cell = 0; cell < shape<Pegs>.gate_cells; ++cell) {
      std::uint64_t field = gate.field(cell);
      // Large gates are mostly empty; on small ones the test would cost more than it saves.
      if (Pegs > 5 && field == 0) {
        continue;
      }
      WideCell<Pegs>& target = page[pair.gate_cells[cell]];
      for (int rank = 0; rank < Code::others; ++rank) {
        for (int chunk = 0; chunk < Code::chunks; ++chunk, field >>= Code::chunk_bits) {
          target.lanes[others[rank]] |= code.lane_of[chunk][field % (1 << Code::chunk_bits)];
        }
      }
    }
  }
};

}  // namespace hanoi::forward
