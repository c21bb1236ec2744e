#include <fmt/format.h>
#include <gmock/gmock.h>

#include <array>
#include <filesystem>
#include <tuple>

#include "hanoi/io/files/sha256.hpp"
#include "support/process.hpp"

namespace hanoi::test {
namespace {

using testing::HasSubstr;
using testing::Not;

std::string case_path(const std::string& name) {
  return source_path("tests/cases/tables/" + name);
}

void expect(const Finished& finished, int status, const std::vector<std::string>& phrases = {}) {
  EXPECT_EQ(finished.status, status) << finished;
  for (const std::string& phrase : phrases) {
    EXPECT_THAT(finished.out + finished.err, HasSubstr(phrase));
  }
}

Finished validate_case(const std::string& name) {
  return run_hanoi({"validate", case_path(name)});
}

TEST(ValidateCommand, PassesTheRightCases) {
  expect(validate_case("pasted.tsv"), 0, {"OK: 32 passed."});
  expect(validate_case("spreadsheet.csv"), 0, {"OK: 32 passed."});
  expect(validate_case("dataframe.csv"), 0,
         {"OK: 8 passed, 1 column ignored.", "unnamed column 1"});
}

TEST(ValidateCommand, FailsTheWrongCases) {
  expect(validate_case("wrong-split.csv"), 1,
         {"line 3, column 2", "found 49, expected 41", "found 57, expected 49"});
  expect(validate_case("rounded.csv"), 1, {"1 passed, 2 failed", "by a spreadsheet"});
  expect(validate_case("rounded.json"), 1, {"1 passed, 1 failed", "/0/three_pegs", "a double"});
  expect(validate_case("false-flag.csv"), 1, {"line 3", "marked as searched"});
  expect(validate_case("unrelated.csv"), 2, {"map your headings", "\"city\""});
}

TEST(ValidateCommand, FailsClosedWithNoFlags) {
  for (const auto& [name, status, phrase] : std::vector<std::tuple<std::string, int, std::string>>{
           {"unknown-heading.csv", 1, "--map 'T(n)=moves'"},
           {"years.csv", 1, "--map years=years"},
           {"short-row.csv", 1, "fewer cells than the header"},
           {"stray.json", 1, "/by_size/4/moves"},
           {"general.csv", 1, "found 2^n; the only general formula"},
           {"past-reach.csv", 1, "(stored-result)"},
           {"own-pegs.csv", 1, "found 7, expected 0"},
           {"own-pegs.csv", 1, "line 3: \"to_peg\" takes a peg from A to C"},
           {"variant.csv", 1, "found 7, expected 21"},
           {"caption-below.md", 1, "name them in a title"},
           {"title-cyclic.md", 1, "INCOMPLETE: 0 passed, 1 not checked."},
           {"iframe.md", 1, "line 7, column 2 (moves): moves for 4 disks on 3 pegs: found 16"},
           {"nested.md", 1, "found 16, expected 15"},
           {"aborts.html", 2, "nothing was checked"},
           {"gloss.md", 1, "FAILED: 3 passed, 1 failed."},
           {"foreign-about.csv", 1, "INCOMPLETE: 1 passed, 1 not checked."},
           {"positions.csv", 0, "OK: 1 passed."},
           {"script.html", 0, "OK: 1 passed."},
           {"timings.csv", 0, R"(ignored columns: "Time", "Note")"},
           {"row-30.csv", 0, "1 diagram-search"}}) {
    expect(validate_case(name), status, {phrase});
  }
  expect(run_hanoi({"validate", case_path("aborts.html"), case_path("pasted.tsv")}), 2,
         {"32 passed, 1 error"});
  expect(run_hanoi({"validate", case_path("one-split.csv"), "--pegs", "4", "--map",
                    "best k=best_splits"}),
         0, {"OK: 6 passed."});
}

TEST(ValidateCommand, LetsNoValuePassUnread) {
  struct Case {
    std::vector<std::string> words;
    int status;
    std::string phrase;
  };
  for (Case c :
       std::vector<Case>{{{"typo.csv"}, 1, "found 99, expected 9"},
                         {{"map.csv", "--map", "Bset=moves"}, 1, "no file has the heading"},
                         {{"ditto.tsv"}, 2, "line 3: a quote opens a cell"},
                         {{"shifted.csv"}, 1, "line 3, column 3: found 4"},
                         {{"cut.csv"}, 1, "fewer cells than the header"},
                         {{"wrapped.json"}, 1, "/1/three_pegs/$numberLong"},
                         {{"fence-in-list.md"}, 1, "found 49, expected 41"},
                         {{"merged.csv"}, 1, "found 999, expected 22"},
                         {{"section.csv"}, 1, "found 31, expected 13"},
                         {{"section.csv", "--pegs", "3"}, 1, "found 31, expected 13"},
                         {{"nested.json"}, 1, "found 15, expected 9"},
                         {{"nested.json", "--pegs", "3"}, 1, "found 15, expected 9"},
                         {{"other-formula.csv"}, 2, "nothing was checked"},
                         {{"evidence.csv"}, 1, "no search of ours reached"},
                         {{"three-peg-routes.csv"}, 1, "found 2, expected 1"}}) {
    c.words[0] = source_path("tests/cases/unread/" + c.words[0]);
    c.words.insert(c.words.begin(), "validate");
    expect(run_hanoi(c.words), c.status, {c.phrase});
  }
}

TEST(ValidateCommand, PassesOrdinaryTablesUntilAValueChanges) {
  const Scratch scratch;
  for (const auto& [name, right, wrong] :
       std::vector<std::array<std::string, 3>>{{"no-pegs.md", "63", "64"},
                                               {"formulas.md", "1.13", "1.14"},
                                               {"formulas.md", "{40}", "{41}"},
                                               {"pegs-as-k.md", "19", "21"},
                                               {"scores.md", "63", "62"},
                                               {"merged.csv", "22", "23"},
                                               {"page.html", "698", "699"},
                                               {"html-in-markdown.md", "31", "32"},
                                               {"inline-markup.md", "&#53;", "&#54;"}}) {
    std::string content = contents_of(source_path("tests/cases/ordinary/" + name));
    expect(run_hanoi({"validate", scratch.write(name, content)}), 0);
    content.replace(content.find(right), right.size(), wrong);
    expect(run_hanoi({"validate", scratch.write(name, content)}), 1, {"1 failed"});
  }
}

TEST(ValidateCommand, HoldsAFolderToItsNotes) {
  const Scratch scratch;
  const auto after = [&](const std::string& change) {
    return run_shell("rm -rf d && cp -r whole d && cd d && " + change + " && hanoi validate .",
                     scratch.path());
  };
  expect(run_shell("hanoi export whole --search-to 2", scratch.path()), 0);
  expect(after("true"), 0);
  expect(after("rm 64-disks.json datapackage.json"), 1, {"64-disks.json, which is missing"});
  expect(after("rm 64-disks.*"), 1, {"64-disks.json, which is missing"});
  expect(after("rm *.notes.json && echo >> 64-disks.json"), 1,
         {"changed since ./datapackage.json"});
  expect(after("sed -i s/sha256/sha/ 64-disks.notes.json"), 1, {"no SHA-256"});
  expect(after("sed -i s/sha256:// datapackage.json"), 1, {"no SHA-256"});
}

TEST(ValidateCommandSlow, GoesOnAfterAFileThatRunsOutOfMemory) {
  const Scratch scratch;
  scratch.write("good.csv", "n,formula on 3 pegs\n3,7\n");
  expect(run_shell("{ echo '<table>'; yes '<tr><td>1' | head -n 300000; } > big.html; "
                   "ulimit -v 100000; hanoi validate big.html good.csv",
                   scratch.path()),
         3, {"memory", "1 passed, 1 error"});
}

TEST(ValidateCommand, GoesOnAfterAFaultAndExitsWithTheWorst) {
  const Scratch scratch;
  const std::string missing = scratch.path("missing.csv");
  const std::string over = scratch.write("over.csv", "n,3 pegs\n100001,1\n");
  expect(run_hanoi({"validate", missing, case_path("pasted.tsv")}), 2,
         {"cannot read", "32 passed"});
  expect(run_hanoi({"validate", missing, over}), 3, {"100,000 disks"});
  expect(run_hanoi({"validate", missing, over, case_path("rounded.csv")}), 1);
  expect(run_shell("truncate -s 65M big.csv && hanoi validate big.csv", scratch.path()), 3);
}

TEST(ValidateCommand, FollowsItsFlags) {
  const std::string table = "Size,a=b,routes\n8,33,11698\n40,2817,1\n";
  std::vector<std::string> words = {"validate", "-",         "--map",  "size=disks",
                                    "--map",    "a=b=moves", "--pegs", "4"};
  expect(run_hanoi(words, table), 1, {"INCOMPLETE: 3 passed, 1 not checked."});
  words.emplace_back("--no-strict");
  expect(run_hanoi(words, table), 0, {"OK: 3 passed, 1 not checked."});
  expect(run_hanoi({"validate", "-", "--no-strict"}, "pegs,n,routes\n4,40,1\n"), 2);
  expect(run_hanoi({"validate", "-", "--map", "size"}, table), 2, {"NAME=FIELD"});
  expect(run_hanoi({"validate", "-", "--map", "size=disc_size"}, table), 2, {"the columns are"});
  expect(run_hanoi({"validate"}), 2);
}

TEST(ValidateCommand, TakesNoStoredResultWhenDeepOrForItself) {
  const std::string table = "pegs,n,moves,routes\n4,28,769,1\n";
  expect(run_hanoi({"validate", "-", "--memory", "1M"}, table), 1, {"1 failed", "stored-result"});
  const Finished deep = run_hanoi({"validate", "-", "--deep", "--memory", "1M"}, table);
  expect(deep, 1, {"held to the formula", "budget", "1 passed, 1 not checked"});
  const Finished own =
      run_hanoi({"validate", source_path("data/results/routes-4-pegs.csv"), "--memory", "1M"});
  expect(own, 1, {"not checked"});
  EXPECT_THAT(deep.out + own.out, Not(HasSubstr("stored-result")));
}

TEST(ValidateCommand, FollowsThePathsOfADataPackage) {
  const Scratch scratch;
  scratch.write("a.csv", "n,3 pegs\n3,7\n");
  scratch.write("b.part", "4,15\n");
  const auto with_path = [&](std::string_view path) {
    const std::string package =
        fmt::format(R"({{"resources": [{{"path": {}, "hash": "sha256:{}"}}]}})", path,
                    sha256("n,3 pegs\n3,7\n4,15\n"));
    return run_hanoi({"validate", scratch.write("datapackage.json", package)});
  };
  expect(with_path(R"(["a.csv", "b.part"])"), 0, {"OK: 1 passed."});
  expect(with_path(R"(["b.part", "a.csv"])"), 1, {"has changed"});
  expect(with_path(R"(["a.csv", "c.part"])"), 1, {"c.part, which is missing"});
  expect(with_path(R"(["a.csv", "../b.part"])"), 2, {"outside its folder"});
  expect(with_path(R"("https://example.org/a.csv")"), 1, {"we read no URL", "1 not checked"});
}

TEST(ValidateCommand, WritesEachFormat) {
  const auto in = [](const char* format) {
    return run_hanoi({"validate", case_path("wrong-split.csv"), "--format", format});
  };
  expect(in("json"), 1, {R"("line":3,"column":2)", R"("found":"49","expected":"41")"});
  expect(in("junit"), 1, {R"(tests="3" failures="2")", "for 8 disks on 4 pegs"});
  expect(in("github"), 1, {"wrong-split.csv,line=3,title=", "FAILED: 1 passed, 2 failed."});
  EXPECT_THAT(run_hanoi({"validate", case_path("absent.csv"), "--format", "junit"}).err,
              HasSubstr("cannot read"));
}

TEST(ValidateCommand, ReadsBackEveryFormatOfTable) {
  const Scratch scratch;
  const auto round_trip = [&](std::string_view flags, const std::string& verdict) {
    const std::string table = fmt::format("hanoi table {}", flags);
    expect(run_shell(table + " | hanoi validate -"), 0, {verdict});
    expect(run_shell(table + " --output t.out && hanoi validate t.out", scratch.path()), 0);
  };
  for (const char* format : {"csv", "json", "markdown"}) {
    round_trip(fmt::format("--pegs 4 --disks 0..6 --format {} --columns moves,routes,frame_stewart,"
                           "best_splits,farthest,widest_layer,evidence",
                           format),
               "OK: 42 passed.");
    round_trip(fmt::format("--pegs 9 --disks 2000..2009 --format {}", format), "OK: 10 passed.");
    round_trip(fmt::format("--pegs 3 --disks 2000..2001 --format {}", format), "OK: 4 passed.");
  }
  for (const char* column : {"moves", "routes", "frame_stewart", "farthest", "widest_layer"}) {
    round_trip(fmt::format("--pegs 5 --disks 4..5 --format bfile --columns {}", column),
               "OK: 2 passed.");
  }
}

TEST(ValidateCommand, ReadsBackExportWithItsNotes) {
  const Scratch scratch;
  const auto shell = [&](std::string_view script) { return run_shell(script, scratch.path()); };
  expect(shell("hanoi export d --rename disks=Größe --rename 'three_pegs==A, \"B\"' --rename "
               "four_pegs_search=→"),
         0);
  expect(shell("hanoi validate d"), 0, {"OK: 55 passed."});
  expect(shell("hanoi validate d/*.notes.json d/datapackage.json"), 0, {"OK: 6 passed."});

  expect(shell("sed -i 's/$/\\r/' d/minimum-moves.csv; hanoi validate d"), 1,
         {"only in its line endings", "53 passed, 1 failed"});
  expect(shell("sed -i s/11698/11699/ d/minimum-moves.csv; hanoi validate d"), 1,
         {"has changed since d/minimum-moves.notes.json", "52 passed, 2 failed",
          "in their folder: hanoi export ."});
  expect(shell("hanoi validate d/datapackage.json"), 1, {"2 passed, 1 failed"});
  expect(shell("echo '{' > d/64-disks.notes.json; hanoi validate d/64-disks.json"), 2,
         {"cannot read d/64-disks.notes.json", "4 passed"});
}

TEST(ValidateCommand, HoldsAFileOnlyToItsOwnNotes) {
  const Scratch scratch;
  const std::string table = "n,3 pegs\n3,7\n";
  scratch.write("t.notes.json", R"({"file": "t.csv", "sha256": "00"})");
  expect(run_hanoi({"validate", scratch.write("t.csv", table)}), 1, {"checksum"});
  expect(run_hanoi({"validate", scratch.write("t.tsv", table)}), 0);
  expect(run_hanoi({"validate", scratch.write("d/u.notes.json", R"({"file": "../t.csv"})")}), 2,
         {"outside its folder"});
}

TEST(ValidateCommand, TakesTheDataFilesOfAFolder) {
  const Scratch scratch;
  scratch.write("README.md", "Only prose.\n");
  scratch.write("plot.svg", "");
  scratch.write("old/t.csv", "n,3 pegs\n3,8\n");
  scratch.write("LICENSE.txt", contents_of(source_path("LICENSE")));
  expect(run_hanoi({"validate", scratch.path(), "--no-recursive"}), 2, {"nothing was checked"});
  scratch.write("b000225.txt", "3 7\n");
  expect(run_hanoi({"validate", scratch.path(), "--no-recursive"}), 0, {"not read: old, plot.svg"});
  expect(run_hanoi({"validate", scratch.path()}), 1, {"old/t.csv", "1 passed, 1 failed"});
  scratch.write("old/t.csv", "n,3 pegs\n3,7\n");
  expect(run_hanoi({"validate", scratch.path(), "--recursive"}), 0);
  scratch.write("book.xlsx", "PK");
  expect(run_hanoi({"validate", scratch.path()}), 1, {"--exclude book.xlsx"});
  std::filesystem::remove(scratch.path("book.xlsx"));
  scratch.write("cities.csv", "city,population\nLyon,1\n");
  expect(run_hanoi({"validate", scratch.path()}), 2);
}

}  // namespace
}  // namespace hanoi::test
