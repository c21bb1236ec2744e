// Which searches run, and which are refused.
#include <fmt/format.h>
#include <gmock/gmock.h>

#include "hanoi/io/positions/read_puzzle.hpp"
#include "hanoi/oracle/oracle.hpp"
#include "hanoi/play/board.hpp"
#include "hanoi/search/policy.hpp"
#include "support/scratch.hpp"

namespace hanoi {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::ThrowsMessage;

/// What would run with memory enough, such as "forward halfway".
std::vector<std::string> preferred(const Puzzle& puzzle, const SearchOptions& options = {}) {
  Plan plan = plan_for(puzzle, options);
  std::erase_if(plan.leads, [](const Run& run) { return run.capped; });
  std::vector<Run> runs{plan.leads.at(0)};
  for (const Run& run : plan.seconds) {
    if (runs.size() == 1 && run.engine != runs[0].engine) {
      runs.push_back(run);
    }
  }
  std::vector<std::string> names;
  names.reserve(runs.size());
  for (const Run& run : runs) {
    names.push_back(fmt::format("{} {}", run.engine->name, name_of(run.coverage)));
  }
  return names;
}

Puzzle scattered(int pegs, int disks, const char* rules = "all") {
  std::vector<int> peg_of_disk(disks, 0);
  peg_of_disk[0] = 1;
  return {{pegs, peg_of_disk}, Position::tower(pegs, disks, pegs - 1), Rules::named(rules, pegs)};
}

TEST(Choice, VisitsEveryPositionOnlyWhereThatIsNearlyFreeOrNeeded) {
  for (const auto& [pegs, disks] : {std::pair(3, 11), {4, 8}, {5, 7}, {8, 4}}) {
    EXPECT_THAT(preferred(Puzzle::classic(pegs, disks)),
                ElementsAre("forward complete", "backward complete"));
    EXPECT_NE(preferred(Puzzle::classic(pegs, disks + 1)).back(), "backward complete");
  }
  EXPECT_THAT(preferred(Puzzle::classic(5, 18)),
              ElementsAre("forward halfway", "backward halfway"));
  EXPECT_THAT(preferred(Puzzle::classic(5, 19)), ElementsAre("forward halfway"));
  EXPECT_THAT(preferred(Puzzle::classic(5, 10), {.need_layers = true}),
              ElementsAre("forward complete", "backward complete"));
  EXPECT_THAT(preferred(Puzzle::classic(5, 12), {.need_layers = true}),
              ElementsAre("forward complete", "backward halfway"));
}

TEST(Choice, StartsFromBothEndsOfAnyOtherTwoWayPuzzle) {
  for (int pegs = 4; pegs <= max_search_pegs; ++pegs) {
    for (const char* rules : {"all", "row", "star"}) {
      for (const int disks : {2, 8, 14}) {
        const Puzzle puzzle = scattered(pegs, disks, rules);
        EXPECT_THAT(preferred(puzzle).front(), HasSubstr("meet"));
        EXPECT_EQ(preferred(puzzle, {.need_layers = true}).front(), "forward complete");
        EXPECT_THAT(preferred(puzzle, {.give_farthest = true}).front(), HasSubstr("complete"));
        EXPECT_THAT(preferred(puzzle, {.checkpoint = CheckpointOptions{}}),
                    ElementsAre("forward complete"));
      }
    }
  }
  EXPECT_THAT(preferred(scattered(5, 7)), ElementsAre("forward meet", "backward complete"));
  EXPECT_THAT(preferred(scattered(5, 8)), ElementsAre("forward meet"));
}

TEST(Choice, PrefersTheProfileSearchOnFourPegs) {
  EXPECT_THAT(preferred(Puzzle::classic(4, 22)), ElementsAre("profile meet", "forward halfway"));
  EXPECT_THAT(preferred(Puzzle::classic(4, 28)), ElementsAre("profile meet"));
  EXPECT_THAT(preferred(Puzzle::classic(4, 28), {.both_to = 28}),
              ElementsAre("profile meet", "forward halfway"));
  EXPECT_THAT(preferred(scattered(4, 10, "row")), ElementsAre("profile meet", "forward meet"));
  EXPECT_THAT(preferred(Puzzle::classic(4, 21), {.bound_disks = 14}).front(), "forward halfway");
  EXPECT_THAT(preferred(Puzzle::classic(4, 22), {.count_farthest = true}),
              ElementsAre("profile complete", "forward halfway"));
  EXPECT_THAT(preferred(Puzzle::classic(4, 16), {.give_farthest = true}),
              ElementsAre("profile complete", "forward complete"));
}

TEST(Choice, PrefersTheDiagramOnThreePegsAndOnTheCycle) {
  EXPECT_THAT(preferred(Puzzle::classic(3, 16)),
              ElementsAre("diagram complete", "forward halfway"));
  EXPECT_THAT(preferred(scattered(3, 1000, "row")), ElementsAre("diagram complete"));
  EXPECT_THAT(preferred(scattered(4, 20, "cycle")), ElementsAre("diagram complete"));
}

TEST(Choice, GivesEachOneWayGraphTheQuickerEngine) {
  const auto lead = [](const char* rules) {
    return preferred(
        {Position::tower(4, 14, 0), Position::tower(4, 14, 3), read_rules(rules, 4)})[0];
  };
  EXPECT_EQ(lead("AC,CB,BD,DA"), "diagram complete");
  EXPECT_EQ(lead("AB,BA,BC,CD,DA"), "diagram complete");
  EXPECT_EQ(lead("AB,AC,BA,BC,BD,CA,CD,DA"), "forward complete");
}

TEST(Choice, OfCoverageIsThatWhichACheckpointRecords) {
  for (const Coverage coverage : {Coverage::complete, Coverage::halfway}) {
    const test::Scratch folder;
    const CheckpointOptions saved{folder.path(), std::chrono::seconds(0)};
    search(Puzzle::classic(4, 9), {.coverage = coverage, .checkpoint = saved});
    EXPECT_EQ(search(Puzzle::classic(4, 9), {.checkpoint = saved}).lead().coverage, coverage);
  }
}

TEST(ChoiceSlow, RunsBothWheneverTwoEnginesEachCan) {
  const SearchOutcome outcome =
      search(read_puzzle({.from = "15,11,10,9,7,5,1/17,16,13,8,6/4,3,2/14,12"}).puzzle,
             {.engine = "both"});
  EXPECT_EQ(outcome.moves, 158U);
  EXPECT_EQ(outcome.evidence, Evidence::both_searches);
}

TEST(Choice, IsTheSameForASearchAndForATable) {
  Oracle oracle;
  EXPECT_EQ(search(Puzzle::classic(4, 13)).evidence, Evidence::both_searches);
  EXPECT_EQ(oracle.get(Quantity::routes, 4, 13).evidence, Evidence::both_searches);
}

TEST(Choice, PassesOverAnEngineThatIsPastItsOwnLimit) {
  const Puzzle puzzle = Puzzle::classic(5, 14);
  EXPECT_THAT(preferred(puzzle, {.coverage = Coverage::complete, .both_to = 14}),
              ElementsAre("forward complete"));
  EXPECT_THROW(search(puzzle, {.engine = "both", .coverage = Coverage::complete}), LimitError);
}

TEST(Choice, RefusesWhatIsBeyondTheEffort) {
  const SearchOptions patient{.effort = Effort::patient};
  const int most = disks_within(Puzzle::classic(4, 1), patient);
  EXPECT_NO_THROW(plan_for(Puzzle::classic(4, most), patient));
  EXPECT_THROW(search(Puzzle::classic(4, most + 1), patient), LimitError);
  EXPECT_THROW(search(scattered(6, 20), patient), LimitError);
  EXPECT_EQ(disks_within(Puzzle::classic(9, 1), {}), -1);
}

TEST(Choice, RefusesOptionsThatDoNotSuitThePuzzle) {
  const Position tower = Position::tower(4, 3, 0);
  for (const Puzzle& puzzle : {scattered(4, 3), Puzzle::classic(4, 0), Puzzle(tower, tower)}) {
    EXPECT_THROW(search(puzzle, {.coverage = Coverage::halfway}), InputError);
  }
  EXPECT_THROW(search(scattered(4, 3), {.engine = "backward", .give_route = true}), InputError);
  EXPECT_THROW(search(scattered(4, 3), {.engine = "sideways"}), InputError);
  EXPECT_THROW(search(scattered(5, 3), {.engine = "diagram"}), InputError);
  EXPECT_THROW(search(scattered(4, 3), {.threads = 0}), InputError);
}

TEST(SettledDisks, AreLeftOutAndSpeakOfNoFarthestDepth) {
  const Puzzle puzzle = read_puzzle({.from = "987/4321/65/", .to = "987//65/4321"}).puzzle;
  const SearchOutcome outcome = search(puzzle, {.give_route = true});
  EXPECT_EQ(outcome.settled_disks, 5);
  EXPECT_EQ(outcome.routes, search(puzzle, {.coverage = Coverage::complete}).routes);
  EXPECT_TRUE(play_route(puzzle, outcome.route).solves);
  for (const SearchResult& result : outcome.searches) {
    EXPECT_FALSE(result.farthest);
  }
  for (const std::string engine : {"profile", "both"}) {
    EXPECT_EQ(search(puzzle, {.engine = engine, .coverage = Coverage::meet}).routes,
              outcome.routes);
  }
  EXPECT_EQ(search(puzzle, {.need_layers = true}).routes, outcome.routes);
  for (const int disks : {0, 5, 2000}) {
    const Position tower = Position::tower(4, disks, 1);
    const SearchOutcome nothing = search({tower, tower});
    EXPECT_EQ(nothing.moves, 0U);
    EXPECT_EQ(nothing.routes, 1U);
  }
}

TEST(CloseEnds, MeetInLittleMemoryWhateverTheEffort) {
  const auto moves = [](const char* from, const char* to) {
    return search(read_puzzle({.from = from, .to = to}).puzzle,
                  {.give_route = true, .memory_budget = 64 << 20, .effort = Effort::quick})
        .moves;
  };
  EXPECT_EQ(moves("17,16,13/11,10,9,8,7,6,5,4,3,2,1/15/14,12",
                  "16,15/11,10,9,8,7,6,5,4,3,2,1/17,14,12/13"),
            52U);
  EXPECT_EQ(moves("12/11,10,9,8,7,6,5/4/3/2/1/", "/11,10,9,8,7,6,5/4/3/2/1/12"), 1U);
}

TEST(CloseEnds, AreNeverRefusedByAnEstimate) {
  const Puzzle puzzle =
      read_puzzle({.from = "20/19,18,17,16,15,14,13,12,11,10,9,8,7,6,5,4,3,2,1///",
                   .to = "/19,18,17,16,15,14,13,12,11,10,9,8,7,6,5,4,3,2,1///20"})
          .puzzle;
  EXPECT_EQ(search(puzzle, {.coverage = Coverage::meet, .memory_budget = 16 << 20}).moves, 1U);
  EXPECT_THAT([] { search(scattered(5, 20), {.memory_budget = 4 << 20}); },
              ThrowsMessage<LimitError>(HasSubstr("ran out of memory")));
}

TEST(Effort, GrowsWithEffortAndStaysWithinTheSizeLimits) {
  for (const Engine& engine : all_engines()) {
    for (const Way& way : engine.ways) {
      for (std::size_t column = 0; column < way.quick.size(); ++column) {
        EXPECT_LE(way.quick[column], way.patient[column]) << engine.name;
        EXPECT_LE(way.patient[column], engine.most_disks[column]) << engine.name;
      }
    }
  }
}

TEST(Effort, IsAsTheManualPrintsIt) {
  const std::string manual = test::contents_of(test::source_path("docs/internals/reach.md"));
  constexpr std::array families{"a table", "usual towers", "usual", "two-way",
                                "cycle",   "five moves",   "any"};
  std::string table;
  for (const Engine& engine : all_engines()) {
    for (const Way& way : engine.ways) {
      table += fmt::format("| {} | {} | {} | {} |", engine.name,
                           families.at(static_cast<std::size_t>(way.family)), name_of(way.coverage),
                           way.growth ? fmt::to_string(*way.growth) : "pegs");
      for (std::size_t column = 0; column < way.quick.size(); ++column) {
        table += way.quick[column] == 0
                     ? " |"
                     : fmt::format(" {}, {} |", way.quick[column], way.patient[column]);
      }
      table += '\n';
    }
  }
  EXPECT_THAT(manual, HasSubstr(table)) << table;
}

TEST(Limits, RefuseOneDiskTooMany) {
  for (int pegs = 3; pegs <= max_search_pegs; ++pegs) {
    const int disks = *max_search_disks(pegs) + 1;
    EXPECT_THAT([&] { search(Puzzle::classic(pegs, disks)); },
                ThrowsMessage<LimitError>(HasSubstr("takes at most")));
  }
  EXPECT_THROW(search(Puzzle::classic(9, 2)), LimitError);
}

TEST(Limits, ARefusalComesBeforeAnyWorkAndSaysWhatToTry) {
  const Puzzle puzzle = Puzzle::classic(5, 18);
  const SearchOptions options{.coverage = Coverage::complete, .memory_budget = 200 << 20};
  const Monitor monitor{.on_progress = [](const Progress& /*progress*/) { FAIL(); }};
  EXPECT_THAT([&] { search(puzzle, options, monitor); },
              ThrowsMessage<LimitError>(AllOf(HasSubstr("needs at least"), HasSubstr("is 200 MiB"),
                                              HasSubstr("coverage = auto"),
                                              HasSubstr("a larger memory_budget"))));
  EXPECT_THAT([] { search(Puzzle::classic(4, 64)); },
              ThrowsMessage<LimitError>(HasSubstr("needs at least")));
}

std::vector<std::string> engine_choices() {
  std::vector<std::string> choices{"auto", "both"};
  for (const std::string_view name : engine_names()) {
    choices.emplace_back(name);
  }
  return choices;
}

TEST(Limits, AnyBudgetGivesTheRightAnswerOrARefusal) {
  for (const std::string& engine : engine_choices()) {
    int answers = 0;
    int refusals = 0;
    for (std::uint64_t budget = 16; budget < 1 << 29; budget *= 4) {
      try {
        EXPECT_EQ(search(Puzzle::classic(4, 8), {.engine = engine, .memory_budget = budget}).routes,
                  11698U);
        ++answers;
      } catch (const LimitError&) {
        ++refusals;
      }
    }
    EXPECT_GT(answers, 0) << engine;
    EXPECT_GT(refusals, 0) << engine;
  }
}

TEST(Stop, EndsAnySearchWithNoResult) {
  for (const std::string& engine : engine_choices()) {
    std::stop_source source;
    const Monitor monitor{[&](const Progress& /*progress*/) { source.request_stop(); },
                          source.get_token()};
    EXPECT_THROW(search(Puzzle::classic(4, 10), {.engine = engine}, monitor), Stopped) << engine;
  }
}

/// The table, with one more row. Its engine claims that the moves are always `Moves`.
template <int Moves>
std::vector<Engine> with_a_test_engine() {
  std::vector<Engine> engines(all_engines().begin(), all_engines().end());
  engines.push_back({"test",
                     "five pegs",
                     0,
                     {0, 0, 40},
                     {{Family::towers, Coverage::halfway, 2, {0, 0, 30}, {0, 0, 40}}},
                     [](const SearchRequest& /*request*/, const Monitor& /*monitor*/) {
                       return SearchResult{.coverage = Coverage::meet, .moves = Moves};
                     },
                     [](const SearchRequest& /*request*/) { return std::optional<Explanation>(); },
                     [](const SearchRequest& /*request*/) { return std::uint64_t{0}; }});
  return engines;
}

TEST(AnotherEngine, NeedsOnlyItsRow) {
  const Puzzle puzzle = Puzzle::classic(5, 17);
  const std::vector<Engine> right = with_a_test_engine<87>();
  const SearchOutcome paired = search_with(right, puzzle, {.count_routes = false}, {});
  EXPECT_EQ(paired.lead().engine, "test");
  EXPECT_EQ(paired.evidence, Evidence::both_searches);
  // It counts no routes, so it cannot vouch for those of another.
  EXPECT_EQ(name_of(search_with(right, puzzle, {}, {}).evidence), "forward-search");
  EXPECT_EQ(name_of(search_with(right, puzzle, {.engine = "test"}, {}).evidence), "test-search");
  EXPECT_THAT([&] { search_with(right, puzzle, {.engine = "test", .give_route = true}, {}); },
              ThrowsMessage<InputError>(HasSubstr("the test search gives no route")));
  EXPECT_THAT([&] { search_with(right, Puzzle::classic(4, 3), {.engine = "test"}, {}); },
              ThrowsMessage<InputError>(HasSubstr("serves only five pegs")));
  EXPECT_THAT([&] { search_with(with_a_test_engine<86>(), puzzle, {}, {}); },
              ThrowsMessage<InternalError>(HasSubstr("forward 87, test 86")));
}

}  // namespace
}  // namespace hanoi
