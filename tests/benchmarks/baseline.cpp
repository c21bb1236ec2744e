// The yardstick for every speed figure: a textbook breadth-first search of 14 disks on four pegs,
// with a byte for each position, a queue and one thread. It shares no code with the library.
#include <cstdint>
#include <cstdio>
#include <queue>
#include <vector>

namespace {

constexpr int pegs = 4;
constexpr int disks = 14;
constexpr std::uint32_t positions = 1U << 2 * disks;
// Two bits for each disk name its peg.
constexpr std::uint32_t digit_ones = 0x55555555 & (positions - 1);

std::uint32_t disks_on(std::uint32_t position, int peg) {
  const std::uint32_t differs = position ^ digit_ones * peg;
  return digit_ones & ~(differs | differs >> 1);
}

}  // namespace

int main() {
  // One more than the depth, so that 0 can mean unseen.
  std::vector<std::uint8_t> reached(positions);
  std::queue<std::uint32_t> queue;
  reached[0] = 1;
  queue.push(0);
  std::uint32_t visited = 0;
  for (; !queue.empty(); queue.pop(), ++visited) {
    const std::uint32_t position = queue.front();
    for (int a = 0; a < pegs; ++a) {
      for (int b = a + 1; b < pegs; ++b) {
        const std::uint32_t both = disks_on(position, a) | disks_on(position, b);
        const std::uint32_t next = position ^ (both & -both) * (a ^ b);
        if (reached[next] == 0) {
          reached[next] = reached[position] + 1;
          queue.push(next);
        }
      }
    }
  }
  std::printf("%u positions, %d moves\n", visited, reached[positions - 1] - 1);
}
