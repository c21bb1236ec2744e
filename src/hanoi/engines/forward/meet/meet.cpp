// A search from both ends, for any two positions under two-way rules.
//
// The side with the smaller layer takes one step, and then the two newest layers are compared. A
// route of d moves has a position at every pair of depths that add up to d, so the layers first
// overlap when their depths add up to the fewest moves, and every shortest route crosses the
// overlap.
#include <algorithm>
#include <memory>

#include "hanoi/core/encoder.hpp"
#include "hanoi/engines/forward/meet/overlap.hpp"
#include "hanoi/engines/forward/routes/route_map.hpp"
#include "hanoi/engines/forward/searches.hpp"

namespace hanoi::forward {
namespace {

/// The end with more spare pegs uses them all. The other uses those that are empty there too.
Space space_from(const Position& end, const Position& other_end, const Rules& rules,
                 bool wins_ties) {
  const Space own({end, end, rules}, Coverage::meet);
  const Space other({other_end, other_end, rules}, Coverage::meet);
  return own.spare_pegs().size() + (wins_ties ? 1 : 0) > other.spare_pegs().size()
             ? own
             : Space({end, end, rules}, Coverage::meet, other.spare_pegs());
}

class Meeting {
 public:
  /// Searches until the sides meet.
  Meeting(const Position& from, const Position& to, const SweepSettings& settings, Context& context)
      : context_(context),
        start_(space_from(from, to, context.request.puzzle.rules(), true), settings, context),
        goal_(space_from(to, from, context.request.puzzle.rules(), false), settings, context) {
    with_pegs(from.pegs(), [&](auto pegs) { meet<decltype(pegs)::value>(); });
  }

  std::uint64_t moves() const { return start_.depth() + goal_.depth(); }
  std::uint64_t positions() const { return start_.positions + goal_.positions; }
  /// The base-p number of one position of a shortest route.
  std::uint64_t middle() const {
    return start_.space.number_of(start_.space.location_of(scanned_.targets.front()));
  }

  void read_routes(SearchResult& result) {
    for (const Piles& middle : scanned_.targets) {
      indexed_.add_target(middle);
    }
    indexed_.settle_targets();
    const RouteMap out = walk_back(start_);
    const RouteMap back = walk_back(goal_);
    if (context_.request.count_routes) {
      result.routes = count_routes(out, back);
    }
    if (context_.request.give_route) {
      context_.budget.charge(2 * moves() * sizeof(Move));
      result.route = out.route_to(scanned_.targets.front());
      const std::vector<Move> undone = back.route_to(scanned_.targets.front());
      std::for_each(undone.rbegin(), undone.rend(), [&](const Move& move) {
        result.route.push_back({move.disk, move.to, move.from});
      });
    }
    if (context_.request.give_guide) {
      result.guide = std::make_shared<RouteGuide>(
          RouteGuide{[first = out.guide(context_.budget), second = back.guide(context_.budget),
                      all = moves()](const PegSets& sets, std::uint64_t made) {
            return first.may_pass(sets, made) || second.may_pass(sets, all - made);
          }});
    }
  }

 private:
  template <int Pegs>
  void meet() {
    Overlap<Pegs> overlap(indexed_, scanned_);
    scanned_.advance();
    for (Sweep* side = &indexed_; !scanned_.target_depth;) {
      if (!side->advance()) {
        throw InternalError("the two sides of the forward search never met");
      }
      if (side == &indexed_) {
        overlap.index();
      }
      overlap.find();
      context_.report("forward search", moves(), positions());
      side = start_.last_layer.cells <= goal_.last_layer.cells ? &start_ : &goal_;
    }
  }

  /// Over the real positions in the overlap, the routes to each times the routes from it.
  Count count_routes(const RouteMap& out, const RouteMap& back) const {
    const auto routes_to = out.routes_to_targets(context_);
    const auto routes_from = back.routes_to_targets(context_);
    Count total;
    for (const Piles& middle : scanned_.targets) {
      total += routes_to[out.find(middle, out.target_depth()).value()] *
               routes_from[back.find(middle, back.target_depth()).value()] *
               scanned_.space.orbit_of(middle);
    }
    return total;
  }

  Context& context_;
  Sweep start_;
  Sweep goal_;
  /// The side with no more spare pegs than the other. Its targets are where the sides met.
  Sweep& scanned_ =
      goal_.space.spare_pegs().size() <= start_.space.spare_pegs().size() ? goal_ : start_;
  Sweep& indexed_ = &scanned_ == &goal_ ? start_ : goal_;
};

}  // namespace

SearchResult search_from_both_ends(Context& context) {
  const SearchRequest& request = context.request;
  const Puzzle& puzzle = request.puzzle;
  // The log can be many times the size of the layers. One route needs none of it: two far smaller
  // searches find the way to a middle position, and the way on from there.
  const bool keep_log = request.count_routes || request.give_guide;
  const WorkSplit split = split_search(context, 0);
  auto meeting = std::make_unique<Meeting>(
      puzzle.start(), puzzle.goal(), SweepSettings{.split = split, .keep_log = keep_log}, context);
  SearchResult result{.moves = meeting->moves(), .positions = meeting->positions()};
  if (keep_log) {
    meeting->read_routes(result);
  } else if (request.give_route) {
    const Position middle = Encoder(puzzle.pegs(), puzzle.disks()).decode(meeting->middle());
    meeting.reset();
    SearchResult rest;
    Meeting(puzzle.start(), middle, {.split = split, .keep_log = true}, context)
        .read_routes(result);
    Meeting(middle, puzzle.goal(), {.split = split, .keep_log = true}, context).read_routes(rest);
    result.route.insert(result.route.end(), rest.route.begin(), rest.route.end());
  }
  if (request.give_route && result.route.size() != result.moves) {
    throw InternalError("the two halves of the forward search's route do not make up its length");
  }
  return result;
}

}  // namespace hanoi::forward
