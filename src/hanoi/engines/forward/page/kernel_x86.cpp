// A cell in one AVX2 register, or on six pegs in two. The moves are those of the portable kernel:
// an "or" over each disk's digit, among the positions that leave the disk uncovered.
//
// Functions name their instruction set one by one: a compiler flag would also reach the inline
// functions of shared headers, and the linker might then pick those for code that must run on any
// CPU.
#include <immintrin.h>

#include <cstdint>

#include "hanoi/engines/forward/page/gates_x86.hpp"
#include "hanoi/engines/forward/page/kernel_steps.hpp"

namespace hanoi::forward {
namespace {

template <int Pegs>
HANOI_AVX2 __m256i load(const WideCell<Pegs>& cell, int part = 0) {
  return _mm256_load_si256(reinterpret_cast<const __m256i*>(&cell) + part);
}

template <int Pegs>
HANOI_AVX2 void store(WideCell<Pegs>& cell, int part, __m256i bits) {
  _mm256_store_si256(reinterpret_cast<__m256i*>(&cell) + part, bits);
}

/// A layer's cell has no padding, so these two touch only its own bytes.
template <int Pegs>
HANOI_AVX2 __m256i read(const Cell<Pegs>& cell, int part) {
  const auto* halves = reinterpret_cast<const __m128i*>(&cell);
  if constexpr (Pegs == 5) {
    return _mm256_set_m128i(_mm_cvtsi32_si128(static_cast<int>(cell[4])), _mm_loadu_si128(halves));
  }
  return part == 0 ? _mm256_loadu_si256(reinterpret_cast<const __m256i*>(&cell))
                   : _mm256_zextsi128_si256(_mm_loadu_si128(halves + 2));
}

template <int Pegs>
HANOI_AVX2 void write(Cell<Pegs>& cell, int part, __m256i bits) {
  if (Pegs != 5 && part == 0) {
    return _mm256_storeu_si256(reinterpret_cast<__m256i*>(&cell), bits);
  }
  _mm_storeu_si128(reinterpret_cast<__m128i*>(&cell) + 2 * part, _mm256_castsi256_si128(bits));
  if constexpr (Pegs == 5) {
    cell[4] = _mm256_extract_epi32(bits, 4);
  }
}

/// The moves of the disks that pick a bit of a lane. What covers them is the same in every lane.
template <int Pegs>
HANOI_AVX2 __m256i lane_moves(const PageTables<Pegs>& tables, __m256i bits) {
  // A lane is rows of a bit for each peg, and disk 1 picks the bit. Adding ones to all but a row's
  // top bit carries into that if any is set; subtracting the row's lowest bit from the one above
  // the row then fills it.
  constexpr long long row_starts = Pegs == 4   ? 0x1111111111111111
                                   : Pegs == 5 ? 0x0010842100108421
                                               : 0x41041041;
  const __m256i lows = _mm256_set1_epi64x(row_starts * ((1 << (Pegs - 1)) - 1));
  const __m256i tops = _mm256_andnot_si256(lows, _mm256_add_epi64(bits & lows, lows) | bits);
  __m256i moves =
      _mm256_sub_epi64(_mm256_add_epi64(tops, tops), _mm256_srli_epi64(tops, Pegs - 1)) &
      load(tables.uncovered[0]);

  // Disk 2 picks a row: gather into the lowest, and multiply to copy it.
  __m256i second = bits & load(tables.uncovered[1]);
  if constexpr (Pegs == 4) {
    second |= _mm256_srli_epi16(second, 8);
    second |= _mm256_srli_epi16(second, 4);
    second = _mm256_mullo_epi16(second & _mm256_set1_epi16(0xf), _mm256_set1_epi16(0x1111));
    // Disk 3 picks 16 bits of a lane: swap neighbours, then pairs.
    const __m256i swap_16 = _mm256_setr_epi8(2, 3, 0, 1, 6, 7, 4, 5, 10, 11, 8, 9, 14, 15, 12, 13,
                                             2, 3, 0, 1, 6, 7, 4, 5, 10, 11, 8, 9, 14, 15, 12, 13);
    __m256i third = bits & load(tables.uncovered[2]);
    third |= _mm256_shuffle_epi8(third, swap_16);
    third |= _mm256_shuffle_epi32(third, _MM_SHUFFLE(2, 3, 0, 1));
    moves |= third & load(tables.uncovered[2]);
  } else if constexpr (Pegs == 5) {
    second |= _mm256_srli_epi32(second, 20);
    second |= _mm256_srli_epi32(second, 10);
    second |= _mm256_srli_epi32(second, 5);
    second = _mm256_mullo_epi32(second & _mm256_set1_epi32(0x1f), _mm256_set1_epi64x(row_starts));
  } else {
    second |= _mm256_srli_epi64(second, 18);
    second |= _mm256_srli_epi64(second, 6) | _mm256_srli_epi64(second, 12);
    second = _mm256_mul_epu32(second & _mm256_set1_epi64x(0x3f), _mm256_set1_epi64x(row_starts));
  }
  return moves | (second & load(tables.uncovered[1]));
}

/// Makes each lane the "or" of all. The lanes of padding are empty, so they may take part.
template <int Pegs>
HANOI_AVX2 __m256i merge_lanes(__m256i bits) {
  if constexpr (Pegs == 5) {
    bits |= _mm256_shuffle_epi32(bits, _MM_SHUFFLE(2, 3, 0, 1));
  }
  bits |= _mm256_shuffle_epi32(bits, _MM_SHUFFLE(1, 0, 3, 2));
  return bits | _mm256_permute2x128_si256(bits, bits, 1);
}

/// Under restricted rules each disk has a mask for each distance between two pegs. A move to a
/// later peg is a shift of the masked positions, and the move that undoes it is the opposite shift.
template <int Distance>
HANOI_AVX2 __m256i moves_over(const PageTables<4>& tables, __m256i bits) {
  __m256i moves = _mm256_setzero_si256();
#pragma GCC unroll 3
  for (int disk = 0; disk < 3; ++disk) {
    const __m256i rises = load(tables.rises[disk][Distance - 1]);
    const int shift = Distance << 2 * disk;
    moves |= _mm256_slli_epi64(bits & rises, shift) | (_mm256_srli_epi64(bits, shift) & rises);
  }
  // Disk 4 picks a lane. The lanes are rotated, and the mask clears those that wrap round.
  constexpr int in_order_twice = 0xe4e4;
  const __m256i rises = load(tables.rises[3][Distance - 1]);
  return moves |
         _mm256_permute4x64_epi64(bits & rises, in_order_twice >> 2 * (4 - Distance) & 0xff) |
         (_mm256_permute4x64_epi64(bits, in_order_twice >> 2 * Distance & 0xff) & rises);
}

template <int Pegs, bool Restricted>
struct VectorCells : VectorGates<Pegs> {
  using Wide = WideCell<Pegs>;
  /// A part of a cell is one register.
  static constexpr int parts = sizeof(Wide) / sizeof(__m256i);
  static constexpr int last = parts - 1;

