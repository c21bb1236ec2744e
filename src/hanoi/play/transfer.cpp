#include "hanoi/play/transfer.hpp"

#include <array>
#include <bit>
#include <cstdint>
#include <utility>

#include "hanoi/formula/formula.hpp"

namespace hanoi {
namespace {

int pegs_of(const Transfer& transfer) {
  return static_cast<int>(transfer.spares.size()) + 2;
}

}  // namespace

Count Transfer::length() const {
  return disks == 1 ? 1 : frame_stewart(pegs_of(*this), disks);
}

Count length_of(const std::vector<Transfer>& plan) {
  Count length;
  for (const Transfer& transfer : plan) {
    length += transfer.length();
  }
  return length;
}

void split_last(std::vector<Transfer>& pending) {
  const Transfer whole = std::move(pending.back());
  pending.pop_back();
  const int parked = best_splits(pegs_of(whole), whole.disks).most;
  const int parking = whole.spares.front();

  std::vector<int> spares = whole.spares;
  spares.front() = whole.from;
  pending.push_back({whole.smallest, parked, parking, whole.to, spares});
  pending.push_back({whole.smallest + parked, whole.disks - parked, whole.from, whole.to,
                     std::vector<int>(spares.begin() + 1, spares.end())});
  spares.front() = whole.to;
  pending.push_back({whole.smallest, parked, whole.from, parking, std::move(spares)});
}

void append_moves(const Transfer& transfer, std::vector<Move>& moves) {
  if (transfer.disks == 1) {
    moves.push_back({transfer.smallest, transfer.from, transfer.to});
    return;
  }
  // Move m shifts the disk of m's lowest set bit. Modulo 3, it leaves peg m - bit for peg m + bit,
  // which takes an odd tower from peg 0 to peg 2 and an even one to peg 1.
  const int spare = transfer.spares.front();
  const auto pegs = transfer.disks % 2 == 1 ? std::array{transfer.from, spare, transfer.to}
                                            : std::array{transfer.from, transfer.to, spare};
  const std::uint32_t length = (std::uint32_t{1} << transfer.disks) - 1;
  const std::size_t before = moves.size();
  moves.resize(before + length);
  for (std::uint32_t m = 1; m <= length; ++m) {
    const std::uint32_t bit = m & ~(m - 1);
    moves[before + m - 1] = {transfer.smallest + std::countr_zero(m), pegs[(m - bit) % 3],
                             pegs[(m + bit) % 3]};
  }
}

}  // namespace hanoi
