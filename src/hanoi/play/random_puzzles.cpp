#include "hanoi/play/random_puzzles.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <string>
#include <unordered_set>

#include "hanoi/core/encoder.hpp"
#include "hanoi/oracle/steps.hpp"
#include "hanoi/play/solve.hpp"

namespace hanoi {
namespace {

constexpr int fewest_disks = 3;
constexpr int most_disks = 9;
/// Drawing ends after this many draws in a row in vain, or after fewer that have cost as much as
/// ten quick searches.
constexpr int most_misses = 20'000;
constexpr int most_dear_misses = 100;
constexpr double most_cost = 10;
/// From this many misses on, a route that is too long is cut to length.
constexpr int misses_before_cutting = 1'000;
/// The most disks, in all positions together, that are listed when drawing has ended too soon.
constexpr double most_listed = 20'000'000;
/// The most starts that are tried one by one, which takes some seconds with a table.
constexpr double most_asked = 1 << 24;

/// The standard fixes the engine's numbers but not its distributions, so we reduce them ourselves.
std::uint64_t draw_below(std::mt19937_64& random, std::uint64_t bound) {
  // Dropping the lowest 2^64 mod bound values leaves equally many for each remainder.
  const std::uint64_t dropped = (0 - bound) % bound;
  std::uint64_t value = random();
  while (value < dropped) {
    value = random();
  }
  return value % bound;
}

std::u16string key_of(const Position& position) {
  std::u16string key;
  for (int disk = 1; disk <= position.disks(); ++disk) {
    key += static_cast<char16_t>(position.peg_of(disk));
  }
  return key;
}

/// The goal, but with its `loose` smallest disks where `drawn` has them.
Position loosened(const Position& goal, const Position& drawn, int loose) {
  std::vector<int> peg_of_disk;
  for (int disk = 1; disk <= goal.disks(); ++disk) {
    peg_of_disk.push_back((disk <= loose ? drawn : goal).peg_of(disk));
  }
  return {goal.pegs(), std::move(peg_of_disk)};
}

class Drawing {
 public:
  Drawing(const RandomRequest& request, Oracle& oracle)
      : request_(request), oracle_(oracle), random_(request.seed) {}

  std::vector<Puzzle> puzzles() && {
    double cost_at_last_find = oracle_.cost();
    while (lacking() > 0 &&
           misses_ <
               (oracle_.cost() < cost_at_last_find + most_cost ? most_misses : most_dear_misses)) {
      oracle_.monitor().throw_if_stopped();
      const Position start = draw_position(random_, request_.pegs, request_.disks);
      const Puzzle drawn(start, goal_for(start.disks()), request_.rules);
      const std::optional<Puzzle> puzzle = request_.moves ? within_lengths(drawn) : drawn;
      ++misses_;
      if (puzzle && seen_.insert(key_of(puzzle->start()) + key_of(puzzle->goal())).second) {
        found_.push_back(*puzzle);
        misses_ = 0;
        cost_at_last_find = oracle_.cost();
      }
    }
    if (lacking() > 0) {
      choose_from_a_list();
    }
    return std::move(found_);
  }

 private:
  std::int64_t lacking() const { return request_.count - std::ssize(found_); }

  bool is_new(const Position& start, const Position& goal) const {
    return !seen_.contains(key_of(start) + key_of(goal));
  }

  Position goal_for(int disks) {
    if (request_.goal) {
      return *request_.goal;
    }
    return request_.goal_peg ? Position::tower(request_.pegs, disks, *request_.goal_peg)
                             : draw_position(random_, request_.pegs, disks);
  }

  /// Only the smallest disks leave the goal's places: one fewer after a route that was too long,
  /// and one more after any other miss. Nothing is kept until their number has first stopped
  /// rising.
  std::optional<Puzzle> within_lengths(const Puzzle& drawn) {
    const auto& [least, most] = *request_.moves;
    const Puzzle puzzle(loosened(drawn.goal(), drawn.start(), loose_), drawn.goal(), drawn.rules());
    const Answer answer = oracle_.minimum(puzzle, request_.effort);
    const bool too_long = !answer.exact() || answer.value > most;
    const int disks = request_.disks.value_or(most_disks);
    settled_in_ |= too_long || loose_ >= disks;
    const bool fits = settled_in_ && !too_long && answer.value >= least;
    const int change = too_long ? -1 : fits && is_new(puzzle.start(), puzzle.goal()) ? 0 : 1;
    loose_ = std::clamp(loose_ + change, 0, disks);
    if (!answer.exact()) {
      unknown_ = answer.note;
    } else if (too_long && misses_ >= misses_before_cutting && answer.value <= most * 2) {
      // The end of a shortest route is a shortest route too.
      const Solution solution(puzzle, oracle_, {.effort = request_.effort});
      return Puzzle(solution.position_after(*answer.value - most), puzzle.goal(), puzzle.rules());
    }
    return fits ? std::optional(puzzle) : std::nullopt;
  }