  HANOI_AVX2 static void spread(const PageTables<Pegs>& tables, const Cell<Pegs>& cell, int index,
                                Wide* page) {
    __m256i bits[parts];
    for (int part = 0; part < parts; ++part) {
      bits[part] = read<Pegs>(cell, part);
    }
    // The cell's largest disk picks a lane.
    const Wide& uncovered = tables.uncovered.back();
    const __m256i across =
        merge_lanes<Pegs>((bits[0] & load(uncovered)) | (bits[last] & load(uncovered, last)));
    for (int part = 0; part < parts; ++part) {
      __m256i moves;
      if constexpr (Restricted) {
        moves = moves_over<1>(tables, bits[0]) | moves_over<2>(tables, bits[0]) |
                moves_over<3>(tables, bits[0]);
      } else {
        moves = lane_moves(tables, bits[part]) | (across & load(uncovered, part));
      }
      store(page[index], part, load(page[index], part) | moves);
    }
#pragma GCC unroll 15
    for (int pair = 0; pair < shape<Pegs>.pairs; ++pair) {
      Wide& target = tables.neighbour(page, index, pair);
      for (int part = 0; part < parts; ++part) {
        store(target, part,
              load(target, part) | (bits[part] & load(tables.pairs[pair].clear, part)));
      }
    }
  }

  HANOI_AVX2 static void remove(Wide& from, const Cell<Pegs>& cell) {
    for (int part = 0; part < parts; ++part) {
      store(from, part, _mm256_andnot_si256(read<Pegs>(cell, part), load(from, part)));
    }
  }

  HANOI_AVX2 static bool any(const Wide& cell) {
    const __m256i all = load(cell) | load(cell, last);
    return _mm256_testz_si256(all, all) == 0;
  }

  HANOI_AVX2 static std::uint64_t move_out(Wide& from, Cell<Pegs>& to) {
    std::uint64_t positions = 0;
    for (int lane = 0; lane < Pegs; ++lane) {
      positions += _mm_popcnt_u64(from.lanes[lane]);
    }
    for (int part = 0; part < parts; ++part) {
      write<Pegs>(to, part, load(from, part));
      store(from, part, _mm256_setzero_si256());
    }
    return positions;
  }
};

template <int Pegs, bool Restricted>
HANOI_AVX2 __attribute__((flatten)) std::uint64_t step_avx2(Workspace<Pegs>& work,
                                                            PageLayer<Pegs> previous,
                                                            PageLayer<Pegs> current,
                                                            std::span<const Message<Pegs>> messages,
                                                            Cell<Pegs>* next) {
  return step_page<VectorCells<Pegs, Restricted>>(work, previous, current, messages, next);
}

}  // namespace

template <int Pegs>
StepFunction<Pegs>* avx2_kernel(const Rules& rules) {
  if (!__builtin_cpu_supports("avx2") || !__builtin_cpu_supports("bmi") ||
      !__builtin_cpu_supports("bmi2") || !__builtin_cpu_supports("popcnt")) {
    return nullptr;
  }
  if constexpr (Pegs == 4) {
    return rules.usual() ? step_avx2<4, false> : step_avx2<4, true>;
  }
  return rules.usual() ? step_avx2<Pegs, false> : nullptr;
}

template StepFunction<4>* avx2_kernel<4>(const Rules&);
template StepFunction<5>* avx2_kernel<5>(const Rules&);
template StepFunction<6>* avx2_kernel<6>(const Rules&);

}  // namespace hanoi::forward
