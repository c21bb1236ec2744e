#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <csignal>
#include <nlohmann/json.hpp>
#include <random>
#include <thread>

#include "hanoi/core/errors.hpp"
#include "hanoi/io/files/sha256.hpp"
#include "hanoi/tables/tables.hpp"
#include "support/process.hpp"
#include "tables/stopped_table.hpp"

namespace hanoi::test {
namespace {

using nlohmann::json;
using testing::HasSubstr;
using testing::StartsWith;
using testing::ThrowsMessage;

Finished table(const std::string& flags, std::string_view folder = "") {
  return run_shell("hanoi table " + flags, folder);
}

TEST(TableCommand, WritesEveryFormat) {
  const std::string rows = "--pegs 4 --disks 6..7 ";
  EXPECT_EQ(table(rows).out,
            "pegs  disks  moves  routes  evidence\n"
            "   4      6     17      18  both-searches\n"
            "   4      7     25   2,468  both-searches\n");
  EXPECT_EQ(
      table(rows + "--format csv").out,
      "pegs,disks,moves,routes,evidence\n4,6,17,18,both-searches\n4,7,25,2468,both-searches\n");
  EXPECT_EQ(table(rows + "--format markdown --columns best_splits,evidence").out,
            "| pegs | disks | best_splits | evidence |\n| ---: | ---: | ---: | --- |\n"
            "| 4 | 6 | 3 | proved-formula |\n| 4 | 7 | 3..4 | proved-formula |\n");
  EXPECT_EQ(table(rows + "--format bfile --columns routes").out,
            "# routes, 4 pegs\n"
            "# n = 6..7: both-searches (two searches that share no move generation "
            "agree)\n6 18\n7 2468\n");
  EXPECT_EQ(json::parse(table(rows + "--format json --columns farthest").out),
            json::parse(R"([{"pegs": 4, "disks": 6, "farthest": "17"},
                            {"pegs": 4, "disks": 7, "farthest": "25"}])"));
}

TEST(TableCommand, JsonHasALineForEachRowHoweverManyThereAre) {
  EXPECT_EQ(
      table("--pegs 4 --disks 99..100 --columns routes,best_splits --format json --memory 1").out,
      R"([
  {"pegs": 4, "disks": 99, "routes": null, "best_splits": "85..86"},
  {"pegs": 4, "disks": 100, "routes": null, "best_splits": "86..87"}
]
)");
  const std::string many = table("--disks 1..1000 --columns frame_stewart --format json").out;
  EXPECT_EQ(json::parse(many).size(), 1000U);
  EXPECT_EQ(std::count(many.begin(), many.end(), '\n'), 1002);
}

TEST(TableCommand, EvidenceIsTheWeakestInItsRow) {
  const std::string row = "--pegs 5 --disks 5 --format csv --columns ";
  EXPECT_THAT(table(row + "evidence,moves,frame_stewart").out,
              HasSubstr("5,5,upper-bound,11,11\n"));
  EXPECT_THAT(table(row + "evidence").out, HasSubstr("5,5,both-searches\n"));
}

TEST(TableCommand, CellsPastTheSearchesAreEmptyWithOneWarning) {
  const Finished finished = table("--pegs 4 --disks 51..60 --format json");
  EXPECT_EQ(finished.status, 0);
  EXPECT_EQ(json::parse(finished.out)[0], json::parse(R"({"pegs": 4, "disks": 51, "moves": "7169",
                                          "routes": null, "evidence": "proved-formula"})"));
  EXPECT_THAT(finished.err, StartsWith("hanoi: warning: disks 51..60: routes is empty ("));
  EXPECT_EQ(std::count(finished.err.begin(), finished.err.end(), '\n'), 1);
}

TEST(TableCommand, WeakEvidenceIsNeverSilent) {
  EXPECT_THAT(table("--pegs 5 --disks 84 --format bfile").err, HasSubstr("only an upper bound"));
  EXPECT_THAT(table("--pegs 4 --disks 12 --columns moves --memory 1K --deep").err,
              HasSubstr("moves rests on proved-formula"));
}

TEST(TableCommand, HeadingsStayText) {
  const std::string heading = "=A1|<b>\"x\",\n[y](z) é";
  const auto as = [&](const std::string& format) {
    return run_hanoi({"table", "--disks", "1", "--columns", "moves", "--format", format, "--rename",
                      "moves=" + heading})
        .out;
  };
  EXPECT_EQ(as("csv"), "pegs,disks,\"'=A1|<b>\"\"x\"\",\n[y](z) é\"\n3,1,1\n");
  EXPECT_THAT(as("markdown"), StartsWith(R"(| pegs | disks | =A1\|&lt;b\>"x",&#10;\[y\](z) é |)"));
  EXPECT_EQ(json::parse(as("json"))[0][heading], "1");
  EXPECT_THAT(as("bfile"), StartsWith("# moves, 3 pegs\n# =A1|<b>\"x\",\\n[y](z) é\n# n = 1: "));
}

TEST(TableCommand, ValidateReadsBackEveryFormat) {
  const Scratch scratch;
  const std::string all = "moves,routes,frame_stewart,best_splits,farthest,widest_layer,evidence";
  for (const std::string& format :
       {"csv --columns " + all, "json --columns " + all, "markdown --columns " + all,
        "text --columns " + all, std::string("bfile")}) {
    for (const char* rows : {"--pegs 4 --disks 0..6", "--pegs 1000 --disks 99998..100000"}) {
      const Finished finished =
          table(rows + (" --format " + format) +
                    " --rename 'disks=n|<size>' --notes --output t.txt && hanoi validate t.txt",
                scratch.path());
      EXPECT_EQ(finished.status, 0) << format << ' ' << rows << finished;
    }
  }
}

TEST(TableCommand, RefusesBadRequestsWithTheirCause) {
  const std::vector<std::tuple<std::string, int, std::string>> requests = {
      {"--pegs 4", 2, "needs --disks"},
      {"--disks 1-8", 2, "a range such as 1..12"},
      {"--disks 8..1", 2, "write 1..8"},
      {"--disks 1..100001", 3, "over the limit"},
      {"--disks 1 --pegs 1001", 3, "limit"},
      {"--disks 1 --columns years", 2, "the columns are moves"},
      {"--disks 1 --columns moves,moves", 2, "twice"},
      {"--disks 1 --format bfile --columns moves,routes", 2,
       "one column; name it, as in --columns routes"},
      {"--disks 1 --format bfile --columns best_splits", 2, "is not one; try --format csv"},
      {"--disks 1 --resume", 2, "needs --output"},
      {"--disks 1 --both-to 3", 2, "needs --deep"},
      {"--disks 1 --rename moves", 2, "--rename takes COLUMN=HEADING"},
      {"--disks 1 --rename moves=", 2, "empty"},
      {"--disks 1 --rename moves=routes", 2, "two columns"},
      {"--disks 1 --rename moves=$'\\xff'", 2, "not UTF-8"},
      {"--disks 1 --output .", 2, "not a regular file"}};
  const Scratch scratch;
  for (const auto& [flags, status, cause] : requests) {
    const Finished finished = table(flags, scratch.path());
    EXPECT_EQ(finished.status, status) << flags;
    EXPECT_THAT(finished.err, HasSubstr(cause)) << flags;
    EXPECT_EQ(finished.out, "") << flags;
  }
}

TEST(TableCommand, TheCommandInTheNotesGivesTheSameFiles) {
  const Scratch first;
  const Scratch second;
  const std::string flags = R"x(--pegs 4 --disks 1..5 --deep --both-to 4 --notes --license MIT \
                               --output 'my table.csv' --rename "moves=it's \$(echo)")x";
  ASSERT_EQ(table(flags, first.path()).status, 0);
  EXPECT_FALSE(first.has("my table.csv.partial"));
  const json notes = json::parse(first.read("my table.notes.json"));
  EXPECT_EQ(notes["sha256"], sha256(first.read("my table.csv")));
  ASSERT_EQ(run_shell(notes["command"].get<std::string>(), second.path()).status, 0);
  EXPECT_EQ(second.read("my table.csv"), first.read("my table.csv"));
  EXPECT_EQ(second.read("my table.notes.json"), first.read("my table.notes.json"));
}

TEST(TableCommand, NotesOfAnotherFormatAreKept) {
  const Scratch scratch;
  for (const std::string flags : {"1..3 --output t.csv", "1..3 --output t.json",
                                  "1..4 --output t.json", "1..4 --output t.csv"}) {
    ASSERT_EQ(table("--notes --disks " + flags, scratch.path()).status, 0);
    EXPECT_EQ(json::parse(scratch.read("t.notes.json"))["sha256"], sha256(scratch.read("t.csv")));
    EXPECT_EQ(run_shell("hanoi validate .", scratch.path()).status, 0) << flags;
  }
  EXPECT_EQ(json::parse(scratch.read("t.json.notes.json"))["sha256"],
            sha256(scratch.read("t.json")));
}

TEST(TableCommand, RenewsTheNotesOfAFileAndKeepsTheirLicence) {
  const Scratch scratch;
  ASSERT_EQ(table("--disks 1..3 --output t.csv --notes --license MIT", scratch.path()).status, 0);
  for (const std::string flags :
       {"1..4 --output t.csv", "1..5 --output t.csv --notes", "1..6 --output t.md"}) {
    ASSERT_EQ(table("--disks " + flags, scratch.path()).status, 0);
    const json notes = json::parse(scratch.read("t.notes.json"));
    EXPECT_EQ(notes["sha256"], sha256(scratch.read("t.csv"))) << flags;
    EXPECT_EQ(notes["license"], "MIT") << flags;
  }
  EXPECT_FALSE(scratch.has("t.md.notes.json"));
}

TEST(TableCommand, RenewsOtherPeoplesNotesOnlyWhenTold) {
  const Scratch scratch;
  scratch.write("t.csv", "mine");
  scratch.write("t.notes.json", R"({"title": "Mine", "sha256": "00"})");
  const Finished refused = table("--disks 3 --output t.csv", scratch.path());
  EXPECT_EQ(refused.status, 2);
  EXPECT_THAT(refused.err, HasSubstr("add --notes to renew them"));
  EXPECT_EQ(scratch.read("t.csv"), "mine");
  EXPECT_EQ(table("--disks 3 --output t.csv --notes", scratch.path()).status, 0);
  EXPECT_EQ(json::parse(scratch.read("t.notes.json"))["title"], "Mine");
}

TEST(TableCommand, RenewsOnlyTheKeysThatItComputes) {
  const Scratch scratch;
  const auto renewed = [&](const std::string& flags) {
    EXPECT_EQ(table("--output t.csv --notes " + flags, scratch.path()).status, 0);
    return json::parse(scratch.read("t.notes.json"));
  };
  renewed("--disks 1..2 --rules row --rename moves=m");
  json notes = renewed("--disks 1..3");
  EXPECT_EQ(notes["title"], "Tower of Hanoi on 3 pegs, 1 to 3 disks");
  EXPECT_FALSE(notes.contains("rules") || notes.contains("headings"));
  const json own = {{"title", "Ours"}, {"source", "Our book"}, {"author", {{"year", 1907}}}};
  notes.update(own);
  scratch.write("t.notes.json", notes.dump());
  const json later = renewed("--disks 1..4");
  notes.update({{"sha256", sha256(scratch.read("t.csv"))}, {"command", later["command"]}});
  EXPECT_EQ(later, notes);

  scratch.write("t.notes.json", "{\"author\": ");
  EXPECT_THAT(table("--disks 5 --output t.csv", scratch.path()).err, HasSubstr("t.notes.json"));
  EXPECT_EQ(sha256(scratch.read("t.csv")), later["sha256"]);
}

TEST(TableCommand, TheExtensionCountsInAnyCaseOrGetsAWarning) {
  const Scratch scratch;
  EXPECT_EQ(table("--disks 3 --output T.CSV", scratch.path()).err, "");
  EXPECT_THAT(scratch.read("T.CSV"), StartsWith("pegs,disks,"));
  EXPECT_THAT(table("--disks 3 --output t.tsv", scratch.path()).err, HasSubstr("aligned text"));
  EXPECT_EQ(table("--disks 3 --output t.txt", scratch.path()).err, "");
  EXPECT_EQ(table("--disks 3 --output t.tsv --format text", scratch.path()).err, "");
}

TEST(TableCommand, RefusesATableWithNoValues) {
  const Scratch scratch;
  EXPECT_EQ(table("--disks 3 --columns pegs,disks", scratch.path()).status, 2);
}

TEST(TableCommandSlow, RowsSurviveAKill) {
  const Scratch scratch;
  const std::vector<std::string> request = {"table",    "--pegs",   "4",
                                            "--disks",  "1..14",    "--columns",
                                            "farthest", "--output", scratch.path("t.csv")};
  Process process({.arguments = request});
  while (!scratch.has("t.csv.partial") ||
         scratch.read("t.csv.partial").find("\n4,3,5,") == std::string::npos) {
    ASSERT_FALSE(scratch.has("t.csv"));
    std::this_thread::yield();
  }
  process.send(SIGKILL);
  ASSERT_EQ(process.wait().signal, SIGKILL);
  EXPECT_FALSE(scratch.has("t.csv"));

  // With no memory to search in, any searched value must come from the partial file.
  std::vector<std::string> resume = request;
  resume.insert(resume.end(), {"--resume", "--memory", "1"});
  ASSERT_EQ(run_hanoi(resume).status, 0);
  EXPECT_THAT(scratch.read("t.csv"), StartsWith("pegs,disks,farthest\n4,1,1\n4,2,3\n4,3,5\n"));
}

/// Starts each test from the partial file of a run that was stopped at five disks.
class PartialTable : public testing::Test {
 protected:
  void SetUp() override {
    stop_table_at(5, scratch.path("t"), request);
    partial = scratch.read("t.partial");
  }

