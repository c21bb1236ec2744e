// The positions that a search moves among, where it starts, and what it looks for.
//
// Pegs that are empty at the start, and that the rules treat alike, are spare: relabelling them
// changes no depth and no count of routes. Of each set of relabelled positions, the canonical one
// has the spare pegs in order of their largest disks, with the empty ones last. The same rule on a
// page's key alone picks the pages that are stored, and a canonical position always lies in such a
// page.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <memory_resource>
#include <vector>

#include "hanoi/core/search_request.hpp"
#include "hanoi/engines/forward/page/shape.hpp"

namespace hanoi::forward {

/// PegSets in half the room, as checkpoints store them.
using Piles = std::array<std::uint32_t, 8>;

bool keeps_distances(const SearchRequest& request);

void sort_without_repeats(std::pmr::vector<Piles>& positions);

/// The disks of a key that are on `peg`, each as the lowest bit of its digit.
constexpr std::uint64_t key_disks_on(std::uint64_t key, int peg, std::uint64_t digit_ones,
                                     int digit_bits) {
  const std::uint64_t differs = key ^ digit_ones * peg;
  return digit_ones & ~(differs | differs >> 1 | differs >> (digit_bits - 1));
}

class Space {
 public:
  /// One side of a meeting looks for nothing. It may be held to spare pegs `among` those given.
  Space(const Puzzle& puzzle, Coverage coverage, std::vector<int> among = {0, 1, 2, 3, 4, 5, 6, 7});
  /// A search that keeps distances has no spare pegs, so it meets every real position.
  explicit Space(const SearchRequest& request);

  const Geometry& geometry() const { return geometry_; }
  const Rules& rules() const { return rules_; }
  int pegs() const { return geometry_.pegs; }
  /// Under halfway coverage, one less than the puzzle has.
  int disks() const { return disks_; }
  int key_disks() const { return std::max(0, disks_ - geometry_.page_disks); }
  /// The lowest bit of each digit of a key.
  std::uint64_t digit_ones() const { return digit_ones_; }
  bool halfway() const { return coverage_ == Coverage::halfway; }
  /// Under halfway coverage, the peg of the tower.
  int start_peg() const { return start_peg_; }
  const std::vector<int>& spare_pegs() const { return spare_pegs_; }
  /// The number of canonical keys.
  double count_pages() const;

  const Piles& start() const { return start_; }
  const Piles& goal() const { return goal_; }

  /// The search looks for the canonical goal or, under halfway coverage, for middle positions. Up
  /// to relabelling, those leave the start's peg and the last spare peg empty.
  bool page_has_targets(std::uint64_t address) const;
  /// For a position in such a page.
  bool is_target(int index) const;

  Piles canonical(Piles sets) const;
  /// How many real positions a canonical one stands for.
  std::uint64_t orbit_of(const Piles& sets) const;
  Location location_of(const Piles& sets) const;
  /// The position in base p.
  std::uint64_t number_of(Location location) const;
  Piles position_at(Location location) const;

 private:
  Piles sets_of(const Position& position) const;

  Geometry geometry_;
  Rules rules_;
  Coverage coverage_;
  int disks_;
  int start_peg_ = 0;
  std::uint64_t digit_ones_ = 0;
  std::vector<int> spare_pegs_;
  /// What each disk adds, for each step of its peg, to the index in a page or to the key.
  std::vector<std::uint64_t> digit_values_;
  Piles start_;
  Piles goal_;
  Location goal_location_{};
};

}  // namespace hanoi::forward
