// A claim's printed value: what it means, and whether what a check found bears it out.
#pragma once

#include "hanoi/checks/claims/value.hpp"
#include "hanoi/checks/claims/verify.hpp"

namespace hanoi::claims {

/// Reads "printed", "relation" and "to_nearest", as the claim's check means them.
void read_printed(Value& keys, CheckedClaim& checked);

/// Sets the status, our value and what goes with them.
void compare(CheckedClaim& checked, const Observation& seen);

}  // namespace hanoi::claims
