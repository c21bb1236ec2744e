#include <fmt/format.h>
#include <gmock/gmock.h>

#include "checks/validate/validated.hpp"

namespace hanoi::test {
namespace {

using testing::HasSubstr;

/// A file with 25 moves for 7 disks on four pegs, and "@" for the moves of 8.
struct Form {
  std::string name;
  std::string content;
  /// Where "@" is.
  std::string place;
};

void expect_right_passes_and_wrong_fails(const std::vector<Form>& forms) {
  for (const Form& form : forms) {
    const auto with = [&](const char* value) {
      return validated(form.name,
                       std::string(form.content).replace(form.content.find('@'), 1, value));
    };
    EXPECT_EQ(with("33").counts, "2/0/0/0") << form.content << '\n' << with("33").report;
    EXPECT_EQ(with("34").counts, "1/1/0/0") << form.content;
    EXPECT_THAT(with("34").report, HasSubstr("failed     " + form.place)) << form.content;
  }
}

TEST(Formats, Delimited) {
  expect_right_passes_and_wrong_fails({
      {"t.csv", "disks,pegs,moves\n7,4,25\n8,4,@", "line 3, column 3 (moves)"},
      {"t.csv", "\uFEFFTitle\r\n\r\n4 pegs;n\r\n25;7\r\n;\r\n@;8\r\nSource: us\r\n",
       "line 6, column 1"},
      {"t.csv", "n,4 pegs\r7,25\r8,@\r", "line 3"},
      {"t.csv", "sep=:\nn:4 pegs\n7:25\n8:@\n", "line 4"},
      {"t.tsv", "\tn\tnote\t4 pegs\n0\t7\t\t25\n1\t8\t5\" disks\t@\n", "line 3, column 4"},
      {"t.csv", "n,note,\"4\npegs\"\n7,\"a\n\"\"b\"\"\",25\n8,\"c\nd\",@\n", "line 6, column 3"},
      {"t.csv", "# made by us\nn, 4 pegs\n7, \"25\"\n# 9,1\n8, @\n", "line 5"},
      {"t.txt", "n | 4 pegs\n7 | 25\n8 | @\n", "line 3"},
      {"t.csv", "n,4 pegs\n7,25\n\nmoves,pegs,cheeses\n@,4,8\n", "line 5, column 1"},
      {"t.csv", "n,disks,4 pegs,seconds\na,7,25,0.1\nb,8,@,0.2\n", "line 3"},
  });
}

TEST(Formats, DataFrames) {
  expect_right_passes_and_wrong_fails({
      {"write.table.txt", "\"n\" \"X4.pegs\"\n\"1\" 7 25\n\"2\" 8 @\n", "line 3, column 3"},
      {"printed.txt", "   disks  pegs  moves\n0      7     4   25.0\n1      8     4   @.0\n",
       "line 3"},
      {"savetxt.txt", "# n pegs moves\n7.0e+00 4.0e+00 2.5e+01\n8.0e+00 4.0e+00 @.0e+00\n",
       "line 3"},
      {"long.csv", "n,variable,value\n7,four_pegs,25\n7,time,0.3\n8,four_pegs,@\n",
       "line 4, column 3"},
      {"wide.csv", "Disks,7,8\nFour pegs,25,@\n", "line 2, column 3 (Four pegs)"},
  });
}

TEST(Formats, Markdown) {
  expect_right_passes_and_wrong_fails({
      {"t.md",
       "Prose, a | b.\n\n| **Disks** | 4<br>pegs |\n|--:|:-:|\n| `7` | [25](x) |\n| _8_ | "
       "**@** |\n",
       "line 6, column 2"},
      {"t.md",
       "> n | 4 pegs\n> --|--\n> 7 | 25\n\n# Next\n\n|a|b|\n|-|-|\n|x|y|\n\n|4 "
       "pegs|n|\n|-|-|\n|$@$|8|\n",
       "line 13, column 1"},
      {"t.md", "Prose\n|n|4 pegs|\n|-|-|\n|7|~~24~~ 25[^a]|\n|8|@<sup>[2]</sup>|\n\n[^a]: b\n",
       "line 5"},
      {"psql.txt", " n | 4 pegs\n---+-------\n 7 | 25\n 8 | @\n(2 rows)\n", "line 4"},
      {"pasted", "| n | 7 | 8 |\n|---|---|---|\n| 4 pegs | 25 | @ |\n", "line 3, column 3"},
  });
  expect_of("t.md", "|n|3 pegs|\n|-|-|\n|4|1<sup>5</sup>|\n|4|1*5|\n", "0/1/1/0");
}

TEST(Formats, Html) {
  expect_right_passes_and_wrong_fails({
      {"t.html", "<TABLE><tr><th>n<th>4<br>pegs\n<tr><td>7<td>2&#53;\n<tr><td>8\n<td><b>@</b>",
       "line 4, column 2 (4 pegs)"},
      {"t.html",
       "<table><tr><th>pegs<th>n<th>moves\n<tr><td rowspan=2>4<td>7<td>25\n<tr><td>8<td>@"
       "<tr><td colspan=3>Found by search</table>",
       "line 3, column 3"},
      {"t.htm",
       "<table><caption>On four stools</caption><tr><th>n<th>moves<tr><td>7"
       "<td><span style='display: none'>0</span>25<tr><td>8<td><del>9</del>@</table>",
       "line 1"},
      {"t.html",
       "<script>'<table>'</script><table><tr><td>\n<table><tr><th>n<th>k=4<tr><td>7<td>25"
       "<tr><td>8<td>@</table></table><!-- <table><tr><th>n<th>k=4<tr><td>1<td>9 -->",
       "line 2"},
      {"t.md",
       "A <title>.\n\n<table>\n<tr><th>n<th>4 "
       "pegs\n\n<tr><td>7<td>25\n<tr><td>8<td>\n\n**@**\n\n</table>\n",
       "line 7"},
      {"piped", "<table><tr><th>n<td>7<td>8\n<tr><th>4 pegs<td>25<td>@", "line 2, column 3"},
  });
  const std::string start = "<table><tr><th>n<th>3 pegs<tr><td>3<td>7";
  expect_of("t.html", start + "<tr><td>64<td>2<sup>64</sup> &minus; 1", "2/0/0/0");
  expect_of("t.html", start + "<tr><td>4<td>1<sup>5</sup>", "1/1/0/0");
  expect_of("t.html", start + "<tr><td>4<td><table><tr><td>99</table>", "1/0/2/0");
  expect_of("t.html", start + "</td></tr>4 99</table>", "1/0/1/0", "found 4 99");
}

TEST(Formats, TakesNoMarkupForPlainDigits) {
  const std::string start = "<table><tr><th>n<th>3 pegs<tr><td>10<td>";
  for (const char* cell :
       {"<input value=1023>", "<math><mfrac><mn>10</mn><mn>23</mn></mfrac></math>",
        "1<sub>023</sub>", "10<br>23", "<img src=1023.png>"}) {
    expect_of("t.html", start + cell, "0/0/1/0", "not a number that we can read");
  }
}

TEST(Formats, LosesNoTableToFaultyHtml) {
  const std::string right = "<table><tr><th>n<th>3 pegs<tr><td>3<td>7</table>";
  const std::string wrong = "<table><tr><th>n<th>3 pegs<tr><td>4<td>16</table>";
  for (const char* between :
       {"</body></html>", "<script>a = '</div><!--'</script>", "<del>", "<p><b>",
        "<meta charset=utf-16>", "<!DOCTYPE x SYSTEM 'x.dtd'>", "\xFF\x01"}) {
    expect_of("t.html", fmt::format("{}{}{}", right, between, wrong), "1/1/0/0");
  }
  for (const char* between : {"<!-- ", "<script>", "<a href='"}) {
    expect_of("t.html", fmt::format("{}{}{}", right, between, wrong), "0/0/0/1",
              "may hide a table");
  }
  expect_of("t.html", "<table><tr><th>n<th>3 pegs<tr><td><em>3<td><del>6</del>7<tr><td>4<td>16",
            "1/1/0/0");
  expect_of("t.html", std::string(70'000, '\n') + wrong, "0/1/0/0", "line 70001,");
}

TEST(Formats, NamesThoseThatItDoesNotRead) {
  expect_of("t.xlsx", "PK\x03\x04", "0/0/0/1", "this kind of file; save its tables as CSV");
  expect_of("t", "\\begin{tabular}{rr}\nn & moves \\\\\n", "0/0/0/1",
            "this kind of file; save its tables as CSV");
  expect_of("t.pdf", "%PDF-1.7", "0/0/0/1", "this kind of file; save its tables as CSV");
  expect_of("t.yml", "- disks: 3\n", "0/0/0/1", "this kind of file; save its tables as CSV");
}

TEST(Formats, Json) {
  expect_right_passes_and_wrong_fails({
      {"t.json", "[{\"n\": 7, \"4 pegs\": \"25\"},\n {\"4 pegs\": @\n, \"n\": 8}]",
       "line 2, /1/4 pegs:"},
      {"t.json", R"({"pegs": 4, "a/b~": [{"n": 7, "moves": 25}, {"n": 8, "moves": @.0}]})",
       "line 1, /a~1b~0/1/moves:"},
      {"t.json", R"([{"n": 7, "4 pegs": {"moves": 25}}, {"n": 8, "4 pegs": {"moves": @}}])",
       "line 1, /1/4 pegs/moves:"},
      {"t.json", R"([["n", "4 pegs"], [7, 25], [8, @]])", "line 1, /2/1:"},
      {"t.json", R"({"pegs": 4, "disks": [7, 8], "moves": [25, @]})", "line 1, /moves/1:"},
      {"t.json", R"({"n": {"0": 7, "1": 8}, "4 pegs": {"1": @, "0": 25}})", "line 1, /4 pegs/1:"},
      {"t.json", R"({"0": {"n": 7, "4 pegs": 25}, "1": {"n": 8, "4 pegs": @}})",
       "line 1, /1/4 pegs:"},
      {"t.json", "[[\"n\", \"4 pegs\"], [7, 25], [8, @]] // the end", "line 1, /2/1:"},
      {"t.jsonl", "[\"n\", \"4 pegs\"]\n[7, 25]\n[8, @]\n", "line 3, /1:"},
      {"t.jsonl", "{\"n\": 7, \"4 pegs\": 25}\n{\"n\": 8, \"4 pegs\": @}\n", "line 2, /4 pegs:"},
  });
}

TEST(Formats, Bfiles) {
  expect_right_passes_and_wrong_fails({
      {"b007664.txt", "# A comment\n\n7 25\n8\t@  # another\n", "line 4, column 2"},
      {"copy of A007664.dat", "7 25\r\n8 @\r\n", "line 2"},
      {"pasted", "# A007664 (b-file)\n7 25\n8 @\n", "line 3"},
      {"ours.txt", "# moves, 4 pegs\n7 25\n8 @\n", "line 3"},
  });
  EXPECT_EQ(validated("b000225.txt", "0 0\n1 1\n70 1180591620717411303423\n").counts, "3/0/0/0");
  EXPECT_EQ(validated("b007665.txt", "5 11\n").counts, "1/0/0/0");
  EXPECT_EQ(validated("b182058.txt", "5 9\n").counts, "1/0/0/0");
  EXPECT_EQ(validated("b382111.txt", "0 0\n6 17\n").counts, "2/0/0/0");
  EXPECT_EQ(validated("b143807.txt", "# moves, 4 pegs\n4 22\n").counts, "1/0/0/0");
  EXPECT_THAT(validated("b000045.txt", "4 22\n").report, HasSubstr("\"a(n)\""));
  expect_of("b1.txt", "4 9\n", "0/0/0/1", "--map 'a(n)=moves (4 pegs)'");
  expect_of("b000045.txt", "4 22\n", "1/0/0/0", "", {.map = {"a(n)=routes"}, .pegs = 4});
}

TEST(Formats, Utf16) {
  std::string little = "\xFF\xFE";
  std::string big = "\xFE\xFF";
  for (const char c : std::string("n\t4 pegs\r\n8\t33\r\n")) {
    little += {c, '\0'};
    big += {'\0', c};
  }
  EXPECT_EQ(validated("t.txt", little).counts, "1/0/0/0");
  EXPECT_EQ(validated("t.txt", big).counts, "1/0/0/0");
  EXPECT_THAT(validated("t.txt", little.substr(2)).report, HasSubstr("UTF-16 without"));
  expect_of("t.txt", little + 'x', "0/0/0/1");
}

TEST(Formats, OlderEncodings) {
  expect_csv(
      "Gr\xF6\xDF"
      "e;Frame\x96Stewart\n3;7\n",
      "1/0/0/0", "", {.map = {"Größe=disks"}});
}

TEST(Formats, NamesWhatCannotBeRead) {
  for (const Form& form : std::vector<Form>{
           {"t.csv", "n,3 pegs,note\n1,1,\"open\n2,9,\"x\"\n", "line 2: a quote opens a cell"},
           {"t.csv", "n,3 pegs,note\n1,1,x\n2,3,\"open\n3,9,x\n", "line 3: a quote opens a cell"},
           {"t.csv", "n,3 pegs,note\n1,1,\"open\n2,x\n", "line 2: a quote opens a cell"},
           {"t.csv", "by,n,3 pegs\nLucas,3,7\n\",4,99\n\",5,31\n", "line 3: a quote opens a cell"},
           {"t.tsv", "n\tby\t3 pegs\n3\tLucas\t7\n4\t\"\t99\n5\t\"\t15\n", "line 3: a quote opens"},
           {"t.json", "[\n{\"n\": 1,}]", "line 2: this is not valid JSON"},
           {"t.json", "[{\"n\": 1, \"3 pegs\": 1}] x", "line 1: this is not valid JSON"},
           {"t.json", "[{\"n\": NaN}]", "write null"},
           {"t.json", R"({"n": 1, "3 pegs": 1, "n": 2})", "gives one key twice"},
           {"t.json", "[{\"3 pegs\": " + std::string(400, '9') + "}]", "quote it"},
           {"t.csv", "", "holds no table"}}) {
    const Validated result = validated(form.name, form.content);
    EXPECT_EQ(result.counts, "0/0/0/1") << form.content;
    EXPECT_THAT(result.report, HasSubstr(form.place));
    EXPECT_FALSE(result.over_limit);
  }
}

std::string repeated(std::string_view piece, std::size_t times) {
  std::string pieces;
  for (std::size_t i = 0; i < times; ++i) {
    pieces += piece;
  }
  return pieces;
}

TEST(Formats, LimitsMarkup) {
  const std::string table = "<table><tr><th>n<th>3 pegs";
  expect_of("t.html", repeated("<div>", 200) + table + "<tr><td>3<td>7", "1/0/0/0");
  expect_of("t.html", table + repeated("<tr><td><font>3</td><td>7", 1100), "1100/0/0/0");
  for (const Form& form : std::vector<Form>{
           {"t.html", repeated("<div>", 200'000) + table, "limit of 256 levels"},
           {"t.md", repeated("> - ", 1'000), "limit of 256 levels"},
           {"t.md", repeated("|3|7|\n|-|\n", 30'000), "100 rules"},
           {"t.md", repeated("|a", 3'000), "limit of 2,000 columns"},
           {"t.html", table + "<td colspan=1000>" + repeated("a", 10'000), "spanning cells"},
           {"t.md", repeated("|a", 1500) + '\n' + repeated("|-", 1500) + repeated("\nb", 5000),
            "250,000 cells"},
           {"t.md", repeated("*a* ", 500'001), "1,000,000 lines and signs"},
           {"t.html", "<td" + repeated(" a=\">\"", 2'000) + '>', "500 attributes"}}) {
    const Validated result = validated(form.name, form.content);
    EXPECT_TRUE(result.over_limit) << form.place;
    EXPECT_THAT(result.report, HasSubstr(form.place));
  }
}

TEST(Formats, StatesItsLimits) {
  const auto nested = [](std::size_t depth) {
    return fmt::format(R"({}{{"n": 1, "3 pegs": 1}}{})", std::string(depth - 1, '['),
                       std::string(depth - 1, ']'));
  };
  EXPECT_EQ(validated("t.json", nested(64)).counts, "1/0/0/0");
  EXPECT_TRUE(validated("t.json", nested(65)).over_limit);
  EXPECT_TRUE(validated("t.json", "{\"" + std::string(1001, 'k') + "\": 1}").over_limit);
  EXPECT_TRUE(validated("t.csv", "n,3 pegs\n1" + std::string(100'000, ',') + "1").over_limit);
  EXPECT_TRUE(validated("t.csv", "n,pegs,moves\n1,1001,1\n").over_limit);
  const Validated disks = validated("t.csv", "n,3 pegs\n100001,1\n1e30,1\n1,1\n");
  EXPECT_TRUE(disks.over_limit);
  EXPECT_EQ(disks.counts, "1/0/0/2");
}

}  // namespace
}  // namespace hanoi::test
