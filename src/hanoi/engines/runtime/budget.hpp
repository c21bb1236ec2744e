// The one allocator of a search. It counts the bytes held, and throws OverBudget rather than pass
// its limit. Any thread may call it.
//
// The heap keeps what is freed, and each thread has a heap of its own, so a process can be far
// larger than the blocks that it holds. So a large block is mapped, and goes back to the system
// when it is freed. That costs a fault for each page: a loop should reuse its large blocks.
#pragma once

#include <atomic>
#include <cstddef>
#include <cstdint>
#include <memory_resource>

#include "hanoi/core/errors.hpp"

namespace hanoi {

class Budget : public std::pmr::memory_resource {
 public:
  /// A block of this size or more gets huge pages, which spare most lookups a miss in the TLB.
  static constexpr std::size_t huge_page = 2 << 20;

  explicit Budget(std::uint64_t limit) : limit_(limit) {}
  ~Budget() override;

  /// Enlarges a block of the default alignment, or makes one if `bytes` is 0. A large block is
  /// never copied, nor held twice.
  void* enlarge(void* block, std::size_t bytes, std::size_t new_bytes);

  /// For memory that is allocated elsewhere, such as a result's.
  void charge(std::uint64_t bytes);
  void refund(std::uint64_t bytes) { held_ -= bytes; }

  std::uint64_t held() const { return held_; }
  std::uint64_t peak() const { return peak_; }
  std::uint64_t left() const;

 private:
  void* do_allocate(std::size_t bytes, std::size_t alignment) override;
  void do_deallocate(void* block, std::size_t bytes, std::size_t alignment) override;
  bool do_is_equal(const memory_resource& other) const noexcept override { return this == &other; }

  std::uint64_t limit_;
  std::atomic<std::uint64_t> held_ = 0;
  std::atomic<std::uint64_t> peak_ = 0;
};

}  // namespace hanoi
