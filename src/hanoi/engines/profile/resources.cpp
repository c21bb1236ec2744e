#include "hanoi/engines/profile/resources.hpp"

namespace hanoi::profile {

Resources::Resources(const SearchRequest& request, Monitor watcher)
    : board(request.puzzle.rules()),
      kernel(request.kernel),
      disks(request.puzzle.disks()),
      budget(*request.memory_budget),
      monitor(std::move(watcher)),
      team(std::in_place, std::max(*request.threads, 1)) {}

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
