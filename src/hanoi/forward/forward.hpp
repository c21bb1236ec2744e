// The forward search: breadth-first from the start, a bit for each position, pruning nothing.
//
// A layer is a sorted run of pages, and a page keeps only its cells that are not empty. Moves can
// be undone, so the next layer is the neighbours of this one, less this one and the one before;
// older layers are dropped. docs/method.md explains the whole.
#pragma once

#include <cstdint>
#include <string_view>

#include "hanoi/core/monitor.hpp"
#include "hanoi/core/search_request.hpp"
#include "hanoi/core/search_result.hpp"

namespace hanoi::forward {

/// Throws LimitError at the memory budget, and Stopped on request.
SearchResult search(const SearchRequest& request, const Monitor& monitor);

struct WorkSplit;
struct WorkDone;

/// The same with the work split as `split` says, and counted in `work_done`: for tests and
/// benchmarks.
SearchResult search(const SearchRequest& request, const Monitor& monitor, const WorkSplit& split,
                    WorkDone* work_done = nullptr);

/// The expected peak of one rank, in bytes.
std::uint64_t estimate_memory(const SearchRequest& request);

/// The kernel that a search would use on this CPU.
std::string_view kernel_name(int pegs, Kernel kernel);

}  // namespace hanoi::forward
