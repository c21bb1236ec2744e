// How far the searches go: at all, and within a given effort. docs/commands.md prints the table.
#include <algorithm>
#include <array>
#include <utility>

#include "hanoi/search/search.hpp"

namespace hanoi {
namespace {

constexpr int least_pegs = 3;

/// A number of disks for each number of pegs, from three to eight.
using DisksByPegs = std::array<int, max_search_pegs - least_pegs + 1>;

/// On four pegs or more, the number of positions must fit 64 bits. On three, the limit is the list
/// of 2^n layers.
constexpr DisksByPegs most_disks_by_pegs{24, 31, 27, 24, 22, 21};

/// For the usual rules.
struct Reach {
  DisksByPegs forward_complete;
  DisksByPegs forward_halfway;
  DisksByPegs forward_meet;
  DisksByPegs backward_complete;
  DisksByPegs backward_halfway;
};

constexpr Reach quick_reach{.forward_complete = {18, 16, 14, 12, 11, 10},
                            .forward_halfway = {19, 22, 21, 18, 18, 12},
                            .forward_meet = {18, 17, 15, 13, 12, 11},
                            .backward_complete = {15, 12, 10, 8, 7, 7},
                            .backward_halfway = {16, 18, 18, 16, 13, 11}};

constexpr Reach patient_reach{.forward_complete = {19, 18, 15, 13, 12, 11},
                              .forward_halfway = {20, 24, 22, 20, 20, 14},
                              .forward_meet = {19, 19, 17, 14, 14, 12},
                              .backward_complete = {17, 13, 11, 9, 8, 8},
                              .backward_halfway = {18, 20, 20, 18, 17, 13}};

/// For any other rules. The two-way figures are those of a row, which is the slowest to search.
struct RestrictedReach {
  DisksByPegs forward_complete;
  DisksByPegs forward_meet;
  DisksByPegs forward_one_way;
  DisksByPegs backward;
};

constexpr RestrictedReach quick_restricted_reach{.forward_complete = {13, 14, 11, 10, 8, 8},
                                                 .forward_meet = {13, 15, 11, 10, 9, 8},
                                                 .forward_one_way = {15, 12, 10, 9, 8, 8},
                                                 .backward = {13, 11, 9, 8, 7, 7}};

constexpr RestrictedReach patient_restricted_reach{.forward_complete = {15, 15, 12, 11, 9, 9},
                                                   .forward_meet = {15, 16, 13, 11, 10, 9},
                                                   .forward_one_way = {17, 14, 12, 10, 9, 9},
                                                   .backward = {15, 13, 11, 9, 8, 8}};

/// The rows of the forward search and of the backward one, which is complete where the other meets.
std::pair<const DisksByPegs&, const DisksByPegs&> rows_for(Effort effort, Coverage coverage,
                                                           const Rules& rules) {
  const bool meet = coverage == Coverage::meet;
  if (rules.usual()) {
    const Reach& reach = effort == Effort::quick ? quick_reach : patient_reach;
    if (coverage == Coverage::halfway) {
      return {reach.forward_halfway, reach.backward_halfway};
    }
    return {meet ? reach.forward_meet : reach.forward_complete, reach.backward_complete};
  }
  const RestrictedReach& reach =
      effort == Effort::quick ? quick_restricted_reach : patient_restricted_reach;
  if (!rules.two_way()) {
    return {reach.forward_one_way, reach.backward};
  }
  return {meet ? reach.forward_meet : reach.forward_complete, reach.backward};
}

bool has_search(int pegs) {
  return pegs >= least_pegs && pegs <= max_search_pegs;
}

}  // namespace

std::optional<int> max_search_disks(int pegs) {
  return has_search(pegs) ? std::optional(most_disks_by_pegs[pegs - least_pegs]) : std::nullopt;
}

std::optional<int> disks_within(Effort effort, int pegs, EngineChoice engine, Coverage coverage,
                                const Rules& rules) {
  if (!has_search(pegs) || (coverage == Coverage::halfway && !rules.usual()) ||
      (coverage == Coverage::meet && !rules.two_way())) {
    return std::nullopt;
  }
  const auto [forward_row, backward_row] = rows_for(effort, coverage, rules);
  const int forward = forward_row[pegs - least_pegs];
  const int backward = backward_row[pegs - least_pegs];
  switch (engine) {
    case EngineChoice::forward:
      return forward;
    case EngineChoice::backward:
      return backward;
    case EngineChoice::both:
      return std::min(forward, backward);
    case EngineChoice::automatic:
      break;
  }
  return std::max(forward, backward);
}

}  // namespace hanoi
