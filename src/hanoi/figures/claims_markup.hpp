// The page's tables of claims. Their texts come from a file that users may write.
#pragma once

#include <cstddef>
#include <string>

#include "hanoi/figures/stronger_evidence.hpp"

namespace hanoi::figures {

/// What a link calls a claim's row. The index counts from 0, through all the groups.
std::string claim_row_id(std::size_t index);

/// A table for each group. Those that a reader must not miss are unfolded.
std::string claims_markup(const Verification& verification, const StrongerEvidence& stronger);

}  // namespace hanoi::figures
