// Moves and symmetries on four pegs. A disk can move between two pegs only when all smaller disks
// lie on the other two, so each allowed pair of pegs is a gate that those disks must open.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "hanoi/core/position.hpp"

namespace hanoi::profile {

/// The pegs of up to 32 disks, two bits each, with the smallest disk lowest.
using Placement = std::uint64_t;

inline constexpr int max_gates = 6;

/// That many disks on peg 1. It serves as a mask with one bit for each disk.
constexpr Placement ones(int disks) {
  return disks == 0 ? 0 : 0x5555'5555'5555'5555U >> (64 - 2 * disks);
}

/// Here and throughout the engine, disks count from 0.
constexpr int peg_of(Placement placement, int disk) {
  return static_cast<int>(placement >> 2 * disk & 3);
}

/// A disk may move between `a` and `b` while the smaller ones lie on `low` and `high`. Those
/// placements are numbered by a bit for each disk, which is set if it lies on `high`.
struct Gate {
  int a, b, low, high;

  /// Makes the only move that there is between the pegs, or none if both are empty.
  Placement after_move(Placement placement, Placement mask) const {
    const Placement off_a = placement ^ (mask * a);
    const Placement off_b = placement ^ (mask * b);
    const Placement on_either = mask & ~((off_a | off_a >> 1) & (off_b | off_b >> 1));
    const Placement smallest = on_either & -on_either;
    return placement ^ (smallest * (a ^ b));
  }

  std::uint32_t number_of(Placement placement, int disks) const;
  Placement placement_at(std::uint32_t number, int disks) const;
};

/// A renaming of the pegs that keeps the rules.
struct Relabelling {
  std::array<int, 4> peg{0, 1, 2, 3};
  /// Where each gate goes, and whether that reverses the order of its placements.
  std::array<int, max_gates> gate{};
  std::array<bool, max_gates> reverses{};

  /// Every permutation of two bits is affine under exclusive or, so this renames all disks at once.
  Placement operator()(Placement placement, Placement mask) const {
    return (mask * peg[0]) ^ ((placement & mask) * (peg[1] ^ peg[0])) ^
           ((placement >> 1 & mask) * (peg[2] ^ peg[0]));
  }
};

/// The relabelling that gives the least image of a placement. The first must change nothing.
inline const Relabelling& least_image(const std::vector<Relabelling>& symmetries,
                                      Placement placement, Placement mask) {
  const Relabelling* best = symmetries.data();
  Placement least = placement;
  for (std::size_t i = 1; i < symmetries.size(); ++i) {
    const Placement image = symmetries[i](placement, mask);
    best = image < least ? &symmetries[i] : best;
    least = image < least ? image : least;
  }
  return *best;
}

/// A position, as its page, which is the placement of its large disks, and that of the small ones.
struct PagedPosition {
  Placement page = 0;
  Placement small = 0;

  // NOLINTNEXTLINE(modernize-use-nullptr): the check mistakes the implied comparison with 0.
  friend auto operator<=>(const PagedPosition&, const PagedPosition&) = default;
};

/// How many disks there are, and how many of them count as small.
struct Paging {
  int disks;
  int small;
  PagedPosition mask{ones(disks - small), ones(small)};

  PagedPosition paged(const auto& peg_of_disk) const {
    PagedPosition position;
    for (int disk = disks - 1; disk >= 0; --disk) {
      Placement& part = disk >= small ? position.page : position.small;
      part = part << 2 | peg_of_disk(disk);
    }
    return position;
  }
  int peg(PagedPosition position, int disk) const {
    return disk < small ? peg_of(position.small, disk) : peg_of(position.page, disk - small);
  }
  PagedPosition relabelled(PagedPosition position, const Relabelling& symmetry) const {
    return {symmetry(position.page, mask.page), symmetry(position.small, mask.small)};
  }
  /// The same position, if both pegs are empty.
  PagedPosition after_move(PagedPosition position, const Gate& gate) const;
  int moved_disk(PagedPosition from, PagedPosition to) const;
};

struct Board {
  explicit Board(const Rules& rules);

  int size() const { return static_cast<int>(gates.size()); }

  std::vector<Gate> gates;
  /// The first one changes nothing.
  std::vector<Relabelling> symmetries;
  /// For routes that begin on each gate, a bit for each gate on which they always cost what they do
  /// on an earlier one.
  std::array<unsigned, max_gates> repeats{};
};

}  // namespace hanoi::profile
