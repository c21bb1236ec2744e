#include "hanoi/engines/backward/clearing_table.hpp"

#include <cstring>
#include <numeric>

namespace hanoi::backward {
namespace {

constexpr std::size_t blocks_between_reports = 1024;

template <int Pegs>
bool in_order(const Stacks<Pegs>& stacks) {
  return stacks[0] >= stacks[1] && std::is_sorted(stacks.rbegin(), stacks.rend() - 2);
}

/// The key that the position has once both sets of pegs are in order.
template <int Pegs>
Key table_key_of(const Weights<Pegs>& weights) {
  return std::min(weights[0], weights[1]) + ordered_key_of<2, Pegs>(weights);
}

template <int Pegs>
Stacks<Pegs> with_small_disks(Stacks<Pegs> stacks, Key small_key, int small_disks) {
  const Stacks<Pegs> small = stacks_of<Pegs>(small_key, small_disks);
  for (int peg = 0; peg < Pegs; ++peg) {
    stacks[peg] |= small[peg];
  }
  return stacks;
}

}  // namespace

template <int Pegs>
ClearingTable<Pegs>::ClearingTable(int disks, Job& job)
    : disks_(disks),
      entry_disks_(disks - block_disks(disks)),
      block_size_(power(Pegs, entry_disks_)),
      block_of_(job),
      blocks_(job),
      moves_(job) {
  block_of_.assign(power(Pegs, block_disks(disks)), 0);
  for (Key key = 0; key < block_of_.size(); ++key) {
    if (in_order<Pegs>(stacks_of<Pegs>(key, block_disks(disks)))) {
      block_of_[key] = static_cast<std::uint32_t>(blocks_.size());
      blocks_.push_back(static_cast<std::uint32_t>(key));
    }
  }
  moves_.assign(blocks_.size() * block_size_, far);
  for (std::size_t block = 0; block < blocks_.size(); ++block) {
    job.throw_if_stopped();
    mark_cleared(block);
  }
  for (std::uint64_t positions = 0; limit_ < far; ++limit_) {
    const std::uint64_t before = positions;
    for (std::size_t block = 0; block < blocks_.size(); ++block) {
      job.throw_if_stopped();
      if (block % blocks_between_reports == 0) {
        job.report("backward search, table", limit_, positions);
      }
      positions += expand(block, limit_);
    }
    if (positions == before) {
      break;
    }
  }
}

template <int Pegs>
void ClearingTable<Pegs>::locate(const Stacks<Pegs>& stacks, Entries& entries) const {
  const Weights<Pegs> weights = split_weights_of(stacks);
  // The key as if all pegs but 0 were in order from peg 2 on. Taking out one peg's terms, and
  // pairing it with peg 0, gives its table key for a fraction of the work.
  const Key ordered =
      std::accumulate(weights.begin() + 1, weights.end(), ordered_key_of<1, Pegs>(weights));
#pragma GCC unroll 8
  for (int z = 1; z < Pegs; ++z) {
    Key key = ordered - 2 * weights[z] + std::min(weights[0], weights[z]);
#pragma GCC unroll 8
    for (int peg = 1; peg < Pegs; ++peg) {
      key -= peg == z ? 0 : std::min(weights[peg], weights[z]);
    }
    entries[z - 1] = &moves_[index_of(key)];
    __builtin_prefetch(entries[z - 1]);
  }
}

template <int Pegs>
Stacks<Pegs> ClearingTable<Pegs>::stacks_of_block(std::size_t block) const {
  Stacks<Pegs> stacks = stacks_of<Pegs>(blocks_[block], disks_ - entry_disks_);
  for (Stack& stack : stacks) {
    stack <<= entry_disks_;
  }
  return stacks;
}

template <int Pegs>
void ClearingTable<Pegs>::mark_cleared(std::size_t block) {
  const Stacks<Pegs> large = stacks_of_block(block);
  if ((large[0] | large[1]) != 0) {
    return;
  }
  for (Key entry = 0; entry < block_size_; ++entry) {
    const Stacks<Pegs> stacks = with_small_disks<Pegs>(large, entry, entry_disks_);
    if ((stacks[0] | stacks[1]) == 0 && in_order<Pegs>(stacks)) {
      moves_[block * block_size_ + entry] = 0;
    }
  }
}

// One block's share of a layer; returns its size. Scanning for the layer needs no queue, and the
// moves of the small disks, which are most, stay inside a block that is in the cache.
template <int Pegs>
std::uint64_t ClearingTable<Pegs>::expand(std::size_t block, std::uint8_t depth) {
  std::uint8_t* const moves = &moves_[0];
  std::uint8_t* const first = moves + block * block_size_;
  std::uint8_t* const last = first + block_size_;
  const Stacks<Pegs> large = stacks_of_block(block);
  // Unless two interchangeable pegs both lack a large disk, small disks cannot change the order.
  const bool settled = large[0] != 0 && (Pegs == 3 || large[Pegs - 2] != 0);
  const int entry_disks = entry_disks_;
  std::uint64_t found = 0;
  for (std::uint8_t* at = first;
       (at = static_cast<std::uint8_t*>(std::memchr(at, depth, last - at))) != nullptr; ++at) {
    const Stacks<Pegs> stacks = with_small_disks<Pegs>(large, at - first, entry_disks);
    const Weights<Pegs> weights = split_weights_of(stacks);
    std::array<std::size_t, max_moves<Pegs>> targets;
    int count = 0;
    for_each_move<Pegs>(stacks, [&](int bit, int from, int to) {
      if (bit < entry_disks && (settled || keeps_bottom_disks<Pegs>(stacks, bit, from, to))) {
        targets[count++] = key_after<Pegs>(at - moves, bit, from, to);
      } else {
        const Key disk = split_weight_of(Stack{1} << bit);
        targets[count++] =
            index_of(table_key_of<Pegs>(weights_after<Pegs>(weights, disk, from, to)));
      }
    });
    for (int i = 0; i < count; ++i) {
      moves[targets[i]] = std::min(moves[targets[i]], static_cast<std::uint8_t>(depth + 1));
    }
    ++found;
  }
  return found;
}

template class ClearingTable<3>;
template class ClearingTable<4>;
template class ClearingTable<5>;
template class ClearingTable<6>;
template class ClearingTable<7>;
template class ClearingTable<8>;

}  // namespace hanoi::backward
