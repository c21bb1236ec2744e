// The results of long searches, which data/results holds and the program has built in. No search
// reads them; they stand in for one that would take too long.
#pragma once

#include <map>
#include <optional>
#include <string_view>

#include "hanoi/core/count.hpp"
#include "hanoi/core/evidence.hpp"
#include "hanoi/oracle/oracle.hpp"
#include "hanoi/oracle/task.hpp"

namespace hanoi {

struct StoredResult {
  Count value;
  /// The searches that found it at the time.
  Evidence evidence;
};

/// By the number of disks. Tasks that differ only in the names of their pegs share their results.
const std::map<int, StoredResult>& stored_results(Quantity quantity, const Task& task);

std::optional<Count> stored_result(Quantity quantity, const Task& task, int disks);

/// Whether these are the bytes of one of those tables, which must not be checked against itself.
bool is_stored_table(std::string_view bytes);

}  // namespace hanoi
