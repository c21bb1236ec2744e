#include <gmock/gmock.h>

#include <sstream>

#include "cli/commands.hpp"
#include "manual/transcript.hpp"
#include "support/process.hpp"

namespace hanoi::test {
namespace {

using testing::ContainsRegex;
using testing::ElementsAre;
using testing::EndsWith;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::SizeIs;
using testing::StartsWith;

std::vector<std::string> check_block(const std::string& lines) {
  return check_transcripts("Text.\n```console\n" + lines + "```\n");
}

TEST(Transcript, PassesWhatIsPrinted) {
  EXPECT_THAT(check_block("$ seq 5\n1\n...\n4\n...\n$ false\n$ echo $? >&2\n1\n"), IsEmpty());
  EXPECT_THAT(check_block("$ cat > a <<END\n> x\n> END\n$ cat \\\n  a\nx\n"), IsEmpty());
  EXPECT_THAT(check_transcripts("```sh\n$ seq 2\nnot run\n```\n"), IsEmpty());
}

TEST(Transcript, CatchesPlantedFaults) {
  EXPECT_THAT(check_block("$ true\n$ seq 2\n1\n3\n"), ElementsAre(StartsWith("4: `seq 2`")));
  for (const char* block : {"$ seq 2\n1\n", "$ seq 1\n1\n2\n", "$ seq 5\n...\n4\n",
                            "$ no-such-command\n", "output alone\n"}) {
    EXPECT_THAT(check_block(block), SizeIs(1)) << block;
  }
}

TEST(Help, IsShortAndEndsWithExamples) {
  const cli::Program program = cli::hanoi_program();
  const Finished overview = run_hanoi({"--help"});
  EXPECT_EQ(run_hanoi({}).out, overview.out);
  EXPECT_THAT(overview.out, EndsWith(std::string(program.examples.back()) + "\n"));
  for (const cli::Command& command : program.commands) {
    const std::string name(command.name);
    const Finished help = run_hanoi({name, "--help"});
    EXPECT_EQ(help.status, 0) << help;
    EXPECT_THAT(overview.out, HasSubstr("\n  " + name + " "));
    ASSERT_FALSE(command.examples.empty()) << name;
    EXPECT_THAT(help.out, EndsWith(std::string(command.examples.back()) + "\n"));
    EXPECT_LE(std::count(help.out.begin(), help.out.end(), '\n'), 45) << name;
    EXPECT_EQ(run_hanoi({"help", name}).out, help.out);
  }
}

/// Calls `visit` with each flag that a shell line gives to a command of ours, and that command.
template <typename Visit>
void for_each_flag(std::string_view line, const Visit& visit) {
  std::istringstream words{std::string(line)};
  std::string command;
  for (std::string word; words >> word;) {
    if (word == "hanoi") {
      words >> command;
    } else if (word == "--" || word == "|") {
      command.clear();
    } else if (word.starts_with("--") && !command.empty()) {
      visit(command, word.substr(0, word.find('=')));
    }
  }
}

TEST(Help, ExamplesUseOnlyFlagsThatExist) {
  const cli::Program program = cli::hanoi_program();
  std::vector<std::string_view> examples = program.examples;
  for (const cli::Command& command : program.commands) {
    examples.insert(examples.end(), command.examples.begin(), command.examples.end());
  }
  for (const std::string_view example : examples) {
    for_each_flag(example, [&](const std::string& command, const std::string& flag) {
      EXPECT_THAT(run_hanoi({command, "--help"}).out, ContainsRegex("\n  " + flag + "[ \n]"))
          << example;
    });
  }
}

TEST(Manual, NamesEveryCommandAndFlag) {
  const std::string index = contents_of(source_path("docs/commands.md"));
  const std::string pages = run_shell("cat docs/*.md", source_path("")).out;
  for (const cli::Command& command : cli::hanoi_program().commands) {
    EXPECT_NE(index.find("| `" + std::string(command.name) + "`"), std::string::npos)
        << command.name;
    for (const cli::Flag& flag : command.flags) {
      EXPECT_NE(pages.find("--" + std::string(flag.name)), std::string::npos)
          << command.name << " --" << flag.name;
    }
  }
}

TEST(Manual, ShowsTheConsumerThatIsTested) {
  const std::string page = contents_of(source_path("docs/install.md"));
  for (const char* file : {"main.cpp", "installed/CMakeLists.txt", "fetched/CMakeLists.txt"}) {
    EXPECT_THAT(page, HasSubstr(contents_of(source_path("tests/packaging/") + file)));
  }
}

}  // namespace
}  // namespace hanoi::test
