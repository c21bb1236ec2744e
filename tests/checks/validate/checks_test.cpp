#include <fmt/format.h>
#include <gmock/gmock.h>

#include <random>

#include "checks/validate/validated.hpp"
#include "hanoi/formula/formula.hpp"
#include "hanoi/oracle/stored_results.hpp"

namespace hanoi::test {
namespace {

TEST(Checks, NamesPlainCauses) {
  for (const char* row : {"60;1152921504606850000", "60;1152921504606840000", "40;1,1E+12",
                          "60;1152921504606846976", "60;1.152921504606847e18"}) {
    expect_csv(fmt::format("n;3 pegs\n{}\n", row), "0/1/0/0", "rounded by a spreadsheet");
  }
  expect_csv("n,3 pegs\n40,4294967295", "0/1/0/0", "wrapped at 32 bits");
  expect_csv("n,3 pegs\n40,-1", "0/1/0/0", "wrapped at 32 bits");
  expect_csv("n,3 pegs\n65,18446744073709551615", "0/1/0/0", "wrapped at 64 bits");
  expect_csv("n,3 pegs\n64,-1", "0/1/0/0", "wrapped at 64 bits");
  expect_csv("n,3 pegs\n3,7.5", "0/1/0/0", "not a whole number");
  expect_csv("n,3 pegs\n3,seven", "0/0/1/0", "not a number");
}

TEST(Checks, KnowsTheThreePegFormulaAsAHeading) {
  for (const char* const formula : {"2^n - 1", "2ⁿ − 1"}) {
    expect_csv(fmt::format("Disks,Minimum moves ({})\n3,7\n4,16", formula), "1/1/0/0",
               ": moves for 4 disks on 3 pegs");
  }
}

TEST(Checks, InventsNoCause) {
  expect_csv("n,4 pegs formula\n10,50", "0/1/0/0", "expected 49 (proved-formula)\n");
  expect_csv("n,3 pegs\n70,1180591620717411303425", "0/1/0/0", ")\n");
  expect_csv("n,3 pegs\n3,-7", "0/1/0/0", ")\n");
}

TEST(Checks, ReadsHugeNumbersExactly) {
  const Count moves = three_peg_moves(100'000);
  expect_csv("n,3 pegs\n100000," + moves.to_string(), "1/0/0/0");
  expect_csv("n,3 pegs\n100000," + (moves - 2).to_string(), "0/1/0/0", moves.to_string());
  expect_csv("n,3 pegs\n100000,1", "0/1/0/0", "expected a number of 100,000 bits");
}

TEST(Checks, ThreeZerosFollowTheirColumn) {
  expect_csv("n;4 pegs\n7;25.000\n8;33.0", "2/0/0/0");
  expect_csv("n;4 pegs formula\n7;25.000\n30;1.025", "1/1/0/0", "found 25.000, expected 25");
  expect_csv("n;4 pegs formula\n7;25.000\n30;1,025", "2/0/0/0");
  expect_csv("n;4 pegs\n7;25.000\n8;33", "1/0/1/0", "it may be 25 or 25000");
  expect_csv("n;4 pegs;3 pegs\n7;25.000;127.0", "1/0/1/0", "it may be");
  expect_csv("n;4 pegs\n7;26.000", "0/0/1/0");
}

TEST(Checks, IsHonestAboutReach) {
  expect_csv("pegs,disks,moves,routes\n4,40,2817,5\n", "1/0/1/0", "held to the formula");
  expect_csv("pegs,disks,moves\n5,84,2815\n", "1/0/0/0",
             "OK: 1 passed. Assumed the usual rules. 1 value holds only by an upper bound.");
  expect_of("b007665.txt", "84 2815\n", "1/0/0/0", "OK: 1 passed.\n");
}

TEST(Checks, HoldsALongSearchToItsStoredResult) {
  const std::string routes = stored_result(Quantity::routes, Task(4), 28).value().to_string();
  expect_csv("pegs,disks,routes,evidence\n4,28," + routes + ",forward-search\n", "2/0/0/0",
             "2 stored-result");
  expect_csv("pegs,disks,routes\n4,28,1" + routes, "0/1/0/0", "(stored-result)");
}

TEST(Checks, AnswersATallTableOnThreePegsFromADiagram) {
  std::string csv = "pegs,disks,rules,moves\n";
  Count moves = 1;
  for (int disks = 1; disks <= 200; ++disks) {
    moves *= 3;
    csv += fmt::format("3,{},row,{}\n", disks, (moves - 1).to_string());
  }
  expect_csv(csv, "200/0/0/0", "diagram-search");
}

TEST(Checks, HoldsMarksToTheirRow) {
  const std::string header = "n,three_pegs,four_pegs_search,checked_exhaustively\n";
  expect_csv(header + "3,7,5,TRUE\n4,15,9,yes\n", "6/0/0/0");
  expect_csv(header + "3,7,NA,true\n", "1/1/0/0", "marked as searched, but has no searched value");
  expect_csv(header + "3,7,5,false\n4,15,,no\n5,31,13,\n", "5/0/0/0");
  expect_csv(header + "3,7,6,false\n", "1/1/0/0");
  expect_csv(header + "3,7,5,partly\n", "2/0/1/0");
  expect_csv("pegs,n,moves,frame_stewart,evidence\n4,3,,5,both-searches\n", "1/1/0/0");
  expect_csv("pegs,n,moves,evidence\n5,6,15,proved-formula\n", "1/0/1/0", "no proved formula");
}

TEST(Checks, PassesAMarkOnlyWhereWeSearched) {
  expect_csv("pegs,n,moves,evidence\n4,3,5,both-searches\n", "2/0/0/0",
             "evidence: 2 both-searches\n");
  expect_csv("pegs,n,moves,evidence\n5,84,2815,both-searches\n", "1/0/1/0", "no search of ours");
  expect_csv("n,4 pegs formula,searched\n3,5,yes\n64,18433,yes\n", "3/0/1/0", "line 3, column 3");
}

TEST(Checks, KnowsThatThreePegsHaveOneShortestRoute) {
  expect_csv("pegs,n,routes\n3,2000,1\n3,2001,2\n", "1/1/0/0",
             "found 2, expected 1 (proved-formula)");
}

TEST(Checks, WorksOutFormulas) {
  expect_csv(
      "n,3 pegs\n64,2^64 - 1\n3,2³ − 1 = 7\n4,15 (2^4-1)\n5 disks,31 moves\nn = 6,63\n"
      "100000,2^100000-1\n",
      "6/0/0/0");
  expect_csv("n,3 pegs\n4,2^4 + 1\n", "0/1/0/0", "expected 15");
  expect_csv("n,3 pegs\n3,2³ − 1 = 8\n3,2⁴ − 1 = 7\n3,7 (8)\n100000,2^99999-1\n", "0/4/0/0");
}

TEST(Checks, HoldsARoundedNumberToTheDigitsThatItShows) {
  for (const char* row :
       {"64;1.84 × 10¹⁹", "64;2 x 10^19", "64;18.4 quintillion", "10;≈1,000", "30;~1.07 billion",
        "12;≈4,100", "3;~7", "1000;1.07 × 10^301", "10000;1.995 × 10^3010",
        "20;1,048,575 ≈ 1 million", "8;≈250", "8;≈260"}) {
    expect_csv(fmt::format("n;3 pegs\n{}\n", row), "1/0/0/0");
  }
  for (const char* row :
       {"64;1.85 × 10¹⁹", "64;1.84 × 10¹⁸", "64;1.84467E+19", "12;≈4,090.5", "30;1.07 million",
        "12;4,100", "3;~8", "3;~0", "3;1 x 10^999999999", "10;≈1,030", "0;≈10"}) {
    expect_csv(fmt::format("n;3 pegs\n{}\n", row), "0/1/0/0");
  }
}

TEST(Checks, TakesAGeneralRowForNoFault) {
  expect_csv("Disks,Moves\n3,7\n...,...\nn,2^n - 1\n", "2/0/0/0");
  expect_csv("Disks,Moves,Time\n3,7,0.1\nN,$2^{N}-1$,long\n", "2/0/0/0");
  expect_csv("Disks,Moves\n3,7\nn,2^n + 1\n", "1/0/1/0", "general formula");
  expect_csv("Disks,4 pegs\n3,5\nn,2^n - 1\n", "1/0/1/0", "general formula");
  expect_csv("Disks,4 pegs\n3,5\nn,2^n - 1\n3,7\n", "2/0/0/0");
}

TEST(Checks, KnowsSplitsLayersAndDurations) {
  expect_csv("pegs,n,best_splits,farthest,widest_layer\n4,8,4..5,,\n3,4,3,15,16\n4,8,5,,\n",
             "5/0/0/0");
  expect_csv("pegs,n,best_splits\n4,8,6\n4,8,4..6\n4,8,some\n", "0/2/1/0",
             "found 6, expected 4..5");
  expect_csv("pegs,n,seconds,years,centuries\n3,32,4294967295,136,2\n", "2/1/0/0", "expected 1");
}

TEST(Checks, PlaysAListOfMoves) {
  const std::string start = "Move,Disk,From,To\n1,1,A,B\n2,2,A,C\n";
  expect_csv(start + "3,1,B,C\n", "1/0/0/0");
  expect_csv("step,ring,source,target\n1,1,1,3\n", "1/0/0/0");
  for (const char* rest : {"", "3,1,B,A\n", "3,1,A,C\n", "3,2,B,C\n", "3,9,B,C\n",
                           "3,1,B,C\n4,1,C,A\n", "3,1,B,A\n4,1,A,C\n"}) {
    expect_csv(start + rest, "0/1/0/0", "shortest route");
  }
  expect_csv(start + "3,1,B,C\n4,1,,\n", "0/0/1/0", "holds no move");
  expect_csv(start + "4,1,B,C\n", "0/0/1/0", "unchecked  line 4");
  expect_csv(start + "3,1,B,west\n", "0/0/1/0", "unchecked  line 4");
  expect_csv(start + "3,1,B,D\n", "0/1/0/0");
  expect_csv("Four pegs\ndisk,from,to\n1,A,C\n2,A,D\n1,C,D\n", "1/0/0/0");
}

TEST(Checks, FindsAnyOneWrongDigitInAnyDialect) {
  std::mt19937 random(1);
  for (int trial = 0; trial < 200; ++trial) {
    const std::string_view separator = std::array{",", ";", "\t", " , "}[random() % 4];
    const std::string_view line_end = std::array{"\n", "\r\n", "\r"}[random() % 3];
    const int wrong_row = static_cast<int>(random() % 10);
    std::string csv = fmt::format("Frame-Stewart{0}discs{0}pegs{1}", separator, line_end);
    for (int row = 0; row < 10; ++row) {
      const int pegs = 3 + static_cast<int>(random() % 4);
      const int disks = static_cast<int>(random() % 300);
      std::string digits = frame_stewart(pegs, disks).to_string();
      if (row == wrong_row) {
        digits[random() % digits.size()] ^= 1;
      }
      const std::string cell = random() % 2 == 0 ? digits : with_commas(*Count::parse(digits));
      csv += fmt::format("\"{2}\"{0}{3}{0}{4}{1}", separator, line_end, cell, disks, pegs);
    }
    expect_csv(csv, "9/1/0/0", fmt::format("failed     line {}, column 1", wrong_row + 2));
  }
}

}  // namespace
}  // namespace hanoi::test
