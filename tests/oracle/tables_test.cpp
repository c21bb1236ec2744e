// The oracle's tables of distances, against a plain search.
#include <gmock/gmock.h>

#include "hanoi/oracle/steps.hpp"
#include "hanoi/play/random_puzzles.hpp"
#include "play/plain_distances.hpp"

namespace hanoi {
namespace {

TEST(Tables, AnswerAsAPlainSearchDoesWhileGoalsAndRulesAlternate) {
  std::mt19937 random(1);
  for (const int pegs : {3, 4, 5}) {
    const int disks = 8 - pegs;
    struct End {
      Position goal;
      Rules rules;
      std::map<std::string, std::uint64_t> distances;
    };
    std::vector<End> ends;
    for (int end = 0; end < 6; ++end) {
      const Position goal = random_position(end / 2, pegs, disks - end % 2);
      const Rules rules = end == 0 ? Rules() : random_rules(pegs, random);
      ends.push_back({goal, rules, distances_to(goal, rules)});
    }
    Oracle oracle;
    for (int question = 0; question < 600; ++question) {
      const End& end = ends[random() % ends.size()];
      const Puzzle puzzle(random_position(random(), pegs, end.goal.disks()), end.goal, end.rules);
      const std::uint64_t distance = end.distances.at(write_position(puzzle.start()));
      ASSERT_EQ(oracle.minimum(puzzle).value, distance);
      ASSERT_EQ(oracle.get(Quantity::moves, puzzle).value, distance);

      std::vector<Move> best;
      for (const Step& step : steps_from(puzzle.start(), end.rules)) {
        if (end.distances.at(write_position(step.position)) + 1 == distance) {
          best.push_back(step.move);
        }
      }
      ASSERT_EQ(first_moves(oracle, puzzle, Effort::quick), best);
      const std::vector<Move> route = oracle.route(puzzle).outcome->route;
      ASSERT_EQ(route.size(), distance);
      ASSERT_TRUE(play_route(puzzle, route).solves);
    }
    EXPECT_LT(oracle.searches_started(), 200U) << "tables must have answered most";
  }
}

TEST(Tables, AreMadeOnlyOnceTheSearchesHaveCostAsMuch) {
  Oracle oracle;
  const auto ask = [&](int questions) {
    const std::size_t before = oracle.searches_started();
    for (int question = 0; question < questions; ++question) {
      oracle.minimum({random_position(before + question, 5, 7), Position::tower(5, 7, 4)});
    }
    return oracle.searches_started() - before;
  };
  EXPECT_EQ(ask(1), 1U);
  EXPECT_EQ(ask(1), 1U);
  ask(100);
  EXPECT_EQ(ask(1000), 0U);
}

TEST(Tables, AreDoneWithoutWhereTheyDoNotFit) {
  Oracle oracle({.threads = 1, .memory_budget = 9 << 20});
  const Position goal = Position::tower(5, 10, 4);
  for (std::uint64_t seed = 0; seed < 150; ++seed) {
    ASSERT_TRUE(oracle.minimum({random_position(seed, 5, 10), goal}).exact()) << seed;
  }
}

}  // namespace
}  // namespace hanoi
