#include "hanoi/engines/profile/meeting.hpp"

namespace hanoi::profile {

/// Adds what the request wants of them to the result.
void add_routes(SearchResult& result, const SearchRequest& request, const Meeting& meeting,
                Resources& resources);

}  // namespace hanoi::profile
