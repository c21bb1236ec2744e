#include "hanoi/core/search_request.hpp"

#include <utility>

namespace hanoi {

SearchRequest::SearchRequest(Puzzle to_solve, SearchOptions options)
    : SearchOptions(std::move(options)), puzzle(std::move(to_solve)) {
  coverage = coverage.value_or(Coverage::complete);
  threads = threads.value_or(1);
  memory_budget = memory_budget.value_or(UINT64_MAX);
}

}  // namespace hanoi
