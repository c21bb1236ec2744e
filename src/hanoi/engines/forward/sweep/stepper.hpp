// Takes a shard one layer further, by merging its last two layers with its sorted messages.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <memory_resource>
#include <vector>

#include "hanoi/engines/forward/page/space.hpp"
#include "hanoi/engines/forward/sweep/shard.hpp"

namespace hanoi::forward {

/// The work that a search has done, on which its time depends.
struct WorkDone {
  /// Real positions.
  std::uint64_t positions = 0;
  /// Each of these counts once for every layer that it has positions in.
  std::uint64_t pages = 0;
  std::uint64_t cells = 0;
  std::uint64_t messages = 0;

  WorkDone& operator+=(const WorkDone& other) {
    positions += other.positions;
    pages += other.pages;
    cells += other.cells;
    messages += other.messages;
    return *this;
  }
};

class Sweep;

/// Each thread has its own. There is a kind for each number of pegs.
struct alignas(64) Stepper {
  Stepper(BlockPool& pool, Budget& budget) : cache(pool), targets(&budget) {}
  virtual ~Stepper() = default;

  /// `number` is the shard's place among this rank's.
  virtual void advance(std::size_t number, MessageLists& outbox) = 0;

  // What it adds to while it makes a layer.
  BlockCache cache;
  WorkDone work_done;
  /// Canonical.
  std::pmr::vector<Piles> targets;
};

std::unique_ptr<Stepper> make_stepper(Sweep& sweep, BlockPool& pool);

}  // namespace hanoi::forward
