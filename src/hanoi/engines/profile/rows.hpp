// The row of a placement on a gate holds its distances to the placements on all gates. Routes that
// enter a page at many placements cost the least of their rows. Only the sources need to be looked
// at: the placements whose costs no cheaper one explains.
#pragma once

#include "hanoi/engines/profile/spreads.hpp"

namespace hanoi::profile {

class Rows {
 public:
  /// `make` gives the field of routes from one placement.
  Rows(int disks, Profiles& profiles, Resources& resources,
       const std::function<Field(Entry)>& make);

  const GateCosts* operator[](Entry entry) const { return table_[entry]; }

  /// Lets routes enter the page by `gate`, at the costs of `arrivals` plus `toll`, and says whether
  /// any cost fell. The arrivals must be a page's distances, so that no route improves on them.
  /// `skipped` has a bit for each other gate whose costs may stay as they are.
  bool absorb(Field& field, int gate, const Cost* arrivals, int toll, unsigned skipped) const;

 private:
  struct Source {
    const GateCosts* row;
    int cost;
  };

  std::vector<Source> find_sources(Cost* costs, int gate, const Cost* arrivals, int toll) const;
  void find_ceiling(Cost* ceiling, const Cost* costs, std::span<const Source> sources,
                    int gate) const;
  void apply(Cost* costs, const Cost* ceiling, std::span<const Source> sources, int gate) const;

  Id last_;
  const Profiles& profiles_;
  const Resources& resources_;
  Spreads table_;
  /// For each gate, the distances between different placements of one block.
  Vector<Cost> nearby_;
};

}  // namespace hanoi::profile