  std::size_t save(bool resume) {
    Oracle oracle;
    save_table({.path = scratch.path("t"), .resume = resume}, request, oracle);
    return oracle.searches_started();
  }

  void expect_refusal(bool resume, const std::string& cause) {
    const std::string before = scratch.read("t.partial");
    EXPECT_THAT([&] { save(resume); }, ThrowsMessage<InputError>(HasSubstr(cause)));
    EXPECT_EQ(scratch.read("t.partial"), before);
    EXPECT_FALSE(scratch.has("t"));
  }

  Scratch scratch;
  TableRequest request{.pegs = {4}, .disks = {1, 2, 3, 4, 5, 6}};
  std::string partial;
};

TEST_F(PartialTable, ResumesToTheSameBytesWhereverItWasCut) {
  EXPECT_LE(save(true), 2U);
  const std::string whole = table("--pegs 4 --disks 1..6").out;
  EXPECT_EQ(scratch.read("t"), whole);
  std::mt19937 random(21);
  for (int trial = 0; trial < 20; ++trial) {
    scratch.write("t.partial", partial.substr(0, random() % partial.size()));
    scratch.write("t", "old");
    save(true);
    EXPECT_EQ(scratch.read("t"), whole);
    EXPECT_FALSE(scratch.has("t.partial"));
  }
}

TEST_F(PartialTable, SearchesRowsThatRanOutOfMemoryAgainAndKeepsThemThroughAStop) {
  request.pegs = {5};
  request.columns = {"farthest"};
  const TableFile file{.path = scratch.path("u"), .resume = true};
  const std::string command = "--pegs 5 --disks 1..6 --columns farthest";
  // The limit on a file's size ends it after some rows.
  ASSERT_NE(
      run_shell("prlimit --fsize=800 hanoi table --output u --memory 1 " + command, scratch.path())
          .status,
      0);
  ASSERT_THAT(scratch.read("u.partial"), HasSubstr("\n5,3,,farthest is empty"));
  EXPECT_THAT(scratch.read("u.partial"), HasSubstr(",over-budget,"));
  std::stop_source stop;
  const auto watch = [&](const Progress& now) { return now.disks == 3 && stop.request_stop(); };
  Oracle stopped({}, {.on_progress = watch, .stop = stop.get_token()});
  EXPECT_THROW(save_table(file, request, stopped), Stopped);

  const std::string halfway = scratch.read("u.partial");
  ASSERT_EQ(table(command + " --output u --resume --memory 1", scratch.path()).status, 0);
  EXPECT_THAT(scratch.read("u"), HasSubstr("   5      2         3\n   5      3         -\n"));
  scratch.write("u.partial", halfway);
  EXPECT_EQ(table(command + " --output u --resume", scratch.path()).err, "");
  EXPECT_EQ(scratch.read("u"), table(command).out);
}

TEST_F(PartialTable, KnowsARowThatRanOutOfMemoryWhateverItsWarningSays) {
  const std::string first_line = partial.substr(0, partial.find('\n') + 1);
  const auto resumed = [&](const std::string& row) {
    scratch.write("t.partial",
                  first_line + row + ',' + sha256(first_line + "0\n" + row).substr(0, 16) + '\n');
    save(true);
    return scratch.read("t");
  };
  const std::string row = "4,1,1,,proved-formula,routes is empty (no room)";
  EXPECT_THAT(resumed(row), HasSubstr("-  proved-formula"));
  EXPECT_EQ(resumed(row + ",over-budget"), table("--pegs 4 --disks 1..6").out);
}

TEST_F(PartialTable, IsNotOverwrittenWithoutResume) {
  expect_refusal(false, "add resume");
  EXPECT_THAT(table("--pegs 4 --disks 1..6 --output t", scratch.path()).err,
              HasSubstr("add --resume"));
}

TEST_F(PartialTable, IsRefusedForAnotherRequest) {
  request.pegs = {5};
  expect_refusal(true, "another request (hanoi table --pegs 4 --disks 1..6");
}

TEST_F(PartialTable, IsRefusedIfDamagedOrForeign) {
  scratch.write("t.partial", partial.replace(partial.find("4,3,5,"), 6, "4,3,6,"));
  expect_refusal(true, "damaged at line 4");
  scratch.write("t.partial", "somebody's notes\n");
  expect_refusal(true, "not an unfinished table");
}

}  // namespace
}  // namespace hanoi::test
