#include "hanoi/engines/runtime/budget.hpp"

#include <malloc.h>
#include <sys/mman.h>

#include <algorithm>
#include <cstdlib>
#include <cstring>
#include <mutex>

namespace hanoi {
namespace {

bool is_mapped(std::size_t bytes) {
  return bytes >= 128 << 10;
}

/// What a block really takes: whole pages, or its bytes and the heap's header.
std::size_t footprint(std::size_t bytes) {
  return is_mapped(bytes) ? (bytes + 4095) / 4096 * 4096 : bytes + 16;
}

/// Takes what mmap or mremap returned, and gives null if they failed.
void* with_huge_pages(void* block, std::size_t bytes) {
  if (block == MAP_FAILED) {  // NOLINT(performance-no-int-to-ptr): the macro is such a cast
    return nullptr;
  }
  if (bytes >= Budget::huge_page) {
    madvise(block, bytes, MADV_HUGEPAGE);
  }
  return block;
}

}  // namespace

Budget::~Budget() {
  // Small blocks add up too. After a small search, trimming would cost more than it frees.
  if (peak_ >= huge_page) {
    // If another allocator replaces glibc's, the first trim sets up glibc's heap, without a lock.
    static std::mutex trimming;
    const std::scoped_lock lock(trimming);
    malloc_trim(0);
  }
}

void Budget::charge(std::uint64_t bytes) {
  const std::uint64_t held = held_ += bytes;
  if (held > limit_) {
    refund(bytes);
    throw OverBudget("the search reached its memory budget");
  }
  std::uint64_t peak = peak_;
  while (peak < held && !peak_.compare_exchange_weak(peak, held)) {
  }
}

std::uint64_t Budget::left() const {
  return limit_ - std::min(limit_, held());
}

void* Budget::enlarge(void* block, std::size_t bytes, std::size_t new_bytes) {
  if (!is_mapped(bytes)) {
    void* const larger = allocate(new_bytes);
    if (bytes > 0) {
      std::memcpy(larger, block, bytes);
      deallocate(block, bytes);
    }
    return larger;
  }
  const std::size_t more = footprint(new_bytes) - footprint(bytes);
  charge(more);
  block = with_huge_pages(mremap(block, bytes, new_bytes, MREMAP_MAYMOVE), new_bytes);
  if (block == nullptr) {
    refund(more);
    throw std::bad_alloc();
  }
  return block;
}

void* Budget::do_allocate(std::size_t bytes, std::size_t alignment) {
  charge(footprint(bytes));
  void* block = nullptr;
  if (is_mapped(bytes)) {
    block = with_huge_pages(
        mmap(nullptr, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0), bytes);
  } else if (posix_memalign(&block, std::max(alignment, sizeof(void*)), bytes) != 0) {
    block = nullptr;
  }
  if (block == nullptr) {
    refund(footprint(bytes));
    throw std::bad_alloc();
  }
  return block;
}

void Budget::do_deallocate(void* block, std::size_t bytes, std::size_t /*alignment*/) {
  if (is_mapped(bytes)) {
    munmap(block, bytes);
  } else {
    std::free(block);
  }
  refund(footprint(bytes));
}

}  // namespace hanoi
