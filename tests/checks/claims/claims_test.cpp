#include <fmt/format.h>
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <array>
#include <cstdint>
#include <nlohmann/json.hpp>
#include <random>
#include <regex>
#include <tuple>

#include "hanoi/checks/claims/route_rules.hpp"
#include "hanoi/checks/claims/verify.hpp"
#include "hanoi/core/errors.hpp"
#include "hanoi/search/policy.hpp"
#include "support/scratch.hpp"

namespace hanoi {
namespace {

using nlohmann::json;
using testing::HasSubstr;
using testing::ThrowsMessage;

Verification verify_text(const std::string& text, Oracle& oracle, bool deep = false) {
  const test::Scratch scratch;
  return verify(oracle, {.claims_file = scratch.write("claims.json", text), .deep = deep});
}

std::string file_with(std::string_view members) {
  return fmt::format(
      "{{\"version\": 1, \"groups\": [{{\"title\": \"T\", \"claims\": [\n"
      "{{\"id\": \"it\", \"claim\": \"C\", {}}}]}}]}}",
      members);
}

CheckedClaim check(std::string_view members, const SearchOptions& options = {}, bool deep = false) {
  Oracle oracle(options);
  return verify_text(file_with(members), oracle, deep).groups.at(0).claims.at(0);
}

/// Changes a claim just enough to make it false.
void spoil(json& claim) {
  json& printed = claim["printed"];
  if (claim.contains("wrong")) {
    claim.erase("wrong");
  } else if (printed.is_boolean()) {
    printed = false;
  } else if (const std::optional<Count> number = Count::parse(printed.get<std::string>())) {
    const Count step = *Count::parse(claim.value("to_nearest", "1"));
    const bool bound = claim.value("relation", "") == "more-than";
    printed = (bound ? *number * 2 : *number + step).to_string();
  } else {
    printed = std::regex_replace(printed.get<std::string>(), std::regex("[0-9]+"), "1$&");
  }
}

TEST(ClaimsSlow, EveryQuickBuiltInClaimFailsOnceSpoilt) {
  json file = json::parse(test::contents_of(test::source_path("data/sources/claims.json")));
  for (json& group : file["groups"]) {
    for (json& claim : group["claims"]) {
      spoil(claim);
      claim.erase("reach");
    }
  }
  Oracle oracle;
  const Verification verification = verify_text(file.dump(), oracle);
  EXPECT_GT(verification.tally().failed, 100U);
  for (const CheckedGroup& group : verification.groups) {
    for (const CheckedClaim& claim : group.claims) {
      EXPECT_EQ(claim.status, Status::failed) << claim.id;
    }
  }
}

TEST(Claims, WordsAreComparedByMeaning) {
  const auto splits = [](int disks, std::string_view printed) {
    return check(fmt::format(R"("check": "best_splits", "pegs": 4, "disks": {}, "printed": {})",
                             disks, printed))
        .status;
  };
  for (const char* const run : {R"("4 or 5")", R"("4 to 5")", R"("4..5")", R"("4 - 5")"}) {
    EXPECT_EQ(splits(8, run), Status::passed) << run;
    EXPECT_EQ(splits(9, run), Status::failed) << run;
  }
  EXPECT_EQ(splits(6, "3"), Status::passed);
  EXPECT_EQ(splits(8, "4"), Status::passed);
  EXPECT_EQ(splits(8, "6"), Status::failed);
  EXPECT_EQ(check(R"("check": "minutes_and_seconds", "disks": 6, "printed": "1 min 03 s")").status,
            Status::passed);
  const std::string move = R"("check": "move", "disks": 3, "move": 1, "printed": )";
  EXPECT_EQ(check(move + R"("Disk 1,  a to c")").status, Status::passed);
  EXPECT_EQ(check(move + R"("Disk 1, A to B")").status, Status::failed);
}

TEST(Claims, WordsThatCannotBeReadAreAnErrorEvenIfCalledWrong) {
  for (const std::string claim :
       {R"("check": "move", "disks": 3, "move": 1, "printed": "Disk 1: A -> C")",
        R"("check": "move", "disks": 3, "move": 1, "printed": "disk 1, 1 to 3")",
        R"("check": "minutes_and_seconds", "disks": 8, "printed": "4:15")",
        R"("check": "best_splits", "pegs": 4, "disks": 8, "printed": "four")",
        R"("check": "moves", "disks": 3, "printed": "seven")"}) {
    for (const char* wrong : {"", R"(, "wrong": true)"}) {
      EXPECT_THAT([&] { check(claim + wrong); },
                  ThrowsMessage<InputError>(HasSubstr("/printed: expected")));
    }
  }
}

TEST(Claims, ReadBareNumbersExactly) {
  // A double cannot tell these two apart.
  const std::string claim = R"("check": "moves", "disks": 70, "printed": 118059162071741130342)";
  EXPECT_EQ(check(claim + "3").status, Status::passed);
  const CheckedClaim wrong = check(claim + "4");
  EXPECT_EQ(wrong.status, Status::failed);
  EXPECT_EQ(wrong.ours.shown, "1,180,591,620,717,411,303,423");
  EXPECT_EQ(wrong.place.line, 2U);
  EXPECT_EQ(wrong.place.pointer, "/groups/0/claims/0/printed");
}

TEST(Claims, CompareDurationsWithoutRoundingThemFirst) {
  const std::string five_disks = R"("check": "minutes", "disks": 5, )";
  const CheckedClaim about = check(five_disks + R"("printed": 1, "relation": "about")");
  EXPECT_EQ(about.status, Status::passed);
  EXPECT_EQ(about.ours.plain, "0.52");
  EXPECT_EQ(about.printed.shown, "about 1");
  EXPECT_EQ(check(five_disks + R"("printed": 0)").status, Status::failed);
  EXPECT_EQ(check(five_disks + R"("printed": 0, "relation": "more-than")").status, Status::passed);
}

TEST(Claims, AreReadAsAPagePrintsThem) {
  constexpr std::string_view years = R"("check": "years", "disks": 64)";
  constexpr std::string_view days = R"("check": "days", "disks": 20)";
  constexpr std::string_view hours = R"("check": "Hours", "disks": 16)";
  constexpr std::string_view moves = R"("check": "moves", "disks": 10)";
  // 584,542,046,090.63 years, 12.136 days and 18.204 hours. Each has a right value and a wrong one.
  const std::vector<std::array<std::string_view, 4>> cases = {
      {moves, "equal", "1,023", "1,024"},
      {moves, "equal", "1 023 moves", "1.023"},
      {moves, "equal", "2^10 - 1", "2^10"},
      {moves, "about", "1,020", "1,030"},
      {moves, "less-than", "1,024", "1,023"},
      {days, "about", "12.1", "12.2"},
      {days, "about", "12.14", "12.10"},
      {days, "about", "12 days", "12.0"},
      {days, "More than", "12.13", "12.14"},
      {days, "less_than", "12.14", "12.13"},
      {hours, "about", "18.2", "18.3"},
      {years, "about", "585 billion", "584 billion"},
      {years, "about", "580 billion years", "580.0 billion"},
      {years, "about", "5.85 × 10¹¹", "5.80 × 10¹¹"},
      {years, "about", "585,000,000,000", "585000000000"},
      {years, "less-than", "0.6 trillion", "0.5 trillion"}};
  for (const auto& [subject, relation, right, wrong] : cases) {
    const std::string claim =
        fmt::format(R"({}, "relation": "{}", "printed": )", subject, relation);
    EXPECT_EQ(check(fmt::format(R"({}"{}")", claim, right)).status, Status::passed) << right;
    EXPECT_EQ(check(fmt::format(R"({}"{}")", claim, wrong)).status, Status::failed) << wrong;
  }
}

TEST(Claims, KeepThePagesSpellingForPeople) {
  const CheckedClaim years = check(R"("check": "years", "disks": 64, "printed": "~585 billion")");
  EXPECT_EQ(years.status, Status::passed);
  EXPECT_EQ(years.printed.shown, "~585 billion");
  EXPECT_EQ(years.printed.plain, "585000000000");
  const CheckedClaim days =
      check(R"("check": "days", "disks": 20, "printed": 12.136, "relation": "about")");
  EXPECT_EQ(days.printed.shown, "about 12.136");
  EXPECT_EQ(days.ours.plain, "12.136");
}

TEST(Claims, AMissSuggestsTheKeyThatWasLeftOut) {
  const std::string years = R"("check": "years", "disks": 64, )";
  const std::string digits = years + R"("printed": 585000000000, "relation": "about")";
  EXPECT_THAT(check(digits).remark, HasSubstr(R"(holds with "to_nearest": "1000000000")"));
  EXPECT_EQ(check(digits + R"(, "to_nearest": "1 billion")").status, Status::passed);
  const CheckedClaim exact = check(years + R"("printed": "585 billion")");
  EXPECT_EQ(exact.status, Status::failed);
  EXPECT_THAT(exact.remark, HasSubstr(R"(add "relation": "about")"));
  EXPECT_EQ(check(years + R"("printed": "500 billion")").remark, "");
}

TEST(Claims, AboutAcceptsJustOneValueAtEachPrecision) {
  std::mt19937 random(1);
  for (int trial = 0; trial < 40; ++trial) {
    const auto disks = 30 + random() % 10;
    const std::uint64_t seconds = (std::uint64_t{1} << disks) - 1;
    const std::uint64_t tenths = (seconds + 180) / 360;
    const std::uint64_t printed = tenths + random() % 3 - 1;
    const CheckedClaim claim =
        check(fmt::format(R"("check": "hours", "disks": {}, "relation": "about", "printed": {}.{})",
                          disks, printed / 10, printed % 10));
    EXPECT_EQ(claim.status, printed == tenths ? Status::passed : Status::failed)
        << claim.printed.shown;
  }
}

TEST(Claims, AnUpperBoundSettlesOnlyWhatItCan) {
  // Frame-Stewart's plan for 100 disks on five pegs has 4,863 moves.
  const std::vector<std::tuple<std::string_view, int, Status, Status>> cases = {
      // The last is the status of the claim that the printed value is wrong.
      {"more-than", 4862, Status::unchecked, Status::unchecked},
      {"more-than", 4863, Status::failed, Status::passed},
      {"less-than", 4864, Status::passed, Status::failed},
      {"less-than", 4863, Status::failed, Status::unchecked},
      {"equal", 4862, Status::failed, Status::unchecked},
      {"equal", 4863, Status::passed, Status::failed},
      {"equal", 4864, Status::failed, Status::passed}};
  for (const auto& [relation, printed, status, if_called_wrong] : cases) {
    const std::string claim =
        fmt::format(R"("check": "moves", "pegs": 5, "disks": 100, "relation": "{}", "printed": {})",
                    relation, printed);
    EXPECT_EQ(check(claim).status, status) << claim;
    EXPECT_EQ(check(claim + R"(, "wrong": true)").status, if_called_wrong) << claim;
  }
  const std::string tower = R"("pegs": 5, "disks": 100, )";
  EXPECT_THAT(check(tower + R"("check": "moves", "printed": 4862)").remark,
              HasSubstr("below the best known route, which is not proved shortest"));
  EXPECT_EQ(check(tower + R"("check": "moves", "printed": 4864)").remark, "");
  const std::string over = R"(, "relation": "more-than", "printed": 1)";
  EXPECT_EQ(check(tower + R"("check": "hours")" + over).status, Status::unchecked);
  EXPECT_EQ(check(tower + R"("check": "frame_stewart")" + over).status, Status::passed);
  EXPECT_EQ(check(R"("check": "moves", "pegs": 4, "disks": 100)" + over).status, Status::passed);
  EXPECT_EQ(check(R"("check": "moves", "pegs": 5, "disks": 6)" + over).status, Status::passed);
}

TEST(Claims, RestOnABoundOnlyWhereALongerSearchWouldNotHelp) {
  for (int pegs = 5; pegs <= max_search_pegs; ++pegs) {
    const int patient = disks_within(Puzzle::classic(pegs, 1), {.effort = Effort::patient});
    for (int disks = 1; disks <= patient; ++disks) {
      const std::string claim = fmt::format(
          R"("check": "moves", "pegs": {}, "disks": {}, "relation": "more-than", "printed": 0)",
          pegs, disks);
      // With no memory for a search, it is the stored results that must reach so far.
      EXPECT_EQ(check(claim, {.memory_budget = 1}).status, Status::passed) << claim;
    }
  }
}

TEST(Claims, ARightValueCannotBeCalledWrong) {
  EXPECT_EQ(check(R"("check": "moves", "disks": 3, "printed": 7, "wrong": true)").status,
            Status::failed);
}

TEST(Claims, ChecksGiveOtherAnswersForOtherSubjects) {
  const auto ours = [](const std::string& members) { return check(members).ours.plain; };
  const std::string plan = R"("check": "plan_length", "pegs": 4, "disks": 8, "printed": 0, )";
  EXPECT_EQ(ours(plan + R"("piles": [3])"), "41");
  EXPECT_EQ(ours(plan + R"("piles": [8])"), "no such plan");
  EXPECT_EQ(ours(plan + R"("piles": [2, 2])"), "no such plan");
  EXPECT_EQ(ours(R"("check": "weighs_up_to", "weights": [9, 1, 2, 4], "printed": 0)"), "7");
  EXPECT_EQ(ours(R"("check": "disk_moved", "disks": 2, "move": 4, "printed": 0)"), "none");
  EXPECT_EQ(ours(R"("check": "first_illegal_move", "disks": 2, "printed": 0,
                    "moves": [{"disk": 1, "from": "A", "to": "B"}])"),
            "none");
  const CheckedClaim doubling =
      check(R"("check": "doubles_and_adds_one", "pegs": 4, "disks": 5, "printed": true)");
  EXPECT_EQ(doubling.status, Status::failed);
  EXPECT_EQ(doubling.remark, "3 disks take 5 moves");
}

TEST(Claims, ListRoutesOnlyWithinTheLimits) {
  const auto listed = [](int pegs, int disks, const SearchOptions& options = {}) {
    return check(fmt::format(R"("check": "routes_listed", "pegs": {}, "disks": {}, "printed": 22)",
                             pegs, disks),
                 options);
  };
  EXPECT_EQ(listed(4, 4).status, Status::passed);
  EXPECT_EQ(listed(4, 4).evidence, "replay");
  EXPECT_EQ(listed(4, 5).ours.plain, "40");
  EXPECT_EQ(listed(3, 0).ours.plain, "1");
  for (const CheckedClaim& claim :
       {listed(4, 11), listed(4, 21), listed(9, 2), listed(4, 4, {.memory_budget = 1024})}) {
    EXPECT_EQ(claim.status, Status::unchecked);
    EXPECT_NE(claim.remark, "");
  }
}

TEST(RouteRules, CatchPlantedFaultsInAList) {
  using Moves = std::vector<Move>;
  const Puzzle puzzle = Puzzle::classic(4, 2);
  const Moves by_b{{1, 0, 1}, {2, 0, 3}, {1, 1, 3}};
  const Moves by_c{{1, 0, 2}, {2, 0, 3}, {1, 2, 3}};
  EXPECT_TRUE(claims::may_follow(puzzle, {}, by_b));
  EXPECT_TRUE(claims::may_follow(puzzle, by_b, by_c));
  EXPECT_FALSE(claims::may_follow(puzzle, by_b, by_b));
  EXPECT_FALSE(claims::may_follow(puzzle, by_c, by_b));
  const Moves illegal{{1, 0, 3}, {2, 0, 3}, {1, 1, 3}};
  const Moves elsewhere{{1, 0, 1}, {2, 0, 2}, {1, 1, 2}};
  for (const Moves& route : {illegal, elsewhere}) {
    EXPECT_FALSE(claims::may_follow(puzzle, {}, route));
  }
}

TEST(Claims, FallBackToTheStoredResultOrTheFormulaOverTheBudgetAndSaySo) {
  const SearchOptions tiny{.memory_budget = 1024};
  const CheckedClaim moves = check(R"("check":"moves", "pegs":4, "disks":10, "printed":49)", tiny);
  EXPECT_EQ(moves.status, Status::passed);
  EXPECT_EQ(moves.evidence, "stored-result");
  EXPECT_THAT(moves.remark, HasSubstr("budget"));
  const CheckedClaim three =
      check(R"("check":"moves", "pegs":3, "disks":10, "printed":1023)", tiny);
  EXPECT_EQ(three.evidence, "proved-formula");
  EXPECT_THAT(three.remark, HasSubstr("budget"));
  EXPECT_EQ(check(R"("check": "farthest", "pegs": 5, "disks": 10, "printed": 1)", tiny).status,
            Status::unchecked);
}

TEST(Claims, DeepNeverRestsOnAStoredResult) {
  const SearchOptions tiny{.memory_budget = 1024};
  const std::string claim = R"("check": "farthest", "pegs": 4, "disks": 20, "printed": 294)";
  EXPECT_EQ(check(claim, tiny).evidence, "stored-result");
  const CheckedClaim deep = check(claim, tiny, true);
  EXPECT_EQ(deep.status, Status::unchecked);
  EXPECT_THAT(deep.remark, HasSubstr("budget"));
}

TEST(ClaimsSlow, DeepRunsBothSearchesOnTheClaimsMarkedSo) {
  const int disks = 13;
  const std::string claim = fmt::format(
      R"("check": "widest_layer", "pegs": 4, "disks": {}, "printed": 0, "deep": true)", disks);
  EXPECT_NE(check(claim).evidence, "both-searches");
  EXPECT_EQ(check(claim, {}, true).evidence, "both-searches");
}

TEST(ClaimsFile, NamesTheCauseAndThePlaceOfAMistake) {
  const std::vector<std::pair<std::string, std::string>> mistakes = {
      {R"("check": "moves", "disks": 3)", R"(line 2, /groups/0/claims/0: "printed" is missing)"},
      {R"("check": "moves", "disks": 3, "printed": "1,02,3")", "expected a number"},
      {R"("check": "days", "disks": 3, "printed": "7 years")", "expected a number"},
      {R"("check": "moves", "disks": 3, "printed": -7)", "expected a number"},
      {R"("check": "moves", "disks": 2.5, "printed": 7)", "/disks: expected a whole number"},
      {R"("check": "moves", "disks": 3, "printed": 7, "to_nearest": 1)", "means nothing"},
      {R"("check": "follows_three_steps", "disks": 0, "printed": true)", "of at least 1"},
      {R"("check": "moves", "disks": -3, "printed": 7)", "/disks: expected a whole number"},
      {R"("check": "moves", "disks": 3, "peg": 4, "printed": 7)", R"("peg" means nothing)"},
      {R"("check": "moves", "disks": 3, "printed": 7, "printed": 8)", "given twice"},
      {R"("check": "mooves", "printed": 7)", "expected one of moves, routes"},
      {R"("check": "days", "disks": 3, "printed": 7, "relation": "about", "to_nearest": 0)",
       "a step above 0"},
      {R"("check": "moves", "disks": 3, "printed": )" + std::string(400, '9'), "quote it"},
      {R"("check": )", "claims.json: line 2: this is not valid JSON"}};
  for (const auto& mistake : mistakes) {
    EXPECT_THAT([&] { check(mistake.first); },
                ThrowsMessage<InputError>(HasSubstr(mistake.second)));
  }
}

TEST(ClaimsFile, ListsEveryFaultInTheErrorIfNobodyTakesThem) {
  EXPECT_THAT([] { check(R"("check": "moves", "disks": "x", "printed": "y")"); },
              ThrowsMessage<InputError>(testing::ContainsRegex("/disks: .*; .*/printed: ")));
  EXPECT_THROW(check(R"("check": "moves", "disks": 1, "printed": "1e999")"), LimitError);
  EXPECT_THROW(check(R"("check": "moves", "disks": 1, "printed": "1e-999")"), LimitError);
}

TEST(ClaimsFile, RefusesOtherVersionsEmptyFilesAndWhatIsOverALimit) {
  Oracle oracle;
  EXPECT_THROW(verify_text(R"({"version": 2, "groups": []})", oracle), InputError);
  EXPECT_THROW(verify_text(R"({"version": 1, "groups": []})", oracle), InputError);
  EXPECT_THROW(
      verify_text(file_with(R"("check": "seconds_in_a_year", "printed": 1)") + "{}", oracle),
      InputError);
  EXPECT_THROW(verify_text("", oracle), InputError);
  EXPECT_THROW(verify_text(std::string(1000, '['), oracle), LimitError);
  EXPECT_THROW(check(R"("check": "moves", "disks": 100001, "printed": 1)"), LimitError);
}

TEST(RouteRules, HoldOnTheShortestRouteAndFailOnAnotherLegalOne) {
  using namespace claims;
  const Puzzle puzzle = Puzzle::classic(3, 2);
  const std::vector<Move> shortest = {{1, 0, 1}, {2, 0, 2}, {1, 1, 2}};
  const std::vector<Move> detour = {{1, 0, 2}, {1, 2, 1}, {2, 0, 2}, {1, 1, 2}};
  for (const auto rule :
       {follows_three_steps, smallest_moves_every_other, smallest_keeps_direction,
        first_move_follows_parity, each_moves_half_as_often, halving_gives_the_disk}) {
    EXPECT_FALSE(rule(puzzle, shortest));
    EXPECT_TRUE(rule(puzzle, detour));
  }
  // On three pegs every legal route is forced, so it takes a fourth to break this rule.
  EXPECT_FALSE(other_moves_are_forced(puzzle, shortest));
  EXPECT_EQ(other_moves_are_forced(Puzzle::classic(4, 2), shortest), "move 2 is disk 2, A to C");
}

}  // namespace
}  // namespace hanoi
