// The complete search: every position, from the goal, with no symmetry and no pruning.
#pragma once

#include "hanoi/core/monitor.hpp"
#include "hanoi/core/search_request.hpp"
#include "hanoi/core/search_result.hpp"

namespace hanoi::backward {

SearchResult search_complete(const SearchRequest& request, const Monitor& monitor);

}  // namespace hanoi::backward
