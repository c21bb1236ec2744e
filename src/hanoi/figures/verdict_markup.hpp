// The page's first screen, for a reader who has never heard of us: what was checked, and how it
// came out. The claims' texts come from a file that users may write.
#pragma once

#include <string>

#include "hanoi/figures/stronger_evidence.hpp"

namespace hanoi::figures {

/// A sentence or two on whose claims these are.
std::string sources_markup(const VerifyOptions& options);

/// The verdict, the first wrong claims in full, and in plain words what the others rest on.
std::string verdict_markup(const Verification& verification, const StrongerEvidence& stronger);

}  // namespace hanoi::figures
