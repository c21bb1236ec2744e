#include "hanoi/checks/findings/findings.hpp"

#include <gmock/gmock.h>

#include <nlohmann/json.hpp>
#include <random>
#include <set>
#include <sstream>

#include "hanoi/io/text/json_writer.hpp"
#include "hanoi/io/text/terminal.hpp"

namespace hanoi {
namespace {

using testing::HasSubstr;
using testing::Not;

Findings sample() {
  Findings findings;
  Finding finding{.group = "a.csv", .name = "moves", .evidence = Evidence::both_searches};
  finding.place = {"a.csv", 2, 3, "Moves"};
  findings.add(finding);
  finding.status = Status::failed;
  finding.place.line = 3;
  finding.found = "49";
  finding.expected = "41";
  findings.add(finding);
  findings.add({.group = "a.csv", .name = "routes", .status = Status::unchecked, .message = "far"});
  findings.add({.group = "a.csv", .status = Status::note, .message = "ignored x"});
  findings.add({.group = "b.csv", .name = "file", .status = Status::error, .message = "one\ntwo"});
  return findings;
}

/// A failure with the same text in every field.
Findings holding(const std::string& text) {
  Findings findings;
  const Place place{text, 1, 1, text, text};
  findings.add({text, text, Status::failed, place, text, text, std::nullopt, text});
  return findings;
}

std::string report(std::string_view format, const Findings& findings) {
  std::ostringstream out;
  write_checks(out, format, "title", findings, findings);
  return out.str();
}

std::string random_text(std::mt19937& random) {
  const std::vector<std::string> pieces = {"\n", "\r", "::",   "##[",  "<",    ">",    "&", "\"",
                                           "%",  " ",  "\xC3", "\xA9", "\xED", "\xBF", "a", "\x1B"};
  std::string text;
  for (auto size = random() % 12; size > 0; --size) {
    text += random() % 4 == 0 ? std::string(1, static_cast<char>(random()))
                              : pieces[random() % pieces.size()];
  }
  return text;
}

TEST(Findings, CountsWhatItHasNoRoomToList) {
  Findings findings;
  for (std::size_t i = 0; i < max_listed_findings + 5; ++i) {
    findings.add({.status = Status::unchecked});
  }
  findings.add({.status = Status::failed});
  const std::vector<Finding>& listed = findings.groups().at(0).listed;
  EXPECT_EQ(findings.tally().unchecked, max_listed_findings + 5);
  ASSERT_EQ(listed.size(), max_listed_findings + 2);
  EXPECT_THAT(listed[max_listed_findings].message, HasSubstr("counted, but not listed"));
  EXPECT_EQ(listed.back().status, Status::failed);
}

TEST(Findings, CountsPassesThatItDoesNotKeep) {
  Findings findings(/*keep_passes=*/false);
  findings.add({.group = "g", .evidence = Evidence::upper_bound});
  EXPECT_EQ(report("text", findings), "g\n  1 passed; evidence: 1 upper-bound\n\nOK: 1 passed.\n");
}

TEST(Findings, WritesText) {
  EXPECT_EQ(report("text", sample()), R"(a.csv
  passed     line 2, column 3 (Moves): moves: (both-searches)
  failed     line 3, column 3 (Moves): moves: found 49, expected 41 (both-searches)
  unchecked  routes: far
  note       ignored x
  1 passed, 1 failed, 1 not checked; evidence: 2 both-searches

b.csv
  error      file: one
             two

FAILED: 1 passed, 1 failed, 1 not checked, 1 error.
)");
  EXPECT_EQ(report("text", Findings()), "INCOMPLETE: 0 passed.\n");
}

TEST(Findings, WhatIsUncheckedFailsInEveryFormatUnlessItIsAccepted) {
  for (const bool strict : {true, false}) {
    Findings findings;
    if (!strict) {
      findings.set_strict(false);
    }
    findings.add({.group = "g"});
    findings.add({.group = "g", .status = Status::unchecked, .message = "far"});
    const std::string verdict = strict ? "INCOMPLETE" : "OK";
    const auto last_line = testing::EndsWith("\n" + verdict + ": 1 passed, 1 not checked.\n");
    EXPECT_EQ(findings.failed(), strict);
    EXPECT_THAT(report("text", findings), last_line);
    EXPECT_THAT(report("github", findings), last_line);
    EXPECT_THAT(report("github", findings), testing::StartsWith(strict ? "::error" : "::warning"));
    EXPECT_EQ(nlohmann::json::parse(report("json", findings))["verdict"], verdict);
    EXPECT_THAT(report("junit", findings), HasSubstr(strict ? "<failure " : "<skipped "));
    EXPECT_THAT(report("junit", findings), HasSubstr(strict ? "skipped=\"0" : "failures=\"0"));
  }
}

TEST(Findings, WritesJson) {
  const auto json = nlohmann::json::parse(report("json", sample()));
  EXPECT_EQ(json["summary"], R"({"passed": 1, "failed": 1, "unchecked": 1, "errors": 1,
                                 "evidence": {"both-searches": 2}})"_json);
  EXPECT_EQ(json["groups"][1]["name"], "b.csv");
  EXPECT_EQ(json["findings"][1], R"({"group": "a.csv", "name": "moves", "status": "failed",
      "file": "a.csv", "line": 3, "column": 3, "heading": "Moves", "found": "49", "expected": "41",
      "evidence": "both-searches"})"_json);
}

