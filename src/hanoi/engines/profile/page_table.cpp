#include "hanoi/engines/profile/page_table.hpp"

namespace hanoi::profile {

static_assert(sizeof(Label) == 6);

PageTable::PageTable(Budget& budget) : slots_(16, &budget), labels_(&budget), vacant_(&budget) {}

void PageTable::add(Placement page, Label label) {
  Slot& slot = slots_[find(page)];
  slot.page = page;
  if (slot.count % step == 0) {
    enlarge(slot);
  }
  labels_[slot.first * step + slot.count++] = label;
  if (slot.count == 1 && ++pages_ > slots_.size() / 4 * 3) {
    const Vector<Slot> old = std::move(slots_);
    slots_.resize(old.size() / 2 * 3);
    for (const Slot& each : old) {
      if (each.count != 0) {
        slots_[find(each.page)] = each;
      }
    }
  }
}

void PageTable::enlarge(Slot& slot) {
  const std::size_t steps = slot.count / step;
  vacant_.resize(std::max(vacant_.size(), steps + 2));
  std::size_t first = labels_.size() / step;
  if (Vector<std::uint32_t>& rooms = vacant_[steps + 1]; !rooms.empty()) {
    first = rooms.back();
    rooms.pop_back();
  } else if (std::max(first, slots_.size()) > INT32_MAX) {
    throw LimitError("the profile search has more labels than it can number");
  }
  while (labels_.size() < (first + steps + 1) * step) {
    labels_.push_back({});
  }
  if (steps > 0) {
    std::copy_n(&labels_[slot.first * step], slot.count, &labels_[first * step]);
    vacant_[steps].push_back(slot.first);
  }
  slot.first = static_cast<std::uint32_t>(first);
}

void PageTable::for_each_page(const std::function<void(Placement)>& visit) const {
  for (const Slot& slot : slots_) {
    if (slot.count != 0) {
      visit(slot.page);
    }
  }
}

}  // namespace hanoi::profile
