// Tables under restricted rules. With 3 disks, a row of three pegs takes 26 moves from end to end
// and 13 to the middle, where the usual puzzle takes 7.
#include <fmt/format.h>
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <tuple>
#include <vector>

#include "checks/validate/validated.hpp"
#include "support/process.hpp"

namespace hanoi::test {
namespace {

ValidateOptions under(const TaskText& task) {
  return {.task = task};
}

TEST(ValidateRules, EachRowHasItsOwn) {
  expect_csv(
      "disks,Rules,From peg,to_peg,moves\n3,all,A,C,7\n3,ROW,a,c,26\n3,row,1,2,13\n"
      "3,\"cb, bc, a>b, BA\",A,C,26\n3,all,,,7\n3,cycle,B,C,15\n",
      "6/0/0/0", "", {.strict_columns = true});
  expect_csv("disks,rules,moves\n3,all,7\n3,row,7\n", "1/1/0/0",
             "moves for 3 disks on 3 pegs, rules row, from A to C: found 7, expected 26");
  expect_csv("disk,rules,from_peg,to_peg,moves\n3,row,A,B,13\n", "1/0/0/0");
  expect_csv("disks,rules,Start,Goal,moves\n3,row,B,C,13\n", "1/0/0/0");
  expect_csv("disks,3,3\nrules,row,all\nmoves,26,7\n", "2/0/0/0");
}

TEST(ValidateRules, OptionsAreOnlyTheDefault) {
  expect_csv("disks,moves\n3,13\n", "1/0/0/0", "", under({"row", "A", "B"}));
  expect_csv("disks,rules,moves\n3,all,7\n3,,26\n", "2/0/0/0", "", under({"row"}));
  expect_csv("disks,from,to,moves\n3,A,C,26\n3,A,,13\n", "2/0/0/0", "", under({"row", {}, "B"}));
  expect_csv("disks,moves,source\n3,26,OEIS\n", "1/0/0/0", "ignored columns", under({"row"}));
}

TEST(ValidateRules, BadOptionsAreRefused) {
  for (const auto& [flags, cause] : std::vector<std::pair<std::string, std::string>>{
           {"--rules line", "--rules takes"},
           {"--pegs 4 --rules AB,BA,CD,DC", "from peg A to peg C"},
           {"--from west", "--from takes a peg"},
           {"--pegs 3 --to D", "--to takes a peg from A to C"},
           {"--pegs 3 --from B --to b", "start and end on peg B"}}) {
    const Finished finished = run_shell("printf 'n,moves\\n3,7' | hanoi validate - " + flags);
    EXPECT_EQ(finished.status, 2) << flags;
    EXPECT_THAT(finished.out + finished.err, testing::HasSubstr(cause)) << flags;
  }
}

TEST(ValidateRules, ADoubtfulRowIsNeverTakenForTheUsualPuzzle) {
  for (const auto& [csv, cause] : std::vector<std::pair<std::string, std::string>>{
           {"disks,rules,moves\n3,rwo,7\n", "takes all, row"},
           {"disks,rules,moves\n3,magnetic,7\n", "add --map rules=ignore"},
           {"disks,rules,moves\n3,Disks move only to an adjacent peg,7\n", "takes all, row"},
           {"disks,rules,moves\n3,,7\n4,row,\n", "is empty"},
           {"disks,rules,moves\n3,?,7\n4,row,\n", "is empty"},
           {"disks,rules,moves\n3,4,7\n4,row,\n", "takes all, row"},
           {"disks,rules,moves\n3,AB BC,7\n", "no disk can get"},
           {"disks,rules,moves\n3,AB BC CD DA,7\n", "name peg D"},
           {"disks,rules,Rules,moves\n3,all,row,7\n", "second column"},
           {"disks,rules,to_peg,moves\n3,row,E,7\n", "--map to_peg=ignore"},
           {"disks,rules,to_peg,moves\n3,row,,7\n4,row,B,\n", "is empty"},
           {"disks,from,to,moves\n3,0,2,7\n", "takes a peg"},
           {"disks,from,moves\n4,3/21/,7\n", "the position has 3 disks"}}) {
    expect_csv(csv, "0/0/0/1", cause);
  }
}

TEST(ValidateRules, GoByOtherNamesToo) {
  expect_csv("disks,variant,moves\n3,Classic,7\n3,linear,26\n3,Adjacent,26\n3,cyclic,21\n",
             "4/0/0/0");
  expect_csv("disks,graph,moves\n3,usual,7\n3,Row,7\n", "0/0/1/0", "the rules must be given");
  expect_csv("disks,route,moves\n2,\"AB,AC,BC\",3\n", "1/0/0/0");
}

TEST(ValidateRules, ThatAreAboutSomethingElseMustBeMapped) {
  const std::string json = R"({"rules": ["One at a time"], "rows": [{"disks": 3, "moves": 7}]})";
  expect_of("t.json", json, "0/0/0/1", "--map rules=ignore");
  expect_of("t.json", json, "1/0/0/0", "", {.map = {"rules=ignore"}});
}

TEST(ValidateRules, ComeFromATitleThatGivesThem) {
  for (const std::string title : {"# Rules: row\n", "rules,row\n", "Rules: AB BA BC CB\n"}) {
    expect_csv(title + "disks,moves\n3,7\n3,26\n", "1/1/0/0", "found 7, expected 26");
  }
  expect_csv("Rules: row\ndisks,moves\n3,26\n\nRules: cycle\ndisks,moves\n3,21\n", "2/0/0/0");
  expect_csv("\"Rules: row, from A to B\"\ndisks,moves\n3,13\n", "1/0/0/0");
  expect_of("t.md", "## Rules: row\n\n|disks|moves|\n|-|-|\n|3|7|\n", "0/1/0/0");
  expect_of("b.txt", "# moves, 3 pegs\n# Rules: row\n3 7\n", "0/1/0/0");
}

TEST(ValidateRules, MustBeGivenUnderATitleThatHintsAtThem) {
  for (const std::string title : {"# Linear Hanoi\n", "# Adjacent pegs\n## Runs\n", "**Cyclic**\n",
                                  "# Star\n", "# Row (3 pegs)\n"}) {
    const std::string page = title + "\n|disks|moves|\n|-|-|\n|3|7|\n";
    expect_of("t.md", page, "0/0/1/0", "the rules must be given");
    expect_of("t.md", page, "1/0/0/0", "", under({"all"}));
  }
  expect_of("t.json", R"({"row": [{"disks": 2, "moves": 3}]})", "0/0/1/0", "--rules row");
  expect_of("t.json", R"({"type": "star", "all": [{"n": 2, "moves": 3}]})", "0/0/1/0", "star");
  expect_of("t.json", R"({"name": "Cyclic Hanoi", "all": [{"n": 2, "moves": 3}]})", "0/0/1/0");
  expect_of("t.md", "# A row for each tower\n\n|disks|moves|\n|-|-|\n|3|7|\n", "1/0/0/0");
  expect_csv("Cyclic\ndisks,rules,moves\n3,cycle,21\n", "1/0/0/0");
  expect_of("t.md", "# Cyclic\n# Usual\n\n|disks|moves|\n|-|-|\n|3|7|\n", "1/0/0/0");
}

TEST(ValidateRules, TheEndsMayBePositions) {
  expect_csv("disks,from,to,moves,routes\n3,3/21/,//321,4,1\n3,B,B,0,1\n3,321///,D,5,2\n",
             "6/0/0/0");
  expect_csv("disks,start,goal,moves,farthest\n3,3/21/,C,5,7\n", "1/1/0/0", "from 3/21/ to //321");
  expect_of("t.json", R"({"disks": 3, "from": [[3], [2, 1], []], "moves": 4})", "1/0/0/0");
}

// In each, 26 is right only from A to C.
TEST(ValidateRules, TheTowersPegsAreNeverPassedOver) {
  expect_csv("disks,rules,start,end,moves\n3,row,A,B,26\n", "0/1/0/0", "expected 13");
  for (const std::string pegs : {"B", "A->B", "A to B"}) {
    expect_csv("disks,rules,task,moves\n3,row," + pegs + ",26\n3,all,B,7\n", "2/0/1/0",
               "--map task=ignore");
  }
  const std::string rows = R"("rows": [{"disks": 3, "moves": 26}]})";
  for (const std::string& json : std::vector<std::string>{
           R"({"rules": "row", "start": "A", "goal": "B", )" + rows,
           R"({"rules": "row", "source": "B", "target": "C", )" + rows,
           R"({"to": "B", "rows": [{"disks": 3, "rules": "row", "moves": 26}]})"}) {
    expect_of("t.json", json, "0/1/0/0", "expected 13");
  }
  expect_of("t.json", R"({"to": "B", )" + rows, "0/1/0/0", "expected 13", under({"row"}));
  expect_of("t.json", R"({"rules": "row", "source": "OEIS", )" + rows, "1/0/0/0");
  expect_of("t.json", R"({"to": "B", "rows": [{"disks": 3, "moves": 7}]})", "1/0/0/0", "",
            {.strict_columns = true});
}

TEST(ValidateRules, ASearchsOwnReportIsNotCalledWrong) {
  const Finished report = run_shell("hanoi search --disks 3 --rules row --to B --format json");
  expect_of("t.json", report.out, "4/0/1/0", "from the goal", {.map = {"positions=ignore"}});
}

TEST(ValidateRules, NothingOfTheUsualPuzzleLeaks) {
  const ValidateOptions row = under({"row"});
  expect_csv("disks,moves,routes\n1,2,1\n2000,2^2000-1,1\n", "2/0/2/0", "", row);
  expect_csv("disks,moves\n1,2\nn,2^n-1\n", "1/0/1/0", "general formula", row);
  expect_csv("disks,moves,frame_stewart,best_splits\n3,26,7,2\n", "1/0/2/0", "usual rules", row);
  expect_csv("disks,seconds,centuries\n3,26,0\n", "2/0/0/0", "", row);
  expect_csv("disks,moves,evidence\n3,26,proved-formula\n", "1/0/1/0", "no proved formula", row);
  EXPECT_THAT(validated("t.csv", "disks,moves\n3,5\n4,9\n", row).report,
              testing::Not(testing::HasSubstr("is right for")));
}

TEST(ValidateRules, JsonRowsTakeThemFromTheObjectsAround) {
  for (const char* json :
       {R"({"rules": "row", "to_peg": "B", "rows": [{"disks": 3, "moves": 13}]})",
        R"({"rules": "row", "from": "A", "to": "B", "disks": [3], "moves": [13]})",
        R"({"meta": {"rules": "row", "source": "OEIS"}, "rows": [{"disks": 3, "moves": 26}]})",
        R"({"rules": ["AB", "BC", "CA"], "rows": [["disks", "moves"], [3, 21]]})",
        R"({"rules": "cycle", "rows": [{"disks": 3, "rules": "row", "moves": 26}]})",
        R"({"disks": 3, "rules": "row", "from": "/321/", "to": "321//", "moves": 13})"}) {
    expect_of("t.json", json, "1/0/0/0");
  }
  expect_of("t.json", R"([{"disks": 3, "moves": 7}, {"disks": 3, "rules": "row", "moves": 26}])",
            "2/0/0/0");
  for (const char* json :
       {R"({"disks": 3, "rules": [["A", "B"], ["B", "A"]], "moves": 7})",
        R"({"rules": [{"from": "A", "to": "B"}], "rows": [{"disks": 3, "moves": 7}]})"}) {
    expect_of("t.json", json, "0/0/0/1", "--map rules=ignore");
  }
}

TEST(ValidateRules, ListsOfMovesAreHeldToThem) {
  const std::string usual = "disk,from,to\n1,A,C\n";
  const std::string by_row = "disk,from,to\n1,A,B\n1,B,C\n";
  expect_csv(by_row, "1/0/0/0", "", under({"row"}));
  expect_csv(usual, "0/1/0/0", "under these rules", under({"row"}));
  expect_csv("disk,from,to\n1,B,A\n", "1/0/0/0", "", under({{}, "B", "A"}));
  expect_csv("disk,from,to,rules\n1,A,C,row\n", "0/0/1/0", "the rules must be given");
  expect_csv("Rules: row\n" + usual, "0/1/0/0", "under these rules");
}

// The first lines of each, at its own offset, as the OEIS has them.
TEST(ValidateRules, KnowsBfilesByTheirNumbers) {
  for (const auto& [number, offset, terms] :
       std::vector<std::tuple<std::string, int, std::vector<int>>>{
           {"160002", 0, {0, 3, 10, 19, 34, 57}},
           {"291877", 1, {1, 4, 7, 14, 23, 32}},
           {"291876", 1, {2, 6, 12, 20, 32, 48}},
           {"338024", 1, {1, 6, 15, 28, 57, 98}},
           {"292764", 1, {2, 8, 18, 36, 66, 120}},
           {"338089", 1, {3, 10, 21, 40, 75, 134}},
           {"024023", 0, {0, 2, 8, 26, 80, 242}},
           {"003462", 0, {0, 1, 4, 13, 40, 121}},
           {"005665", 0, {0, 1, 5, 15, 43, 119}},
           {"005666", 0, {0, 2, 7, 21, 59, 163}}}) {
    std::string lines;
    for (std::size_t i = 0; i < terms.size(); ++i) {
      lines += fmt::format("{} {}\n", offset + i, terms[i]);
    }
    expect_of("b" + number + ".txt", lines, "6/0/0/0");
    expect_of("pasted", fmt::format("# A{}\n{}7 1\n5000 1\n", number, lines), "6/1/1/0");
  }
}

TEST(ValidateRules, WhatABfileSaysComesBeforeTheOptions) {
  expect_of("b000225.txt", "3 7\n", "1/0/0/0", "", under({"row"}));
  expect_of("b.txt", "# moves, 3 pegs, rules ROW, from A to B\n3 13\n", "1/0/0/0", "",
            under({"cycle", "B", "C"}));
  expect_of("b.txt", "# moves, 3 pegs, rules rwo, from A to B\n3 7\n", "0/0/0/1");
  expect_of("b000225.txt", "# moves, 3 pegs, rules row, from A to C\n3 7\n", "0/0/0/1",
            "the first comment gives the rules");
}

}  // namespace
}  // namespace hanoi::test
