// Layers, messages and the log all live in blocks of one size. A block that has just been read is
// the next to be written, so a new layer replaces an old one without leaving the cache.
#pragma once

#include <deque>
#include <mutex>

#include "hanoi/engines/runtime/array.hpp"

namespace hanoi::forward {

constexpr std::size_t block_bytes = std::size_t{32} << 10;

/// Owns every block of a search. Threads reach it through caches of their own.
struct BlockPool {
  Job& job;
  std::mutex mutex;
  std::deque<Array<std::byte>> slabs;
  std::size_t slab_bytes = 0;
  std::vector<std::byte*> free;
};

/// One thread's spare blocks, which save it most trips to the pool.
class BlockCache {
 public:
  explicit BlockCache(BlockPool& pool) : pool_(pool) {}

  std::byte* take();
  void give(std::byte* block);

 private:
  BlockPool& pool_;
  std::vector<std::byte*> spare_;
};

/// Records that are written once, at the end, and read in order. None straddles two blocks.
class BlockList {
 public:
  /// Room for up to `count` records in a row. They join the list with commit().
  template <class Record>
  Record* reserve(std::size_t count, BlockCache& cache) {
    if (static_cast<std::size_t>(limit_ - end_) < count * sizeof(Record)) {
      add_block(cache);
    }
    return reinterpret_cast<Record*>(end_);
  }

  void commit(std::size_t bytes) { end_ += bytes; }

  template <class Record>
  void append(const Record& record, BlockCache& cache) {
    *reserve<Record>(1, cache) = record;
    commit(sizeof record);
  }

  void append_bytes(std::span<const std::byte> record, BlockCache& cache);

  std::size_t blocks() const { return blocks_.size(); }

  template <class Record = std::byte>
  std::span<const Record> block(std::size_t index) const {
    const std::byte* end = index + 1 == blocks_.size() ? end_ : blocks_[index].end;
    return {reinterpret_cast<const Record*>(blocks_[index].begin),
            reinterpret_cast<const Record*>(end)};
  }

  /// Gives up one block that has been read. The rest keep their indices.
  void release(std::size_t index, BlockCache& cache);
  void drop_last_block(BlockCache& cache);
  void clear(BlockCache& cache);

 private:
  struct Block {
    std::byte* begin;
    std::byte* end;
  };

  void add_block(BlockCache& cache);

  std::byte* end_ = nullptr;
  std::byte* limit_ = nullptr;
  std::vector<Block> blocks_;
};

class BlockReader {
 public:
  /// With a cache, each block is released to it once the reader has moved on.
  explicit BlockReader(BlockList& list, BlockCache* release_to = nullptr)
      : list_(list), release_to_(release_to) {}

  /// The next `count` records, which were committed together; null at the end of the list.
  template <class Record>
  const Record* take(std::size_t count) {
    while (rest_.empty()) {
      if (next_block_ == list_.blocks()) {
        return nullptr;
      }
      if (release_to_ != nullptr && next_block_ > 0) {
        list_.release(next_block_ - 1, *release_to_);
      }
      rest_ = list_.block(next_block_++);
    }
    const auto* records = reinterpret_cast<const Record*>(rest_.data());
    rest_ = rest_.subspan(count * sizeof(Record));
    return records;
  }

 private:
  BlockList& list_;
  BlockCache* release_to_;
  std::size_t next_block_ = 0;
  std::span<const std::byte> rest_;
};

}  // namespace hanoi::forward
