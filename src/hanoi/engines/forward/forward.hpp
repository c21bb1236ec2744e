// The forward search: breadth-first from the start, with a bit for each position.
//
// A layer is a sorted run of pages, and a page keeps only its cells that are not empty. Moves can
// be undone, so the next layer is the neighbours of this one, less this one and the one before;
// older layers are dropped. One-way rules have a search of their own.
// docs/internals/forward-search.md explains the whole.
#pragma once

#include "hanoi/core/monitor.hpp"
#include "hanoi/core/search_request.hpp"
#include "hanoi/engines/forward/sweep/sweep_settings.hpp"

namespace hanoi::forward {

struct WorkDone;

/// What tests and benchmarks may set or read.
struct Probe {
  std::optional<WorkSplit> split;
  /// If set, it is added to a page's bound, to show that such a fault is caught.
  std::function<int(std::uint64_t address)> overestimate;
  WorkDone* work_done = nullptr;
};

/// A halfway search prunes if the request has a known length, and throws InternalError if no route
/// is that short. Throws LimitError at the memory budget, and Stopped on request.
SearchResult search(const SearchRequest& request, const Monitor& monitor, const Probe& probe = {});

/// Why the search cannot take this request with any amount of memory, if that is so.
std::optional<Explanation> size_limit(const SearchRequest& request);

/// Bytes that each rank needs at least.
std::uint64_t least_memory(const SearchRequest& request);

/// The coverage that the folder's checkpoint records, and so the only one that resumes it. No value
/// if it records none. It only reads the manifest, so each rank may ask alone.
std::optional<Coverage> saved_coverage(const CheckpointOptions& options);

/// The kernel that a search would use on this CPU.
std::string_view kernel_name(int pegs, Kernel kernel, const Rules& rules);

}  // namespace hanoi::forward
