#include "hanoi/engines/diagram/diagram.hpp"

#include <gmock/gmock.h>

#include <random>
#include <string_view>

#include "hanoi/core/encoder.hpp"
#include "hanoi/core/errors.hpp"
#include "hanoi/core/position_text.hpp"
#include "hanoi/core/route_guide.hpp"
#include "hanoi/engines/backward/backward.hpp"
#include "hanoi/engines/diagram/distance_diagram.hpp"
#include "hanoi/engines/diagram/walk.hpp"
#include "hanoi/engines/forward/forward.hpp"

namespace hanoi::diagram {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;

SearchRequest towers(std::string_view rules, int pegs, int disks, int from, int to) {
  return {Puzzle(Position::tower(pegs, disks, from), Position::tower(pegs, disks, to),
                 Rules::named(rules, pegs))};
}

int below(int limit, std::mt19937& random) {
  return static_cast<int>(random() % limit);
}

/// A one-way cycle through the pegs in any order, or a star, and in two cases of three more moves.
Rules random_rules(int pegs, std::mt19937& random) {
  std::vector<int> order;
  for (int peg = 0; peg < pegs; ++peg) {
    order.insert(order.begin() + below(peg + 1, random), peg);
  }
  const bool star = below(4, random) == 0;
  const int extra = below(3, random);
  std::vector<Arc> arcs;
  for (int from = 0; from < pegs; ++from) {
    for (int to = 0; to < pegs; ++to) {
      const bool needed = star ? from == 0 || to == 0 : to == (from + 1) % pegs;
      if (from != to && (needed || below(5, random) < extra)) {
        arcs.push_back({order[from], order[to]});
      }
    }
  }
  return {pegs, arcs};
}

Puzzle random_puzzle(int pegs, int disks, std::mt19937& random) {
  std::vector<int> start;
  std::vector<int> goal;
  for (int disk = 0; disk < disks; ++disk) {
    start.push_back(below(pegs, random));
    goal.push_back(below(pegs, random));
  }
  return {{pegs, start}, {pegs, goal}, random_rules(pegs, random)};
}

std::string described(const Puzzle& puzzle) {
  return write_position(puzzle.start()) + " to " + write_position(puzzle.goal()) + " under " +
         puzzle.rules().name();
}

/// The position after the move, if that is legal.
std::optional<Position> after(const Position& position, const Move& move, const Rules& rules) {
  if (position.peg_of(move.disk) != move.from || !rules.allows(move.from, move.to)) {
    return std::nullopt;
  }
  std::vector<int> pegs;
  for (int disk = 1; disk <= position.disks(); ++disk) {
    const int peg = position.peg_of(disk);
    if (disk < move.disk && (peg == move.from || peg == move.to)) {
      return std::nullopt;
    }
    pegs.push_back(disk == move.disk ? move.to : peg);
  }
  return Position(position.pegs(), pegs);
}

/// The distance to each position, by its index, from a textbook breadth-first search.
std::vector<int> plain_distances(const Position& start, const Rules& rules) {
  const Encoder encoder(start.pegs(), start.disks());
  std::vector<int> distances(encoder.size(), -1);
  std::vector<std::uint64_t> queue = {encoder.encode(start)};
  distances[queue[0]] = 0;
  for (std::size_t head = 0; head < queue.size(); ++head) {
    const Position position = encoder.decode(queue[head]);
    for (int disk = 1; disk <= start.disks(); ++disk) {
      for (int to = 0; to < start.pegs(); ++to) {
        const auto next = after(position, {disk, position.peg_of(disk), to}, rules);
        if (next && distances[encoder.encode(*next)] < 0) {
          queue.push_back(encoder.encode(*next));
          distances[queue.back()] = distances[queue[head]] + 1;
        }
      }
    }
  }
  return distances;
}

void expect_route(const Puzzle& puzzle, const SearchResult& result) {
  ASSERT_EQ(result.moves, result.route.size());
  Position position = puzzle.start();
  for (const Move& move : result.route) {
    position = after(position, move, puzzle.rules()).value_or(puzzle.start());
  }
  // An illegal move goes back to the start, and too few moves are then left to reach the goal.
  EXPECT_EQ(position, puzzle.goal());
}

/// Read from the table, without another search.
std::optional<Count> farthest(const std::shared_ptr<const Distances>& table, int disks) {
  const Position start = table->start().smallest(disks);
  return search({Puzzle(start, start, table->rules()), {.distances = table}}, {}).farthest;
}

TEST(Diagram, HoldsThePlainDistanceOfEveryPositionAndEverySmallerTower) {
  std::mt19937 random(1);
  for (int trial = 0; trial < 60; ++trial) {
    const Puzzle puzzle = random_puzzle(3 + trial % 2, trial % 2 == 0 ? 6 : 5, random);
    SCOPED_TRACE(described(puzzle));
    const auto distances = search({puzzle}, {}).distances;
    for (int disks = 0; disks <= puzzle.disks(); ++disks) {
      const std::vector<int> plain =
          plain_distances(puzzle.start().smallest(disks), puzzle.rules());
      const Encoder encoder(puzzle.pegs(), disks);
      for (std::uint64_t index = 0; index < encoder.size(); ++index) {
        ASSERT_EQ(distances->to(encoder.decode(index)), plain[index]);
      }
      EXPECT_EQ(farthest(distances, disks), std::ranges::max(plain));
    }
  }
}

TEST(Diagram, AgreesWithTheOtherEnginesOnRandomPuzzles) {
  std::mt19937 random(2);
  for (int trial = 0; trial < 84; ++trial) {
    const int pegs = 3 + trial % 2;
    const SearchRequest request = {random_puzzle(pegs, trial % 7 + (pegs == 3 ? 3 : 1), random),
                                   {.give_route = true, .give_farthest = true}};
    SCOPED_TRACE(described(request.puzzle));
    const SearchResult result = search(request, {});
    const SearchResult ahead = forward::search(request, {});
    const SearchResult behind = backward::search({request.puzzle}, {});
    EXPECT_EQ(result.moves, ahead.moves);
    EXPECT_EQ(result.farthest, ahead.farthest);
    EXPECT_EQ(result.farthest_count, ahead.farthest_count);
    EXPECT_EQ(result.farthest_positions, ahead.farthest_positions);
    EXPECT_LE(least_memory(request), result.peak_memory);
    EXPECT_EQ(result.routes, behind.routes);
    expect_route(request.puzzle, result);
  }
}

void expect_terms(std::string_view rules, int pegs, int from, int to,
                  const std::vector<std::uint64_t>& terms) {
  SearchRequest request = towers(rules, pegs, static_cast<int>(terms.size()), from, to);
  request.count_routes = false;
  const auto distances = search(request, {}).distances;
  for (int disks = 1; disks <= std::ssize(terms); ++disks) {
    EXPECT_EQ(distances->to(Position::tower(pegs, disks, to)), terms[disks - 1])
        << rules << " to peg " << to << ", " << disks << " disks";
  }
}

// The terms are from the On-Line Encyclopedia of Integer Sequences.
TEST(Diagram, FindsThePublishedSequences) {
  expect_terms("all", 4, 0, 3, {1, 3, 5, 9, 13, 17, 25, 33});       // A007664
  expect_terms("row", 4, 0, 3, {3, 10, 19, 34, 57, 88, 123, 176});  // A160002
  expect_terms("star", 4, 0, 1, {1, 4, 7, 14, 23, 32, 47, 68});     // A291877
  expect_terms("star", 4, 1, 2, {2, 6, 12, 20, 32, 48, 66, 90});    // A291876
  expect_terms("cycle", 3, 0, 1, {1, 5, 15, 43, 119, 327, 895});    // A005665
  expect_terms("cycle", 3, 0, 2, {2, 7, 21, 59, 163, 447, 1223});   // A005666
}

TEST(Diagram, FindsEveryPublishedTermOfTheCycle) {
  expect_terms("cycle", 4, 0, 1,  // A338024
               {1,    6,    15,   28,    57,    98,    179,   304,    521,    894,   1519,
                2576, 4381, 7434, 12603, 21380, 36265, 61486, 104263, 176808, 299797});
  expect_terms("cycle", 4, 0, 2,  // A292764
               {2,    8,    18,   36,    66,    120,   210,   360,    618,    1052,  1790,
                3040, 5162, 8756, 14854, 25192, 42722, 72444, 122846, 208304, 353210});
  expect_terms("cycle", 4, 0, 3,  // A338089
               {3,    10,   21,   40,    75,    134,   233,   400,    683,    1166,  1981,
                3364, 5711, 9690, 16433, 27872, 47267, 80150, 135909, 230460, 390775});
}

TEST(Diagram, IsExactToAThousandDisksOnThreePegs) {
  const int most = max_disks_on_three_pegs;
  const auto usual = search(towers("all", 3, most, 0, 2), {}).distances;
  const auto row = search(towers("row", 3, most, 0, 2), {}).distances;
  Count power_of_three = 1;
  for (int disks = 1; disks <= most; ++disks) {
    power_of_three *= 3;
    ASSERT_EQ(farthest(usual, disks), (Count(1) << disks) - 1);
    ASSERT_EQ(farthest(row, disks), power_of_three - 1);
  }
  EXPECT_EQ(usual->to(Position::tower(3, most, 2)), (Count(1) << most) - 1);
  EXPECT_EQ(row->to(Position::tower(3, most, 1)), (power_of_three - 1) / 2);
}

TEST(Diagram, AnswersSmallerTowersFromTheDiagramThatItIsGiven) {
  const std::vector<std::uint64_t> a143807 = {1, 2, 2, 22, 40, 18, 2468, 11698, 11426, 2178};
  const auto distances = search(towers("all", 4, 10, 0, 1), {}).distances;
  for (int disks = 1; disks <= 10; ++disks) {
    SearchRequest request = towers("all", 4, disks, 0, 3);
    request.distances = distances;
    const SearchResult result = search(request, {});
    EXPECT_EQ(result.distances, distances);
    EXPECT_EQ(result.routes, a143807[disks - 1]);
  }
}

TEST(Diagram, GuidesARouteToJustThePositionsOnShortestOnes) {
  std::mt19937 random(3);
  for (int trial = 0; trial < 20; ++trial) {
    const Puzzle puzzle = random_puzzle(3 + trial % 2, 4, random);
    SCOPED_TRACE(described(puzzle));
    const SearchResult result = search({puzzle, {.give_guide = true}}, {});
    const std::vector<int> gone = plain_distances(puzzle.start(), puzzle.rules());
    const std::vector<int> left = plain_distances(puzzle.goal(), puzzle.rules().reversed());
    const Encoder encoder(puzzle.pegs(), puzzle.disks());
    for (std::uint64_t index = 0; index < encoder.size(); ++index) {
      PegSets sets = {};
      for (int disk = 1; disk <= puzzle.disks(); ++disk) {
        sets[encoder.decode(index).peg_of(disk)] |= 1U << (disk - 1);
      }
      ASSERT_EQ(result.guide->may_pass(sets, gone[index]),
                result.moves == gone[index] + left[index]);
    }
  }
}

// Past the reach of a plain search, a diagram from the other end has little in common with the
// first.
TEST(Diagram, FindsTheSameDistanceFromTheGoalUnderTheReversedRules) {
  std::mt19937 random(4);
  for (int trial = 0; trial < 24; ++trial) {
    const Puzzle drawn = trial < 4 ? random_puzzle(4, 20, random) : random_puzzle(3, 80, random);
    const Rules rules = trial < 4 ? Rules::named("cycle", 4) : drawn.rules();
    const Puzzle there(drawn.start(), drawn.goal(), rules);
    const Puzzle back(drawn.goal(), drawn.start(), rules.reversed());
    EXPECT_EQ(search({there, {.count_routes = false}}, {}).moves,
              search({back, {.count_routes = false}}, {}).moves)
        << described(there);
  }
}

TEST(Diagram, ListsTheFarthestPositionsFarPastAPlainSearch) {
  std::mt19937 random(5);
  std::vector requests = {towers("cycle", 4, 30, 0, 1), towers("row", 3, 1000, 0, 2),
                          towers("all", 3, 70, 0, 2)};
  while (requests.size() < 9) {
    requests.emplace_back(random_puzzle(3, 60, random));
  }
  std::vector<Count> counts;
  for (SearchRequest& request : requests) {
    SCOPED_TRACE(described(request.puzzle));
    request.count_routes = false;
    request.give_farthest = true;
    const SearchResult result = search(request, {});
    counts.push_back(result.farthest_count.value());
    const std::vector<Position>& listed = result.farthest_positions;
    ASSERT_EQ(listed.size(), std::min<Count>(counts.back(), max_farthest_positions));
    EXPECT_EQ(result.distances->to(listed.front()), result.farthest);
    EXPECT_EQ(result.distances->to(listed.back()), result.farthest);
  }
  EXPECT_EQ(counts[1], 1U);
  EXPECT_EQ(counts[2], Count(1) << 70);
}

TEST(Diagram, AWalkThatEndsAwayFromTheStartIsAFault) {
  const SearchRequest request = towers("all", 3, 1, 0, 2);
  const Monitor monitor;
  Job job{request, monitor};
  for (const int peg : {0, 1}) {
    const Walk walk = {request.puzzle,
                       [&](const Placement& pegs) { return pegs[0] == peg ? 0 : 1; }, job};
    if (peg == 0) {
      EXPECT_EQ(walk.count_routes(1), 1U);
    } else {
      EXPECT_THROW(walk.count_routes(1), InternalError);
      EXPECT_THROW(walk.find_route(1), InternalError);
    }
  }
}

TEST(Diagram, RefusesADistanceThatWouldWrap) {
  EXPECT_EQ(sum(UINT64_MAX - 1, std::uint64_t{1}), UINT64_MAX);
  EXPECT_THROW(sum(UINT64_MAX, std::uint64_t{1}), LimitError);
}

TEST(Diagram, DoesNotWalkARouteThatIsTooLong) {
  for (const int disks : {30, 100}) {
    SearchRequest request = towers("all", 3, disks, 0, 2);
    EXPECT_EQ(search(request, {}).routes, std::nullopt);
    (disks == 30 ? request.give_guide : request.give_route) = true;
    EXPECT_THAT([&] { search(request, {}); }, ThrowsMessage<LimitError>(HasSubstr("at most")));
  }
}

TEST(Diagram, RefusesWhatNoMemoryWouldHold) {
  EXPECT_FALSE(size_limit(towers("cycle", 4, max_disks_on_four_pegs, 0, 1)));
  for (const SearchRequest& request :
       {towers("all", 5, 2, 0, 1), towers("all", 3, max_disks_on_three_pegs + 1, 0, 1),
        towers("cycle", 4, max_disks_on_four_pegs + 1, 0, 1)}) {
    EXPECT_TRUE(size_limit(request));
    EXPECT_THROW(search(request, {}), LimitError);
  }
}

TEST(Diagram, TheLeastMemoryShowsOnlyWhatIsHopeless) {
  EXPECT_GT(least_memory(towers("all", 4, 26, 0, 1)), 5e10);
  const Position tower = Position::tower(4, 17, 0);
  const Rules five_arcs(4, {{0, 1}, {1, 0}, {1, 2}, {2, 3}, {3, 0}});
  EXPECT_LT(least_memory(Puzzle(tower, tower, five_arcs)), 1e8);
}

TEST(Diagram, NeedsExactlyItsPeakMemoryAndKeepsLess) {
  // The peak is in building the first, in counting for the second, and in the third's route.
  std::vector requests = {towers("cycle", 4, 10, 0, 1), towers("all", 4, 9, 0, 1),
                          towers("row", 3, 8, 0, 2)};
  requests[1].distances = search(requests[1], {}).distances;
  requests[2].give_route = true;
  for (SearchRequest& request : requests) {
    const SearchResult result = search(request, {});
    // A diagram that is handed in is the caller's to count.
    EXPECT_EQ(result.distances->memory() < result.peak_memory, !request.distances);
    request.memory_budget = result.peak_memory;
    EXPECT_EQ(search(request, {}).moves, result.moves);
    --*request.memory_budget;
    EXPECT_THROW(search(request, {}), OverBudget);
  }
}

TEST(Diagram, ShowsProgressAndStops) {
  std::stop_source source;
  const auto stop_at_once = [&](const Progress& progress) {
    EXPECT_EQ(progress.stage, "diagram search");
    source.request_stop();
  };
  const Monitor monitor = {.on_progress = stop_at_once, .stop = source.get_token()};
  EXPECT_THROW(search(towers("all", 4, 30, 0, 1), monitor), Stopped);

  SearchRequest only_to_count = towers("all", 3, 5, 0, 1);
  only_to_count.distances = search(only_to_count, {}).distances;
  EXPECT_THROW(search(only_to_count, monitor), Stopped);
}

}  // namespace
}  // namespace hanoi::diagram
