// A shard holds the pages in one range of addresses. In a layer it is stepped by one thread, and
// meets the other shards only through messages.
#pragma once

#include <cstddef>
#include <cstdint>
#include <cstring>
#include <span>
#include <vector>

#include "hanoi/engines/forward/sweep/blocks.hpp"

namespace hanoi::forward {

struct PageHead {
  std::uint64_t address;
  std::uint64_t cell_set;
};

/// The pages that have positions at one depth, sorted by address.
struct Layer {
  BlockList heads;
  BlockList cells;
  /// In a pruned search, the last depth of each page, which saves looking its bound up again. A
  /// layer that was read from a checkpoint has none.
  BlockList last_depths;

  void clear(BlockCache& cache) {
    heads.clear(cache);
    cells.clear(cache);
    last_depths.clear(cache);
  }
};

/// What was new in each message. With the start, that is enough to replay any one page alone.
struct Log {
  /// Messages of one depth, sorted by page, as indices into the whole log.
  struct Run {
    std::uint64_t depth;
    std::uint64_t begin;
    std::uint64_t end;
  };

  BlockList messages;
  std::uint64_t size = 0;
  /// Sorted by depth.
  std::pmr::vector<Run> runs;

  /// Counts the message that was just appended.
  void count(std::uint64_t depth) {
    if (runs.empty() || runs.back().depth != depth) {
      runs.push_back({depth, size, size});
    }
    runs.back().end = ++size;
  }

  const std::byte* message(std::uint64_t index, std::size_t message_bytes) const {
    const std::size_t per_block = block_bytes / message_bytes;
    return messages.block(index / per_block).data() + index % per_block * message_bytes;
  }
};

/// The positions of one page that make up layer 0.
struct StartPage {
  std::uint64_t address;
  std::span<const int> indices;
};

// Aligned so that two threads never write to one cache line.
struct alignas(64) Shard {
  /// Sorted by address.
  std::vector<StartPage> starts;
  Layer previous;
  Layer current;
  Log log;
};

inline std::uint64_t address_in(std::span<const std::byte> message) {
  std::uint64_t address = 0;
  std::memcpy(&address, message.data(), sizeof address);
  return address;
}

/// Which of `parts` equal ranges an address lies in. Addresses of one page share their top half.
constexpr std::size_t range_of(std::uint64_t address, std::size_t parts) {
  return (address >> 32) * parts >> 32;
}

/// An address's place within that range, stretched over all 64 bits.
constexpr std::uint64_t within_range(std::uint64_t address, std::size_t parts) {
  return (address >> 32 << 32) * parts;
}

/// Messages on their way: a list for each of this rank's shards, and then one for each rank.
using MessageLists = std::vector<BlockList>;

/// The ranks own equal ranges of addresses, and each cuts its own into equal shards.
struct Sharding {
  std::size_t ranks;
  std::size_t own_rank;
  std::size_t shards;

  bool owns(std::uint64_t address) const { return range_of(address, ranks) == own_rank; }
  /// For an address that this rank owns.
  std::size_t shard_of(std::uint64_t address) const {
    return range_of(within_range(address, ranks), shards);
  }

  std::size_t message_lists() const { return shards + ranks; }
  std::size_t list_for_rank(std::size_t rank) const { return shards + rank; }
  std::size_t list_for(std::uint64_t address) const {
    return owns(address) ? shard_of(address) : list_for_rank(range_of(address, ranks));
  }
};

}  // namespace hanoi::forward
