// Usage: check_page PAGE.md...
// Fails if a command shown on a page prints something else.
#include <iostream>

#include "manual/transcript.hpp"
#include "support/scratch.hpp"

int main(int argc, char** argv) {
  int status = 0;
  for (const std::string& page : std::vector<std::string>(argv + 1, argv + argc)) {
    for (const auto& message : hanoi::test::check_transcripts(hanoi::test::contents_of(page))) {
      std::cerr << page << ':' << message << '\n';
      status = 1;
    }
  }
  return status;
}
