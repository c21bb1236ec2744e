// Solving and replaying under restricted rules.
#include <fmt/format.h>
#include <gmock/gmock.h>

#include <functional>
#include <nlohmann/json.hpp>
#include <random>
#include <sstream>
#include <string>
#include <vector>

#include "hanoi/checks/judge/inputs.hpp"
#include "hanoi/play/replay.hpp"
#include "plain_distances.hpp"
#include "play/outcome.hpp"
#include "support/process.hpp"

namespace hanoi::test {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::StartsWith;

TEST(RestrictedBoard, RefusesAForbiddenMoveButNotAnIdleOne) {
  const Position start = Position::tower(3, 2, 1);
  Board board(start, Rules::named("cycle", 3));
  EXPECT_EQ(board.play({1, 1, 0}), BrokenRule::forbidden_move);
  EXPECT_EQ(board.play({1, 1, 1}), std::nullopt);
  EXPECT_EQ(board.position(), start);
  EXPECT_EQ(board.play({1, 1, 2}), std::nullopt);
  EXPECT_THROW(Board(start, Rules::named("cycle", 4)), InputError);
}

TEST(RestrictedSolve, AgreesWithAPlainSearchUnderRandomRules) {
  std::mt19937 random(3);
  for (std::uint64_t seed = 0; seed < 45; ++seed) {
    const int pegs = 3 + static_cast<int>(seed % 3);
    const auto position = [&] {
      return seed % 2 == 0 ? random_position(random(), pegs, 7 - pegs)
                           : Position::tower(pegs, 7 - pegs, static_cast<int>(random() % pegs));
    };
    const Puzzle puzzle{position(), position(), random_rules(pegs, random)};
    SCOPED_TRACE(fmt::format("{} to {} under {}", write_position(puzzle.start()),
                             write_position(puzzle.goal()), puzzle.rules().name()));
    const Count least =
        distances_to(puzzle.goal(), puzzle.rules()).at(write_position(puzzle.start()));
    ASSERT_EQ(Oracle().minimum(puzzle).value, least);
    ASSERT_EQ(Oracle().get(Quantity::moves, puzzle).value, least);
    const Solution solution(puzzle);
    Board board(puzzle.start(), puzzle.rules());
    Count made;
    solution.for_each_batch([&](std::span<const Move> moves) {
      for (const Move& move : moves) {
        ASSERT_EQ(solution.position_after(made), board.position());
        ASSERT_EQ(board.play(move), std::nullopt);
        made += 1;
      }
    });
    ASSERT_EQ(made, least);
    ASSERT_EQ(solution.length(), least);
    ASSERT_EQ(board.position(), puzzle.goal());
    ASSERT_EQ(solution.position_after(least), puzzle.goal());
  }
}

TEST(RestrictedSolve, GivesThePublishedLengthsAndReplaysThemAsOptimal) {
  for (const auto& [puzzle, moves] : {std::pair{"--disks 8 --rules row", 6560},
                                      {"--disks 5 --rules row --from B", 121},
                                      {"--disks 5 --rules cycle --to B", 119},
                                      {"--disks 5 --rules cycle --from B --to A", 163},
                                      {"--pegs 4 --disks 7 --rules row", 123},
                                      {"--pegs 4 --disks 7 --rules star", 47},
                                      {"--pegs 4 --disks 7 --rules star --from B --to C", 66},
                                      {"--pegs 4 --disks 7 --rules cycle", 233}}) {
    const Finished counted = run_shell(fmt::format("hanoi solve --count {}", puzzle));
    EXPECT_EQ(counted.out + counted.err, fmt::format("{}\n", moves)) << puzzle;
    EXPECT_THAT(run_shell(fmt::format("hanoi solve {0} | hanoi replay {0}", puzzle)).out,
                AllOf(StartsWith("optimal: " + with_commas(moves)), HasSubstr("search")));
  }
}

TEST(RestrictedSolve, RefusesWhatNoSearchReaches) {
  for (const char* puzzle : {"--disks 40", "--disks 90 --pegs 4 --count", "--disks 2 --pegs 9"}) {
    const Finished refused = run_shell(fmt::format("hanoi solve --rules row {}", puzzle));
    EXPECT_EQ(refused.status, 3) << puzzle;
    EXPECT_EQ(refused.out, "");
  }
}

TEST(RestrictedSolve, TakesEveryMoveAllowedForTheUsualRules) {
  for (const char* script :
       {"hanoi solve --disks 100 --count {0}", "hanoi solve --disks 9 --plan {0}",
        "echo 1 to B | hanoi replay --disks 100 --format json {0}"}) {
    const std::string usual = run_shell(fmt::format(fmt::runtime(script), "")).out;
    EXPECT_NE(usual, "");
    for (const char* rules : {"--rules all", "--rules ring", "--rules AB,BA,AC,CA,BC,CB"}) {
      EXPECT_EQ(run_shell(fmt::format(fmt::runtime(script), rules)).out, usual) << script;
    }
  }
}

TEST(RestrictedReplay, FindsAForbiddenMoveInEveryNotation) {
  const LabelledPuzzle puzzle = read_puzzle({.disks = 2, .rules = "row"});
  for (const Notation notation : notations) {
    const std::string list = text_of(read_puzzle({.disks = 2}), notation);
    const Replay result = replay(puzzle, list);
    EXPECT_EQ(result.verdict, Verdict::illegal) << list;
    EXPECT_EQ(name_of(result.broken.value_or(BrokenRule{})), "forbidden-move") << list;
    EXPECT_THAT(result.reason, HasSubstr("disk 2 may not go from peg A to peg C"));
    EXPECT_EQ(result.remaining, Count(7));
  }
}

TEST(RestrictedReplay, FindsAWastedMoveLateInALongRoute) {
  EXPECT_THAT(run_shell("(hanoi solve --disks 6 --rules row; echo 1 to B; echo 1 to C) | "
                        "hanoi replay --disks 6 --rules row")
                  .out,
              AllOf(StartsWith("solved: 730 moves; the minimum is 728"),
                    HasSubstr("first wasted move: 729")));
}

/// Parks some disks on the third leaf, and takes the rest through the centre as in a row of three.
void cross_star(std::string& list, int disks, char from, char to, char spare) {
  const std::function<void(int, char, char)> along_row = [&](int count, char one, char other) {
    if (count > 0) {
      along_row(count - 1, one, other);
      list += fmt::format("{}A\n", one);
      along_row(count - 1, other, one);
      list += fmt::format("A{}\n", other);
      along_row(count - 1, one, other);
    }
  };
  if (disks > 0) {
    const int rest = (disks + 3) / 4;
    cross_star(list, disks - rest, from, spare, to);
    along_row(rest, from, to);
    cross_star(list, disks - rest, spare, to, from);
  }
}

TEST(RestrictedReplay, SaysThatALargeRouteIsLegalAndNotCheckedToBeShortest) {
  std::string list;
  cross_star(list, 30, 'B', 'C', 'D');
  std::vector<std::string> words{"replay", "--pegs", "4", "--disks", "30", "--rules",
                                 "star",   "--from", "B", "--to",    "C"};
  const Finished played = run_hanoi(words, list);
  EXPECT_EQ(played.status, 0);
  EXPECT_THAT(played.out, AllOf(StartsWith("solved:"), HasSubstr("the minimum is unknown"),
                                HasSubstr("not checked to be shortest")));
  words.emplace_back("--optimal");
  EXPECT_EQ(run_hanoi(words, list).status, 3);
}

TEST(RestrictedReplay, MeasuresManyDisksOnThreePegs) {
  const Replay result = replay(read_puzzle({.disks = 500, .rules = "row"}), "AB BC AB CB BC");
  Count positions = 1;
  for (int disk = 1; disk <= 500; ++disk) {
    positions = positions + positions + positions;
  }
  // The route along a row passes every position once.
  EXPECT_EQ(result.minimum.value_or(Minimum{}).moves, positions - 1);
  EXPECT_EQ(result.remaining, positions - 4);
  EXPECT_EQ(result.first_wasted_move, 5);
}

/// "verdict minimum remaining" for each record, which is given as its keys but for the answer.
std::vector<std::string> batch_outcomes(const std::vector<std::string>& records,
                                        std::vector<std::string> flags = {}) {
  std::string lines;
  for (const std::string& keys : records) {
    lines += fmt::format(R"({{{}, "answer": "1 to C"}})", keys) + '\n';
  }
  flags.insert(flags.begin(), {"replay", "--batch", "-", "--format", "json"});
  std::istringstream out(run_hanoi(flags, lines).out);
  std::vector<std::string> outcomes;
  for (std::string line; std::getline(out, line);) {
    const auto result = nlohmann::json::parse(line);
    const auto text = [&](const char* key) {
      return result[key].is_null() ? "-" : result[key].get<std::string>();
    };
    outcomes.push_back(text("verdict") + ' ' + text("minimum") + ' ' + text("remaining"));
  }
  return outcomes;
}

TEST(RestrictedBatch, KeepsNothingFromOneRulesForAnother) {
  EXPECT_THAT(batch_outcomes({R"("rules": null)", R"("rules": "row")", R"("rules": "star")",
                              R"("rules": ["AB", "BC", "CD", "DA"])", R"("rules": "all")",
                              R"("rules": "AB,BA")", R"("rules": "rwo")"},
                             {"--pegs", "4", "--disks", "2"}),
              ElementsAre("unfinished 3 2", "illegal 10 10", "unfinished 4 3", "illegal 10 10",
                          "unfinished 3 2", "malformed - -", "malformed - -"));
}

/// Of "1 to C" for one disk, which is optimal under the usual rules and illegal in a row.
std::string outcome_under(const std::string& rules, std::vector<std::string> flags = {}) {
  return batch_outcomes({R"("disks": 1, "rules": )" + rules}, std::move(flags)).at(0);
}

TEST(RestrictedBatch, NeverGuessesAtRules) {
  for (const char* other : {"7", "true", R"("v2")", R"({"max_moves": 100})", R"([[0, 1], [1, 0]])",
                            R"("Move one disk at a time")", R"("You can't move from A to C.")"}) {
    EXPECT_EQ(outcome_under(other), "malformed - -") << other;
    EXPECT_EQ(outcome_under(other, {"--rules", "all"}), "malformed - -") << other;
    EXPECT_EQ(outcome_under(other, {"--map", "rules=ignore"}), "optimal 1 0") << other;
    EXPECT_EQ(outcome_under(other, {"--map", "rules=ignore", "--rules", "row"}), "illegal 2 2")
        << other;
  }
  EXPECT_EQ(outcome_under(R"("Standard")", {"--rules", "row"}), "optimal 1 0");
  EXPECT_EQ(outcome_under(R"("a→b b→a b→c c→b")"), "illegal 2 2");
}

TEST(RestrictedBatch, TakesTheTowersPegAndTheRulesFromTheRecordOrTheFlags) {
  EXPECT_THAT(
      batch_outcomes(
          {R"("disks": 1)", R"("disks": 1, "from": "A")",
           R"("disks": 1, "from": "A", "rules": "all")", R"("from": "2/1/")", R"("from": "A")"},
          {"--from", "B", "--rules", "row"}),
      ElementsAre("optimal 1 0", "illegal 2 2", "optimal 1 0", "unfinished 7 6", "malformed - -"));
  EXPECT_THAT(batch_outcomes({R"("from": "B")"}, {"--disks", "1", "--rules", "row"}),
              ElementsAre("optimal 1 0"));
  EXPECT_THAT(batch_outcomes({R"("disks": 1, "pegs": 4)"},
                             {"--from", "D", "--to", "C", "--rules", "DC,CB,BA,AD"}),
              ElementsAre("optimal 1 0"));
  EXPECT_THAT(batch_outcomes({R"("disks": 1)"}, {"--rules", "rows"}), ElementsAre());
}

TEST(RestrictedBatch, CountsEachRulesApart) {
  EXPECT_THAT(run_hanoi({"replay", "--batch", "-", "--disks", "1"},
                        "{\"answer\": \"AC\"}\n{\"answer\": \"AC\", \"rules\": \"row\"}\n")
                  .out,
              AllOf(HasSubstr("malformed  rules\n"), HasSubstr("0          0  all\n"),
                    HasSubstr("1          0  row\n")));
}

}  // namespace
}  // namespace hanoi::test
