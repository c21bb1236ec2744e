#include "hanoi/figures/series.hpp"

#include <fmt/format.h>

#include <cmath>

#include "hanoi/core/errors.hpp"
#include "hanoi/formula/formula.hpp"

namespace hanoi::figures {

Series series_of(Oracle& oracle, Quantity quantity, const Task& task) {
  // The page has dozens of these searches, so each must take a fraction of a second.
  constexpr double most_positions = 1 << 20;
  Series series{task.pegs()};
  for (int disks = 1; std::pow(task.pegs(), disks) <= most_positions; ++disks) {
    const Answer answer = oracle.get(quantity, task, disks, {.effort = Effort::quick});
    if (answer.value && answer.evidence.searched()) {
      series.terms[disks] = {*answer.value, answer.evidence};
    }
  }
  add_stored(series, stored_results(quantity, task));
  return series;
}

void add_stored(Series& series, const std::map<int, StoredResult>& stored) {
  for (const auto& [disks, result] : stored) {
    Term& term = series.terms.insert({disks, {result.value}}).first->second;
    if (term.value != result.value) {
      throw InternalError(fmt::format(
          "the search contradicts the stored result for {} disks on {} pegs", disks, series.pegs));
    }
    if (result.evidence.kind() < term.evidence.kind()) {
      term = {result.value, result.evidence, true};
    }
  }
}

std::vector<int> dips_in(const Series& routes) {
  std::vector<int> dips;
  Count before = 0;
  for (const auto& [disks, term] : routes.terms) {
    const Splits splits = best_splits(routes.pegs, disks);
    if (splits.fewest == splits.most && term.value < before) {
      dips.push_back(disks);
    }
    before = term.value;
  }
  return dips;
}

}  // namespace hanoi::figures
