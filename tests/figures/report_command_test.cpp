#include <gmock/gmock.h>

#include <sstream>

#include "support/process.hpp"

namespace hanoi::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

std::vector<std::string> names_listed(const Finished& finished) {
  std::vector<std::string> names;
  std::istringstream lines(finished.out);
  for (std::string path; std::getline(lines, path);) {
    names.push_back(path.substr(path.rfind('/') + 1));
  }
  return names;
}

TEST(ReportCommandSlow, WritesThePageAndFiguresThatOnlyTheirOwnInputsChange) {
  const Scratch scratch;
  const Finished usual = run_hanoi({"report", scratch.path("new/usual")});
  ASSERT_EQ(usual.status, 0) << usual;
  EXPECT_EQ(usual.err, "");
  const std::string page = scratch.read("new/usual/index.html");
  for (const char* text : {"claims hold", "21 cheeses on four stools", "Goal at depth 33",
                           "588 beyond the goal", "one of 11,698 shortest routes",
                           "It dips at 6, 10", "each of the 255 moves", "All 81 positions"}) {
    EXPECT_NE(page.find(text), std::string::npos) << text;
  }
  // The claim about 28 cheeses is past a quick search.
  const std::size_t claim = page.find("Four stools, 28 cheeses");
  EXPECT_THAT(page.substr(claim, page.find("</tr>", claim) - claim), HasSubstr("stored-result"));
  // A figure's table comes before the next figure.
  EXPECT_LT(page.find(">Routes on 4 pegs<"), page.find("<title>Shortest routes on 4 to 8"));
  for (const char* text :
       {R"("row">23</th><td class="number">6,251</td><td class="number">6,247<)",
        R"(new</mark> 25</th><td class="number">8,779</td><td class="number">8,767<)",
        ">Moves along the row, end to end<small>", "Yi Yang", ">5,845,420,460.91<"}) {
    EXPECT_NE(page.find(text), std::string::npos) << text;
  }
  for (const char* text : {"{{", " src=", "href=\"http", "url(", "@import"}) {
    EXPECT_EQ(page.find(text), std::string::npos) << text;
  }

  const std::string claims = scratch.write(
      "claims.json",
      R"({"version": 1, "groups": [{"title": "<script>", "source": "us", "claims": [{"id": "typo",
          "claim": "Two", "check": "moves", "disks": 2, "printed": "4"}]}]})");
  const Finished given = run_hanoi(
      {"report", scratch.path("given"), "--to", "/20,3/7", "--claims", claims, "--threads", "1"});
  EXPECT_EQ(given.status, 1) << given;
  EXPECT_THAT(given.err, HasSubstr("1 of 1 claim is wrong: typo"));
  const std::string other_page = scratch.read("given/index.html");
  for (const char* text :
       {"1 of 1 claim is wrong.", "Right value: <b>3</b>", "&lt;script&gt;", "3 disks on 3 pegs",
        "<code>/20,3/7</code>", "<li>Disk 20, A to B</li>"}) {
    EXPECT_NE(other_page.find(text), std::string::npos) << text;
  }

  const std::vector<std::string> names = names_listed(usual);
  ASSERT_EQ(names.size(), 15);
  EXPECT_EQ(names.front(), "index.html");
  for (std::size_t i = 1; i < names.size(); ++i) {
    const std::string figure = scratch.read("new/usual/" + names[i]);
    EXPECT_THAT(figure, AllOf(StartsWith("<?xml"), HasSubstr("<style>"), Not(HasSubstr("href"))));
    EXPECT_TRUE(figure == scratch.read("given/" + names[i])) << names[i];
    EXPECT_NE(page.find("href=\"" + names[i]), std::string::npos) << names[i];
  }
}

TEST(ReportCommand, RefusesWhatItCannotShowAndWritesNothing) {
  struct Refusal {
    std::vector<std::string> flags;
    int status;
    std::string message;
  };
  const std::vector<Refusal> refusals = {
      {{"--from", "12//"}, 2, "the start"},
      {{"--to", "//12"}, 2, "the goal"},
      {{"--to", "E"}, 2, "from A to D"},
      {{"--from", "321//", "--to", "//21"}, 2, "disk 3"},
      {{"--claims", "no-such-file.json"}, 2, "no-such-file.json"},
      {{"--disks", "64"}, 3, "at most 100,000 moves, not 18,446,744,073,709,551,615"},
      {{"--disks", "101", "--pegs", "20"}, 3, "at most 100 disks"},
      {{"--pegs", "27"}, 3, "at most 26 pegs"},
      {{"--memory", "1K"}, 3, "the report draws a search of 15 disks"}};
  const Scratch scratch;
  for (const Refusal& refusal : refusals) {
    std::vector<std::string> arguments = {"report", scratch.path()};
    arguments.insert(arguments.end(), refusal.flags.begin(), refusal.flags.end());
    const Finished finished = run_hanoi(arguments);
    EXPECT_EQ(finished.status, refusal.status) << finished;
    EXPECT_THAT(finished.err, HasSubstr(refusal.message));
    EXPECT_EQ(finished.out, "");
    EXPECT_FALSE(scratch.has("index.html"));
  }
}

TEST(ReportCommand, RefusesToReplaceAPageThatItDidNotWrite) {
  const Scratch scratch;
  scratch.write("index.html", "<title>Mine</title>");
  const Finished finished = run_hanoi({"report", scratch.path()});
  EXPECT_EQ(finished.status, 2) << finished;
  EXPECT_THAT(finished.err, AllOf(HasSubstr("index.html"), HasSubstr("add --overwrite")));
  EXPECT_EQ(scratch.read("index.html"), "<title>Mine</title>");
}

TEST(ReportCommandSlow, ReplacesItsOwnFilesAndOthersOnlyWhenTold) {
  const Scratch scratch;
  scratch.write("layers.svg", "<svg/>");
  EXPECT_THAT(run_hanoi({"report", scratch.path()}).err, HasSubstr("layers.svg is not from"));
  EXPECT_FALSE(scratch.has("index.html"));
  EXPECT_EQ(run_hanoi({"report", scratch.path(), "--overwrite"}).status, 0);
  EXPECT_EQ(run_hanoi({"report", scratch.path()}).status, 0);
}

TEST(ReportCommand, LeavesAFileThatStandsWhereItsFolderShould) {
  const Scratch scratch;
  const Finished finished = run_hanoi({"report", scratch.write("taken", "mine")});
  EXPECT_EQ(finished.status, 2) << finished;
  EXPECT_THAT(finished.err, HasSubstr("taken"));
  EXPECT_EQ(scratch.read("taken"), "mine");
}

}  // namespace
}  // namespace hanoi::test
