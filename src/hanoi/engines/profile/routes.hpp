// The shortest routes themselves. From the positions where the two sides meet, each side's
// distances lead back to its end, and so find every position that a shortest route passes. Those
// are few, and the routes are counted over them.
#pragma once

#include "hanoi/core/route_guide.hpp"
#include "hanoi/engines/profile/meeting.hpp"

namespace hanoi::profile {

class Routes {
 public:
  Routes(const Meeting& meeting, Resources& resources);

  Count count() const;
  /// It always takes the first gate that stays on a shortest route, so that k does not matter.
  std::vector<Move> first() const;
  /// It outlives the search, and so holds a copy of the layers, which is outside the budget.
  RouteGuide guide() const;

 private:
  /// In ascending order, once it is complete.
  using Layer = Vector<PagedPosition>;
  using Layers = Vector<Layer>;

  Layers walk_back(const Meeting& meeting, bool to_goal) const;

  Paging paging_;
  Resources& resources_;
  Layers layers_;
};

}  // namespace hanoi::profile
