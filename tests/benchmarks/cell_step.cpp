// What a complete forward search of 18 disks spends on each cell of each layer, beside the floor:
// the time to read and write one cache line of a long stream. Also the counts that size a cluster,
// and the same for the kernel of restricted rules.
#include <fmt/format.h>

#include <chrono>
#include <cstdint>
#include <cstdio>
#include <vector>

#include "hanoi/engines/forward/forward.hpp"

namespace {

template <class Work>
double nanoseconds_for(Work work) {
  const auto start = std::chrono::steady_clock::now();
  work();
  return std::chrono::duration<double, std::nano>(std::chrono::steady_clock::now() - start).count();
}

void time_cache_line() {
  constexpr std::size_t words_a_line = 8;
  constexpr std::size_t lines = std::size_t{1} << 24;
  constexpr int passes = 4;
  std::vector<std::uint64_t> stream(lines * words_a_line, 1);
  const double time = nanoseconds_for([&] {
    for (int pass = 0; pass < passes; ++pass) {
      for (std::size_t line = 0; line < lines; ++line) {
        // Volatile, so that the compiler can neither merge the passes nor drop them.
        volatile std::uint64_t& word = stream[line * words_a_line];
        word = word + 1;
      }
    }
  });
  fmt::print("Streaming a cache line: {:.1f} ns\n", time / passes / lines);
}

void time_search(int disks, hanoi::Coverage coverage, const char* rules = "all") {
  using namespace hanoi;
  const Puzzle puzzle(Position::tower(4, disks, 0), Position::tower(4, disks, 3),
                      Rules::named(rules, 4));
  const SearchRequest request{
      puzzle, {.coverage = coverage, .count_routes = coverage == Coverage::halfway}};
  forward::WorkDone work_done;
  SearchResult result;
  const double time =
      nanoseconds_for([&] { result = forward::search(request, {}, {.work_done = &work_done}); });
  fmt::print(
      "{} disks, {}{}: {:.1f} ns a cell step; {} positions, {} page steps, {} cell steps, {} "
      "messages, {} bytes\n",
      disks, name_of(coverage), puzzle.rules().usual() ? "" : ", " + puzzle.rules().name(),
      time / static_cast<double>(work_done.cells), work_done.positions, work_done.pages,
      work_done.cells, work_done.messages, result.peak_memory);
}

}  // namespace

int main() {
  try {
    time_cache_line();
    time_search(18, hanoi::Coverage::complete);
    time_search(21, hanoi::Coverage::halfway);
    time_search(15, hanoi::Coverage::complete, "row");
    time_search(16, hanoi::Coverage::complete, "star");
  } catch (const std::exception& error) {
    std::fputs(error.what(), stderr);
    return 1;
  }
}