  /// Adds the puzzles with this goal that have not been drawn, going outwards from it.
  void list_around(const Position& goal, std::vector<Puzzle>& listed) {
    const Rules back = request_.rules.reversed();
    std::unordered_set<std::u16string> reached{key_of(goal)};
    std::vector<Position> layer{goal};
    for (std::uint64_t depth = 0;
         !layer.empty() && (!request_.moves || depth <= request_.moves->second); ++depth) {
      for (const Position& position : std::exchange(layer, {})) {
        if ((!request_.moves || depth >= request_.moves->first) && is_new(position, goal)) {
          listed.emplace_back(position, goal, request_.rules);
        }
        charge(position.disks() + position.pegs());
        for (const Move& move : legal_moves(position, back)) {
          if (Position next = position.after(move); reached.insert(key_of(next)).second) {
            layer.push_back(std::move(next));
          }
        }
      }
    }
  }

  /// The same, by asking about every start. That suits long routes, which few starts have.
  void list_by_asking(const Position& goal, std::vector<Puzzle>& listed) {
    const Encoder starts(goal.pegs(), goal.disks());
    for (std::uint64_t index = 0; index < starts.size(); ++index) {
      Puzzle puzzle(starts.decode(index), goal, request_.rules);
      const Answer answer = oracle_.minimum(puzzle, request_.effort);
      if (!answer.exact()) {
        throw limit_error(answer.shortfall, answer.note);
      }
      if (answer.value >= request_.moves->first && answer.value <= request_.moves->second &&
          is_new(puzzle.start(), goal)) {
        charge(goal.disks());
        listed.push_back(std::move(puzzle));
      }
    }
  }

  /// A position takes the room of some disks more than it has.
  void charge(double disks) {
    oracle_.monitor().throw_if_stopped();
    if ((listed_ += disks + 10) > most_listed) {
      throw LimitError(
          fmt::format(
              "we found only {} of the puzzles asked for; any others are too rare to draw{}",
              with_commas(found_.size()),
              unknown_.empty() ? "" : ", or out of reach (" + unknown_ + ')'),
          "try a wider " + setting("moves") + " or a smaller " + setting("count"));
    }
  }

  void choose_from_a_list() {
    std::vector<Puzzle> listed;
    for (int disks = request_.disks.value_or(fewest_disks);
         disks <= request_.disks.value_or(most_disks); ++disks) {
      const double positions = std::pow(request_.pegs, disks);
      // If the draws ended with every disk loose, the routes that are asked for are long ones.
      const bool far = request_.moves && loose_ >= disks - 1 && positions <= most_asked;
      if (request_.goal || request_.goal_peg) {
        const Position goal = goal_for(disks);
        far ? list_by_asking(goal, listed) : list_around(goal, listed);
        continue;
      }
      charge(disks * positions);
      const Encoder goals(request_.pegs, disks);
      for (std::uint64_t index = 0; index < goals.size(); ++index) {
        list_around(goals.decode(index), listed);
      }
    }
    if (std::ssize(listed) < lacking()) {
      throw LimitError(fmt::format("there are not enough such puzzles: only {} of the {} asked for",
                                   with_commas(found_.size() + listed.size()),
                                   with_commas(request_.count)));
    }
    while (lacking() > 0) {
      std::swap(listed[draw_below(random_, listed.size())], listed.back());
      found_.push_back(std::move(listed.back()));
      listed.pop_back();
    }
  }

  const RandomRequest& request_;
  Oracle& oracle_;
  std::mt19937_64 random_;
  std::vector<Puzzle> found_;
  std::unordered_set<std::u16string> seen_;
  int misses_ = 0;
  int loose_ = 1;
  bool settled_in_ = false;
  /// Why a distance was not known, the last time that one was not.
  std::string unknown_;
  double listed_ = 0;
};

}  // namespace

Position draw_position(std::mt19937_64& random, int pegs, std::optional<int> disks) {
  if (pegs < 3 || disks.value_or(0) < 0) {
    throw InputError("a position needs at least 3 pegs, and 0 disks or more");
  }
  std::vector<int> peg_of_disk(
      disks ? *disks : fewest_disks + draw_below(random, most_disks - fewest_disks + 1));
  for (int& peg : peg_of_disk) {
    peg = static_cast<int>(draw_below(random, pegs));
  }
  return {pegs, peg_of_disk};
}

Position random_position(std::uint64_t seed, int pegs, std::optional<int> disks) {
  std::mt19937_64 random(seed);
  return draw_position(random, pegs, disks);
}

std::uint64_t fresh_seed() {
  return std::random_device()();
}

std::vector<Puzzle> random_puzzles(const RandomRequest& request, Oracle& oracle) {
  if (std::int64_t{request.count} * request.disks.value_or(most_disks) > max_random_disks) {
    throw LimitError(
        fmt::format("the puzzles may have {} in all", counted(max_random_disks, "disk")),
        "try a smaller " + setting("count"));
  }
  return Drawing(request, oracle).puzzles();
}

}  // namespace hanoi
