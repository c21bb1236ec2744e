// The loops over costs. They are plain code, compiled once for any CPU and once for AVX2.
#pragma once

#include <algorithm>
#include <cstdint>
#include <utility>

#ifdef HANOI_X86_KERNELS
#include <emmintrin.h>
#endif

#include "hanoi/core/search_options.hpp"

namespace hanoi::profile {

using Cost = std::int16_t;
/// No page is this many moves across. Every profile is checked against it.
inline constexpr Cost max_across = 4000;
/// Far above any cost within a page, and safe to add to one.
inline constexpr Cost unreached = 0x3fff;
/// The costs in a block differ only in where the six smallest disks lie.
inline constexpr std::size_t block_size = 64;
/// Loops take this many costs at a time.
inline constexpr std::size_t lanes = 16;

/// Lowers each cost to its value plus `extra`, if that is less.
template <std::size_t Count, class Value>
void lower(Cost* __restrict costs, const Value* __restrict values, int extra) {
  // GCC needs the pragma to vectorise the loop, and Clang vectorises it only without.
#ifndef __clang__
#pragma GCC unroll 4
#endif
  for (std::size_t i = 0; i < Count; ++i) {
    costs[i] = std::min(costs[i], static_cast<Cost>(values[i] + extra));
  }
}

inline std::pair<Cost, Cost> bounds_of_block(const Cost* costs) {
  // Costs are never negative, and x86 finds the least of unsigned lanes in one step.
  std::uint16_t least = UINT16_MAX;
  std::uint16_t least_flipped = UINT16_MAX;
#ifndef __clang__
#pragma GCC unroll 4
#endif
  for (std::size_t i = 0; i < block_size; ++i) {
    least = std::min(least, static_cast<std::uint16_t>(costs[i]));
    least_flipped = std::min(least_flipped, static_cast<std::uint16_t>(~costs[i]));
  }
  return {static_cast<Cost>(least), static_cast<Cost>(~least_flipped)};
}

/// The empty statement keeps GCC from deleting a loop that does nothing else.
inline void prefetch(const void* memory) {
  __builtin_prefetch(memory);
  asm volatile("");
}

/// A bit for each value that, with `extra` added, is below its limit. The count is a multiple of
/// the lanes, and at most 64.
inline std::uint64_t below(const Cost* values, int extra, const Cost* limits, std::size_t count) {
  std::uint64_t bits = 0;
#ifdef HANOI_X86_KERNELS
  // GCC and Clang do not gather the bits by themselves. Every x86-64 CPU has these instructions.
  const auto eight = [&](std::size_t at) {
    const __m128i value = _mm_loadu_si128(reinterpret_cast<const __m128i*>(values + at));
    const __m128i limit = _mm_loadu_si128(reinterpret_cast<const __m128i*>(limits + at));
    return _mm_cmpgt_epi16(limit, _mm_add_epi16(value, _mm_set1_epi16(static_cast<Cost>(extra))));
  };
  for (std::size_t at = 0; at < count; at += lanes) {
    bits |= static_cast<std::uint64_t>(_mm_movemask_epi8(_mm_packs_epi16(eight(at), eight(at + 8))))
            << at;
  }
#else
  for (std::size_t i = 0; i < count; ++i) {
    bits |= std::uint64_t{values[i] + extra < limits[i]} << i;
  }
#endif
  return bits;
}

[[gnu::flatten]] auto on_any_cpu(const auto& loops) {
  return loops();
}
#ifdef HANOI_X86_KERNELS
[[gnu::flatten, gnu::target("avx2,bmi")]] auto with_avx2(const auto& loops) {
  return loops();
}
#endif

/// Calls `loops`, compiled with all that it calls for the CPU at hand. Clang does that for a large
/// function only if it is marked always_inline.
auto vectorised([[maybe_unused]] Kernel kernel, const auto& loops) {
#ifdef HANOI_X86_KERNELS
  if (kernel != Kernel::portable && __builtin_cpu_supports("avx2") &&
      __builtin_cpu_supports("bmi")) {
    return with_avx2(loops);
  }
#endif
  return on_any_cpu(loops);
}

}  // namespace hanoi::profile
