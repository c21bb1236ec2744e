// The page's verdict on the claims. Their texts come from a file that users may write.
#pragma once

#include <string>

#include "hanoi/claims/verify.hpp"

namespace hanoi::figures {

/// The verdict, and how many claims rest on each kind of evidence.
std::string verdict_markup(const Verification& verification);

/// A table for each group. Those that a reader must not miss are unfolded.
std::string claims_markup(const Verification& verification);

}  // namespace hanoi::figures
