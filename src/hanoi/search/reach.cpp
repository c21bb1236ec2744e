// How far the searches go: at all, and within a given effort. docs/commands.md prints the table.
#include <algorithm>
#include <array>

#include "hanoi/search/search.hpp"

namespace hanoi {
namespace {

constexpr int least_pegs = 3;

/// A number of disks for each number of pegs, from three to eight.
using DisksByPegs = std::array<int, max_search_pegs - least_pegs + 1>;

/// On four pegs or more, the number of positions must fit 64 bits. On three, the limit is the list
/// of 2^n layers.
constexpr DisksByPegs most_disks_by_pegs{24, 31, 27, 24, 22, 21};

struct EngineReach {
  DisksByPegs complete;
  DisksByPegs halfway;
};

struct Reach {
  EngineReach forward;
  EngineReach backward;
};

constexpr Reach quick_reach{
    .forward = {.complete = {18, 16, 14, 12, 11, 10}, .halfway = {19, 22, 21, 18, 18, 12}},
    .backward = {.complete = {15, 12, 10, 8, 7, 7}, .halfway = {16, 18, 18, 16, 13, 11}}};

constexpr Reach patient_reach{
    .forward = {.complete = {19, 18, 15, 13, 12, 11}, .halfway = {20, 24, 22, 20, 20, 14}},
    .backward = {.complete = {17, 13, 11, 9, 8, 8}, .halfway = {18, 20, 20, 18, 17, 13}}};

bool has_search(int pegs) {
  return pegs >= least_pegs && pegs <= max_search_pegs;
}

}  // namespace

std::optional<int> max_search_disks(int pegs) {
  return has_search(pegs) ? std::optional(most_disks_by_pegs[pegs - least_pegs]) : std::nullopt;
}

std::optional<int> disks_within(Effort effort, int pegs, EngineChoice engine, Coverage coverage) {
  if (!has_search(pegs)) {
    return std::nullopt;
  }
  const auto disks_by = [&](const EngineReach& reach) {
    return (coverage == Coverage::complete ? reach.complete : reach.halfway)[pegs - least_pegs];
  };
  const Reach& reach = effort == Effort::quick ? quick_reach : patient_reach;
  const int forward = disks_by(reach.forward);
  const int backward = disks_by(reach.backward);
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
