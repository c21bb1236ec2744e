#include "hanoi/engines/profile/labels.hpp"

namespace hanoi::profile {
namespace {

constexpr int excess_bits = 64 - 2 * id_bits;
static_assert(max_across <= 1 << excess_bits);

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

// Only a rival with a lower mean can win, and the lowest usually does. So that one goes first.
std::uint64_t Labels::beaten(std::span<const Arrival> arrivals) {
  thread_local std::vector<Duel> room;
  std::size_t most = 1;
  for (const Arrival& arrival : arrivals) {
    most += arrival.rivals.size();
    for (const Label rival : arrival.rivals) {
      prefetch(spreads[rival.entry()] + arrival.entry.gate());
    }
  }
  room.resize(std::max(room.size(), most));
  Duel* const others = room.data();
  std::array<Duel, 64> likeliest;
  std::size_t first_count = 0;
  std::size_t count = 0;
  for (int i = 0; i < std::ssize(arrivals); ++i) {
    const auto [page, entry, cost, mean, rivals] = arrivals[i];
    const std::size_t before = count;
    // A duel's place lies below its margin, so that finding the best needs no branch.
    std::int64_t best = -1;
    for (const Label rival : rivals) {
      const GateCosts costs = spreads[rival.entry()][entry.gate()];
      const int lead = cost + error_ - rival.cost() - costs.least;
      const std::int64_t margin =
          std::min(lead * GateCosts::mean_scale + mean - costs.mean, lead < 0 ? -1 : INT32_MAX);
      others[count] = {std::uint64_t{costs.profile} << id_bits | entry.key(), lead, i};
      best = std::max(best, margin << 32 | static_cast<std::int64_t>(count));
      count += margin >= 0 ? 1 : 0;
    }
    if (count > before) {
      likeliest[first_count++] = std::exchange(others[best & UINT32_MAX], others[--count]);
    }
  }
  return decide({others, count}, decide(std::span(likeliest).first(first_count), 0));
}

/// Adds to the `beaten` arrivals. Each pass asks ahead for what the next will read.
std::uint64_t Labels::decide(std::span<Duel> duels, std::uint64_t beaten) {
  const auto keep_if = [&](const auto& is_open) {
    std::size_t count = 0;
    for (const Duel duel : duels) {
      duels[count] = duel;
      count += is_open(duel) ? 1 : 0;
    }
    duels = duels.first(count);
  };
  const auto matters = [&](Duel duel) { return (beaten >> duel.arrival & 1) == 0; };
  keep_if(matters);
  for (const Duel duel : duels) {
    prefetch(&slot_of(duel.pair));
  }
  keep_if([&](Duel duel) {
    const std::uint64_t slot = std::atomic_ref(slot_of(duel.pair)).load(std::memory_order_relaxed);
    // This is the excess if the slot holds this pair, and otherwise far more.
    const std::uint64_t excess = slot ^ (duel.pair << excess_bits);
    beaten |= std::uint64_t{excess <= static_cast<unsigned>(duel.lead)} << duel.arrival;
    return excess >> excess_bits != 0;
  });
  keep_if(matters);
  const auto rival_of = [](Duel duel) { return static_cast<Id>(duel.pair >> id_bits); };
  const auto arrival_of = [](Duel duel) { return static_cast<Id>(duel.pair % (1 << id_bits)); };
  for (const Duel duel : duels) {
    level.profiles.pool.prefetch_record(rival_of(duel));
    level.profiles.pool.prefetch_record(arrival_of(duel));
  }
  for (const Duel duel : duels) {
    if (matters(duel)) {
      const int excess = level.profiles.excess(rival_of(duel), arrival_of(duel));
      std::atomic_ref(slot_of(duel.pair))
          .store(duel.pair << excess_bits | excess, std::memory_order_relaxed);
      beaten |= std::uint64_t{excess <= duel.lead} << duel.arrival;
    }
  }
  return beaten;
}

bool Labels::beaten_by_all(const Arrival& arrival) const {
  std::vector<GateCosts> known;
  known.reserve(arrival.rivals.size());
  for (const Label rival : arrival.rivals) {
    if (GateCosts costs = spreads[rival.entry()][arrival.entry.gate()]; costs.least != unreached) {
      costs.least = static_cast<Cost>(costs.least + rival.cost() - arrival.cost);
      known.push_back(costs);
    } else if (rival.entry() == arrival.entry && rival.cost() <= arrival.cost) {
      return true;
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
