#include "hanoi/engines/profile/board.hpp"

#include <algorithm>
#include <bit>

namespace hanoi::profile {

std::uint32_t Gate::number_of(Placement placement, int disks) const {
  std::uint32_t number = 0;
  for (int disk = 0; disk < disks; ++disk) {
    number |= peg_of(placement, disk) == high ? 1U << disk : 0;
  }
  return number;
}

Placement Gate::placement_at(std::uint32_t number, int disks) const {
  Placement placement = 0;
  for (int disk = disks - 1; disk >= 0; --disk) {
    placement = placement << 2 | ((number >> disk & 1) != 0 ? high : low);
  }
  return placement;
}

PagedPosition Paging::after_move(PagedPosition position, const Gate& gate) const {
  const Placement moved = gate.after_move(position.small, mask.small);
  return {moved != position.small ? position.page : gate.after_move(position.page, mask.page),
          moved};
}

int Paging::moved_disk(PagedPosition from, PagedPosition to) const {
  return from.page == to.page ? std::countr_zero(from.small ^ to.small) / 2
                              : std::countr_zero(from.page ^ to.page) / 2 + small;
}

Board::Board(const Rules& rules) {
  Relabelling order;
  do {
    const auto [a, b, low, high] = order.peg;
    if (a < b && low < high && rules.allows(a, b)) {
      gates.push_back({a, b, low, high});
    }
  } while (std::ranges::next_permutation(order.peg).found);
  do {
    int kept = 0;
    for (int from = 0; from < size(); ++from) {
      const int low = order.peg[gates[from].low];
      const int high = order.peg[gates[from].high];
      const auto image = std::ranges::find_if(gates, [&](const Gate& gate) {
        return gate.low == std::min(low, high) && gate.high == std::max(low, high);
      });
      order.gate[from] = static_cast<int>(image - gates.begin());
      order.reverses[from] = low > high;
      kept += image != gates.end() ? 1 : 0;
    }
    if (kept == size()) {
      symmetries.push_back(order);
    }
  } while (std::ranges::next_permutation(order.peg).found);
  for (const Relabelling& symmetry : symmetries) {
    for (int from = 0; from < size(); ++from) {
      for (int to = 0; to < size(); ++to) {
        if (symmetry.gate[from] == from && !symmetry.reverses[from] && symmetry.gate[to] < to) {
          repeats[from] |= 1U << to;
        }
      }
    }
  }
}

}  // namespace hanoi::profile
