// Tables under restricted rules. The moves are those of the OEIS entries that the tests name.
#include <fmt/format.h>
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <nlohmann/json.hpp>

#include "hanoi/tables/tables.hpp"
#include "support/process.hpp"
#include "tables/stopped_table.hpp"

namespace hanoi::test {
namespace {

using testing::EndsWith;
using testing::HasSubstr;
using testing::StartsWith;

Finished restricted(const std::string& flags, std::string_view folder = "") {
  return run_shell("hanoi table " + flags, folder);
}

TEST(RestrictedTable, EveryFormatNamesTheRulesAndThePegs) {
  // A291876.
  const std::string row = "--pegs 4 --disks 3 --rules STAR --from b --to 3 --columns moves ";
  EXPECT_EQ(restricted(row).out,
            "pegs  disks  rules  from_peg  to_peg  moves\n"
            "   4      3  star   B         C          12\n");
  EXPECT_EQ(restricted(row + "--format csv").out,
            "pegs,disks,rules,from_peg,to_peg,moves\n4,3,star,B,C,12\n");
  EXPECT_THAT(restricted(row + "--format markdown").out,
              EndsWith("| 4 | 3 | star | B | C | 12 |\n"));
  EXPECT_THAT(restricted(row + "--format json").out,
              HasSubstr(R"("rules": "star", "from_peg": "B", "to_peg": "C", "moves": "12")"));
  EXPECT_THAT(restricted(row + "--format bfile").out,
              StartsWith("# moves, 4 pegs, rules star, from B to C\n# n = 3: both-searches"));
}

TEST(RestrictedTable, RulesThatAllowEveryMoveGiveTheUsualTable) {
  const std::string usual = restricted("--disks 1..4").out;
  for (const std::string rules : {"all", "ring", "AB,BA,AC,CA,BC,CB", "all --from C --to A"}) {
    EXPECT_EQ(restricted("--disks 1..4 --rules " + rules).out, usual) << rules;
  }
  EXPECT_THAT(restricted("--disks 2 --to B --columns rules,moves --format csv").out,
              EndsWith("\n3,2,all,A,B,3\n"));
}

TEST(RestrictedTable, EachNumberOfPegsHasItsOwnRulesAndLastPeg) {
  EXPECT_THAT(restricted("--pegs 3..4 --disks 1 --rules ring --columns moves --format csv").out,
              EndsWith("\n3,1,all,A,C,1\n4,1,ring,A,D,1\n"));
}

TEST(RestrictedTable, NoFormulaFillsACellPastTheSearches) {
  for (const std::string flags : {"--disks 1001", "--disks 1001 --deep", "--disks 8 --memory 1K"}) {
    const Finished finished = restricted(flags + " --rules row --format csv");
    EXPECT_EQ(finished.status, 0);
    EXPECT_THAT(finished.out, EndsWith(",row,A,C,,,\n")) << flags;
    EXPECT_THAT(finished.err, HasSubstr("moves is empty"));
  }
}

TEST(RestrictedTable, RefusesBadRequestsWithTheirCause) {
  for (const auto& [flags, status, cause] : std::vector<std::tuple<std::string, int, std::string>>{
           {"--rules line", 2, "--rules takes all, row"},
           {"--rules AB,BC", 2, "from peg B to peg A"},
           {"--rules AB,BC,CA --pegs 3..4", 2, "to peg D"},
           {"--rules row --to D", 2, "--to takes a peg from A to C"},
           {"--rules row --from 21//", 2, "--from takes a peg"},
           {"--rules row --from C", 2, "start and end on peg C"},
           {"--rules row --columns frame_stewart", 2, "only for the usual rules"},
           {"--rules row --columns best_splits", 2, "only for the usual rules"},
           {"--rules row --pegs 27", 3, "at most 26 pegs"}}) {
    const Finished finished = restricted("--disks 2 " + flags);
    EXPECT_EQ(finished.status, status) << flags;
    EXPECT_THAT(finished.err, HasSubstr(cause)) << flags;
  }
}

TEST(RestrictedTable, ResumesOnlyUnderTheSameRulesAndPegs) {
  const Scratch scratch;
  stop_table_at(
      4, scratch.path("t.csv"),
      {.disks = {1, 2, 3, 4, 5}, .task = {.rules = "AB,BA,BC,CA"}, .format = TableFormat::csv});
  const std::string rows = "--disks 1..5 --format csv ";
  const std::string resume = rows + "--output t.csv --resume --notes ";
  for (const std::string other : {"", "--rules row", "--rules AB,BA,BC,CA --to B"}) {
    EXPECT_THAT(restricted(resume + other, scratch.path()).err, HasSubstr("another request"));
  }
  const std::string same = "--rules 'ca bc ba ab' --to C";
  ASSERT_EQ(restricted(resume + same, scratch.path()).status, 0);
  EXPECT_EQ(scratch.read("t.csv"), restricted(rows + same).out);
  EXPECT_THAT(scratch.read("t.csv"), HasSubstr("\n3,1,\"AB,BA,BC,CA\",A,C,2,1,"));

  const auto notes = nlohmann::json::parse(scratch.read("t.notes.json"));
  EXPECT_EQ(notes["rules"], "AB,BA,BC,CA");
  EXPECT_EQ(notes["from_peg"], "A");
  EXPECT_EQ(notes["to_peg"], "C");
  const Scratch again;
  ASSERT_EQ(run_shell(notes["command"].get<std::string>(), again.path()).status, 0);
  EXPECT_EQ(again.read("t.csv"), scratch.read("t.csv"));
}

TEST(RestrictedTable, ValidateReadsBackEveryFormat) {
  const Scratch scratch;
  for (const std::string task : {"--pegs 4 --rules star --from B --to A", "--rules cycle --to B",
                                 "--rules AB,BA,BC,CA --from C --to B"}) {
    for (const std::string format : {"csv", "json", "markdown", "bfile"}) {
      const Finished finished = restricted(
          fmt::format(
              "{} --disks 0..4 --rename rules=Regeln --rename to_peg=Ziel --format {} {} "
              "--notes --output t.txt && hanoi validate --strict --strict-columns t.txt",
              task, format,
              format == "bfile" ? "" : "--columns moves,routes,farthest,widest_layer,evidence"),
          scratch.path());
      EXPECT_EQ(finished.status, 0) << task << ' ' << format << finished;
    }
  }
}

TEST(RestrictedTableSlow, ARowTakesOneSearch) {
  const int disks = 8;
  for (const std::vector<std::string>& columns : std::vector<std::vector<std::string>>{
           {"moves", "evidence"}, {"moves", "routes"}, {"farthest", "widest_layer"}}) {
    Oracle oracle;
    const TableRequest request{
        .pegs = {8}, .disks = {disks}, .task = {.rules = "star"}, .columns = columns};
    EXPECT_THAT(write_table([](std::string_view) {}, request, oracle), testing::IsEmpty());
    EXPECT_EQ(oracle.searches_started(), 1U) << columns.back();
  }
}

}  // namespace
}  // namespace hanoi::test
