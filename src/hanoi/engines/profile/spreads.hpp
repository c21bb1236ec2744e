// A spread is what routes that enter a page by one gate cost on all its gates. It is the same on
// every page, so a table holds each once, and fills in its images under the symmetries.
#pragma once

#include "hanoi/engines/profile/profiles.hpp"

namespace hanoi::profile {

/// The costs of one page on all its gates, one gate after another.
using Field = Vector<Cost>;

/// How routes enter a page: by a gate, and either at one placement or at the costs of a profile.
struct Entry {
  Entry() = default;
  Entry(int gate, Id key) : bits(key << 3 | gate) {}

  int gate() const { return static_cast<int>(bits & 7); }
  /// The number of the placement, or of the profile.
  Id key() const { return bits >> 3; }
  bool operator==(const Entry&) const = default;

  std::uint32_t bits = 0;
};

class Spreads {
 public:
  /// With a `last_placement` the keys number placements, and the spreads are rows.
  Spreads(Profiles& profiles, Resources& resources, std::optional<Id> last_placement = {});

  /// Its costs on each gate. They are `unreached` until the entry has been learnt.
  const GateCosts* operator[](Entry entry) const { return &costs_[place_of(entry)]; }
  Entry relabelled(Entry entry, const Relabelling& symmetry) const {
    const Id reversed = last_ ? *last_ - entry.key() : profiles_.pool.reversed(entry.key());
    return {symmetry.gate[entry.gate()], symmetry.reverses[entry.gate()] ? reversed : entry.key()};
  }

  /// Calls `make` on all threads, once for each family of images. Its field may leave out the gates
  /// that repeat an earlier one.
  void learn(std::vector<Entry> entries, const std::function<Field(Entry)>& make);

 private:
  std::size_t place_of(Entry entry) const { return (entry.key() * gates_ + entry.gate()) * gates_; }
  void make_room();
  void store(Entry entry, const Field& field);

  std::size_t gates_;
  std::optional<Id> last_;
  Profiles& profiles_;
  Resources& resources_;
  Array<GateCosts> costs_;
};

}  // namespace hanoi::profile
