#include "hanoi/engines/profile/spreads.hpp"

namespace hanoi::profile {

Spreads::Spreads(Profiles& profiles, Resources& resources, std::optional<Id> last_placement)
    : gates_(resources.board.size()),
      last_(last_placement),
      profiles_(profiles),
      resources_(resources),
      costs_(&resources.budget) {}

void Spreads::learn(std::vector<Entry> entries, const std::function<Field(Entry)>& make) {
  for (Entry& entry : entries) {
    const Entry given = entry;
    for (const Relabelling& symmetry : resources_.board.symmetries) {
      entry.bits = std::min(entry.bits, relabelled(given, symmetry).bits);
    }
  }
  std::ranges::sort(entries, {}, &Entry::bits);
  entries.erase(std::unique(entries.begin(), entries.end()), entries.end());
  make_room();
  for (std::span left(entries); !left.empty();) {
    const std::size_t count = std::min<std::size_t>(left.size(), 128);
    profiles_.make_room(count * gates_);
    resources_.share(count, count * profiles_.blocks > 100,
                     [&](std::size_t item) { store(left[item], make(left[item])); });
    left = left.subspan(count);
    resources_.report();
  }
  make_room();
}

void Spreads::make_room() {
  const std::size_t keys = last_ ? *last_ + 1 : profiles_.pool.size();
  while (costs_.size() < keys * gates_ * gates_) {
    costs_.push_back({});
  }
}

void Spreads::store(Entry entry, const Field& field) {
  const Board& board = resources_.board;
  for (int gate = 0; gate < board.size(); ++gate) {
    if ((board.repeats[entry.gate()] >> gate & 1) != 0) {
      continue;
    }
    const Cost* costs = &field[gate * profiles_.width];
    const GateCosts found = gate == entry.gate() && !last_
                                ? GateCosts{entry.key(), 0, profiles_.mean_of(costs, 0)}
                                : profiles_.add(costs);
    const GateCosts reversed{profiles_.pool.reversed(found.profile), found.least, found.mean};
    for (const Relabelling& symmetry : board.symmetries) {
      costs_[place_of(relabelled(entry, symmetry)) + symmetry.gate[gate]] =
          symmetry.reverses[gate] ? reversed : found;
    }
  }
}

}  // namespace hanoi::profile
