// What every part of one search works with: the board, memory and threads. It refers to nothing of
// the caller's, since a table of distances keeps it after the search.
#pragma once

#include "hanoi/core/monitor.hpp"
#include "hanoi/core/search_request.hpp"
#include "hanoi/engines/profile/board.hpp"
#include "hanoi/engines/profile/loops.hpp"
#include "hanoi/engines/runtime/array.hpp"
#include "hanoi/engines/runtime/thread_team.hpp"

namespace hanoi::profile {

template <class T>
using Vector = std::pmr::vector<T>;

struct Resources {
  Resources(const SearchRequest& request, Monitor watcher);

  /// Calls `job(item)` for each item, on all threads if that is `worthwhile`.
  void share(std::size_t items, bool worthwhile, const std::function<void(std::size_t)>& job);
  void report() const;
  /// Ends the threads and drops the caller's callbacks, which a table of distances must not keep.
  void release();

  const Board board;
  const Kernel kernel;
  const int disks;
  const std::uint64_t threads;
  Budget budget;
  Monitor monitor;
  std::optional<ThreadTeam> team;
  std::uint64_t depth = 0;
};

}  // namespace hanoi::profile
