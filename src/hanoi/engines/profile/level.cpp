#include "hanoi/engines/profile/level.hpp"

#include <numeric>

namespace hanoi::profile {

Level::Level(const Level* beneath, Pool& patterns, Resources& resources)
    : resources_(resources),
      below(beneath),
      disks(below != nullptr ? below->disks + 1 : 0),
      profiles(disks, patterns, resources),
      rows(disks, profiles, resources, [&](Entry entry) { return make_row(entry); }) {}

Field Level::blank(Cost cost) const {
  return Field(resources_.board.size() * profiles.width, cost);
}

void Level::lower_to(Field& field, const GateCosts* spread, int extra) const {
  for (int gate = 0; gate < resources_.board.size(); ++gate) {
    profiles.lower_to(&field[gate * profiles.width], spread[gate].profile,
                      spread[gate].least + extra);
  }
}

Field Level::field_from(Placement origin) const {
  return disks == 0 ? blank(0) : join(peg_of(origin, disks - 1), below->field_from(origin));
}

Field Level::make_row(Entry entry) const {
  if (disks == 0) {
    return blank(0);
  }
  Field quarter = below->blank();
  below->lower_to(quarter, below->rows[{entry.gate(), static_cast<Id>(entry.key() % half())}], 0);
  const Gate& gate = resources_.board.gates[entry.gate()];
  return join(entry.key() < half() ? gate.low : gate.high, std::move(quarter));
}

Field Level::join(int peg, Field quarter) const {
  Quarters quarters{below->blank(), below->blank(), below->blank(), below->blank()};
  quarters[peg] = std::move(quarter);
  // A route that leaves its quarter and comes back is shorter without the largest disk's moves.
  std::array<unsigned, 4> exact{};
  exact[peg] = ~0U;
  settle(quarters, 1U << peg, exact);
  Field field = blank();
  for (std::size_t at = 0; at < field.size(); at += half()) {
    const std::size_t index = at / profiles.width;
    const Gate& gate = resources_.board.gates[index];
    const Field& part = quarters[(at & half()) != 0 ? gate.high : gate.low];
    std::copy_n(&part[index * below->profiles.width], half(), &field[at]);
  }
  return field;
}

Quarters Level::split(const Field& field, std::optional<Placement> origin) const {
  Quarters quarters{below->blank(), below->blank(), below->blank(), below->blank()};
  if (origin) {
    quarters[peg_of(*origin, disks - 1)] = below->field_from(*origin);
  }
  // The cheapest half of a gate goes first, since its sources explain much of the others.
  std::vector<std::pair<int, int>> order;
  for (int part = 0; part < 2 * resources_.board.size(); ++part) {
    const Cost* costs = &field[part / 2 * profiles.width + part % 2 * half()];
    order.emplace_back(std::accumulate(costs, costs + half(), 0), part);
  }
  std::ranges::sort(order);
  std::array<unsigned, 4> exact{};
  std::vector<Cost> arrivals(below->profiles.width);
  for (const auto& [sum, part] : order) {
    const int gate = part / 2;
    const int peg =
        part % 2 == 0 ? resources_.board.gates[gate].low : resources_.board.gates[gate].high;
    for (std::size_t at = 0; at < arrivals.size(); at += half()) {
      std::copy_n(&field[gate * profiles.width + part % 2 * half()], half(), &arrivals[at]);
    }
    below->rows.absorb(quarters[peg], gate, arrivals.data(), 0, exact[peg]);
    exact[peg] |= 1U << gate;
  }
  settle(quarters, 0b1111, exact);
  return quarters;
}

/// Moves the largest disk between the quarters until no cost falls. `changed` has a bit for each
/// quarter that the others have yet to hear from, and `exact` one for each gate that cannot fall.
void Level::settle(Quarters& quarters, unsigned changed,
                   const std::array<unsigned, 4>& exact) const {
  for (int from = 0; changed != 0; from = (from + 1) % 4) {
    if ((changed >> from & 1) == 0) {
      continue;
    }
    changed ^= 1U << from;
    for (int index = 0; index < resources_.board.size(); ++index) {
      const Gate& gate = resources_.board.gates[index];
      const int to = gate.a + gate.b - from;
      const Cost* arrivals = &quarters[from][index * below->profiles.width];
      if ((from == gate.a || from == gate.b) && (exact[to] >> index & 1) == 0 &&
          below->rows.absorb(quarters[to], index, arrivals, 1, exact[to])) {
        changed |= 1U << to;
      }
    }
  }
}

}  // namespace hanoi::profile
