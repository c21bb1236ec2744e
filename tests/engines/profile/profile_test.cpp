#include "hanoi/engines/profile/profile.hpp"

#include <gmock/gmock.h>

#include <algorithm>
#include <random>
#include <stop_token>
#include <vector>

#include "hanoi/core/errors.hpp"
#include "hanoi/core/route_guide.hpp"
#include "hanoi/engines/backward/backward.hpp"
#include "hanoi/engines/forward/forward.hpp"

namespace hanoi::profile {
namespace {

Rules two_way_rules(const std::vector<Arc>& pairs) {
  std::vector<Arc> arcs = pairs;
  for (const Arc pair : pairs) {
    arcs.push_back({pair.to, pair.from});
  }
  return {4, arcs};
}

/// All 38 ways to connect four pegs.
std::vector<Rules> every_rules() {
  const std::vector<Arc> pairs{{0, 1}, {0, 2}, {0, 3}, {1, 2}, {1, 3}, {2, 3}};
  std::vector<Rules> all;
  for (unsigned chosen = 0; chosen < 64; ++chosen) {
    std::vector<Arc> some;
    unsigned touched = 0;
    for (int pair = 0; pair < 6; ++pair) {
      if ((chosen >> pair & 1) != 0) {
        some.push_back(pairs[pair]);
        touched |= 1U << pairs[pair].from | 1U << pairs[pair].to;
      }
    }
    if (some.size() >= 3 && touched == 0b1111) {
      all.push_back(two_way_rules(some));
    }
  }
  return all;
}

Puzzle towers(const char* rules, int disks, int from, int to) {
  return {Position::tower(4, disks, from), Position::tower(4, disks, to), Rules::named(rules, 4)};
}

/// A third are towers, and a third have ends that a relabelling swaps. Many keep to two or three
/// pegs, so that a relabelling fixes their pages.
Puzzle random_puzzle(std::mt19937& random, int disks, const Rules& rules) {
  std::vector<int> pegs{0, 1, 2, 3};
  std::ranges::shuffle(pegs, random);
  const auto kind = random() % 3;
  const auto used = kind == 0 ? 1 : 2 + random() % 3;
  std::vector<int> start;
  std::vector<int> goal;
  for (int disk = 0; disk < disks; ++disk) {
    const auto choice = random() % used;
    start.push_back(pegs[choice]);
    goal.push_back(pegs[kind == 2 ? random() % 4 : 3 - choice]);
  }
  return {Position(4, start), Position(4, goal), rules};
}

std::string described(const Puzzle& puzzle) {
  std::string text = puzzle.rules().name();
  for (const Position& end : {puzzle.start(), puzzle.goal()}) {
    text += ' ';
    for (int disk = end.disks(); disk > 0; --disk) {
      text += static_cast<char>('A' + end.peg_of(disk));
    }
  }
  return text;
}

std::size_t index_of(const Position& position) {
  std::size_t index = 0;
  for (int disk = position.disks(); disk > 0; --disk) {
    index = 4 * index + position.peg_of(disk);
  }
  return index;
}

PegSets sets_of(std::size_t index, int disks) {
  PegSets sets{};
  for (int disk = 0; disk < disks; ++disk) {
    sets[index >> 2 * disk & 3] |= std::uint64_t{1} << disk;
  }
  return sets;
}

/// Breadth-first over an array of all positions.
struct PlainSearch {
  PlainSearch(const Position& from, const Rules& rules)
      : depth(std::size_t{1} << 2 * from.disks(), -1), ways(depth.size()) {
    std::vector<std::size_t> queue{index_of(from)};
    depth[queue[0]] = 0;
    ways[queue[0]] = 1;
    for (std::size_t head = 0; head < queue.size(); ++head) {
      const std::size_t here = queue[head];
      unsigned covered = 0;
      for (int disk = 0; disk < from.disks(); ++disk) {
        const int peg = static_cast<int>(here >> 2 * disk & 3);
        for (int to = 0; to < 4 && (covered >> peg & 1) == 0; ++to) {
          if ((covered >> to & 1) == 0 && rules.allows(peg, to)) {
            arrive(here, here ^ static_cast<std::size_t>(peg ^ to) << 2 * disk, queue);
          }
        }
        covered |= 1U << peg;
      }
    }
  }

