// The flags of `search`, for every program that offers that command.
#pragma once

#include "cli/frame/shared_flags.hpp"
#include "hanoi/search/search.hpp"

namespace hanoi::cli {

/// Those that say how to search and print, and not what to find.
Flags steering_flags();
Flags search_flags();

SearchOptions read_search_flags(const Arguments& arguments);

/// Gives a search with a checkpoint the time to save it after a signal.
Monitor search_monitor(const SearchOptions& options, Console& console);

}  // namespace hanoi::cli
