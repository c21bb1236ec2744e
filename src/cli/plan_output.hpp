// What solve says about Frame-Stewart's plan: its steps, and what shows that nothing is shorter.
#pragma once

#include <string>

#include "hanoi/core/position.hpp"

namespace hanoi::cli {

/// A few lines, however large the puzzle is. Throws InputError unless the rules are the usual ones,
/// and the disks that must move go from one tower to another.
std::string plan_text(const Puzzle& puzzle);

/// For a tower, a clause that names the search command, or the limit that the tower is past.
std::string search_that_would_tell(const Puzzle& tower);

}  // namespace hanoi::cli
