#include "hanoi/engines/runtime/budget.hpp"

#include <gtest/gtest.h>
#include <sys/mman.h>

#include <atomic>
#include <cstring>
#include <thread>
#include <vector>

#include "hanoi/core/errors.hpp"
#include "hanoi/engines/runtime/array.hpp"

namespace hanoi {
namespace {

TEST(Budget, GivesALargeBlockBackToTheSystem) {
  constexpr std::size_t bytes = 1 << 20;
  Budget budget(2 * bytes);
  // The heap maps its first large block too, but keeps the later ones.
  for (int round = 0; round < 3; ++round) {
    void* const block = budget.allocate(bytes);
    std::memset(block, 1, bytes);
    unsigned char resident = 0;
    EXPECT_EQ(mincore(block, 1, &resident), 0);
    budget.deallocate(block, bytes);
    EXPECT_EQ(mincore(block, 1, &resident), -1);
  }
  EXPECT_EQ(budget.held(), 0U);
  EXPECT_EQ(budget.peak(), bytes);
}

// The fault that this guards against is a crash, and only under a sanitizer's allocator.
TEST(BudgetThreads, MayEndAtTheSameMoment) {
  std::atomic<int> ready = 0;
  const auto search = [&] {
    Budget budget(Budget::huge_page);
    budget.charge(Budget::huge_page);
    EXPECT_EQ(budget.peak(), Budget::huge_page);
    ++ready;
    while (ready < 2) {
    }
  };
  const std::jthread other(search);
  search();
}

TEST(Budget, AlignsSmallBlocks) {
  Budget budget(1 << 20);
  for (const std::size_t alignment : {1, 8, 64, 256}) {
    void* const block = budget.allocate(24, alignment);
    EXPECT_EQ(reinterpret_cast<std::uintptr_t>(block) % alignment, 0U);
    budget.deallocate(block, 24, alignment);
  }
  EXPECT_EQ(budget.held(), 0U);
}

TEST(Budget, ARefusedBlockIsNotCharged) {
  Budget small(1000);
  EXPECT_THROW(static_cast<void>(small.allocate(1001)), OverBudget);
  Budget endless(UINT64_MAX);
  EXPECT_THROW(static_cast<void>(endless.allocate(std::size_t{1} << 60)), std::bad_alloc);
  EXPECT_EQ(small.held() + endless.held(), 0U);
}

TEST(Array, FillsNearlyAllOfItsBudgetAndKeepsItsValues) {
  Budget budget(20 << 20);
  {
    Array<std::uint64_t> numbers(&budget);
    EXPECT_THROW(
        while (true) { numbers.push_back(numbers.size()); }, OverBudget);
    EXPECT_GE(numbers.size() * 8, 16U << 20);
    for (std::size_t i = 0; i < numbers.size(); i += 997) {
      ASSERT_EQ(numbers[i], i);
    }
  }
  EXPECT_EQ(budget.held(), 0U);
}

}  // namespace
}  // namespace hanoi
