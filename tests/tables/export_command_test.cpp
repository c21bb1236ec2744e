#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <filesystem>
#include <nlohmann/json.hpp>

#include "hanoi/io/files/sha256.hpp"
#include "support/process.hpp"

namespace hanoi::test {
namespace {

using nlohmann::json;
using testing::EndsWith;
using testing::HasSubstr;
using testing::StartsWith;

class ExportCommand : public testing::Test {
 protected:
  Finished run_export(std::vector<std::string> flags = {}) const {
    flags.insert(flags.begin(), {"export", scratch.path("out")});
    return run_hanoi(flags);
  }
  std::string read(const std::string& name) const { return scratch.read("out/" + name); }
  json read_json(const std::string& name) const { return json::parse(read(name)); }

  Scratch scratch;
};

TEST_F(ExportCommand, ThePublishedFilesAreUpToDate) {
  const Finished finished = run_hanoi({"export", source_path("data/published"), "--check"});
  EXPECT_EQ(finished.status, 0) << finished;
}

TEST_F(ExportCommand, WritesTheArticlesValues) {
  ASSERT_EQ(run_export().status, 0);
  EXPECT_EQ(read("minimum-moves.csv"),
            "disks,three_pegs,four_pegs_search,four_pegs_frame_stewart,four_pegs_shortest_routes,"
            "checked_exhaustively\n"
            "1,1,1,1,1,true\n2,3,3,3,2,true\n3,7,5,5,2,true\n4,15,9,9,22,true\n"
            "5,31,13,13,40,true\n6,63,17,17,18,true\n7,127,25,25,2468,true\n"
            "8,255,33,33,11698,true\n10,1023,,49,,false\n21,2097151,,321,,false\n");
  EXPECT_EQ(read_json("64-disks.json"), json::parse(R"({"pegs": 3, "disks": 64,
    "moves": "18446744073709551615", "seconds": "18446744073709551615",
    "years": "584542046090", "centuries": "5845420460"})"));
  const json moves = read_json("3-disk-moves.json");
  ASSERT_EQ(moves.size(), 7U);
  EXPECT_EQ(moves[4], json::parse(R"({"move": 5, "disk": 1, "from": "B", "to": "A"})"));
}

TEST_F(ExportCommand, NotesAndThePackageDescribeEachFile) {
  ASSERT_EQ(run_export({"--license", "CC-BY-4.0", "--search-to", "2"}).status, 0);
  const json package = read_json("datapackage.json");
  EXPECT_EQ(package["licenses"][0]["name"], "CC-BY-4.0");
  ASSERT_EQ(package["resources"].size(), 3U);
  for (const json& resource : package["resources"]) {
    const std::string bytes = read(resource["path"]);
    const json notes = read_json(resource["name"].get<std::string>() + ".notes.json");
    EXPECT_EQ(resource["hash"], "sha256:" + sha256(bytes));
    EXPECT_EQ(resource["bytes"], bytes.size());
    EXPECT_EQ(notes["sha256"], sha256(bytes));
    EXPECT_EQ(notes["license"], "CC-BY-4.0");
    EXPECT_EQ(notes["command"], "hanoi export . --search-to 2 --license CC-BY-4.0");
  }
}

using ExportCommandSlow = ExportCommand;

TEST_F(ExportCommandSlow, SearchToReplacesTheRowsThatItReaches) {
  ASSERT_EQ(run_export({"--search-to", "10"}).status, 0);
  EXPECT_THAT(
      read("minimum-moves.csv"),
      EndsWith("9,511,41,41,11426,true\n10,1023,49,49,2178,true\n21,2097151,,321,,false\n"));
}

TEST_F(ExportCommand, CheckShowsAPlantedFaultAndWritesNothing) {
  ASSERT_EQ(run_export().status, 0);
  std::string table = read("minimum-moves.csv");
  table.replace(table.find("11698"), 5, "11689");
  scratch.write("out/minimum-moves.csv", table);
  std::string legend = read("64-disks.json");
  legend.insert(legend.find('\n'), "\r");
  scratch.write("out/64-disks.json", legend);

  const Finished finished = run_export({"--check"});
  EXPECT_EQ(finished.status, 1);
  EXPECT_THAT(finished.out, HasSubstr("minimum-moves.csv differs\n"
                                      "  -9: 8,255,33,33,11689,true\n"
                                      "  +9: 8,255,33,33,11698,true\n"));
  EXPECT_THAT(finished.out, HasSubstr("64-disks.json differs only in its line endings"));
  EXPECT_EQ(read("minimum-moves.csv"), table);
}

TEST_F(ExportCommand, TheFlagsThatTheNotesRecordAreTheDefaults) {
  ASSERT_EQ(run_export({"--search-to", "9", "--license", "CC-BY-4.0", "--rename",
                        "three_pegs=it's \\' --search-to 2\\", "--rename", "disks=n\x1b[2J"})
                .status,
            0);
  const std::string table = read("minimum-moves.csv");
  const std::string notes = read("minimum-moves.notes.json");
  EXPECT_EQ(run_export({"--check"}).status, 0);
  EXPECT_EQ(run_export({"--check", "--license", "MIT"}).status, 1);
  scratch.write("out/minimum-moves.csv", "damaged");
  ASSERT_EQ(run_export().status, 0);
  EXPECT_EQ(read("minimum-moves.csv"), table);
  EXPECT_EQ(read("minimum-moves.notes.json"), notes);

  ASSERT_EQ(run_export({"--search-to", "8", "--rename", "three_pegs=three"}).status, 0);
  EXPECT_THAT(read("minimum-moves.csv"), StartsWith("n\\x1B[2J,three,"));
  EXPECT_THAT(read("minimum-moves.csv"), HasSubstr("11698,true\n10,"));
  EXPECT_EQ(read_json("64-disks.notes.json")["license"], "CC-BY-4.0");
}

TEST_F(ExportCommand, ReplacesAFileThatItDidNotWriteOnlyWhenTold) {
  const std::string mine = R"({"name": "mine", "resources": [{"path": "mine.csv"}]})";
  for (const std::string name : {"datapackage.json", "minimum-moves.csv", "64-disks.notes.json"}) {
    for (const std::string& bytes : {mine, std::string("{\"author\": "), std::string("[]")}) {
      std::filesystem::remove_all(scratch.path("out"));
      scratch.write("out/" + name, bytes);
      const Finished refused = run_export();
      EXPECT_EQ(refused.status, 2) << name;
      EXPECT_THAT(refused.err, testing::AllOf(HasSubstr(name), HasSubstr("add --overwrite")));
      EXPECT_EQ(read(name), bytes);
      EXPECT_FALSE(scratch.has("out/3-disk-moves.json"));
      EXPECT_EQ(run_export({"--overwrite"}).status, 0);
      EXPECT_EQ(run_export({"--check"}).status, 0);
    }
  }
}

TEST_F(ExportCommand, KeepsKeysAndTitlesThatOnlyLookLikeOurs) {
  const std::vector<std::string> table = {"table",   "--disks",  "1..3",
                                          "--notes", "--output", scratch.path("out/t.csv")};
  ASSERT_EQ(run_export().status, 0);
  ASSERT_EQ(run_hanoi(table).status, 0);
  for (const std::string name : {"64-disks.notes.json", "t.notes.json"}) {
    json notes = read_json(name);
    notes["title"] = "Tower of Hanoi on my desk, with 8 disks";
    notes["rules"] = "One disk at a time";
    scratch.write("out/" + name, notes.dump());
    ASSERT_EQ(run_export().status, 0);
    ASSERT_EQ(run_hanoi(table).status, 0);
    EXPECT_EQ(read_json(name), notes);
  }
}

TEST_F(ExportCommand, KeepsWhatTheUserAddedOrChanged) {
  ASSERT_EQ(run_export().status, 0);
  json package = read_json("datapackage.json");
  package["title"] = "Ours";
  package["licenses"][0]["path"] = "LICENSE";
  package["resources"][0]["description"] = "Our words";
  package["resources"][0]["schema"]["fields"][0]["description"] = "Cheeses";
  package["resources"].insert(package["resources"].begin(), json{{"path", "mine.csv"}});
  package.erase("sources");
  scratch.write("out/datapackage.json", package.dump());
  json notes = read_json("minimum-moves.notes.json");
  notes["source"] = "Our book";
  notes["method"] = "In other words";
  const std::string number = R"("count": 123456789012345678901234567890.10)";
  scratch.write("out/minimum-moves.notes.json", '{' + number + ',' + notes.dump().substr(1));
  EXPECT_EQ(run_export({"--check"}).status, 0);
  ASSERT_EQ(run_export().status, 0);
  EXPECT_EQ(read("datapackage.json"), package.dump());

  ASSERT_EQ(run_export({"--search-to", "3", "--rename", "disks=n", "--license", "CC0-1.0"}).status,
            0);
  json& table = package["resources"][1];
  table["hash"] = "sha256:" + sha256(read("minimum-moves.csv"));
  table["bytes"] = read("minimum-moves.csv").size();
  table["schema"]["fields"][0]["name"] = table["schema"]["primaryKey"][0] = "n";
  EXPECT_EQ(read_json("datapackage.json"), package);
  EXPECT_THAT(read("minimum-moves.notes.json"),
              testing::AllOf(HasSubstr(number), HasSubstr("Our book"), HasSubstr("to row 3;")));
}

TEST_F(ExportCommand, CheckCallsNotesThatRecordNoExportOutOfDate) {
  ASSERT_EQ(run_export().status, 0);
  for (const char* notes : {"", "{", "[]", R"({"command": 3})", R"({"command": "hanoi table"})"}) {
    scratch.write("out/minimum-moves.notes.json", notes);
    const Finished finished = run_export({"--check"});
    EXPECT_EQ(finished.status, 1) << notes;
    EXPECT_THAT(finished.out, EndsWith("without --check renews it.\n")) << notes;
  }
}

TEST_F(ExportCommand, CheckOfAMissingFolderFailsAndDoesNotMakeIt) {
  const Finished finished = run_export({"--check"});
  EXPECT_EQ(finished.status, 1);
  EXPECT_THAT(finished.out, HasSubstr("datapackage.json is missing"));
  EXPECT_FALSE(scratch.has("out"));
}

TEST_F(ExportCommand, RenamesReachTheTableItsNotesAndItsSchema) {
  ASSERT_EQ(run_export({"--rename", "disks==1+1", "--rename", "three_pegs=Pegs, \"3\""}).status, 0);
  EXPECT_THAT(read("minimum-moves.csv"), StartsWith(R"('=1+1,"Pegs, ""3""",four_pegs_search,)"));
  EXPECT_EQ(read_json("minimum-moves.notes.json")["headings"]["=1+1"], "disks");
  const json fields = read_json("datapackage.json")["resources"][0]["schema"]["fields"];
  EXPECT_EQ(fields[0], json::parse(R"({"name": "'=1+1", "type": "integer"})"));
  EXPECT_EQ(fields[5]["type"], "boolean");
}

TEST_F(ExportCommand, ARefusalWritesNothing) {
  EXPECT_EQ(run_export({"--memory", "1K"}).status, 3);
  EXPECT_EQ(run_export({"--search-to", "99"}).status, 3);
  EXPECT_EQ(run_export({"--search-to", "31", "--memory", "10M"}).status, 3);
  EXPECT_EQ(run_export({"--search-to", "0"}).status, 2);
  EXPECT_EQ(run_export({"--license", "CC BY"}).status, 2);
  EXPECT_EQ(run_export({"--rename", "cheeses=n"}).status, 2);
  EXPECT_FALSE(scratch.has("out"));

  scratch.write("out/datapackage.json/in-the-way", "");
  EXPECT_EQ(run_export().status, 2);
  EXPECT_FALSE(scratch.has("out/minimum-moves.csv"));
}

}  // namespace
}  // namespace hanoi::test
