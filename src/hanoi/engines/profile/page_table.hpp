// The labels that one side has kept on some of its pages. They take most of a long search's memory,
// so each page's lie together in one array, at six bytes each, and a hash table says where.
#pragma once

#include <bit>

#include "hanoi/engines/profile/spreads.hpp"

namespace hanoi::profile {

/// It says that routes enter a page by one gate, at the costs of a profile plus its own cost.
class Label {
 public:
  Label() = default;
  Label(Entry entry, int cost)
      : entry_(std::bit_cast<Halves>(entry)), cost_(static_cast<std::uint16_t>(cost)) {}

  Entry entry() const { return std::bit_cast<Entry>(entry_); }
  int cost() const { return cost_; }

 private:
  /// As halves, the entry needs no padding after the cost.
  using Halves = std::array<std::uint16_t, 2>;

  Halves entry_{};
  std::uint16_t cost_ = 0;
};

inline std::uint64_t hash_of(Placement page) {
  page *= 0x9e37'79b9'7f4a'7c15U;
  return (page ^ page >> 32) * 0xd6e8'feb8'6659'fd93U;
}

class PageTable {
 public:
  explicit PageTable(Budget& budget);

  void prefetch_page(Placement page) const { prefetch(&slots_[home(page)]); }
  /// In the order of their adding. They may move with the next add().
  std::span<const Label> labels_on(Placement page) const {
    const Slot& slot = slots_[find(page)];
    return labels_.from(slot.first * step).first(slot.count);
  }
  void add(Placement page, Label label);
  std::size_t pages() const { return pages_; }
  void for_each_page(const std::function<void(Placement)>& visit) const;

 private:
  /// The room for a page's labels grows by this many at a time.
  static constexpr std::size_t step = 4;

  struct Slot {
    Placement page = 0;
    /// In steps.
    std::uint32_t first = 0;
    std::uint32_t count = 0;
  };

  std::size_t home(Placement page) const { return (hash_of(page) >> 32) * slots_.size() >> 32; }
  std::size_t find(Placement page) const {
    std::size_t at = home(page);
    while (slots_[at].page != page && slots_[at].count != 0) {
      at = at + 1 == slots_.size() ? 0 : at + 1;
    }
    return at;
  }
  void enlarge(Slot& slot);

  Vector<Slot> slots_;
  std::size_t pages_ = 0;
  Array<Label> labels_;
  /// The rooms that pages have outgrown, by their number of steps.
  Vector<Vector<std::uint32_t>> vacant_;
};

}  // namespace hanoi::profile
