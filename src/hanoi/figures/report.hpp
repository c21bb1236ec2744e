// The report: one page that needs no network, and each of its figures as an SVG of its own. The
// same request gives the same bytes on every machine whose memory budget allows its searches.
#pragma once

#include <string>
#include <vector>

#include "hanoi/checks/claims/verify.hpp"
#include "hanoi/core/position.hpp"

namespace hanoi {

struct ReportRequest {
  std::string folder;
  /// What the player steps through. It must have the usual rules.
  Puzzle puzzle;
  /// What the player calls each disk, from the smallest.
  std::vector<int> labels;
  VerifyOptions claims;
  /// Without this, a page or a figure in the way that no report wrote is refused.
  bool overwrite = false;
};

struct WrittenReport {
  /// The page first, then the figures.
  std::vector<std::string> paths;
  /// The claims as the page shows them. A wrong one is a result, not an error.
  Verification verification;
};

/// Writes nothing until every search has ended. Besides what verify() and Solution throw, it throws
/// LimitError past the player's limits or if the memory budget forbids a search that a figure
/// draws, and InternalError if a search contradicts a stored result.
WrittenReport write_report(const ReportRequest& request, Oracle& oracle);

}  // namespace hanoi
