// What every part of one search works with: the board, memory and threads.
#pragma once

#include <sys/mman.h>

#include "hanoi/core/monitor.hpp"
#include "hanoi/core/search_request.hpp"
#include "hanoi/engines/profile/board.hpp"
#include "hanoi/engines/profile/loops.hpp"
#include "hanoi/engines/runtime/budget.hpp"
#include "hanoi/engines/runtime/thread_team.hpp"

namespace hanoi::profile {

template <class T>
using Vector = std::pmr::vector<T>;

/// A budget that asks for huge pages for large arrays, since those are read at random.
class Memory : public Budget {
  using Budget::Budget;

  static constexpr std::size_t huge_page = 2 << 20;

  static std::align_val_t alignment_for(std::size_t bytes) {
    return std::align_val_t{bytes >= huge_page ? huge_page : bytes >= 1024 ? 64 : 16};
  }
  void* do_allocate(std::size_t bytes, std::size_t) override {
    charge(bytes);
    void* memory = operator new(bytes, alignment_for(bytes));
    if (bytes >= huge_page) {
      madvise(memory, bytes, MADV_HUGEPAGE);
    }
    return memory;
  }
  void do_deallocate(void* memory, std::size_t bytes, std::size_t) override {
    operator delete(memory, alignment_for(bytes));
    refund(bytes);
  }
};

struct Workshop {
  /// Calls `job(item)` for each item, on all threads if that is `worthwhile`.
  void share(std::size_t items, bool worthwhile, const auto& job) {
    std::atomic<std::size_t> next = 0;
    const auto work = [&](std::size_t) {
      for (std::size_t item = next++; item < items; item = next++) {
        monitor.throw_if_stopped();
        job(item);
      }
    };
    worthwhile ? team.run(work) : work(0);
  }

  void report() const {
    monitor.report({"profile search", 4, request.puzzle.disks(), depth, 0, memory.held()});
  }

  const SearchRequest& request;
  const Monitor& monitor;
  const Board board{request.puzzle.rules()};
  Memory memory{*request.memory_budget};
  ThreadTeam team{static_cast<std::size_t>(std::max(*request.threads, 1))};
  std::uint64_t depth = 0;
};

}  // namespace hanoi::profile
