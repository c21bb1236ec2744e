// What `--help` and `--version` print.
#pragma once

#include <string>

#include "cli/frame/program.hpp"

namespace hanoi::cli {

std::string help_text(const Program& program);
std::string help_text(const Program& program, const Command& command);
std::string version_text(const Program& program);

}  // namespace hanoi::cli
