// The numbers behind the report's figures and tables, each with where it came from. Small towers
// are searched now. Larger ones come from the stored results, and past those from the formula.
#pragma once

#include <map>
#include <vector>

#include "hanoi/oracle/stored_results.hpp"

namespace hanoi::figures {

struct Term {
  Count value;
  Evidence evidence = Evidence::upper_bound;
  bool stored = false;

  friend bool operator==(const Term&, const Term&) = default;
};

struct Series {
  int pegs = 0;
  /// By the number of disks.
  std::map<int, Term> terms;
};

/// Every term that a search gives, now or from the stored results.
Series series_of(Oracle& oracle, Quantity quantity, const Task& task);

/// Adds the results that the series lacks or has weaker evidence for. Throws InternalError if one
/// contradicts it.
void add_stored(Series& series, const std::map<int, StoredResult>& stored);

/// The numbers of disks that have a single best split, and fewer routes than one disk less has.
std::vector<int> dips_in(const Series& routes);

}  // namespace hanoi::figures
