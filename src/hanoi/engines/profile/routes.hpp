// The shortest routes themselves. From the positions where the two sides meet, each side's
// distances lead back to its end, and so find every position that a shortest route passes. The rows
// lead from page to page, and threads then fill in the pages.
#pragma once

#include "hanoi/engines/profile/meeting.hpp"

namespace hanoi::profile {

/// Adds what the request wants of them to the result.
void add_routes(SearchResult& result, const SearchRequest& request, const Meeting& meeting,
                Resources& resources);

}  // namespace hanoi::profile
