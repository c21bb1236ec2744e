#include "hanoi/forward/page/space.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

namespace hanoi::forward {

void sort_without_repeats(std::pmr::vector<PegSets>& positions) {
  std::sort(positions.begin(), positions.end());
  positions.erase(std::unique(positions.begin(), positions.end()), positions.end());
}

Space::Space(const SearchRequest& request)
    : geometry_{request.puzzle.pegs()},
      halfway_(request.coverage == Coverage::halfway),
      disks_(request.puzzle.disks() - (halfway_ ? 1 : 0)),
      start_(sets_of(request.puzzle.start())),
      goal_(sets_of(request.puzzle.goal())) {
  for (int disk = 0; disk < geometry_.page_disks; ++disk) {
    digit_values_.push_back(power(pegs(), disk));
  }
  for (int disk = 0; disk < key_disks(); ++disk) {
    digit_ones_ |= digit_values_.emplace_back(1ULL << disk * geometry_.digit_bits);
  }
  if (halfway_) {
    start_peg_ = request.puzzle.start().peg_of(1);
  }
  for (int peg = 0; peg < pegs(); ++peg) {
    // The largest disk holds its peg even when the search has no other disks.
    if (start_[peg] == 0 && !(halfway_ && peg == start_peg_)) {
      spare_pegs_.push_back(peg);
    }
  }
  goal_location_ = location_of(canonical(goal_));
}

int Space::key_disks() const {
  return std::max(0, disks_ - geometry_.page_disks);
}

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

PegSets Space::sets_of(const Position& position) const {
  PegSets sets{};
  for (int disk = 0; disk < disks_; ++disk) {
    sets[position.peg_of(disk + 1)] |= 1U << disk;
  }
  return sets;
}

bool Space::key_uses(std::uint64_t key, int peg) const {
  return key_disks_on(key, peg, digit_ones_, geometry_.digit_bits) != 0;
}

bool Space::page_has_targets(std::uint64_t address) const {
  if (!halfway_) {
    return address == goal_location_.address;
  }
  const std::uint64_t key = geometry_.key_of(address);
  return !key_uses(key, start_peg_) && !key_uses(key, spare_pegs_.back());
}

bool Space::is_target(int index) const {
  if (!halfway_) {
    return index == goal_location_.index;
  }
  for (int disk = 0; disk < disks_ - key_disks(); ++disk, index /= pegs()) {
    if (index % pegs() == start_peg_ || index % pegs() == spare_pegs_.back()) {
      return false;
    }
  }
  return true;
}

PegSets Space::canonical(PegSets sets) const {
  // Of two sets of disks, the one with the largest disk is the greater number.
  for (std::size_t i = 1; i < spare_pegs_.size(); ++i) {
    for (std::size_t j = i; j > 0 && sets[spare_pegs_[j - 1]] < sets[spare_pegs_[j]]; --j) {
      std::swap(sets[spare_pegs_[j - 1]], sets[spare_pegs_[j]]);
    }
  }
  return sets;
}

Location Space::location_of(const PegSets& sets) const {
  const std::uint32_t in_page = (1U << geometry_.page_disks) - 1;
  std::uint64_t key = 0;
  std::uint64_t index = 0;
  for (int peg = 1; peg < pegs(); ++peg) {
    for_each_bit(sets[peg] & in_page, [&](int disk) { index += peg * digit_values_[disk]; });
    for_each_bit(sets[peg] & ~in_page, [&](int disk) { key += peg * digit_values_[disk]; });
  }
  return {geometry_.address_of(key), static_cast<int>(index)};
}

PegSets Space::position_at(Location location) const {
  PegSets sets{};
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
