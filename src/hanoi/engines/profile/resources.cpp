#include "hanoi/engines/profile/resources.hpp"

namespace hanoi::profile {

/// About what a thread holds in its stack and in fields that it is working on.
constexpr std::uint64_t thread_bytes = 512 << 10;

Resources::Resources(const SearchRequest& request, Monitor watcher)
    : board(request.puzzle.rules()),
      kernel(request.kernel),
      disks(request.puzzle.disks()),
      // No result depends on the threads, so a small budget gets few. Each takes several times its
      // usual share while it follows the routes.
      threads(std::min<std::uint64_t>(std::max(*request.threads, 1),
                                      1 + *request.memory_budget / 64 / thread_bytes)),
      budget(*request.memory_budget),
      monitor(std::move(watcher)),
      team(std::in_place, threads) {
  budget.charge((threads - 1) * thread_bytes);
}

void Resources::release() {
  budget.refund((threads - 1) * thread_bytes);
  team.reset();
  monitor = {};
}

void Resources::share(std::size_t items, bool worthwhile,
                      const std::function<void(std::size_t)>& job) {
  std::atomic<std::size_t> next = 0;
  const auto work = [&](std::size_t) {
    for (std::size_t item = next++; item < items; item = next++) {
      monitor.throw_if_stopped();
      job(item);
    }
  };
  worthwhile ? team->run(work) : work(0);
}

void Resources::report() const {
  monitor.report({"profile search", 4, disks, depth, 0, budget.held()});
}

}  // namespace hanoi::profile
