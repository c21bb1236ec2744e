#include <fmt/format.h>
#include <gmock/gmock.h>

#include <random>

#include "hanoi/formula/formula.hpp"
#include "validate/validated.hpp"

namespace hanoi::test {
namespace {

using testing::HasSubstr;

void expect(std::string_view csv, std::string_view counts, const std::string& phrase = "",
            const ValidateOptions& options = {}) {
  const Validated result = validated("t.csv", csv, options);
  EXPECT_EQ(result.counts, counts) << csv << '\n' << result.report;
  EXPECT_THAT(result.report, HasSubstr(phrase)) << csv;
}

TEST(Checks, NamesPlainCauses) {
  expect("n,3 pegs\n60,1152921504606850000", "0/1/0/0", "rounded, as a spreadsheet does");
  expect("n,3 pegs\n60,1152921504606840000", "0/1/0/0", "rounded, as a spreadsheet does");
  expect("n;3 pegs\n40;1,1E+12", "0/1/0/0", "rounded, as a spreadsheet does");
  expect("n,3 pegs\n60,1152921504606846976", "0/1/0/0", "rounded to a double");
  expect("n,3 pegs\n60,1.152921504606847e18", "0/1/0/0", "rounded to a double");
  expect("n,3 pegs\n40,4294967295", "0/1/0/0", "wrapped at 32 bits");
  expect("n,3 pegs\n40,-1", "0/1/0/0", "wrapped at 32 bits");
  expect("n,3 pegs\n65,18446744073709551615", "0/1/0/0", "wrapped at 64 bits");
  expect("n,3 pegs\n64,-1", "0/1/0/0", "wrapped at 32 or 64 bits");
  expect("n,5 pegs\n56,1021", "0/1/0/0", "(upper-bound); fewer moves than Frame-Stewart's");
  expect("n,3 pegs\n3,7.5", "0/1/0/0", "not a whole number");
  expect("n,3 pegs\n3,seven", "0/1/0/0", "not a number");
}

TEST(Checks, KnowsTheThreePegFormulaAsAHeading) {
  for (const char* const formula : {"2^n - 1", "2ⁿ − 1", "2<sup>n</sup> - 1"}) {
    expect(fmt::format("Disks,Minimum moves ({})\n3,7\n4,16", formula), "1/1/0/0",
           ": moves for 4 disks on 3 pegs");
  }
}

TEST(Checks, InventsNoCause) {
  expect("n,4 pegs formula\n10,50", "0/1/0/0", "expected 49 (proved-formula)\n");
  expect("n,3 pegs\n70,1180591620717411303425", "0/1/0/0", "(proved-formula)\n");
  expect("n,3 pegs\n3,-7", "0/1/0/0", "(both-searches)\n");
}

TEST(Checks, ReadsHugeNumbersExactly) {
  const Count moves = three_peg_moves(100'000);
  expect("n,3 pegs\n100000," + moves.to_string(), "1/0/0/0");
  expect("n,3 pegs\n100000," + (moves - 2).to_string(), "0/1/0/0", moves.to_string());
  expect("n,3 pegs\n100000,1", "0/1/0/0", "expected about 9.99002e30102");
}

TEST(Checks, ThreeZerosFollowTheirColumn) {
  expect("n;4 pegs\n7;25.000\n8;33.0", "2/0/0/0");
  expect("n;4 pegs formula\n7;25.000\n30;1.025", "1/1/0/0", "found 25.000, expected 25");
  expect("n;4 pegs formula\n7;25.000\n30;1,025", "2/0/0/0");
  expect("n;4 pegs\n7;25.000\n8;33", "1/0/0/1", "it may be 25 or 25000");
  expect("n;4 pegs;3 pegs\n7;25.000;127.0", "1/0/0/1", "ambiguous");
  expect("n;4 pegs\n7;26.000", "0/1/0/0");
}

TEST(Checks, IsHonestAboutReach) {
  const std::string_view far = "pegs,disks,moves,routes\n4,40,2817,5\n";
  expect(far, "1/0/1/0", "held to the formula where no search was made");
  expect(far, "1/1/0/0", "not checked, which --strict forbids", {.strict = true});
  expect("pegs,disks,routes\n4,40,5\n", "0/0/1/1", "nothing was checked");
  expect("pegs,disks,routes\n4,40,-5\n", "0/1/0/0", "not a count");
  expect("pegs,disks,moves\n5,84,2815\n", "1/0/0/0", "1 upper-bound");
}

TEST(Checks, CatchesContradictions) {
  expect("pegs,n,routes\n4,40,5\n5,40,6\n4,40,5.0\n4,40,7\n", "0/1/3/0",
         "found 7; contradicts line 2, column 3 (routes), which has 5");
  expect("n,4 pegs\n8,33\n8,35\n", "1/1/0/0", "(both-searches); contradicts line 2");
  expect("n,4 pegs\n8,35\n8,33\n", "1/1/0/0", "right, but contradicts line 2");
}

TEST(Checks, HoldsMarksToTheirRow) {
  const std::string header = "n,three_pegs,four_pegs_search,checked_exhaustively\n";
  expect(header + "3,7,5,TRUE\n4,15,9,yes\n", "6/0/0/0");
  expect(header + "3,7,NA,true\n", "1/1/0/0", "marked as searched, but has no searched value");
  expect(header + "3,7,5,false\n4,15,,no\n5,31,13,\n", "5/0/0/0");
  expect(header + "3,7,6,false\n", "1/1/0/0");
  expect(header + "3,7,5,partly\n", "2/0/1/0");
  expect("pegs,n,moves,frame_stewart,evidence\n4,3,,5,both-searches\n", "1/1/0/0");
  expect("pegs,n,moves,evidence\n5,3,5,proved-formula\n", "1/0/1/0", "only as an upper bound");
}

TEST(Checks, TakesPegsFromTheHeadingThenTheRowThenTheOption) {
  expect("n,moves\n3,7\n4,15\n", "0/0/0/1", "\"moves\" needs a pegs column or --pegs");
  expect("n,pegs,moves,5 pegs\n4,3,15,7\n4,,9,7\n", "4/0/0/0", "", {.pegs = 4});
  expect("n,pegs,moves\n4,3,15\n5,,31\n4,2,1\n", "1/0/0/2", "the row has no number of pegs");
}

TEST(Checks, AccountsForEveryRow) {
  expect("n,3 pegs\n3,7\n10,1,023\n", "1/0/0/1", "line 3, column 3: found 023; more cells");
  expect("n,3 pegs\n3,7\n4;16\n", "1/0/0/1", "not split into cells");
  expect("n,3 pegs\n3,7\n10 999\n", "1/0/0/1", "not split into cells");
  expect("n,3 pegs\n3,7\n,16\nfour,16\n4.5,16\n-4,16\n#REF!,16\n", "1/0/0/5");
  expect("n,3 pegs\n3,7\nfour,sixteen\n", "1/0/1/0");
  expect("2,4\nn,3 pegs\n3,7\n", "1/0/1/0", "they stand above the header");
  expect("n,3 pegs\n3,7\n\ndisks,time\n4,16\n", "1/0/1/0", "no column of values");
  expect("n,3 pegs,n,3 pegs\n3,7,4,16\n", "0/0/0/1", "a second column for the disks");
  expect("n,3 pegs,Time,\n3,7,1,2\n", "1/0/0/0", "ignored columns: unnamed column 4, \"Time\"");
  expect("n,3 pegs\n3,7\n", "1/0/0/0", "no file has the heading \"x\"",
         {.headings = {{"x", "moves"}}});
}

TEST(Checks, KnowsSplitsLayersAndDurations) {
  expect("pegs,n,best_splits,farthest,widest_layer\n4,8,4..5\n3,4,3,15,16\n4,8,4\n", "4/1/0/0",
         "found 4, expected 4..5");
  expect("pegs,n,seconds,years,centuries\n3,32,4294967295,136,2\n", "2/1/0/0", "round down");
}

TEST(Checks, HoldsAListOfMovesToTheShortestRoute) {
  const std::string start = "Move,Disk,From,To\n1,1,A,B\n2,2,a,c\n";
  expect(start + "3,1,2,3\n", "13/0/0/0");
  expect(start + "3,1,B,A\n", "12/1/0/0",
         "line 4, column 4 (To): To of move 3: found A, expected C");
  expect(start, "8/1/0/0", "found 2, expected 3");
  expect(start + "3,1,B,C\n4,1,C,A\n", "12/1/0/0", "found 4, expected 3");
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
    expect(csv, "9/1/0/0", fmt::format("failed     line {}, column 1", wrong_row + 2));
  }
}

}  // namespace
}  // namespace hanoi::test
