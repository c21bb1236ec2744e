#include "hanoi/formula/transfer.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <span>
#include <utility>

#include "hanoi/formula/formula.hpp"

namespace hanoi {
namespace {

/// The sum of times[i] * 2^i. Going by halves keeps most of the additions short.
Count sum_of_powers(std::span<const std::uint64_t> times) {
  if (times.size() == 1) {
    return times.front();
  }
  const std::size_t half = times.size() / 2;
  return sum_of_powers(times.first(half)) + (sum_of_powers(times.subspan(half)) << half);
}

}  // namespace

Count Transfer::length() const {
  return disks == 1 ? 1 : frame_stewart(pegs(), disks);
}

Count length_of(const std::vector<Transfer>& route) {
  Count length;
  // On three pegs a route has a transfer of 2^n - 1 moves for nearly every n. Adding those one by
  // one would take time in the square of the disks.
  std::vector<std::uint64_t> towers(1);
  std::uint64_t all_towers = 0;
  for (const Transfer& transfer : route) {
    if (transfer.pegs() != 3) {
      length += transfer.length();
      continue;
    }
    towers.resize(std::max<std::size_t>(towers.size(), transfer.disks + 1));
    ++towers[transfer.disks];
    ++all_towers;
  }
  return length + sum_of_powers(towers) - all_towers;
}

void split_last(std::vector<Transfer>& pending) {
  const Transfer whole = std::move(pending.back());
  pending.pop_back();
  const int parked = best_splits(whole.pegs(), whole.disks).most;
  const int parking = whole.spares.front();

  std::vector<int> spares = whole.spares;
  spares.front() = whole.from;
  pending.push_back({whole.smallest, parked, parking, whole.to, spares});
  pending.push_back({whole.smallest + parked, whole.disks - parked, whole.from, whole.to,
                     std::vector<int>(spares.begin() + 1, spares.end())});
  spares.front() = whole.to;
  pending.push_back({whole.smallest, parked, whole.from, parking, std::move(spares)});
}

/// Move m, from 1, shifts the disk of m's lowest set bit. Modulo 3, it leaves peg m - bit for peg
/// m + bit, which takes an odd tower from peg 0 to peg 2 and an even one to peg 1.
void append_moves(const Transfer& transfer, std::vector<Move>& moves) {
  std::array pegs{transfer.from, transfer.spares.empty() ? 0 : transfer.spares[0], transfer.to};
  if (transfer.disks % 2 == 0) {
    std::swap(pegs[1], pegs[2]);
  }
  const int smallest = transfer.smallest;
  const std::uint32_t length = (std::uint32_t{1} << transfer.disks) - 1;
  const std::size_t before = moves.size();
  moves.resize(before + length);
  for (std::uint32_t m = 1; m <= length; ++m) {
    const std::uint32_t bit = m & ~(m - 1);
    moves[before + m - 1] = {smallest + std::countr_zero(m), pegs[(m - bit) % 3],
                             pegs[(m + bit) % 3]};
  }
}

}  // namespace hanoi
