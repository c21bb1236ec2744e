// How large a search is expected to be, and how its work is split. No result depends on this.
#pragma once

#include <cstddef>
#include <cstdint>

#include "hanoi/core/search_request.hpp"

namespace hanoi::forward {

struct WorkSplit {
  std::size_t shards_a_rank = 1;
  std::size_t threads = 1;
  /// A layer with fewer pages on this rank stays on one thread: waking others would cost more.
  std::uint64_t fewest_pages_to_share = 512;
  /// The expected peak of one rank, in bytes.
  std::uint64_t memory = 0;
};

WorkSplit split_work(const SearchRequest& request);

}  // namespace hanoi::forward
