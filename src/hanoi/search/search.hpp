// The fewest moves between two positions, and the number of shortest routes, found by looking at
// the positions. Several engines that share no move generation can do it, and all that run must
// agree.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "hanoi/core/count.hpp"
#include "hanoi/core/monitor.hpp"
#include "hanoi/core/position.hpp"
#include "hanoi/core/search_options.hpp"
#include "hanoi/core/search_result.hpp"

namespace hanoi {

/// Throws InputError for options that do not suit the puzzle, LimitError past the size limits or
/// the memory budget, InternalError if the searches disagree with each other or with a proved
/// formula, and Stopped at the monitor's request.
SearchOutcome search(const Puzzle& puzzle, const SearchOptions& options = {},
                     const Monitor& monitor = {});

/// Such as "forward".
std::vector<std::string_view> engine_names();

inline constexpr int max_search_pegs = 8;
inline constexpr int max_search_threads = 1024;

/// The most disks that any engine takes, or no value if none takes this many pegs.
std::optional<int> max_search_disks(int pegs);

/// The cores that this process may use.
int default_threads();

/// The kernel that the forward search uses on this CPU, such as "avx2" or "portable".
std::string_view kernel_in_use(int pegs, Kernel kernel = Kernel::automatic);

}  // namespace hanoi