  void arrive(std::size_t here, std::size_t next, std::vector<std::size_t>& queue) {
    if (depth[next] < 0) {
      depth[next] = depth[here] + 1;
      queue.push_back(next);
    }
    if (depth[next] == depth[here] + 1) {
      ways[next] += ways[here];
    }
  }

  std::vector<int> depth;
  std::vector<Count> ways;
};

bool solves(const Puzzle& puzzle, const std::vector<Move>& route) {
  std::vector<int> pegs;
  for (int disk = 1; disk <= puzzle.disks(); ++disk) {
    pegs.push_back(puzzle.start().peg_of(disk));
  }
  for (const Move move : route) {
    const auto moved = pegs.begin() + move.disk - 1;
    if (std::ranges::find(pegs, move.from) != moved || std::ranges::find(pegs, move.to) < moved ||
        !puzzle.rules().allows(move.from, move.to)) {
      return false;
    }
    *moved = move.to;
  }
  return Position(4, pegs) == puzzle.goal();
}

Position position_at(std::size_t index, int disks) {
  std::vector<int> pegs(disks);
  for (int disk = 0; disk < disks; ++disk) {
    pegs[disk] = static_cast<int>(index >> 2 * disk & 3);
  }
  return {4, pegs};
}

SearchResult meet(const Puzzle& puzzle, SearchOptions options = {}, const Probe& probe = {}) {
  options.coverage = Coverage::meet;
  return search({puzzle.without_settled_disks(), options}, {}, probe);
}

void expect_same(const SearchResult& found, const SearchResult& expected) {
  EXPECT_EQ(found.moves, expected.moves);
  EXPECT_EQ(found.routes, expected.routes);
}

TEST(ProfileSearch, EqualsAPlainSearchUnderAllRulesWithEveryK) {
  std::mt19937 random(1);
  const std::vector<Rules> all = every_rules();
  ASSERT_EQ(all.size(), 38);
  for (int round = 0; round < 38 * 7; ++round) {
    const Puzzle puzzle = random_puzzle(random, round % 7, all[round % 38]);
    SCOPED_TRACE(described(puzzle));
    const PlainSearch plain(puzzle.start(), puzzle.rules());
    const std::size_t goal = index_of(puzzle.goal());
    const SearchResult chosen = meet(puzzle, {.give_route = true});
    ASSERT_EQ(chosen.moves, plain.depth[goal]);
    ASSERT_EQ(chosen.routes, plain.ways[goal]);
    ASSERT_EQ(chosen.route.size(), plain.depth[goal]);
    ASSERT_TRUE(solves(puzzle, chosen.route));
    for (int k = 0; k < puzzle.disks(); ++k) {
      const SearchResult result = meet(puzzle, {.give_route = true, .profile_disks = k});
      expect_same(result, chosen);
      ASSERT_EQ(result.route, chosen.route) << k;
    }
  }
}

TEST(ProfileSearch, GuidesAlongExactlyTheShortestRoutes) {
  std::mt19937 random(2);
  for (const Rules& rules : every_rules()) {
    const Puzzle puzzle = random_puzzle(random, 5, rules);
    SCOPED_TRACE(described(puzzle));
    const SearchResult result = meet(puzzle, {.count_routes = false, .give_guide = true});
    EXPECT_FALSE(result.routes);
    const PlainSearch there(puzzle.start(), rules);
    const PlainSearch back(puzzle.goal(), rules);
    const std::size_t moving = std::size_t{1} << 2 * puzzle.without_settled_disks().disks();
    for (std::size_t index = 0; index < there.depth.size(); ++index) {
      if (index / moving == index_of(puzzle.start()) / moving) {
        ASSERT_EQ(result.guide->may_pass(sets_of(index, 5), there.depth[index]),
                  result.moves == there.depth[index] + back.depth[index]);
      }
    }
  }
}

// From seven small disks on, a profile has several blocks.
TEST(ProfileSearch, EqualsTheOtherEnginesWithLargeK) {
  std::mt19937 random(3);
  const std::vector<Rules> all = every_rules();
  for (int round = 0; round < 6; ++round) {
    const Puzzle puzzle = random_puzzle(random, 9, all[random() % all.size()]);
    SCOPED_TRACE(described(puzzle));
    const Kernel kernel = round % 2 == 0 ? Kernel::portable : Kernel::automatic;
    const SearchResult result = meet(puzzle, {.kernel = kernel, .profile_disks = 6 + round / 2});
    expect_same(result, forward::search({puzzle}, {}));
    expect_same(result, backward::search({puzzle}, {}));
  }
}

TEST(ProfileSearchSlow, EqualsTheForwardSearchOnLargerPuzzles) {
  std::mt19937 random(4);
  for (const Rules& rules : every_rules()) {
    const Puzzle puzzle = random_puzzle(random, 12, rules);
    SCOPED_TRACE(described(puzzle));
    const SearchResult expected = forward::search({puzzle, {.coverage = Coverage::meet}}, {});
    expect_same(meet(puzzle), expected);
    expect_same(meet(puzzle, {.profile_disks = 7 + random() % 3}), expected);
  }
}

// A word has a bit for each of 64 blocks, so 13 small disks are the first to need a second pass.
TEST(ProfileSearchSlow, TakesThirteenSmallDisks) {
  const Puzzle puzzle = towers("star", 15, 0, 1);
  expect_same(meet(puzzle, {.profile_disks = 13}), meet(puzzle));
}

TEST(ProfileSearchThreads, GiveTheSameResultsAsOne) {
  for (const Puzzle& puzzle : {towers("row", 13, 0, 3), towers("star", 14, 0, 1)}) {
    const SearchResult one = meet(puzzle, {.give_route = true});
    for (const int k : {3, 8}) {
      const SearchResult three =
          meet(puzzle, {.give_route = true, .threads = 3, .profile_disks = k});
      expect_same(three, one);
      EXPECT_EQ(three.route, one.route);
    }
  }
}

/// Holds all that a complete search gives to the plain one, with this many distances looked up.
void expect_complete(const Puzzle& puzzle, const PlainSearch& plain, SearchOptions options,
                     std::size_t lookups) {
  SCOPED_TRACE(described(puzzle) +
               " with k = " + std::to_string(options.profile_disks.value_or(-1)));
  options.give_route = options.give_farthest = options.give_distances = true;
  const SearchResult result = search({puzzle, options}, {});
  EXPECT_EQ(result.coverage, Coverage::complete);
  EXPECT_EQ(result.moves, plain.depth[index_of(puzzle.goal())]);
  EXPECT_EQ(result.routes, plain.ways[index_of(puzzle.goal())]);
  EXPECT_EQ(result.route, meet(puzzle, {.give_route = true}).route);
  const int depth = std::ranges::max(plain.depth);
  std::vector<Position> farthest;
  for (std::size_t index = 0; index < plain.depth.size(); ++index) {
    if (plain.depth[index] == depth) {
      farthest.push_back(position_at(index, puzzle.disks()));
    }
  }
  EXPECT_EQ(result.farthest, depth);
  EXPECT_EQ(result.farthest_count, farthest.size());
  EXPECT_TRUE(result.farthest_positions == farthest);
  // An odd step visits every position before it repeats one.
  for (std::size_t step = 0; step < std::min(lookups, plain.depth.size()); ++step) {
    const std::size_t index =
        (index_of(puzzle.start()) + step * 2'654'435'761) % plain.depth.size();
    ASSERT_EQ(result.distances->to(position_at(index, puzzle.disks())), plain.depth[index])
        << index;
  }
}

TEST(CompleteProfileSearch, EqualsAPlainSearchUnderAllRulesWithEveryK) {
  std::mt19937 random(6);
  const std::vector<Rules> all = every_rules();
  for (int round = 0; round < 38 * 7; ++round) {
    const Puzzle puzzle = random_puzzle(random, round % 7, all[round % 38]);
    const PlainSearch plain(puzzle.start(), puzzle.rules());
    for (int k = 0; k <= std::max(0, puzzle.disks() - 1); ++k) {
      expect_complete(puzzle, plain, {.profile_disks = k}, 64);
    }
  }
}

TEST(CompleteProfileSearchSlow, EqualsAPlainSearchWithLargeK) {
  std::mt19937 random(7);
  for (const Rules& rules : every_rules()) {
    const Puzzle puzzle = random_puzzle(random, 10, rules);
    const PlainSearch plain(puzzle.start(), rules);
    const Kernel kernel = random() % 2 == 0 ? Kernel::portable : Kernel::automatic;
    expect_complete(puzzle, plain, {.kernel = kernel, .profile_disks = 2 + random() % 4}, 2000);
    expect_complete(puzzle, plain, {.kernel = kernel, .profile_disks = 6 + random() % 4}, 300);
  }
}

TEST(CompleteProfileSearchThreads, EqualAPlainSearch) {
  std::mt19937 random(8);
  for (const char* rules : {"all", "row"}) {
    const Puzzle puzzle(position_at(random(), 9), Position::tower(4, 9, 0), Rules::named(rules, 4));
    const PlainSearch plain(puzzle.start(), puzzle.rules());
    for (const int k : {2, 7}) {
      expect_complete(puzzle, plain, {.threads = 3, .profile_disks = k}, 100);
    }
  }
}

// Korf found these in 2004, by a breadth-first search.
TEST(CompleteProfileSearch, FindsThePublishedPositionsBeyondTheGoal) {
  const SearchResult six =
      search({Puzzle::classic(4, 15), {.profile_disks = 6, .give_farthest = true}}, {});
  EXPECT_EQ(six.moves, 129);
  EXPECT_EQ(six.farthest, 130);
  EXPECT_EQ(six.farthest_count, 588);
  EXPECT_EQ(six.farthest_positions.size(), 588);
  EXPECT_TRUE(search({Puzzle::classic(4, 15), {.give_farthest = true}}, {}).farthest_positions ==
              six.farthest_positions);
}

TEST(CompleteProfileSearch, GivesOnlyWhatIsAskedFor) {
  const Puzzle puzzle = Puzzle::classic(4, 8);
  const SearchResult plain = search({puzzle}, {});
  EXPECT_TRUE(plain.farthest && plain.farthest_count);
  EXPECT_TRUE(plain.farthest_positions.empty());
  EXPECT_FALSE(plain.distances);
  const SearchResult table = search({puzzle, {.give_distances = true}}, {});
  EXPECT_FALSE(table.farthest || table.farthest_count);
  EXPECT_TRUE(table.distances);
  EXPECT_FALSE(meet(puzzle).farthest);
}

TEST(CompleteProfileSearch, ListsTheFirstOfTooManyPositions) {
  const SearchRequest request(Puzzle::classic(4, 15), {.give_farthest = true});
  std::vector<Position> first = search(request, {}).farthest_positions;
  first.erase(first.begin() + 10, first.end());
  const SearchResult result = search(request, {}, {.most_listed = 10});
  EXPECT_EQ(result.farthest_count, 588);
  EXPECT_TRUE(result.farthest_positions == first);
}

TEST(CompleteProfileSearch, GivesDistancesThatOutliveItAndStayInItsBudget) {
  const auto table_within = [](std::uint64_t budget) {
    std::stop_source source;
    const SearchResult result =
        search({Puzzle::classic(4, 12), {.memory_budget = budget, .give_distances = true}},
               {[](const Progress&) {}, source.get_token()});
    source.request_stop();
    return result.distances;
  };
  const std::uint64_t budget =
      search({Puzzle::classic(4, 12), {.give_distances = true}}, {}).peak_memory;
  const auto tight = table_within(budget);
  const auto roomy = table_within(UINT64_MAX);
  const std::uint64_t at_first = roomy->memory();
  for (std::size_t index = 0; index < 1 << 24; index += 4099) {
    ASSERT_EQ(tight->to(position_at(index, 12)), roomy->to(position_at(index, 12)));
  }
  EXPECT_LE(tight->memory(), budget);
  EXPECT_GT(roomy->memory(), at_first);
  EXPECT_LT(roomy->memory(), at_first + (16 << 20));
  EXPECT_EQ(tight->to(Position::tower(4, 12, 1)), 81);
  EXPECT_EQ(tight->to(Position::tower(4, 8, 2)), 33);
  EXPECT_EQ(tight->to(Position::tower(4, 2, 3)), 3);
}

TEST(CompleteProfileSearch, NeedsAtLeastItsLeastMemory) {
  std::mt19937 random(9);
  for (const Rules& rules : every_rules()) {
    const SearchRequest request(random_puzzle(random, 9, rules),
                                {.count_routes = false, .profile_disks = random() % 5});
    EXPECT_LE(least_memory(request), search(request, {}).peak_memory);
  }
  EXPECT_GT(least_memory({Puzzle::classic(4, 34)}), std::uint64_t{100} << 30);
  EXPECT_LT(least_memory({Puzzle::classic(4, 34), {.coverage = Coverage::meet}}), 1 << 20);
}

TEST(ProfileSearch, LowersAKThatIsTooLarge) {
  EXPECT_EQ(meet(towers("row", 5, 0, 3), {.profile_disks = 3}).profile_disks, 3);
  EXPECT_EQ(meet(towers("row", 5, 0, 3), {.profile_disks = 99}).profile_disks, 4);
}

TEST(ProfileSearch, IgnoresAKnownLength) {
  SearchRequest request(towers("all", 8, 0, 3), {.coverage = Coverage::meet});
  request.known_length = 5;
  EXPECT_EQ(search(request, {}).moves, 33);
}

TEST(ProfileSearch, NeedsLittleMemoryForNearPositionsOfManyDisks) {
  // The largest disk can move at once, and then the smallest does.
  std::vector<int> start(40, 1);
  start.back() = 0;
  std::vector<int> goal = start;
  goal.back() = goal.front() = 3;
  const Puzzle puzzle(Position(4, start), Position(4, goal));
  const SearchResult result = meet(puzzle, {.give_route = true, .memory_budget = 8 << 20});
  EXPECT_THAT(result.route, testing::ElementsAre(Move{40, 0, 3}, Move{1, 1, 3}));
  EXPECT_EQ(result.routes, 1);
}

// A label that is wrongly dropped matters only if a shortest route needs it, so not every puzzle
// shows the fault.
TEST(ProfileSearch, APlantedErrorInAnExcessIsCaught) {
  std::mt19937 random(5);
  int caught = 0;
  for (const Rules& rules : every_rules()) {
    const SearchRequest request{random_puzzle(random, 8, rules), {.profile_disks = 2}};
    const SearchResult expected = forward::search(request, {});
    try {
      const SearchResult faulty = meet(request.puzzle, request, {.excess_error = 2});
      caught += faulty.moves != expected.moves || faulty.routes != expected.routes ? 1 : 0;
    } catch (const InternalError&) {
      ++caught;
    }
  }
  EXPECT_GE(caught, 10);
}

TEST(ProfileSearch, RefusesCostsThatWouldOverflow) {
  const Puzzle puzzle = towers("row", 8, 0, 3);
  EXPECT_THROW(meet(puzzle, {}, {.max_cost = 87}), LimitError);
  EXPECT_EQ(meet(puzzle, {}, {.max_cost = 88}).moves, 176);
  EXPECT_THROW(search({puzzle}, {}, {.max_cost = 88}), LimitError);
}

TEST(ProfileSearch, RefusesPuzzlesThatItCannotServe) {
  for (const Puzzle& puzzle : {Puzzle::classic(3, 4), Puzzle::classic(5, 4), Puzzle::classic(4, 41),
                               towers("cycle", 4, 0, 1)}) {
    EXPECT_TRUE(size_limit({puzzle}));
    EXPECT_THROW(search({puzzle}, {}), LimitError);
  }
  EXPECT_FALSE(size_limit({Puzzle::classic(4, 40)}));
  EXPECT_TRUE(size_limit({towers("row", 4, 1, 1), {.coverage = Coverage::meet}}));
}

TEST(ProfileSearch, KeepsToItsBudget) {
  SearchRequest request{towers("row", 12, 0, 3), {.profile_disks = 5}};
  request.memory_budget = search(request, {}).peak_memory;
  EXPECT_EQ(search(request, {}).moves, 572);
  *request.memory_budget /= 2;
  EXPECT_THROW(search(request, {}), OverBudget);
}

TEST(ProfileSearch, ShowsProgressAndStops) {
  std::stop_source source;
  std::uint64_t depth = 0;
  int before_any_move = 0;
  const auto watch = [&](const Progress& progress) {
    EXPECT_EQ(progress.stage, "profile search");
    depth = progress.depth;
    before_any_move += depth == 0 ? 1 : 0;
    if (depth == 100) {
      source.request_stop();
    }
  };
  EXPECT_THROW(search({towers("row", 12, 0, 3)}, {watch, source.get_token()}), Stopped);
  EXPECT_EQ(depth, 100);
  EXPECT_GT(before_any_move, 5) << "the rows of many small disks take minutes";
}

}  // namespace
}  // namespace hanoi::profile
