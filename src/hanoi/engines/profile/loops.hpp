// The loops over costs. They are plain code, compiled once for any CPU and once for AVX2.
#pragma once

#include <algorithm>
#include <array>
#include <bit>

#include "hanoi/core/search_result.hpp"

namespace hanoi::profile {

using Cost = std::int16_t;
/// Far above any distance between placements of the small disks, and safe to add to one.
inline constexpr Cost unreached = 0x3fff;
/// The costs in a block differ only in where the six smallest disks lie.
inline constexpr std::size_t block_size = 64;
/// Loops take this many values at a time.
inline constexpr std::size_t lanes = 32;

/// Lowers each cost to its value plus `extra`, if that is less.
template <class Value>
void lower(Cost* __restrict costs, const Value* __restrict values, int extra, std::size_t count) {
  for (std::size_t first = 0; first < count; first += lanes) {
    // Unrolled first, the loop would not always be vectorised.
#pragma GCC unroll 1
    for (std::size_t i = 0; i < lanes; ++i) {
      costs[first + i] = std::min(costs[first + i], static_cast<Cost>(values[first + i] + extra));
    }
  }
}

inline std::pair<Cost, Cost> bounds_of_block(const Cost* costs) {
  Cost least = unreached;
  Cost greatest = -unreached;
  for (std::size_t i = 0; i < block_size; ++i) {
    least = std::min(least, costs[i]);
    greatest = std::max(greatest, costs[i]);
  }
  return {least, greatest};
}

/// The empty statement keeps GCC from deleting a loop that does nothing else.
inline void prefetch(const void* memory) {
  __builtin_prefetch(memory);
  asm volatile("");
}

/// A bit for each lane in which the value plus `extra` is below the limit.
inline std::uint64_t below(const Cost* values, int extra, const Cost* limits) {
  std::array<std::uint8_t, lanes> flags;
#pragma GCC unroll 1
  for (std::size_t i = 0; i < lanes; ++i) {
    flags[i] = static_cast<Cost>(values[i] + extra) < limits[i] ? 1 : 0;
  }
  // The product gathers the low bits of eight bytes in its top byte.
  constexpr auto gather =
      std::endian::native == std::endian::little ? 0x0102'0408'1020'4080U : 0x8040'2010'0804'0201U;
  std::uint64_t bits = 0;
  for (const std::uint64_t word : std::bit_cast<std::array<std::uint64_t, lanes / 8>>(flags)) {
    bits = bits >> 8 | (word * gather >> 56) << (lanes - 8);
  }
  return bits;
}

[[gnu::flatten]] auto on_any_cpu(const auto& loops) {
  return loops();
}
#ifdef HANOI_X86_KERNELS
[[gnu::flatten, gnu::target("avx2")]] auto with_avx2(const auto& loops) {
  return loops();
}
#endif

/// Calls `loops`, compiled with all that it calls for the CPU at hand.
auto vectorised([[maybe_unused]] Kernel kernel, const auto& loops) {
#ifdef HANOI_X86_KERNELS
  if (kernel != Kernel::portable && __builtin_cpu_supports("avx2")) {
    return with_avx2(loops);
  }
#endif
  return on_any_cpu(loops);
}

}  // namespace hanoi::profile
