// What follows from a label does not depend on its page, so it is worked out once and remembered
// here: its spread, and which other labels it beats.
#pragma once

#include "hanoi/engines/profile/level.hpp"
#include "hanoi/engines/profile/page_table.hpp"

namespace hanoi::profile {

/// A label that its page has yet to keep or drop, with the mean of its profile.
struct Arrival {
  Placement page;
  Entry entry;
  int cost;
  int mean;
};

class Labels {
 public:
  /// `excess_error` is taken off every excess. Only a test sets it.
  Labels(Level& top, int excess_error, Resources& resources);

  /// Works out the spreads of these entries. No other thread may use the labels meanwhile.
  void learn(std::vector<Entry> entries);
  bool knows(Entry entry) const { return spreads[entry]->least != unreached; }

  /// The label that is likeliest to beat the arrival, as the one with the least mean on its gate.
  /// It is null if none can, and otherwise this asks ahead for what beats() will read.
  const Label* best_rival(std::span<const Label> rivals, const Arrival& arrival);
  /// Whether the label is as cheap as the arrival on all of its gate, and so on all of the page.
  bool beats(Label rival, const Arrival& arrival);
  /// The same for the least of all the labels, which takes far longer to find.
  bool beat_together(std::span<const Label> rivals, const Arrival& arrival) const;
  void forget_excesses();

  Level& level;
  Spreads spreads;

 private:
  std::uint64_t& slot_of(std::uint64_t pair);

  Resources& resources_;
  int error_;
  /// Each holds a whole pair of profiles and their excess. A later pair overwrites an earlier one.
  Vector<std::uint64_t> excesses_;
};

}  // namespace hanoi::profile
