// The library does not know the command line: its words name settings, and src/cli writes those as
// flags. See src/hanoi/core/explanation.hpp.
#include <gmock/gmock.h>

#include <filesystem>
#include <regex>
#include <sstream>
#include <string>
#include <vector>

#include "support/scratch.hpp"

namespace hanoi::test {
namespace {

namespace fs = std::filesystem;
using testing::ElementsAre;
using testing::IsEmpty;

/// The flags in a source's code. Comments may name them. "--peg:" is a property of CSS, and "--i"
/// outside a string counts down.
std::vector<std::string> flags_in_strings(const std::string& source) {
  static const std::regex token(R"re(R"(\w*)\(.*?\)\1"|"(\\.|[^"\\])*"|'(\\.|[^'\\])'|//.*)re");
  static const std::regex flag(R"(--([a-z]|\{\})[-a-z]*(?![-a-z:]))");
  std::vector<std::string> flags;
  std::istringstream lines(source);
  for (std::string line; std::getline(lines, line);) {
    if (line.find("--") == std::string::npos) {
      continue;
    }
    for (std::sregex_iterator next(line.begin(), line.end(), token), end; next != end; ++next) {
      const std::string text = next->str();
      if (std::smatch found; !text.starts_with("//") && std::regex_search(text, found, flag)) {
        flags.push_back(found.str());
      }
    }
  }
  return flags;
}

TEST(LibraryStrings, NameNoFlagsButInRecordedCommands) {
  const fs::path library = source_path("src/hanoi");
  int checked = 0;
  for (const auto& entry : fs::recursive_directory_iterator(library)) {
    const fs::path file = entry.path().lexically_relative(library);
    if (file.extension() == ".cpp" || file.extension() == ".hpp") {
      const std::vector<std::string> flags = flags_in_strings(contents_of(entry.path()));
      EXPECT_EQ(!flags.empty(), file == "tables/recorded_command.cpp")
          << file << " has " << testing::PrintToString(flags);
      ++checked;
    }
  }
  EXPECT_GT(checked, 100);
}

TEST(LibraryStrings, PlantedFlagsAreFound) {
  EXPECT_THAT(flags_in_strings(R"x(if (c == '"') fail("a \" // b; try --first-peg 0");
                                   fail(R"(say "so" with --map)", "--{} too");)x"),
              ElementsAre("--first-peg", "--map", "--{}"));
  EXPECT_THAT(flags_in_strings(R"x(f("a", --left, "---:", "style=--peg:1");  // "--deep")x"),
              IsEmpty());
}

}  // namespace
}  // namespace hanoi::test
