// Writes hanoi's man page at build time, from the same descriptions as its help.
#include <fmt/format.h>

#include <fstream>
#include <iostream>
#include <string>

#include "cli/commands.hpp"

namespace hanoi::cli {
namespace {

/// Text that roff prints as it stands, so that a flag or a quote can be copied from the page.
std::string escaped(std::string_view text) {
  std::string roff = "\\&";
  for (const char letter : text) {
    switch (letter) {
      case '\\':
        roff += "\\e";
        break;
      case '-':
        roff += "\\-";
        break;
      case '\'':
        roff += "\\(aq";
        break;
      case '\n':
        roff += "\n\\&";
        break;
      default:
        roff += letter;
    }
  }
  return roff;
}

std::string examples_text(const std::vector<std::string_view>& examples) {
  std::string roff = ".PP\n.EX\n";
  for (const std::string_view example : examples) {
    roff += escaped(example) + '\n';
  }
  return roff + ".EE\n";
}

std::string command_text(const Command& command) {
  std::string roff = fmt::format(".SS hanoi {} {}\n{}\n", command.name, escaped(command.usage),
                                 escaped(command.description));
  for (const Flag& flag : command.flags) {
    roff += fmt::format(".TP\n\\fB\\-\\-{}\\fR \\fI{}\\fR\n{}\n", escaped(flag.name),
                        escaped(flag.value), escaped(flag.help));
  }
  return roff + examples_text(command.examples);
}

constexpr std::string_view conventions = R"(.SH EXIT STATUS
.TP
.B 0
All holds.
.TP
.B 1
A check failed.
.TP
.B 2
Wrong usage, unreadable input, unwritable output or nothing checked.
.TP
.B 3
Over a memory or size limit.
.TP
.B 4
The searches disagree, or another internal fault.
.PP
Of several, the first of 4, 1, 3 and 2.
A run that a signal stops prints no result, and ends by that signal.
.SH ENVIRONMENT
.TP
.B NO_COLOR
If set and not empty, output has no colour.
)";

std::string man_page(const Program& program) {
  std::string roff =
      fmt::format(R"(.TH HANOI 1 "" "hanoi {}" "User Commands"
.nh
.ad l
.SH NAME
hanoi \- exhaustive state-space verifier for the Tower of Hanoi
.SH SYNOPSIS
\fBhanoi\fR \fICOMMAND\fR [\fIflags\fR]
.br
\fBhanoi\fR [\fICOMMAND\fR] \fB\-\-help\fR | \fB\-\-version\fR
.SH DESCRIPTION
{}
{}.SH COMMANDS
)",
                  HANOI_VERSION, escaped(program.description), examples_text(program.examples));
  for (const Command& command : program.commands) {
    roff += command_text(command);
  }
  return roff.append(conventions);
}

}  // namespace
}  // namespace hanoi::cli

int main(int argc, char** argv) {
  const std::string page = hanoi::cli::man_page(hanoi::cli::hanoi_program());
  if (argc != 2 || !(std::ofstream(argv[1]) << page << std::flush)) {
    std::cerr << "Usage: write_man_page FILE, which must be writable\n";
    return 2;
  }
}
