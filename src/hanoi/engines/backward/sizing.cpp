// How much memory a search will take, and so how large its tables should be. These figures steer
// cost only: every table size gives the same moves and routes.
#include <algorithm>
#include <array>
#include <cmath>
#include <tuple>

#include "hanoi/engines/backward/backward.hpp"
#include "hanoi/engines/backward/clearing_table.hpp"
#include "hanoi/engines/backward/searches.hpp"

namespace hanoi::backward {
namespace {

/// The peak of the layers and their index, in one halfway search with tables of this size.
struct Measured {
  int bound_disks;
  double kilobytes;
};

/// What is known about the halfway search's layers on one number of pegs. Pruned layers follow no
/// formula, since they jump wherever one more disk starts to cost twice the moves.
struct Growth {
  /// Without pruning: the kilobytes at 10 disks, and the factor for each further disk.
  double unpruned_at_ten;
  double unpruned_per_disk;
  /// With pruning: the factor for each disk past the last measured, and the factor saved by each
  /// further disk in the tables.
  double per_disk;
  double per_bound_disk;
  /// From `first_measured` disks on, followed by zeros.
  std::array<Measured, 16> measured;
};

constexpr int first_measured = 8;

/// From three pegs on. On three, more disks need more moves than a table's entry holds. On the
/// rest, these tables take tens of gigabytes or more, and a block's entries still count in 32 bits.
constexpr std::array most_bound_disks = {8, 20, 20, 19, 18, 17};

// clang-format off
constexpr std::array<Growth, 6> growth_from_three_pegs = {{
    {21, 2.0, 2.0, 1.05, {{{7, 1}, {7, 7}, {7, 14}, {7, 30}, {7, 62}}}},
    {150, 3.0, 4.2, 2.2, {{{6, 4}, {6, 8}, {7, 8}, {8, 33}, {9, 81}, {9, 340}, {10, 450}, {11, 460},
                           {12, 1'800}, {12, 13'000}, {13, 25'000}, {14, 45'000}, {14, 160'000},
                           {15, 200'000}, {15, 1'630'000}, {16, 4'790'000}}}},
    {300, 3.8, 6.0, 2.0, {{{5, 10}, {6, 11}, {6, 15}, {7, 82}, {7, 480}, {8, 1'000}, {9, 2'300},
                           {9, 7'300}, {10, 12'000}, {11, 14'000}, {11, 33'000}, {12, 40'000},
                           {12, 89'000}, {13, 430'000}, {14, 1'880'000}, {14, 11'550'000}}}},
    {560, 3.3, 6.0, 1.9, {{{5, 30}, {6, 100}, {7, 200}, {7, 350}, {8, 360}, {8, 620}, {9, 590},
                           {10, 470}, {10, 8'400}, {11, 39'000}, {12, 150'000}, {12, 980'000},
                           {13, 2'580'000}}}},
    {740, 4.5, 20, 1.5, {{{5, 26}, {5, 130}, {6, 540}, {6, 2'100}, {8, 6'300}, {9, 11'000},
                          {9, 20'000}, {10, 25'000}, {11, 22'000}, {11, 42'000}, {11, 90'000},
                          {12, 90'000}, {11, 270'000}, {12, 320'000}}}},
    {535, 5.8, 3.0, 1.15, {{{5, 11}, {5, 54}, {5, 390}, {7, 2'500}, {8, 13'000}, {9, 58'000},
                            {9, 220'000}}}},
}};
// clang-format on

double layer_bytes(int pegs, int disks, int bound_disks) {
  const Growth& growth = growth_from_three_pegs.at(pegs - 3);
  const double unpruned = growth.unpruned_at_ten * std::pow(growth.unpruned_per_disk, disks - 10);
  if (bound_disks == 0 || disks < first_measured) {
    return 1000 * unpruned;
  }
  const auto known = std::count_if(growth.measured.begin(), growth.measured.end(),
                                   [](const Measured& run) { return run.bound_disks > 0; });
  const int nearest = std::min(disks, first_measured + static_cast<int>(known) - 1);
  const Measured& run = growth.measured.at(nearest - first_measured);
  const double pruned = run.kilobytes * std::pow(growth.per_disk, disks - nearest) /
                        std::pow(growth.per_bound_disk, bound_disks - run.bound_disks);
  return 1000 * std::min(pruned, unpruned);
}

/// The positions of `disks` more disks, up to relabelling, when so many of the two pegs to clear
/// and so many of the others are in use. A disk joins a peg in use, or takes the first free one of
/// either kind.
double classes(int pegs, int disks, int cleared = 0, int others = 0) {
  if (disks == 0) {
    return 1;
  }
  return (cleared + others > 0 ? (cleared + others) * classes(pegs, disks - 1, cleared, others)
                               : 0) +
         (cleared < 2 ? classes(pegs, disks - 1, cleared + 1, others) : 0) +
         (others < pegs - 2 ? classes(pegs, disks - 1, cleared, others + 1) : 0);
}

double table_bytes(int pegs, int disks) {
  const int large = block_disks(disks);
  return classes(pegs, large) * (std::pow(pegs, disks - large) + 4) + 4 * std::pow(pegs, large);
}

double halfway_bytes(int pegs, int disks, int bound_disks) {
  const double tables = bound_disks == 0 ? 0
                                         : table_bytes(pegs, bound_disks) +
                                               table_bytes(pegs, (disks - 1) % bound_disks);
  return fixed_bytes + tables + layer_bytes(pegs, disks, bound_disks);
}

}  // namespace

std::uint64_t least_memory(const SearchRequest& request) {
  const int pegs = request.puzzle.pegs();
  const int disks = request.puzzle.disks();
  if (request.coverage == Coverage::complete) {
    return whole_bytes(4 * std::pow(pegs, disks));
  }
  // Estimates have been at most twice the truth, but one for a small table is not to be trusted.
  int bound_disks = choose_bound_disks(request);
  double least = halfway_bytes(pegs, disks, bound_disks);
  while (bound_disks > 0 && ++bound_disks < disks) {
    least = std::min(least, halfway_bytes(pegs, disks, bound_disks));
  }
  return whole_bytes(least / 4);
}

int choose_bound_disks(const SearchRequest& request) {
  if (!request.known_length) {
    return 0;
  }
  const int pegs = request.puzzle.pegs();
  const int disks = request.puzzle.disks();
  const int largest = std::clamp(disks - 1, 0, most_bound_disks.at(pegs - 3));
  if (request.bound_disks) {
    return std::clamp(*request.bound_disks, 0, largest);
  }
  const auto cost_of = [&](int bound_disks) {
    const double bytes = halfway_bytes(pegs, disks, bound_disks);
    const double layers = layer_bytes(pegs, disks, bound_disks);
    // A quarter more on the layers, whose size is only a guess.
    const bool too_large = bytes + layers / 4 > static_cast<double>(*request.memory_budget);
    // Time follows memory. A byte of table costs as much as one of layers on four pegs, and more
    // with each further peg.
    const double time = layers + (bytes - layers) * (pegs - 2) / 2;
    return std::tuple(too_large, too_large ? bytes : time);
  };
  int best = std::min(largest, 1);
  for (int bound_disks = 2; bound_disks <= largest; ++bound_disks) {
    if (cost_of(bound_disks) < cost_of(best)) {
      best = bound_disks;
    }
  }
  return best;
}

}  // namespace hanoi::backward
