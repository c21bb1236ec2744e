// Runs the `console` blocks of a Markdown page, and compares what they print with what they show.
#pragma once

#include <string>
#include <vector>

namespace hanoi::test {

/// A message for each command that does not print the lines below it.
std::vector<std::string> check_transcripts(const std::string& markdown);

}  // namespace hanoi::test
