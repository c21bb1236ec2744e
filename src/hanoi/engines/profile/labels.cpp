#include "hanoi/engines/profile/labels.hpp"

namespace hanoi::profile {
namespace {

constexpr int excess_bits = 64 - 2 * id_bits;
static_assert(max_across <= 1 << excess_bits);

/// Only a profile with itself gives 0, which an empty slot rightly says has no excess.
std::uint64_t pair_of(GateCosts rival, const Arrival& arrival) {
  return std::uint64_t{rival.profile} << id_bits | arrival.entry.key();
}

int mean_cost(int least, int mean) {
  return least * GateCosts::mean_scale + mean;
}

}  // namespace

Labels::Labels(Level& top, int excess_error, Resources& resources)
    : level(top),
      spreads(top.profiles, resources),
      resources_(resources),
      error_(excess_error),
      excesses_(&resources.budget) {}

void Labels::learn(std::vector<Entry> entries) {
  spreads.learn(std::move(entries), [&](Entry entry) {
    std::vector<Cost> arrivals(level.profiles.width, unreached);
    level.profiles.lower_to(arrivals.data(), entry.key(), 0);
    Field field = level.blank();
    level.rows.absorb(field, entry.gate(), arrivals.data(), 0,
                      resources_.board.repeats[entry.gate()]);
    return field;
  });
  const std::size_t slots = std::bit_ceil(std::size_t{8} * level.profiles.pool.size());
  if (slots > excesses_.size()) {
    forget_excesses();
    excesses_.resize(slots);
  }
}

const Label* Labels::best_rival(std::span<const Label> rivals, const Arrival& arrival) {
  // The index lies in the low half, so one comparison serves for both, without a branch.
  std::uint64_t best = UINT64_MAX;
  for (std::size_t i = 0; i < rivals.size(); ++i) {
    const GateCosts costs = spreads[rivals[i].entry()][arrival.entry.gate()];
    const std::uint64_t mean = mean_cost(rivals[i].cost() + costs.least, costs.mean);
    best = std::min(best, mean << 32 | i);
  }
  if (std::cmp_greater(best >> 32, mean_cost(arrival.cost + error_, arrival.mean))) {
    return nullptr;
  }
  const Label* rival = &rivals[best & UINT32_MAX];
  prefetch(&slot_of(pair_of(spreads[rival->entry()][arrival.entry.gate()], arrival)));
  return rival;
}

bool Labels::beats(Label rival, const Arrival& arrival) {
  const GateCosts costs = spreads[rival.entry()][arrival.entry.gate()];
  const int lead = arrival.cost + error_ - rival.cost() - costs.least;
  if (lead < 0 || mean_cost(lead, arrival.mean) < costs.mean) {
    // That is also so for a label whose spread is not known yet.
    return rival.entry() == arrival.entry && rival.cost() <= arrival.cost;
  }
  const std::uint64_t pair = pair_of(costs, arrival);
  const std::atomic_ref slot(slot_of(pair));
  std::uint64_t known = slot.load(std::memory_order_relaxed);
  if (known >> excess_bits != pair) {
    known = pair << excess_bits | level.profiles.excess(costs.profile, arrival.entry.key());
    slot.store(known, std::memory_order_relaxed);
  }
  return static_cast<int>(known % (1 << excess_bits)) <= lead;
}

bool Labels::beat_together(std::span<const Label> rivals, const Arrival& arrival) const {
  std::vector<GateCosts> known;
  known.reserve(rivals.size());
  for (const Label rival : rivals) {
    if (GateCosts costs = spreads[rival.entry()][arrival.entry.gate()]; costs.least != unreached) {
      costs.least = static_cast<Cost>(costs.least + rival.cost() - arrival.cost);
      known.push_back(costs);
    }
  }
  return level.profiles.is_covered(arrival.entry.key(), known);
}

void Labels::forget_excesses() {
  excesses_ = Vector<std::uint64_t>(&resources_.budget);
}

std::uint64_t& Labels::slot_of(std::uint64_t pair) {
  return excesses_[pair * 0x9e37'79b9'7f4a'7c15U >> 32 & (excesses_.size() - 1)];
}

}  // namespace hanoi::profile