TEST(Findings, WritesACaseForEachCheck) {
  EXPECT_EQ(report("junit", sample()), R"xml(<?xml version="1.0" encoding="UTF-8"?>
<testsuites name="title" tests="4" failures="2" errors="1" skipped="0">
  <testsuite name="a.csv" tests="3" failures="2" errors="0" skipped="0">
    <testcase classname="a.csv" name="line 2, column 3 (Moves): moves" file="a.csv" line="2"><system-out>both-searches</system-out></testcase>
    <testcase classname="a.csv" name="line 3, column 3 (Moves): moves" file="a.csv" line="3"><failure message="found 49, expected 41 (both-searches)">found 49, expected 41 (both-searches)</failure></testcase>
    <testcase classname="a.csv" name="routes"><failure message="not checked: far">not checked: far</failure></testcase>
    <system-out>ignored x&#10;</system-out>
  </testsuite>
  <testsuite name="b.csv" tests="1" failures="0" errors="1" skipped="0">
    <testcase classname="b.csv" name="file"><error message="one&#10;two">one&#10;two</error></testcase>
  </testsuite>
</testsuites>
)xml");
}

TEST(Findings, GivesNoTwoCasesOneName) {
  Findings findings;
  for (const char* name : {"x", "x (2)", "x", "x", "x (3)", "", ""}) {
    findings.add({.group = "a", .name = name, .status = Status::unchecked});
    findings.add({.group = "b", .name = name, .status = Status::failed});
  }
  std::istringstream lines(report("junit", findings));
  std::set<std::string> cases;
  for (std::string line; std::getline(lines, line);) {
    if (line.starts_with("    <testcase")) {
      cases.insert(line.substr(0, line.find('>')));
    }
  }
  EXPECT_EQ(cases.size(), 14);
}

TEST(Findings, EscapesAnnotationsAndAddsTheTextReport) {
  const std::string github = report("github", holding("a,b:%\n"));
  EXPECT_THAT(github, testing::StartsWith("::error file=a%2Cb%3A%25%0A,line=1,"
                                          "title=a%2Cb%3A%25\\n::line 1, column 1 (a,b:%25\\n)"));
  EXPECT_THAT(report("github", sample()), testing::EndsWith(report("text", sample())));
  EXPECT_THAT(report("github", sample()), HasSubstr("\n::error title=routes::far\n"));
}

TEST(Findings, DefusesCommandsInAnotherLayout) {
  std::ostringstream out;
  write_github(out, Findings(), "\u00A0 ::error::x\na ##[error]\r::y\n#\u200B#[z] a::b\n");
  EXPECT_EQ(out.str(), "\u00A0 \\::error::x\na ##\\[error]\\r::y\n#\u200B#\\[z] a::b\n");
}

TEST(Findings, DefusesCommandsInEveryLayoutAndLeavesOtherTextAlone) {
  EXPECT_EQ(printable(":::x ###[y] ##vso[z]"), "\\:::x ###\\[y] ##vso\\[z]");
  for (const std::string plain : {":a:", "|:--:|", "## [link]", "#[a]", "a::b", "题目: 甲: 1"}) {
    EXPECT_EQ(printable(plain), plain);
  }
  std::mt19937 random(3);
  for (int trial = 0; trial < 300; ++trial) {
    const std::string bytes = random_text(random) + "x";
    EXPECT_EQ(printable(printable(bytes)), printable(bytes));
    for (const char* format : {"text", "json", "junit"}) {
      EXPECT_THAT(report(format, holding(bytes)), Not(testing::ContainsRegex("(^|\n) *::|##\\[")));
    }
  }
  const std::string awkward = "##[a] \x7F\xC2\x9B\xC2\xA0";
  EXPECT_EQ(text::json_string(awkward), "\"##\\u005ba] \\u007f\\u009b\xC2\xA0\"");
  EXPECT_EQ(nlohmann::json::parse(text::json_string(awkward)), awkward);
}

TEST(Findings, KeepsAnyBytesAsText) {
  std::mt19937 random(2);
  const auto markup_in = [](std::string xml) {
    std::erase_if(xml, [](char c) { return c != '<' && c != '>' && c != '"' && c != '\n'; });
    return xml;
  };
  const std::string plain_markup = markup_in(report("junit", holding("a")));
  for (int trial = 0; trial < 500; ++trial) {
    const Findings findings = holding(random_text(random) + "x" + random_text(random));
    EXPECT_TRUE(nlohmann::json::accept(report("json", findings)));

    const std::string xml = report("junit", findings);
    EXPECT_EQ(markup_in(xml), plain_markup);
    // The JSON library refuses to dump what is not UTF-8.
    EXPECT_THAT(nlohmann::json(xml).dump(), Not(testing::ContainsRegex("[^\\]\\\\u00[01]")));

    std::istringstream lines(report("github", findings));
    std::string line;
    std::getline(lines, line);
    EXPECT_THAT(line, Not(testing::ContainsRegex("##\\[|\r")));
    while (std::getline(lines, line)) {
      EXPECT_THAT(line, Not(testing::ContainsRegex("^ *::|##\\[|\r")));
    }
  }
}

TEST(Printable, SpellsOutWhatATerminalOrXmlWouldNotShow) {
  EXPECT_EQ(printable("Frame–Stewart 塔 🗼"), "Frame–Stewart 塔 🗼");
  EXPECT_EQ(printable("a\n\t\x1B[0m\x7F"), "a\\n\\t\\x1B[0m\\x7F");
  EXPECT_EQ(printable("\xC0\x80\xC2\x9B"), "\\xC0\\x80\\xC2\\x9B");
  EXPECT_EQ(printable("\xED\xA0\x80\xEF\xBF\xBF"), "\\xED\\xA0\\x80\\xEF\\xBF\\xBF");
  EXPECT_EQ(printable("\xF4\x90\x80\x80\xE2\x80"), "\\xF4\\x90\\x80\\x80\\xE2\\x80");
}

}  // namespace
}  // namespace hanoi
