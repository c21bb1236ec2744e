// Where the commands write, and what they echo, whatever the names and limits around them.
#include <fmt/format.h>
#include <gmock/gmock.h>

#include <string>

#include "support/process.hpp"

namespace hanoi::test {
namespace {

using testing::ContainsRegex;
using testing::HasSubstr;
using testing::Not;

class Outputs : public testing::Test {
 protected:
  /// In the script, `table` is a small table's command.
  Finished shell(const std::string& script) const {
    return run_shell(
        "table() { hanoi table --disks 1..2 --columns moves --format csv \"$@\"; }\n" + script,
        folder.path());
  }

  const std::string rows = "pegs,disks,moves\n3,1,1\n3,2,3\n";
  Scratch folder;
};

TEST_F(Outputs, AFileThatTheShellHasOpenedKeepsWhatElseItHolds) {
  ASSERT_EQ(shell("ln -s /dev/stdout link").status, 0);
  for (const std::string name :
       {"/dev/stdout", "/dev/stderr", "/dev/fd/7", "/proc/self/fd/1", "link"}) {
    const std::string script = "{ echo a; table --output " + name + " 2>&1 7>&1; echo z; }";
    EXPECT_EQ(shell(fmt::format("{0} > log; {0} >> log", script)).status, 0);
    EXPECT_EQ(folder.read("log"), "a\n" + rows + "z\na\n" + rows + "z\n") << name;
  }
  EXPECT_EQ(shell("exec 7>> old; echo a >&7; table --output /proc/$$/fd/7; ls; cat old").out,
            "link\nlog\nold\na\n" + rows);
}

TEST_F(Outputs, PipesAndDevicesAreWrittenDirectly) {
  EXPECT_EQ(shell("table --output /dev/stdout | cat").out, rows);
  EXPECT_EQ(shell("mkfifo pipe; timeout 60 cat pipe & table --output pipe; wait; ls -F").out,
            rows + "pipe|\n");
  EXPECT_EQ(shell("table --output /dev/null").status, 0);
  EXPECT_EQ(shell("table --output /dev/full").err,
            "hanoi: cannot write /dev/full: No space left on device\n");
}

TEST_F(Outputs, WhatNeedsARealFileRefusesAStream) {
  folder.write("log", "kept");
  for (const std::string command :
       {"table --output /dev/stdout --notes", "table --output /dev/stdout --resume",
        "ln -s /dev/stdout 64-disks.json; hanoi export . --search-to 2 --overwrite"}) {
    const Finished finished = shell(command + " >> log");
    EXPECT_EQ(finished.status, 2) << command;
    EXPECT_THAT(finished.err, HasSubstr("a regular file"));
    EXPECT_EQ(folder.read("log"), "kept");
  }
}

TEST_F(Outputs, AMissingFolderIsRefusedBeforeAnyRowIsComputed) {
  ASSERT_EQ(shell("ln -s missing/t.csv link").status, 0);
  for (const std::string name : {"link", "missing/t.csv", "missing/"}) {
    const Finished finished = shell("table --output " + name);
    EXPECT_EQ(finished.status, 2);
    EXPECT_EQ(finished.err, "hanoi: cannot write " + name + ": No such file or directory\n");
  }
  EXPECT_EQ(shell("ls -A").out, "link\n");
}

TEST_F(Outputs, ALimitOnFileSizesIsAnOrdinaryError) {
  folder.write("files/datapackage.json", "old");
  for (const std::string command :
       {"hanoi export files --search-to 2 --overwrite", "hanoi solve --disks 12 > moves",
        "hanoi table --pegs 4 --disks 1..500 --columns frame_stewart --output t.csv",
        "hanoi search --pegs 4 --disks 13 --engine forward --checkpoint saved "
        "--checkpoint-interval 0"}) {
    const Finished finished = shell("ulimit -f 1; " + command);
    EXPECT_EQ(finished.status, 2) << command << finished;
    EXPECT_THAT(finished.err, ContainsRegex("^hanoi: cannot write .*: File too large\n$"));
  }
  EXPECT_EQ(shell("find . -name '*.tmp'; ls files; cat files/*").out, "datapackage.json\nold");
}

TEST_F(Outputs, NamesThatAreEchoedStartNoWorkflowCommand) {
  for (const std::string name :
       {"'::error::C'", "' ::error::C'", "'a##[error]C'", "$'a\\n::error::C'"}) {
    for (const std::string command :
         {"hanoi verify --claims \"$n.json\" --format github",
          "hanoi export \"$n\" --search-to 2 --check", "hanoi export \"$n\" --search-to 2",
          "hanoi validate \"$n\"", "hanoi validate \"$n\" --format json",
          "hanoi validate \"$n\" --format junit", "hanoi replay \"$n.txt\" --disks 1",
          "table --rename \"pegs=$n\"", "hanoi table --disks 1 --rename \"pegs=$n\""}) {
      const std::string log = shell(fmt::format("n={}; {} 2>&1", name, command)).out;
      EXPECT_THAT(log, HasSubstr("error")) << command;
      EXPECT_THAT(log, Not(ContainsRegex("(^|\n) *::|##\\["))) << command;
    }
  }
}

TEST_F(Outputs, AHeadingsControlCharactersAreSpeltOutAndStillReadBack) {
  for (const std::string format : {"csv", "json", "markdown", "bfile"}) {
    const Finished finished =
        shell("hanoi table --disks 1..2 --columns moves --output t.txt --notes --format " + format +
              " --rename $'moves=a\\e[2J\\a\\r\\x7f\\xc2\\x9bz' && hanoi validate t.txt");
    EXPECT_EQ(finished.status, 0) << format << finished;
    EXPECT_THAT(folder.read("t.txt"), HasSubstr("\\x1B"));
    EXPECT_THAT(folder.read("t.txt") + folder.read("t.notes.json"), Not(ContainsRegex("[^\n -~]")));
  }
}

}  // namespace
}  // namespace hanoi::test
