#include <fcntl.h>
#include <fmt/format.h>
#include <gmock/gmock.h>
#include <unistd.h>

#include <array>
#include <cstdlib>
#include <string>

#include "support/process.hpp"
#include "support/scratch.hpp"

namespace hanoi::test {
namespace {

using testing::HasSubstr;
using testing::Not;

/// What the command shows on a pseudo-terminal, whose buffer must hold it all.
std::string on_terminal(const std::string& command, const std::string& environment = "") {
  const int terminal = posix_openpt(O_RDWR | O_NOCTTY | O_CLOEXEC);
  EXPECT_TRUE(terminal >= 0 && grantpt(terminal) == 0 && unlockpt(terminal) == 0);
  run_shell(fmt::format("export TERM=xterm NO_COLOR= {}; {} > {}", environment, command,
                        ptsname(terminal)),
            source_path("tests/cases"));
  std::string shown;
  std::array<char, 1024> piece{};
  for (ssize_t size = 0; (size = read(terminal, piece.data(), piece.size())) > 0;) {
    shown.append(piece.data(), size);
  }
  close(terminal);
  return shown;
}

const std::string verify = "hanoi verify --claims claims/typo.json";

std::string validate(int moves) {
  return fmt::format("printf 'disks,moves\\n3,{}\\n' | hanoi validate - --pegs 3", moves);
}

TEST(Colour, MarksTheVerdictsOnATerminal) {
  const std::string claims = on_terminal(verify);
  EXPECT_THAT(claims, HasSubstr("  \x1B[32mok\x1B[0m    7 disks"));
  EXPECT_THAT(claims, HasSubstr("  \x1B[31mWRONG\x1B[0m 7 disks"));
  EXPECT_THAT(claims, HasSubstr("\x1B[31m1 of 2 claims is wrong"));
  EXPECT_THAT(on_terminal(validate(7)), HasSubstr("\x1B[32mOK\x1B[0m: "));
  const std::string table = on_terminal(validate(8));
  EXPECT_THAT(table, HasSubstr("  \x1B[31mfailed\x1B[0m     line 2"));
  EXPECT_THAT(table, HasSubstr("\x1B[31mFAILED\x1B[0m: "));
}

TEST(Colour, StaysOutOfPipesAndReportsForProgramsAndWhereItIsNotWanted) {
  for (const std::string& shown :
       {on_terminal(verify + " | cat"), on_terminal(verify + " --format json"),
        on_terminal(verify + " --format github"), on_terminal(verify, "NO_COLOR=1"),
        on_terminal(verify, "TERM=dumb")}) {
    EXPECT_THAT(shown, HasSubstr("1 of 2 claims is wrong"));
    EXPECT_THAT(shown, Not(HasSubstr("\x1B")));
  }
}

}  // namespace
}  // namespace hanoi::test
