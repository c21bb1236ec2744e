#include "hanoi/routes/routes.hpp"

#include <fmt/format.h>
#include <gmock/gmock.h>

#include <map>
#include <random>
#include <set>
#include <stop_token>

#include "hanoi/core/position_text.hpp"
#include "hanoi/play/board.hpp"
#include "routes/plain_routes.hpp"

namespace hanoi::test {
namespace {

using testing::ElementsAre;

std::vector<std::string> listed(ShortestRoutes& routes, std::optional<std::uint64_t> limit = {}) {
  std::vector<std::string> lines;
  routes.list(limit, [&](const Count& index, std::span<const Move> route) {
    EXPECT_EQ(index, lines.size());
    lines.push_back(line_of(route));
  });
  return lines;
}

std::vector<Count> drawn(ShortestRoutes& routes, std::uint64_t draws, std::uint64_t seed) {
  std::vector<Count> indices;
  routes.sample(draws, seed,
                [&](const Count& index, std::span<const Move>) { indices.push_back(index); });
  return indices;
}

void expect_as_plain(const Puzzle& puzzle, const PlainRoutes& plain, const SearchOptions& options) {
  ShortestRoutes routes(puzzle, options);
  EXPECT_EQ(routes.count(), plain.count);
  EXPECT_EQ(routes.positions(), plain.positions.size());
  ASSERT_EQ(listed(routes, plain.lines.empty() ? 0 : max_listed_routes), plain.lines);
  routes.sample(plain.lines.empty() ? 3 : 30, 0, [&](const Count& index, auto route) {
    EXPECT_TRUE(play_route(puzzle, route).solves);
    if (!plain.lines.empty()) {
      EXPECT_EQ(line_of(route), plain.lines.at(index.to_uint64().value()));
    }
  });
  std::multiset<std::string> moves;
  for (const auto& [before, move, after] : routes.graph()) {
    moves.insert(move_between(before, move, after));
  }
  EXPECT_EQ(moves, std::multiset(plain.moves.begin(), plain.moves.end()));
}

void expect_as_plain_for_every_coverage(const Puzzle& puzzle) {
  SCOPED_TRACE(fmt::format("{} to {}, rules {}", write_position(puzzle.start()),
                           write_position(puzzle.goal()), puzzle.rules().name()));
  const PlainRoutes plain = plain_routes(puzzle);
  std::vector<Coverage> coverages{Coverage::complete};
  if (puzzle.usual_towers()) {
    coverages.push_back(Coverage::halfway);
  }
  if (puzzle.rules().two_way()) {
    coverages.push_back(Coverage::meet);
  }
  for (const Coverage coverage : coverages) {
    SCOPED_TRACE(name_of(coverage));
    expect_as_plain(puzzle, plain, {.engine = "forward", .coverage = coverage, .threads = 1});
  }
}

TEST(Routes, FourDisksOnFourPegsHave44PositionsOn22Routes) {
  ShortestRoutes routes(Puzzle::classic(4, 4));
  EXPECT_EQ(routes.moves(), 9U);
  EXPECT_EQ(routes.count(), 22U);
  EXPECT_EQ(routes.positions(), 44U);
  EXPECT_EQ(routes.evidence(), Evidence::both_searches);
}

TEST(Routes, BetweenTowersAreThoseOfAPlainEnumeration) {
  const std::map<int, int> most_disks{{3, 6}, {4, 6}, {5, 5}, {6, 4}, {7, 4}, {8, 3}};
  for (const auto& [pegs, most] : most_disks) {
    for (int disks = 0; disks <= most; ++disks) {
      expect_as_plain_for_every_coverage(Puzzle::classic(pegs, disks));
    }
    expect_as_plain_for_every_coverage({Position::tower(pegs, 3, 2), Position::tower(pegs, 3, 1)});
  }
}

TEST(Routes, UnderNamedRulesAreThoseOfAPlainEnumeration) {
  for (const char* name : {"row", "star", "ring", "cycle"}) {
    for (int pegs = 3; pegs <= 5; ++pegs) {
      for (const auto& [from, to] : {std::pair(0, 1), std::pair(1, pegs - 1), std::pair(2, 0)}) {
        expect_as_plain_for_every_coverage({Position::tower(pegs, 3, from),
                                            Position::tower(pegs, 3, to),
                                            Rules::named(name, pegs)});
      }
    }
  }
}

/// A cycle through all pegs, so that each reaches every other, and some more moves.
Rules random_rules(std::mt19937& engine, int pegs) {
  const bool two_way = engine() % 2 == 0;
  std::vector<Arc> arcs;
  for (int from = 0; from < pegs; ++from) {
    for (int to = 0; to < pegs; ++to) {
      if (to == (from + 1) % pegs || (to != from && engine() % 3 == 0)) {
        arcs.push_back({from, to});
        arcs.push_back(two_way ? Arc{to, from} : Arc{from, to});
      }
    }
  }
  return {pegs, arcs};
}

TEST(Routes, BetweenRandomPositionsAreThoseOfAPlainEnumeration) {
  std::mt19937 engine(15);
  for (int trial = 0; trial < 60; ++trial) {
    const int pegs = 3 + trial % 4;
    // Leaving the last pegs empty brings in the relabellings.
    const auto pegs_used = 2 + engine() % (pegs - 1);
    const auto position = [&] {
      std::vector<int> peg_of_disk(pegs <= 4 ? 4 : 3);
      for (int& peg : peg_of_disk) {
        peg = static_cast<int>(engine() % pegs_used);
      }
      return Position(pegs, peg_of_disk);
    };
    expect_as_plain_for_every_coverage(
        {position(), position(), trial % 3 == 0 ? Rules() : random_rules(engine, pegs)});
  }
}

TEST(RoutesThreads, DoNotDependOnHowTheSearchRan) {
  const auto seen = [](const SearchOptions& options) {
    ShortestRoutes routes(Puzzle::classic(4, 12), options);
    std::vector<std::string> lines = listed(routes, 20);
    routes.sample(20, 1, [&](const Count&, auto route) { lines.push_back(line_of(route)); });
    return std::pair(routes.positions(), lines);
  };
  const std::string forward = "forward";
  const auto expected = seen({.engine = forward, .coverage = Coverage::complete, .threads = 1});
  EXPECT_EQ(seen({.engine = forward, .coverage = Coverage::meet, .threads = 3}), expected);
  for (const int bound_disks : {0, 9}) {
    EXPECT_EQ(seen({.engine = forward,
                    .coverage = Coverage::halfway,
                    .threads = 2,
                    .kernel = Kernel::portable,
                    .bound_disks = bound_disks}),
              expected);
  }
}

TEST(Routes, FromALargePositionToItselfAreOneOfNoMoves) {
  const Position tower = Position::tower(4, 30, 1);
  ShortestRoutes routes({tower, tower});
  EXPECT_EQ(routes.positions(), 1U);
  EXPECT_THAT(listed(routes), ElementsAre(""));
  EXPECT_THAT(drawn(routes, 2, 0), ElementsAre(0U, 0U));
  EXPECT_TRUE(routes.graph().empty());
}

TEST(Routes, AListEndsAtItsLimitOrAtTheLastRoute) {
  ShortestRoutes routes(Puzzle::classic(4, 4));
  EXPECT_EQ(listed(routes, 0).size(), 0U);
  EXPECT_EQ(listed(routes, 21).size(), 21U);
  EXPECT_EQ(listed(routes, 23).size(), 22U);
}

TEST(Routes, TheGraphGetsOnlyWhatTheCallerLeavesOfTheBudget) {
  // The diagram search of this tower needs far less than its graph does.
  const auto positions = [](std::uint64_t held) {
    return ShortestRoutes(Puzzle::classic(3, 15),
                          {.engine = "diagram", .memory_budget = 64 << 20, .memory_held = held})
        .positions();
  };
  EXPECT_EQ(positions(0), 1U << 15);
  EXPECT_THAT([&] { positions(63 << 20); },
              testing::ThrowsMessage<OverBudget>(testing::HasSubstr("their graph is over")));
}

TEST(Routes, StopOnRequest) {
  std::stop_source source;
  ShortestRoutes unbuilt(Puzzle::classic(4, 4), {}, {.stop = source.get_token()});
  ShortestRoutes routes(Puzzle::classic(4, 4), {}, {.stop = source.get_token()});
  EXPECT_THROW(routes.list({}, [&](const Count&, auto) { source.request_stop(); }), Stopped);
  EXPECT_THROW(unbuilt.positions(), Stopped);
}

TEST(Sample, IsUniform) {
  constexpr int each = 500;
  const Puzzle puzzle = Puzzle::classic(4, 4);
  std::map<std::string, int> times;
  ShortestRoutes(puzzle).sample(22 * each, 15,
                                [&](const Count&, auto route) { ++times[line_of(route)]; });
  double chi_squared = 0;
  for (const std::string& line : plain_routes(puzzle).lines) {
    chi_squared += (times[line] - each) * (times[line] - each) / double{each};
  }
  EXPECT_EQ(times.size(), 22U);
  // With 21 degrees of freedom, a fair draw passes each bound once in a thousand seeds.
  EXPECT_GT(chi_squared, 6.4);
  EXPECT_LT(chi_squared, 46.8);
}

TEST(Sample, IsTheSameOnEveryPlatform) {
  // The standard fixes the 10,000th number of this engine and seed at 9981545732273789042. With
  // two routes, each draw is the top bit of one number.
  ShortestRoutes two(Puzzle::classic(4, 2));
  EXPECT_EQ(drawn(two, 10'000, std::mt19937_64::default_seed).back(), 9981545732273789042U >> 63);
  ShortestRoutes routes(Puzzle::classic(4, 8));
  EXPECT_THAT(drawn(routes, 4, 1), ElementsAre(2193U, 2234U, 7392U, 344U));
  EXPECT_NE(drawn(routes, 4, 2), drawn(routes, 4, 1));
}

TEST(SampleSlow, ReachesEveryPartOfACountPast64Bits) {
  const Puzzle puzzle = Puzzle::classic(4, 17);
  ShortestRoutes routes(puzzle, {.engine = "forward"});
  ASSERT_EQ(routes.count().to_string(), "40456181993417128436");
  std::map<Count, std::string> by_index;
  std::map<Count, int> by_quarter;
  int odd = 0;
  routes.sample(400, 1, [&](const Count& index, std::span<const Move> route) {
    EXPECT_TRUE(play_route(puzzle, route).solves);
    by_index[index] = line_of(route);
    ++by_quarter[index * 4 / routes.count()];
    odd += index % 2 == 1 ? 1 : 0;
  });
  EXPECT_NEAR(odd, 200, 40);
  for (const Count quarter : {0, 1, 2, 3}) {
    EXPECT_NEAR(by_quarter[quarter], 100, 35);
  }
  std::string before;
  for (const auto& [index, line] : by_index) {
    EXPECT_LT(std::exchange(before, line), line) << index;
  }
}

}  // namespace
}  // namespace hanoi::test
