// For every position of a few disks, the exact moves that they need to clear two given pegs.
//
// The table calls those pegs 0 and 1. They are interchangeable, and so are all the others, so only
// positions with both sets in order are filled in. The largest disks pick a block and the rest an
// entry in it. Blocks whose disks are out of order are left out, which saves most of the space that
// symmetry can save, at the price of one more lookup.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>

#include "hanoi/engines/backward/stacks.hpp"
#include "hanoi/engines/backward/symmetry.hpp"
#include "hanoi/engines/runtime/array.hpp"

namespace hanoi::backward {

/// How many of a table's disks pick the block. Seven keep the list of blocks within the cache.
constexpr int block_disks(int disks) {
  return std::min(7, disks - disks / 3);
}

template <int Pegs>
class ClearingTable {
 public:
  /// Stands for this many moves or more.
  static constexpr std::uint8_t far = 255;

  /// One for each peg but peg 0.
  using Entries = std::array<const std::uint8_t*, Pegs - 1>;

  /// Fills the table by a breadth-first search from all positions that have both pegs clear.
  ClearingTable(int disks, Job& job);

  /// No position has more moves in the table.
  int limit() const { return limit_; }

  /// Finds, and starts to fetch, the moves that clear peg 0 together with peg 1, with peg 2, and so
  /// on. Disks larger than the table's own are ignored.
  void locate(const Stacks<Pegs>& stacks, Entries& entries) const;

 private:
  /// The weight of the block's disks in the high half, and of the entry's in the low half. A key
  /// made of such weights needs no division to come apart.
  Key split_weight_of(Stack stack) const {
    const auto in_block = static_cast<std::uint8_t>(stack >> entry_disks_);
    const auto in_entry = static_cast<std::uint16_t>(stack & ((Stack{1} << entry_disks_) - 1));
    return weight_of<Pegs>(in_block) << 32 | weight_of<Pegs>(in_entry);
  }

  Weights<Pegs> split_weights_of(const Stacks<Pegs>& stacks) const {
    Weights<Pegs> weights;
    for (int peg = 0; peg < Pegs; ++peg) {
      weights[peg] = split_weight_of(stacks[peg] & ((Stack{1} << disks_) - 1));
    }
    return weights;
  }

  std::size_t index_of(Key split_key) const {
    return block_of_[split_key >> 32] * block_size_ + static_cast<std::uint32_t>(split_key);
  }

  Stacks<Pegs> stacks_of_block(std::size_t block) const;
  void mark_cleared(std::size_t block);
  std::uint64_t expand(std::size_t block, std::uint8_t depth);

  int disks_;
  int entry_disks_;
  Key block_size_;
  std::uint8_t limit_ = 0;
  /// From the key of the large disks to their block, and back.
  Array<std::uint32_t> block_of_;
  Array<std::uint32_t> blocks_;
  Array<std::uint8_t> moves_;
};

}  // namespace hanoi::backward
