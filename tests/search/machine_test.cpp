#include "hanoi/search/machine.hpp"

#include <gtest/gtest.h>

#include "hanoi/search/resources.hpp"
#include "support/scratch.hpp"

namespace hanoi {
namespace {

class Machine : public testing::Test {
 protected:
  Machine() { root.write("proc/meminfo", "MemTotal:  9000 kB\nMemAvailable:  8000 kB\n"); }

  void write_group(const std::string& file, const std::string& content) const {
    root.write("sys/fs/cgroup/" + file, content + "\n");
  }

  test::Scratch root;
};

TEST_F(Machine, WithoutLimitsHasItsAvailableMemory) {
  root.write("proc/self/cgroup", "0::/\n");
  write_group("memory.max", "max");
  write_group("cpu.max", "max 100000");
  EXPECT_EQ(memory_room(root.path()), 8000U * 1024);
  EXPECT_EQ(core_quota(root.path()), std::nullopt);
  EXPECT_EQ(memory_room(root.path("nothing")), std::nullopt);
}

TEST_F(Machine, IsBoundByTheTightestGroupAboveIt) {
  root.write("proc/self/cgroup", "0::/jobs/ours\n");
  write_group("jobs/ours/memory.max", "5000");
  write_group("jobs/memory.max", "6000");
  write_group("jobs/memory.stat", "anon_thp 7\nanon 2000\nfile 3500\nshmem 100");
  write_group("jobs/cpu.max", "150000 100000");
  EXPECT_EQ(memory_room(root.path()), 3900U);
  EXPECT_EQ(core_quota(root.path()), 2U);
}

TEST_F(Machine, StaysBelowTheMarkAtWhichAGroupIsSlowedDown) {
  root.write("proc/self/cgroup", "0::/jobs/ours\n");
  write_group("jobs/ours/memory.max", "5000");
  write_group("jobs/ours/memory.high", "max");
  EXPECT_EQ(memory_room(root.path()), 5000U);
  write_group("jobs/memory.high", "4000");
  write_group("jobs/memory.stat", "anon 500");
  EXPECT_EQ(memory_room(root.path()), 3500U);
}

TEST_F(Machine, ReadsVersionOneGroupsAsAContainerMountsThem) {
  root.write("proc/self/cgroup",
             "5:cpuset:/x\n4:cpu,cpuacct:/docker/1\n3:memory:/docker/1\n0::/\n");
  write_group("memory/memory.limit_in_bytes", "4096");
  write_group("memory/memory.stat", "rss 1\ntotal_rss 96");
  write_group("cpu/cpu.cfs_quota_us", "300000");
  write_group("cpu/cpu.cfs_period_us", "100000");
  EXPECT_EQ(memory_room(root.path()), 4000U);
  EXPECT_EQ(core_quota(root.path()), 3U);

  write_group("memory/memory.limit_in_bytes", "9223372036854771712");
  write_group("cpu/cpu.cfs_quota_us", "-1");
  EXPECT_EQ(memory_room(root.path()), 8000U * 1024);
  EXPECT_EQ(core_quota(root.path()), std::nullopt);
}

TEST_F(Machine, HasNoRoomInAGroupThatIsOverItsLimit) {
  root.write("proc/self/cgroup", "0::/\n");
  write_group("memory.max", "1000");
  write_group("memory.stat", "anon 1001");
  EXPECT_EQ(memory_room(root.path()), 0U);
}

TEST(Resources, ABudgetIsHeldToWhatTheSystemHas) {
  const Resources modest = resources_for({.memory_budget = 1 << 20});
  EXPECT_EQ(modest.memory_budget, 1U << 20);
  EXPECT_TRUE(modest.budget_can_rise);

  const Resources greedy = resources_for({.memory_budget = UINT64_MAX});
  EXPECT_LT(greedy.memory_budget, std::uint64_t{1} << 50);
  EXPECT_FALSE(greedy.budget_can_rise);
}

}  // namespace
}  // namespace hanoi
