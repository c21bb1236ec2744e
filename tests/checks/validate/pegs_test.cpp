#include <gtest/gtest.h>

#include "checks/validate/validated.hpp"

namespace hanoi::test {
namespace {

TEST(Pegs, ComeFromTheHeadingThenTheRowThenTheOption) {
  expect_csv("n,pegs,moves,5 pegs\n4,3,15,7\n4,,9,7\n", "4/0/0/0", "", {.pegs = 4});
  expect_csv("n,pegs,moves\n4,3,15\n5,,31\n4,2,1\n", "1/0/0/2", "the row has no number of pegs");
}

TEST(Pegs, AreThreeOnlyIfTheFileNamesNone) {
  expect_csv("n,moves\n3,7\n4,15\n", "2/0/0/0",
             "OK: 2 passed. Assumed 3 pegs and the usual rules.");
  expect_csv("n,moves\n3,7\n", "1/0/0/0", "OK: 1 passed. Assumed the usual rules.\n", {.pegs = 3});
  expect_csv("n,moves\n3,5\n", "0/1/0/0", "or add --pegs 4");
  expect_csv("n,4 pegs,routes\n3,5,2\n", "2/0/0/0", "Assumed 4 pegs");
  expect_csv("n,3 pegs,4 pegs,routes\n3,7,5,2\n", "2/0/1/0", "or with --pegs\n");
  expect_csv("3 or 4 pegs\nn,moves\n3,7\n", "0/0/1/0", "or with --pegs\n");
  expect_csv("puzzle,n,moves\nThree pegs,3,7\nFour pegs,3,7\n", "0/0/1/0", "or with --pegs\n");
  expect_csv("puzzle,n,moves\nThree pegs,3,7\nfour,3,5\n", "2/0/0/0", "", {.map = {"puzzle=pegs"}});
}

TEST(Pegs, ThatTheTableNamesAreNeverReplaced) {
  const ValidateOptions three{.pegs = 3};
  for (const char* csv :
       {"n,moves\n4,15\nFour pegs\n4,9\n", "n,moves\n4,15\n,With 4 pegs\n4,9\n",
        "n,moves\n4,15\n# pegs: 4\n4,9\n", "n,moves\n4,15\nk=4\n4,9\n",
        "n,moves\n4,15\nResults for four stools\nn,moves\n4,9\n",
        "pegs,4\nn,moves\n4,9\nn,moves\n3,5\n", "n,moves\n,Four pegs\n4,9\n,Five pegs\n4,7\n",
        "n,3,4\nFour pegs\nmoves,5,9\n", ",Four pegs,\nn,moves,routes\n4,9,22\n",
        "n,Pegs,\n,4,5\n4,9,7\n", ",Reve's (4 pegs),Ours (5 pegs)\nn,moves,moves\n4,9,7\n",
        ",Moves,,Time,\nn,4 pegs,5 pegs,4 pegs,5 pegs\n4,9,7,0.1,0.2\n",
        "n,4 pegs,5 pegs\ndisks,moves,moves\n4,9,7\n"}) {
    expect_csv(csv, "2/0/0/0", "", three);
  }
  for (const char* json : {R"({"four_pegs": {"data": [{"n": 4, "moves": 9}]}})",
                           R"({"pegs": {"4": [{"n": 4, "moves": 9}]}})",
                           R"({"run": {"pegs": 4, "rows": [{"n": 4, "moves": 9}]}})",
                           R"({"pegs": 3, "k=4": {"n": [4], "moves": [9]}})"}) {
    expect_of("t.json", json, "1/0/0/0", "", three);
  }
  expect_of("t.md", "# Runs\n\n## Four pegs\n\n|n|moves|\n|-|-|\n|4|9|\n", "1/0/0/0", "", three);
  expect_csv("n,moves\n4,15\nMore than three pegs\n4,15\n", "0/0/1/0", "or with --pegs\n");
}

TEST(Pegs, ComeFromALabelOrACaption) {
  const ValidateOptions three{.pegs = 3};
  const std::string table = "\n\n|n|moves|\n|-|-|\n|4|9|\n\n";
  const std::string first = "## Three pegs\n\n|n|moves|\n|-|-|\n|4|15|\n\n";
  expect_of("t.md", first + "**Four pegs**" + table, "2/0/0/0", "", three);
  expect_of("t.md", first + "<details><summary>Four pegs</summary>" + table, "2/0/0/0", "", three);
  expect_of("t.md", first + "With four pegs we get:" + table, "2/0/0/0");
  expect_of("t.md", first + "- Four pegs" + table, "1/0/1/0", "or with --pegs\n");
  expect_of("t.md", "## 4 and 5 pegs" + table, "0/0/1/0", "or with --pegs\n");
  const std::string four = "<table><tr><th>n<th>moves<tr><td>4<td>9</table>";
  expect_of("t.html",
            "<h2>Three pegs</h2><figure>" + four + "<figcaption>Four pegs</figcaption></figure>" +
                "<details><summary>Four pegs</summary>" + four +
                "</details><table><tr><th>n<th>moves<tr><td>4<td>15</table>",
            "3/0/0/0", "", three);
}

TEST(Pegs, ComeFromTheNearestJsonMemberThatNamesThem) {
  for (
      const char* json :
      {R"({"settings": {"pegs": 4}, "rows": [{"n": 4, "moves": 9}]})",
       R"({"k": 4, "rows": [{"n": 4, "moves": 9}]})",
       R"({"pegs": 4, "rows": [{"n": 4, "k": null, "moves": 9}]})",
       R"({"title": "Three pegs", "a": {"title": "Four pegs", "rows": [{"n": 4, "moves": 9}]}})"}) {
    expect_of("t.json", json, "1/0/0/0", "", {.pegs = 3});
  }
  expect_of("t.json", R"({"a": {"n": 3, "moves": 7}, "4": [{"n": 3, "moves": 7}]})", "1/0/1/0");
}

TEST(Pegs, AreAColumnKUnlessItIsTheSplit) {
  expect_csv("n,k,moves\n3,4,5\n4,4,15\n", "1/1/0/0", "found 15, expected 9");
  expect_csv("n,k,4 pegs\n6,3,17\n", "1/0/1/0", "--map k=ignore");
  expect_csv("n,k,moves\n3,1,5\n6,3,17\n", "2/0/1/0", "", {.pegs = 4});
}

TEST(Pegs, ThatProseNamesGiveWayToTheOption) {
  const std::string table = "\n\n|n|moves|\n|-|-|\n|4|9|\n";
  expect_of("t.md", "We moved them on four pegs." + table, "1/0/0/0", "Assumed 4 pegs");
  for (const char* list : {"- **Disks:** 5\n- **Pegs:** 4", "<dl><dt>Pegs<dd>4</dl>"}) {
    expect_of("t.md", list + table, "1/0/0/0", "Assumed 4 pegs");
  }
  expect_of("t.md", "Three pegs are slow." + table, "1/0/0/0", "", {.pegs = 4});
  expect_of("t.md", "# Three pegs\n\n# Four pegs\n\n## Runs" + table, "1/0/0/0");
  expect_of("t.md", "# Five pegs\n\n## Runs" + table, "1/0/0/0", "", {.pegs = 4});
  expect_of("four-pegs.md", table, "0/1/0/0", "for 4 disks on 3 pegs");
}

}  // namespace
}  // namespace hanoi::test
