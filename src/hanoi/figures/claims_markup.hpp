// What the page says of the claims. Their texts come from a file that users may write.
#pragma once

#include "hanoi/checks/claims/verify.hpp"

namespace hanoi::figures {

/// A sentence or two on whose claims these are.
std::string sources_markup(const VerifyOptions& options);

/// For a reader who has never heard of us: the verdict, the first wrong claims in full, and in
/// plain words what the others rest on.
std::string verdict_markup(const Verification& verification);

/// A table for each group. Those that a reader must not miss are unfolded. The rows have the ids
/// claim-1, claim-2 and so on, through all the groups.
std::string claims_markup(const Verification& verification);

}  // namespace hanoi::figures
