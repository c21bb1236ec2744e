#include "forward/requests.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <numeric>

#include "hanoi/formula/formula.hpp"
#include "hanoi/forward/page/shape.hpp"

namespace hanoi::test {
namespace {

Position random_position(int pegs, int disks, int pegs_in_use, std::mt19937& random) {
  std::vector<int> order(pegs);
  std::iota(order.begin(), order.end(), 0);
  std::shuffle(order.begin(), order.end(), random);
  std::vector<int> peg_of_disk(disks);
  std::generate(peg_of_disk.begin(), peg_of_disk.end(),
                [&] { return order[random() % pegs_in_use]; });
  return {pegs, peg_of_disk};
}

}  // namespace

SearchRequest pruned_request(int pegs, int disks, std::optional<int> bound_disks) {
  return {.puzzle = Puzzle::classic(pegs, disks),
          .coverage = Coverage::halfway,
          .give_route = true,
          .known_length = frame_stewart(pegs, disks).to_uint64(),
          .bound_disks = bound_disks};
}

std::vector<SearchRequest> varied_requests(int pegs, int key_disks, std::mt19937& random) {
  const int disks = forward::Geometry{pegs}.page_disks + key_disks;
  std::vector<SearchRequest> requests = {
      {.puzzle = Puzzle::classic(pegs, disks)},
      {.puzzle = Puzzle::classic(pegs, disks + 1), .coverage = Coverage::halfway},
      pruned_request(pegs, disks + 1)};
  for (int pegs_in_use = 1; pegs_in_use <= pegs; ++pegs_in_use) {
    const Position start = random_position(pegs, disks, pegs_in_use, random);
    requests.push_back({.puzzle = {start, random_position(pegs, disks, pegs, random)}});
  }
  for (SearchRequest& request : requests) {
    request.give_route = true;
  }
  return requests;
}

forward::Probe forced_split(std::size_t threads, std::size_t shards) {
  return {.split = {{.shards_a_rank = shards, .threads = threads, .fewest_pages_to_share = 0}}};
}

void expect_same_result(const SearchResult& found, const SearchResult& expected) {
  EXPECT_EQ(found.moves, expected.moves);
  EXPECT_EQ(found.routes, expected.routes);
  EXPECT_EQ(found.positions, expected.positions);
  EXPECT_EQ(found.layers, expected.layers);
  EXPECT_EQ(found.route, expected.route);
}

}  // namespace hanoi::test
