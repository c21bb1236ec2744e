#include "hanoi/routes/route_walk.hpp"

namespace hanoi::routes {

RouteWalk::RouteWalk(const RouteGraph& graph, std::uint64_t moves, const Monitor& monitor)
    : graph_(graph), monitor_(monitor) {
  route_.reserve(moves);
}

void RouteWalk::go_to(const Count& index) {
  route_.clear();
  untried_.clear();
  complete(graph_.start(), index);
}

bool RouteWalk::advance() {
  if (untried_.empty()) {
    return false;
  }
  const Untried next = untried_.back();
  untried_.pop_back();
  route_.resize(next.moves_before);
  route_.push_back(next.branch.move);
  complete(next.branch.after, 0);
  return true;
}

void RouteWalk::complete(Waypoint here, Count index) {
  while (true) {
    monitor_.throw_if_stopped();
    graph_.branches_from(here, branches_);
    if (branches_.empty()) {
      return;
    }
    std::size_t taken = 0;
    while (taken + 1 < branches_.size() && index >= graph_.completions(branches_[taken].after)) {
      index -= graph_.completions(branches_[taken++].after);
    }
    for (std::size_t later = branches_.size() - 1; later > taken; --later) {
      untried_.push_back({route_.size(), branches_[later]});
    }
    route_.push_back(branches_[taken].move);
    here = branches_[taken].after;
  }
}

}  // namespace hanoi::routes
