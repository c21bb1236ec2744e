#include "hanoi/search/resources.hpp"

#include <fmt/format.h>
#include <sched.h>
#include <sys/resource.h>

#include <algorithm>
#include <limits>
#include <thread>

#include "hanoi/search/machine.hpp"

namespace hanoi {
namespace {

constexpr std::uint64_t mebibyte = 1 << 20;

/// What a thread maps before it holds any data: its stack, and the heap that glibc reserves for it.
std::uint64_t address_space_of_a_thread() {
  rlimit stack{};
  const bool limited = getrlimit(RLIMIT_STACK, &stack) == 0 && stack.rlim_cur != RLIM_INFINITY;
  return (limited ? stack.rlim_cur : 8 * mebibyte) + 64 * mebibyte;
}

/// A launcher may have bound the process to its share already.
int share_of_cores(int sharing) {
  const int cores = static_cast<int>(std::thread::hardware_concurrency());
  return std::clamp(cores / sharing, 1, default_threads());
}

}  // namespace

int default_threads() {
  cpu_set_t allowed;
  const std::uint64_t cores = sched_getaffinity(0, sizeof allowed, &allowed) == 0
                                  ? CPU_COUNT(&allowed)
                                  : std::thread::hardware_concurrency();
  return static_cast<int>(std::clamp<std::uint64_t>(std::min(cores, core_quota().value_or(cores)),
                                                    1, max_search_threads));
}

Resources resources_for(const SearchOptions& options) {
  const int sharing = options.exchange != nullptr ? options.exchange->ranks_on_this_machine() : 1;
  int threads = options.threads ? *options.threads : share_of_cores(sharing);
  if (threads < 1 || threads > max_search_threads) {
    throw InputError(
        fmt::format("a search takes 1 to {} threads, not {}", max_search_threads, threads));
  }
  std::uint64_t room = memory_room().value_or(std::numeric_limits<std::uint64_t>::max());
  const std::uint64_t share = room / sharing;
  if (const auto addresses = address_room()) {
    // No result depends on the threads, so they may take only a quarter of a limited address space.
    const std::uint64_t each = address_space_of_a_thread();
    threads = static_cast<int>(std::min<std::uint64_t>(threads, 1 + *addresses / 4 / each));
    room = std::min(room, *addresses - (threads - 1) * each);
  }
  // The margin is for what no search counts: page tables, stacks and the allocator's own slack.
  // By default there is some room for the machine's other work too.
  const std::uint64_t usable = room - std::min(room, room / 50 + 4 * mebibyte);
  // What the caller holds is already missing from the machine's room, but not from its own budget.
  if (options.memory_budget && *options.memory_budget < usable + options.memory_held) {
    return {threads, *options.memory_budget, true, options.memory_held};
  }
  return {threads,
          options.memory_budget ? usable : std::min(usable, std::min(room, share) / 10 * 9)};
}

}  // namespace hanoi
