#include <hanoi/search/search.hpp>
#include <iostream>

int main() {
  const hanoi::Puzzle puzzle = hanoi::Puzzle::classic(/*pegs=*/4, /*disks=*/8);
  const hanoi::SearchOutcome outcome = hanoi::search(puzzle);
  std::cout << hanoi::with_commas(*outcome.routes) << '\n';
}
