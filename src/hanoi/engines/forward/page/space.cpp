#include "hanoi/engines/forward/page/space.hpp"

#include <numeric>
#include <utility>

namespace hanoi::forward {
namespace {

bool are_interchangeable(const Rules& rules, int pegs, int a, int b) {
  for (int other = 0; other < pegs; ++other) {
    if (other != a && other != b && rules.allows(a, other) != rules.allows(b, other)) {
      return false;
    }
  }
  return true;
}

/// The largest set of these pegs that two-way rules treat alike.
std::vector<int> most_interchangeable(const Rules& rules, int pegs, const std::vector<int>& among) {
  std::vector<int> most;
  for (const int peg : among) {
    std::vector<int> alike = among;
    std::erase_if(alike, [&](int other) { return !are_interchangeable(rules, pegs, peg, other); });
    if (alike.size() > most.size()) {
      most = alike;
    }
  }
  return most;
}

}  // namespace

bool keeps_distances(const SearchRequest& request) {
  return request.give_distances && request.coverage == Coverage::complete;
}

void sort_without_repeats(std::pmr::vector<Piles>& positions) {
  std::sort(positions.begin(), positions.end());
  positions.erase(std::unique(positions.begin(), positions.end()), positions.end());
}

Space::Space(const Puzzle& puzzle, Coverage coverage, std::vector<int> among)
    : geometry_{puzzle.pegs()},
      rules_(puzzle.rules()),
      coverage_(coverage),
      disks_(puzzle.disks() - (halfway() ? 1 : 0)),
      start_(sets_of(puzzle.start())),
      goal_(sets_of(puzzle.goal())) {
  for (int disk = 0; disk < geometry_.page_disks; ++disk) {
    digit_values_.push_back(power(pegs(), disk));
  }
  for (int disk = 0; disk < key_disks(); ++disk) {
    digit_ones_ |= digit_values_.emplace_back(1ULL << disk * geometry_.digit_bits);
  }
  if (halfway()) {
    start_peg_ = puzzle.start().peg_of(1);
  }
  // The largest disk holds its peg even when the search has no other disks.
  std::erase_if(among, [&](int peg) {
    return peg >= pegs() || start_[peg] != 0 || (halfway() && peg == start_peg_);
  });
  if (rules_.two_way()) {
    spare_pegs_ = most_interchangeable(rules_, pegs(), among);
  }
  goal_location_ = location_of(canonical(goal_));
}

Space::Space(const SearchRequest& request)
    : Space(keeps_distances(request) ? Space(request.puzzle, Coverage::complete, {})
                                     : Space(request.puzzle, *request.coverage)) {}

// Each disk joins a peg in use, or the first spare peg that is not yet used.
double Space::count_pages() const {
  const int spares = static_cast<int>(spare_pegs_.size());
  std::array<double, most_pegs + 1> by_spares_used{1};
  for (int disk = 0; disk < key_disks(); ++disk) {
    for (int used = spares; used >= 0; --used) {
      by_spares_used[used] *= pegs() - spares + used;
      by_spares_used[used] += used > 0 ? by_spares_used[used - 1] : 0;
    }
  }
  return std::accumulate(by_spares_used.begin(), by_spares_used.end(), 0.0);
}

Piles Space::sets_of(const Position& position) const {
  Piles sets{};
  for (int disk = 0; disk < disks_; ++disk) {
    sets[position.peg_of(disk + 1)] |= 1U << disk;
  }
  return sets;
}

bool Space::page_has_targets(std::uint64_t address) const {
  if (!halfway()) {
    return coverage_ == Coverage::complete && address == goal_location_.address;
  }
  const std::uint64_t key = geometry_.key_of(address);
  return (key_disks_on(key, start_peg_, digit_ones_, geometry_.digit_bits) |
          key_disks_on(key, spare_pegs_.back(), digit_ones_, geometry_.digit_bits)) == 0;
}

bool Space::is_target(int index) const {
  if (!halfway()) {
    return index == goal_location_.index;
  }
  for (int disk = 0; disk < disks_ - key_disks(); ++disk, index /= pegs()) {
    if (index % pegs() == start_peg_ || index % pegs() == spare_pegs_.back()) {
      return false;
    }
  }
  return true;
}

Piles Space::canonical(Piles sets) const {
  // Of two sets of disks, the one with the largest disk is the greater number.
  for (std::size_t i = 1; i < spare_pegs_.size(); ++i) {
    for (std::size_t j = i; j > 0 && sets[spare_pegs_[j - 1]] < sets[spare_pegs_[j]]; --j) {
      std::swap(sets[spare_pegs_[j - 1]], sets[spare_pegs_[j]]);
    }
  }
  return sets;
}

std::uint64_t Space::orbit_of(const Piles& sets) const {
  std::uint64_t orbit = 1;
  std::size_t labels_left = spare_pegs_.size();
  for (const int peg : spare_pegs_) {
    orbit *= sets[peg] != 0 ? labels_left-- : 1;
  }
  return orbit;
}

Location Space::location_of(const Piles& sets) const {
  const std::uint32_t in_page = (1U << geometry_.page_disks) - 1;
  std::uint64_t key = 0;
  std::uint64_t index = 0;
  for (int peg = 1; peg < pegs(); ++peg) {
    for_each_bit(sets[peg] & in_page, [&](int disk) { index += peg * digit_values_[disk]; });
    for_each_bit(sets[peg] & ~in_page, [&](int disk) { key += peg * digit_values_[disk]; });
  }
  return {geometry_.address_of(key), static_cast<int>(index)};
}

std::uint64_t Space::number_of(Location location) const {
  const std::uint64_t key = geometry_.key_of(location.address);
  std::uint64_t number = 0;
  for (int disk = key_disks(); disk-- > 0;) {
    number = number * pegs() + geometry_.peg_in_key(key, disk);
  }
  return number * power(pegs(), geometry_.page_disks) + location.index;
}

Piles Space::position_at(Location location) const {
  Piles sets{};
  std::uint64_t key = geometry_.key_of(location.address);
  for (int disk = 0; disk < disks_; ++disk) {
    if (disk < geometry_.page_disks) {
      sets[location.index % pegs()] |= 1U << disk;
      location.index /= pegs();
    } else {
      sets[key % (1U << geometry_.digit_bits)] |= 1U << disk;
      key >>= geometry_.digit_bits;
    }
  }
  return sets;
}

}  // namespace hanoi::forward
