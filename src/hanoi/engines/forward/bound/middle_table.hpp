// For a puzzle of a few disks, the fewest moves from a position to any middle position: one that
// leaves the start's peg and some other peg empty. There is an entry for each cell, which holds the
// least over the cell's positions, so a lookup needs only the disks that are larger than a cell's.
//
// A complete sweep from all middle positions at once fills it. Only canonical pages have entries.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "hanoi/engines/forward/page/shape.hpp"
#include "hanoi/engines/forward/sweep/sweep.hpp"
#include "hanoi/engines/runtime/array.hpp"

namespace hanoi::forward {

class MiddleTable {
 public:
  /// Reads the pegs of a position's disks from the largest down, and so finds its entry. It gives
  /// the spare pegs their canonical labels on the way: 1 for the first that it meets, and so on.
  class Cursor {
   public:
    Cursor(const MiddleTable& table, int start_peg)
        : weights_(table.weights_.data()), labels_(~(unlabelled << 4 * start_peg)) {}

    void add_disk(int peg) {
      std::uint32_t label = labels_ >> 4 * peg & unlabelled;
      const std::uint64_t weight = (*weights_++)[spares_used_];
      if (label == unlabelled) {
        label = ++spares_used_;
        labels_ ^= (label ^ unlabelled) << 4 * peg;
      }
      entry_ += label * weight;
    }

    std::uint64_t entry() const { return entry_; }

   private:
    static constexpr std::uint32_t unlabelled = 0xf;

    const std::array<std::uint64_t, most_pegs>* weights_;
    /// Four bits for each peg.
    std::uint32_t labels_;
    std::uint32_t spares_used_ = 0;
    std::uint64_t entry_ = 0;
  };

  /// All ranks fill it together, and each then holds the whole.
  MiddleTable(int pegs, int disks, Context& context);

  static double bytes_for(int pegs, int disks);

  /// How many disks a cursor must be given.
  int known_disks() const { return static_cast<int>(weights_.size()); }
  /// A distance over 255 is given as 255.
  int moves_at(std::uint64_t entry) const { return entries_[entry]; }

 private:
  void fill(int disks, Context& context);
  void share(const Ranks& ranks);

  Geometry geometry_;
  /// For each known disk from the largest, and each number of spare pegs that larger disks use:
  /// how many entries lie between those for one label of its peg and those for the next.
  std::vector<std::array<std::uint64_t, most_pegs>> weights_;
  Array<std::uint8_t> entries_;
};

}  // namespace hanoi::forward
