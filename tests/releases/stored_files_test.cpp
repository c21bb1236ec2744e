// Opens the files that releases wrote. See the README.md in each tests/cases/release-*.
#include <fmt/format.h>
#include <gmock/gmock.h>

#include <cstddef>
#include <filesystem>
#include <nlohmann/json.hpp>
#include <string>

#include "support/process.hpp"
#include "support/scratch.hpp"

namespace hanoi::test {
namespace {

using nlohmann::json;
using testing::HasSubstr;

template <int Number>
class Release : public testing::Test {
 protected:
  Release() {
    std::filesystem::copy(source_path(fmt::format("tests/cases/release-{}", Number)), folder.path(),
                          std::filesystem::copy_options::recursive);
  }

  Finished succeed(const std::string& command) const {
    Finished run = run_shell(command, folder.path());
    EXPECT_EQ(run.status, 0) << command << '\n' << run;
    return run;
  }

  struct Resumed {
    int first_depth;
    std::string moves;
    std::string routes;
    /// Of the whole search, which that release never pruned.
    std::string positions;
  };

  void expect_resumed(int pegs, int disks, const Resumed& expected) const {
    const Finished run = succeed(
        fmt::format("hanoi search --engine forward --coverage halfway --pegs {0} --disks {1} "
                    "--checkpoint checkpoint-{0}-pegs --progress --format json",
                    pegs, disks));
    EXPECT_THAT(run.err, HasSubstr(fmt::format("disks: depth {},", expected.first_depth)));
    const json result = json::parse(run.out);
    EXPECT_EQ(result["moves"], expected.moves);
    EXPECT_EQ(result["routes"], expected.routes);
    EXPECT_EQ(result["searches"][0]["positions"], expected.positions);
  }

  Scratch folder;
};

using FirstRelease = Release<1>;
using SecondRelease = Release<2>;
using ThirdRelease = Release<3>;
using ThirdReleaseSlow = ThirdRelease;

TEST_F(FirstRelease, CheckpointsGoOnFromTheirDepths) {
  expect_resumed(4, 13, {33, "97", "2937460402", "1918594"});
  expect_resumed(5, 11, {13, "39", "76962204", "990677"});
  expect_resumed(6, 10, {10, "29", "1197273312", "1778516"});
}

TEST_F(SecondRelease, APrunedAndARestrictedCheckpointGoOnFromTheirDepths) {
  const auto resumed = [&](const std::string& flags, const std::string& depth) {
    const Finished run =
        run_shell("hanoi search --engine forward --pegs 4 --format json --checkpoint " + flags,
                  folder.path());
    EXPECT_THAT(run.err, HasSubstr("resumed from the checkpoint, after depth " + depth + "\n"));
    const json result = json::parse(run.out);
    return json::array({result["moves"], result["routes"], result["searches"][0]["positions"]});
  };
  // The count of positions shows that it kept the checkpoint's own size of table.
  EXPECT_EQ(resumed("checkpoint-pruned --disks 13 --coverage halfway", "22"),
            json::array({"97", "2937460402", "1039345"}));
  EXPECT_EQ(
      resumed("checkpoint-star --disks 8 --coverage complete --rules star --from B --to C", "25"),
      json::array({"90", "576", "65536"}));
}

TEST_F(FirstRelease, APartialTableIsFinishedAndItsRowThatRanOutOfMemoryIsSearched) {
  const Finished run = succeed(
      "hanoi table --pegs 4 --disks 1..13 --columns moves,routes,best_splits,farthest,evidence "
      "--deep --both-to 9 --rename 'routes=Wege, kürzeste' --output table.csv --resume");
  EXPECT_EQ(folder.read("table.csv"),
            R"(pegs,disks,moves,"Wege, kürzeste",best_splits,farthest,evidence
4,1,1,1,0,1,proved-formula
4,2,3,2,1,3,proved-formula
4,3,5,2,1,5,proved-formula
4,4,9,22,1..2,9,proved-formula
4,5,13,40,2..3,13,proved-formula
4,6,17,18,3,17,proved-formula
4,7,25,2468,3..4,25,proved-formula
4,8,33,11698,4..5,33,proved-formula
4,9,41,11426,5..6,41,proved-formula
4,10,49,2178,6,49,proved-formula
4,11,65,74056628,6..7,65,proved-formula
4,12,81,1617066802,7..8,81,proved-formula
4,13,97,2937460402,8..9,97,proved-formula
)");
  EXPECT_EQ(run.err, "");
  EXPECT_FALSE(folder.has("table.csv.partial"));
}

TEST_F(FirstRelease, AnExportIsUpToDateByTheCommandInItsNotes) {
  const std::string command = json::parse(folder.read("export/64-disks.notes.json"))["command"];
  EXPECT_EQ(succeed("cd export && " + command + " --check").out, ". is up to date.\n");
}

TEST_F(FirstRelease, AnExportIsValidUnderTheHeadingsInItsNotes) {
  EXPECT_THAT(succeed("hanoi validate export --strict").out, HasSubstr("OK: 60 passed"));
}

TEST_F(FirstRelease, EveryClaimOfAClaimsFileIsRun) {
  const json report = json::parse(succeed("hanoi verify --claims claims.json --format json").out);
  const json file = json::parse(folder.read("claims.json"));
  std::size_t claims = 0;
  for (const json& group : file["groups"]) {
    for (const json& claim : group["claims"]) {
      const json& result = report["claims"].at(claims++);
      EXPECT_EQ(result["id"], claim["id"]);
      EXPECT_EQ(result["status"], "passed") << claim["id"];
      EXPECT_EQ(!result["routes"].is_null(), claim.value("with_routes", false)) << claim["id"];
    }
  }
  EXPECT_EQ(claims, 44U);
}

TEST_F(ThirdReleaseSlow, ACheckpointGoesOnWithTheCoverageThatItRecords) {
  const Finished run = succeed(
      "hanoi search --engine forward --pegs 5 --disks 12 --checkpoint checkpoint --format json");
  EXPECT_THAT(run.err, HasSubstr("resumed from the checkpoint, after depth 11\n"));
  const json result = json::parse(run.out);
  EXPECT_EQ(result["routes"], "41882570370");
  EXPECT_EQ(result["searches"][0]["positions"], "244140625");
}

TEST_F(ThirdRelease, APartialTableKeepsItsEvidence) {
  // With no memory, every search is one that the file records.
  const Finished run = succeed(
      "hanoi table --pegs 3..4 --disks 3,19,26,40 --columns moves,evidence --output table.csv "
      "--resume --memory 1");
  EXPECT_THAT(folder.read("table.csv"),
              testing::AllOf(HasSubstr("3,3,7,both-searches\n3,19,524287,diagram-search\n"),
                             HasSubstr("4,26,641,profile-search\n4,40,2817,proved-formula\n")));
}

TEST_F(ThirdReleaseSlow, AnExportIsUpToDateAndValid) {
  const std::string command = json::parse(folder.read("export/64-disks.notes.json"))["command"];
  EXPECT_EQ(succeed("cd export && " + command + " --check").out, ". is up to date.\n");
  EXPECT_EQ(succeed("hanoi export export --check").out, "export is up to date.\n");
  succeed("hanoi validate export");
}

}  // namespace
}  // namespace hanoi::test
