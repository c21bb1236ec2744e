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
  /// The labels of the page that it has yet to be tested against.
  std::span<const Label> rivals;
};

class Labels {
 public:
  /// `excess_error` is taken off every excess. Only a test sets it.
  Labels(Level& top, int excess_error, Resources& resources);

  /// Works out the spreads of these entries. No other thread may use the labels meanwhile.
  void learn(std::vector<Entry> entries);
  bool knows(Entry entry) const { return spreads[entry]->least != unreached; }

  /// A bit for each of up to 64 arrivals, set if a rival is as cheap on all of its gate, and so on
  /// all of the page. Any thread may ask.
  std::uint64_t beaten(std::span<const Arrival> arrivals);
  /// The same for the least of all its rivals, which takes far longer to find.
  bool beaten_by_all(const Arrival& arrival) const;
  void forget_excesses();

  Level& level;
  Spreads spreads;

 private:
  /// The rival wins if the excess of the pair of profiles is at most its lead.
  struct Duel {
    std::uint64_t pair;
    int lead;
    int arrival;
  };

  std::uint64_t decide(std::span<Duel> duels, std::uint64_t beaten);
  std::uint64_t& slot_of(std::uint64_t pair);

  Resources& resources_;
  int error_;
  /// Each holds a whole pair of profiles and their excess. A later pair overwrites an earlier one.
  /// Only a profile with itself gives 0, which an empty slot rightly says has no excess.
  Vector<std::uint64_t> excesses_;
};

}  // namespace hanoi::profile
