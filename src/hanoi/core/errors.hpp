// What the library throws. A message is one line: the cause, the place and, if any, the mend.
// A wrong claim or an illegal move is not an error; it is a returned value.
#pragma once

#include <stdexcept>

namespace hanoi {

/// Wrong usage, unreadable input or unwritable output.
struct InputError : std::runtime_error {
  using std::runtime_error::runtime_error;
};

/// The job is over a memory budget or a size limit.
struct LimitError : std::runtime_error {
  using std::runtime_error::runtime_error;
};

/// The searches disagree, or another of our own checks failed.
struct InternalError : std::runtime_error {
  using std::runtime_error::runtime_error;
};

/// The caller asked for a stop, so there is no result.
struct Stopped : std::runtime_error {
  Stopped() : std::runtime_error("stopped") {}
};

}  // namespace hanoi
