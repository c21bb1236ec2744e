#include "hanoi/engines/forward/sweep/blocks.hpp"

#include <bit>
#include <utility>

namespace hanoi::forward {
namespace {

/// Slabs grow with the search, so that a small one stays small, and shrink near the budget.
void add_slab(BlockPool& pool) {
  std::uint64_t bytes = std::clamp(pool.slab_bytes / 8, 8 * block_bytes, std::size_t{64} << 20);
  bytes = std::bit_floor(std::clamp<std::uint64_t>(pool.job.budget.left() / 4, block_bytes, bytes));
  Array<std::byte>& slab = pool.slabs.emplace_back(pool.job);
  slab.reserve(bytes);
  pool.slab_bytes += bytes;
  for (std::size_t end = bytes; end > 0; end -= block_bytes) {
    pool.free.push_back(&slab[end - block_bytes]);
  }
}

std::byte* take_last(std::vector<std::byte*>& blocks) {
  std::byte* const block = blocks.back();
  blocks.pop_back();
  return block;
}

}  // namespace

std::byte* BlockCache::take() {
  if (!spare_.empty()) {
    return take_last(spare_);
  }
  const std::lock_guard lock(pool_.mutex);
  if (pool_.free.empty()) {
    add_slab(pool_);
  }
  return take_last(pool_.free);
}

void BlockCache::give(std::byte* block) {
  constexpr std::size_t most_spare_blocks = 32;
  if (spare_.size() == most_spare_blocks) {
    // The oldest are the least likely to be still in this core's cache.
    const auto middle = spare_.begin() + most_spare_blocks / 2;
    const std::lock_guard lock(pool_.mutex);
    pool_.free.insert(pool_.free.end(), spare_.begin(), middle);
    spare_.erase(spare_.begin(), middle);
  }
  spare_.push_back(block);
}

void BlockList::append_bytes(std::span<const std::byte> record, BlockCache& cache) {
  std::ranges::copy(record, reserve<std::byte>(record.size(), cache));
  commit(record.size());
}

void BlockList::release(std::size_t index, BlockCache& cache) {
  if (blocks_[index].begin != nullptr) {
    cache.give(std::exchange(blocks_[index].begin, nullptr));
  }
}

void BlockList::drop_last_block(BlockCache& cache) {
  release(blocks_.size() - 1, cache);
  blocks_.pop_back();
  end_ = limit_ = blocks_.empty() ? nullptr : blocks_.back().end;
}

void BlockList::clear(BlockCache& cache) {
  while (!blocks_.empty()) {
    drop_last_block(cache);
  }
}

void BlockList::add_block(BlockCache& cache) {
  if (!blocks_.empty()) {
    blocks_.back().end = end_;
  }
  end_ = cache.take();
  limit_ = end_ + block_bytes;
  blocks_.push_back({end_, end_});
}

}  // namespace hanoi::forward
