// The forward search: breadth-first from the start, with a bit for each position.
//
// A layer is a sorted run of pages, and a page keeps only its cells that are not empty. Moves can
// be undone, so the next layer is the neighbours of this one, less this one and the one before;
// older layers are dropped. One-way rules have a search of their own.
// docs/internals/forward-search.md explains the whole.
#pragma once

#include <functional>

#include "hanoi/core/monitor.hpp"
#include "hanoi/core/search_request.hpp"

namespace hanoi::forward {

/// How a sweep's work is split on one rank. No result depends on this.
struct WorkSplit {
  std::size_t shards_a_rank = 1;
  std::size_t threads = 1;
  /// A layer with fewer pages on this rank stays on one thread: waking others would cost more.
  std::uint64_t fewest_pages_to_share = 512;
};

/// The work that a search has done, on which its time depends.
struct WorkDone {
  /// Real positions.
  std::uint64_t positions = 0;
  /// Each of these counts once for every layer that it has positions in.
  std::uint64_t pages = 0;
  std::uint64_t cells = 0;
  std::uint64_t messages = 0;

  WorkDone& operator+=(const WorkDone& other) {
    positions += other.positions;
    pages += other.pages;
    cells += other.cells;
    messages += other.messages;
    return *this;
  }
};

/// What tests and benchmarks may set or read.
struct Probe {
  std::optional<WorkSplit> split;
  /// If set, it is added to a page's bound, to show that such a fault is caught.
  std::function<int(std::uint64_t address)> overestimate;
  /// If set, this rank's work is added to it.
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
