// What the program tells its caller.
#pragma once

#include <exception>

namespace hanoi::cli {

enum class Exit {
  ok = 0,
  /// A check failed.
  failed = 1,
  /// Wrong usage, unreadable input, unwritable output or nothing checked.
  usage = 2,
  /// Over a memory or size limit.
  limit = 3,
  /// The searches disagree, or another internal fault.
  fault = 4
};

/// The one to report when both apply: the first of fault, failed, limit and usage.
Exit worst(Exit left, Exit right);

Exit exit_for(const std::exception& error);

}  // namespace hanoi::cli
