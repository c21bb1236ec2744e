// The general rules for reading other people's files, through the real program.
#include <fmt/format.h>
#include <gmock/gmock.h>

#include <filesystem>
#include <regex>
#include <set>
#include <tuple>

#include "checks/validate/validated.hpp"
#include "support/process.hpp"

namespace hanoi::test {
namespace {

using testing::HasSubstr;
using testing::Not;

Finished validate_in_cases(const std::string& words) {
  return run_shell("hanoi validate " + words, source_path("tests/cases/reading"));
}

TEST(Reading, GivesEachCaseItsResult) {
  const std::string foreign = "--map Scheiben=disks --map '3 Stäbe=moves' --map '4 Stäbe=moves'";
  for (const auto& [words, status, phrase] : std::vector<std::tuple<std::string, int, std::string>>{
           {"row-title-wrong.md", 1, "--rules row"},
           {"row-title-wrong.md --rules row", 1, "found 5, expected 19"},
           {"rules-in-heading.csv", 1, "--rules cycle"},
           {"rules-as-flag.csv", 1, "--rules cycle"},
           {"row-title-true.md", 1, "INCOMPLETE: 0 passed, 1 not checked."},
           {"row-title-true.md --rules row", 0,
            "Assumed a tower from A to D. Prose and code were not checked."},
           {"later-section.md", 1, "unchecked  line 5"},
           {"footnotes.csv", 1, "found 10 [1]"},
           {"years.csv", 1, "column \"Time\": its whole numbers were not read"},
           {"beside-rows.json", 1, "/moves_for_64_disks"},
           {"wide-comma.csv", 1, "unchecked  line 3"},
           {"struck.md", 1, "unchecked  line 4"},
           {"rowspan.html", 1, "found 16, expected 15"},
           {"worded-route.md", 1, "failed     line 10: shortest route"},
           {"folder", 1, "--exclude b.dat"},
           {"folder --exclude '*.dat'", 0, "Left out 1 path."},
           {"short-comment.html", 1, "found 16, expected 15"},
           {"charset.html", 1, "on 4 pegs: found 15, expected 9"},
           {"grid.csv", 0, "OK: 3 passed. Assumed the usual rules."},
           {"formula-heading.md", 0, "OK: 2 passed."},
           {"worded-steps.md", 0, "OK: 1 passed."},
           {"aligned.txt", 0, "OK: 2 passed."},
           {"keyed.json", 0, "OK: 2 passed."},
           {"plot.dat", 0, "OK: 4 passed."},
           {"latin1.csv", 2, R"(--map Scheiben=disks --map 'Z\xFCge=moves')"},
           {"foreign-pegs.csv " + foreign, 1, "--map '4 Stäbe=moves (4 pegs)'"},
           {"foreign-pegs.csv " + foreign + " --map '4 Stäbe=moves (4 pegs)'", 0, "4 passed"}}) {
    const Finished finished = validate_in_cases(words);
    EXPECT_EQ(finished.status, status) << words << '\n' << finished;
    EXPECT_THAT(finished.out, HasSubstr(phrase)) << words;
  }
}

/// Each run of --map and --pegs flags in a report, as a user would paste it.
std::set<std::string> advice_in(const std::string& report) {
  static const std::regex flags(R"(( --(map|pegs) ('[^'\n]*'|[^ ';\n]+))+)");
  std::set<std::string> advice;
  for (std::sregex_iterator each(report.begin(), report.end(), flags), end; each != end; ++each) {
    advice.insert(each->str());
  }
  return advice;
}

// The advice is accepted, and is not given again. A column that it maps is then checked.
TEST(Reading, AdvisesOnlyWhatWorksOnAllOurCases) {
  const auto checks = [](const Finished& run) {
    std::smatch counts;
    const std::regex verdict(R"([A-Z]: (\d+) passed(?:, (\d+) failed)?)");
    EXPECT_TRUE(std::regex_search(run.out, counts, verdict)) << run;
    return std::stoi(counts[1]) + std::stoi('0' + counts.str(2));
  };
  std::size_t tried = 0;
  for (const char* folder : {"reading", "tables", "unread", "ordinary"}) {
    for (const auto& file :
         std::filesystem::directory_iterator(source_path("tests/cases/") + folder)) {
      const std::string path = fmt::format("'{}'", file.path().string());
      const Finished before = validate_in_cases(path);
      for (const std::string& advice : advice_in(before.out)) {
        const Finished after = validate_in_cases(path + advice);
        ASSERT_EQ(after.err, "") << path << advice;
        EXPECT_THAT(after.out, Not(HasSubstr("  error  "))) << path << advice;
        EXPECT_THAT(after.out, Not(HasSubstr(advice))) << path;
        const bool reads_more = advice.starts_with(" --map") && !advice.ends_with("=ignore") &&
                                !advice.ends_with("=ignore'");
        EXPECT_GE(checks(after), checks(before) + (reads_more ? 1 : 0)) << path << advice;
        EXPECT_FALSE(advice.starts_with(" --pegs") && after.out.find("  failed") != after.out.npos)
            << path << advice;
        ++tried;
      }
    }
  }
  EXPECT_GE(tried, 10);
}

TEST(Reading, AdvisesNoFlagThatWouldNotHelp) {
  for (const auto& [name, content] : std::vector<std::pair<std::string, std::string>>{
           {"t.json", R"({"moves": [1, 3, 7]})"},
           {"t.json", R"({"rows": [{"n": 3, "moves": 7}], "a": {"moves": [1]}})"},
           {"t.csv", "city,population\nLyon,522250\n"},
           {"t.csv", "n,3 pegs,n,3 pegs\n3,7,4,15\n"},
           {"t.md", "|n|moves|\n|-|-|\n|4|15|\n\n|n|moves|\n|-|-|\n|4|9|\n"},
           {"b000045.txt", "4 22\n"}}) {
    const Validated result = validated(name, content);
    EXPECT_FALSE(result.counts.ends_with("/0/0/0")) << content;
    EXPECT_THAT(advice_in(result.report), testing::IsEmpty()) << content;
  }
}

TEST(Reading, FindsRulesWhereverItFindsPegs) {
  const std::string table = "\n\n|n|4 pegs|\n|-|-|\n|3|5|\n\n";
  const std::string rows = R"("rows": [{"n": 3, "4 pegs": 5}]})";
  for (const auto& [name, content] : std::vector<std::pair<std::string, std::string>>{
           {"t.md", "## In a star" + table},
           {"t.md", "## Neighbours only" + table},
           {"t.md", "## Anticlockwise" + table},
           {"t.md", "Here the rules are `row`." + table},
           {"t.md", "Moves go only clockwise." + table},
           {"t.md", "- Cyclic" + table},
           {"t.html", "<b>Cyclic</b><table><tr><th>n<th>4 pegs<tr><td>3<td>5"},
           {"t.html", "<div>Star</div><table><tr><th>n<th>4 pegs<tr><td>3<td>5"},
           {"t.md", "## Setup\n\nThe four pegs stand in a row.\n\n## Results" + table},
           {"t.md", table + "These are for the cyclic Hanoi puzzle."},
           {"t.md", "Disks move only between adjacent pegs." + table},
           {"t.html", "<table><caption>Ring</caption><tr><th>n<th>4 pegs<tr><td>3<td>5"},
           {"t.md", "# Pegs in a straight line" + table},
           {"t.csv", "n,pegs,moves\n3,4 pegs (linear),5\n"},
           {"t.md", table + "*Table 1: cyclic*"},
           {"t.csv", "n,4 pegs\n3,5\nRules: row\n"},
           {"t.csv", "n,four_pegs_row\n3,5\n"},
           {"t.csv", ",Linear\nn,4 pegs\n3,5\n"},
           {"t.csv", "n,4 pegs,layout\n3,5,in a line\n"},
           {"t.csv", "n,4 pegs\n3,5\nNote: the pegs are in a circle\n"},
           {"t.json", R"({"cyclic": true, )" + rows},
           {"t.json", R"({"meta": {"about": "Pegs in a row"}, )" + rows},
           {"t.json", R"([{"n": 3, "4 pegs": 5, "isLinear": true}])"},
           {"b.txt", "# moves, 4 pegs\n# The pegs are in a row.\n3 5\n"}}) {
    expect_of(name, content, "0/0/1/0", "the rules must be given");
    expect_of(name, content, "1/0/0/0", "", {.task = {"all"}});
  }
  expect_of("t.md", "Each row takes linear time, unlike a ring puzzle." + table, "1/0/0/0");
  expect_of("t.md", "It needs only linear space.\n\n- Linear time" + table, "1/0/0/0");
  expect_of("t.md", "# Results" + table + "## Star history", "1/0/0/0");
  expect_of("t.json", R"({"cyclic": false, )" + rows, "1/0/0/0");
  expect_csv("n,4 pegs,row\n3,5,1\n", "1/0/0/0", "", {.map = {"row=ignore"}});
}

TEST(Reading, AssumesPegsOnlyFromEarlierText) {
  const std::string table = "\n\n|n|moves|\n|-|-|\n|3|5|\n\n";
  expect_of("t.md", table + "That is for four pegs.", "0/0/1/0", "name them in a title");
  expect_of("t.md", "# Four pegs\n## Runs" + table + "That is for five pegs.", "0/0/1/0");
  expect_csv("n,moves\n3,5\nFour pegs\n3,5\n", "1/0/1/0");
  expect_of("t.json", R"({"a": [{"n": 3, "moves": 5}], "4 pegs": [{"n": 3, "moves": 5}]})",
            "1/0/1/0");
  expect_of("t.json", R"({"a": [{"n": 3, "moves": 5}], "about": "On four pegs"})", "1/0/0/0",
            "Assumed 4 pegs and the usual rules.");
}

TEST(Reading, TakesACellForWholeByItsFirstWord) {
  for (const char* cell : {"10 [1]", "10[a]", "585 million years", "12 days", "9 (est.)",
                           "6 decades", "6 (3 ms)", "6\u00A0moves"}) {
    expect_csv(fmt::format("n,3 pegs,x\n3,7,{}\n3,7,2 ms\n3,7,1 ms\n", cell), "3/0/1/0");
  }
  for (const char* cell :
       {"12 ms", "17 minutes", "1.5 days", "2 Jan 2024", "2024-01-02", "3 MB", "12 %"}) {
    expect_csv(fmt::format("n,3 pegs,x\n3,7,{}\n", cell), "1/0/0/0", "1 column ignored");
  }
}

TEST(Reading, LeavesNoNumberUnderAWordOfOursInJson) {
  for (const char* member :
       {R"("10 cheeses": 50)", R"("a": {"maxMoves": "1,023"})",
        R"("moves_for_64_disks": {"exact": 5})", R"("moves_for_64": {"a": {"b": 5}})",
        R"("moves": {"a": {"b": {"c": 5}}})"}) {
    expect_of("t.json", fmt::format(R"({{"rows": [{{"n": 3, "moves": 7}}], {}}})", member),
              "1/0/1/0");
  }
}

TEST(Reading, TakesAGridEitherWayRound) {
  for (const std::string header :
       {"Disks / Pegs,3,4", "n\\k,3,4", "Disks (n) / Pegs (k),3,4", ",Pegs,\nDisks,3.0,4.0",
        "Disks,Pegs,\n,3,4", "Moves\n,Pegs,Pegs\nDisks,3,4"}) {
    expect_csv(header + "\n3,7,5\n5,31,14\n", "3/1/0/0", "5 disks on 4 pegs: found 14");
  }
  for (const std::string header : {"Pegs \\ Disks,3,5", "k/n,3,5", ",Disks,\nPegs,3,5",
                                   "Pegs,Disks,\n,3,5", "Pegs,3 disks,5 disks", "k,n=3,n=5"}) {
    expect_csv(header + "\n3,7,31\n4,5,14\n", "3/1/0/0", "5 disks on 4 pegs: found 14");
  }
  expect_of("t.txt", "k/n  3   5\n3    7  31\n4    5  13\n", "4/0/0/0");
  expect_of("t.txt", "| k/n | 3 | 5 |\n| 3 | 7 | 31 |\n| 4 | 5 | 13 |\n", "4/0/0/0");
  expect_csv("Disks,3,4\n3,7,5\n", "0/0/0/1");
}

TEST(Reading, AgreesWithReplayOnATableOfMoves) {
  const Scratch scratch;
  for (const auto& [table, status] : std::vector<std::pair<std::string, int>>{
           {"From,To\nA,B\nA,C\nB,C\n", 0},
           {"Disk,To\nDisk 1,Peg B\nDisk 2,Peg C\nDisk 1,Peg C\n", 0},
           {"Step,Disk,From,To\n1,1,0,1\n2,2,0,2\n3,1,1,2\n", 0},
           {"Disk,From,To,Board\n1,A,B,2/1/\n2,A,C,/1/2\n1,B,C,//21\n", 0},
           {"Disk,From,To,Board\n1,A,B,2//1\n2,A,C,/1/2\n1,B,C,//21\n", 1},
           {"Step,Disk,From,To\n0,-,-,-\n1,1,A,B\n2,2,A,C\n3,1,B,C\n", 0},
           {"From,To\nA,B\nA,B\nB,C\n", 1},
           {"From,To\nA,B\nA,C\n", 1}}) {
    const std::string path = scratch.write("t.csv", table);
    EXPECT_EQ(run_hanoi({"replay", "--disks", "2", path}).status, status) << table;
    EXPECT_EQ(run_hanoi({"validate", path}).status, status) << table;
  }
}

TEST(Reading, PassesOverNoTableOfMoves) {
  expect_of("t.md", "|n|3 pegs|\n|-|-|\n|3|7|\n\n|Step|From|To|\n|-|-|-|\n|Step 1|left|right|\n",
            "1/0/1/0");
}

TEST(Reading, NeedsNoDisksBesideWholePositions) {
  expect_csv("from,to,moves\n3/21/,//321,4\n21///,D,3\nA,/21/,4\n", "2/1/0/0",
             "for 2 disks on 3 pegs: found 4, expected 3");
  expect_csv("start,moves\n3/21/,4\nA,7\n33//,1\n", "1/0/1/1");
  expect_of("t.json", R"({"from": [[3], [2, 1], []], "moves": 5})", "0/1/0/0", "expected 4");
}

TEST(Reading, ChecksAListOfPuzzlesAsItIs) {
  const auto with = [](int moves, std::string_view more) {
    return run_hanoi(
        {"validate", "-", "--strict", "--strict-columns"},
        fmt::format(R"({{"id":1,"pegs":4,"disks":5,"from":"52/31/4/","to":"///54321","moves":{},)"
                    R"("evidence":"forward-search"{}}})"
                    "\n"
                    R"({{"id":2,"pegs":3,"disks":2,"from":"1/2/","to":"2//1","moves":2}})",
                    moves, more));
  };
  const int usual = std::stoi(run_shell("hanoi solve --from 52/31/4/ --count").out);
  const int in_row = std::stoi(run_shell("hanoi solve --from 52/31/4/ --rules row --count").out);
  EXPECT_THAT(with(usual, "").out, HasSubstr("OK: 3 passed. Assumed the usual rules.\n"));
  EXPECT_EQ(with(in_row, R"(,"rules":"row")").status, 0);
  EXPECT_THAT(with(usual + 1, "").out, HasSubstr("FAILED: 2 passed, 1 failed."));
  EXPECT_EQ(with(usual, R"(,"rules":"row")").status, 1);
}

TEST(Reading, ChecksWhatRandomWrites) {
  for (const char* flags : {"", "--pegs 4 --to random", "--pegs 4 --rules row", "--pegs 5"}) {
    const Finished checked =
        run_shell(fmt::format("hanoi random --disks 5 --count 4 --seed 1 --format json {} | "
                              "hanoi validate - --strict --strict-columns",
                              flags));
    EXPECT_EQ(checked.status, 0) << flags << checked;
    EXPECT_THAT(checked.out, testing::ContainsRegex("OK: [48] passed")) << flags;
  }
}

TEST(Reading, ExcludesByTheEndOfAPath) {
  const Scratch scratch;
  scratch.write("d/t.csv", "n,3 pegs\n3,7\n");
  scratch.write("d/old/u.csv", "n,3 pegs\n3,8\n");
  for (const auto& [glob, status] : std::vector<std::pair<std::string, int>>{
           {"old", 0}, {"u.csv", 0}, {"old/*.csv", 0}, {"d/old/u.*", 0}, {"o*.csv", 1}}) {
    EXPECT_EQ(run_shell("hanoi validate d --exclude '" + glob + "'", scratch.path()).status, status)
        << glob;
  }
}

}  // namespace
}  // namespace hanoi::test
