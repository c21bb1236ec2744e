// The forward search's table of distances, against a plain search.
#include <gmock/gmock.h>

#include "engines/forward/plain_depths.hpp"
#include "engines/forward/requests.hpp"
#include "hanoi/core/encoder.hpp"

namespace hanoi::test {
namespace {

void expect_plain_distances(SearchRequest request) {
  const Puzzle& puzzle = request.puzzle;
  SCOPED_TRACE(description_of(puzzle));
  const SearchResult without = forward::search(request, {});
  EXPECT_FALSE(without.distances);
  request.give_distances = true;
  const SearchResult result = forward::search(request, {}, forced_split(2, 3));
  expect_same_result(result, without);
  ASSERT_TRUE(result.distances->covers(puzzle));
  EXPECT_LE(forward::least_memory(request), result.peak_memory);
  for (const int disks : {puzzle.disks(), puzzle.disks() / 2}) {
    const std::vector<int> depths = plain_depths(
        puzzle.pegs(), disks, {index_of(puzzle.start().smallest(disks))}, puzzle.rules());
    const Encoder encoder(puzzle.pegs(), disks);
    // An odd step meets every value of the low digits.
    for (std::uint64_t index = 0; index < depths.size(); index += depths.size() < 20'000 ? 1 : 11) {
      ASSERT_EQ(result.distances->to(encoder.decode(index)), depths[index]);
    }
  }
}

using DistanceTableThreads = testing::TestWithParam<int>;

TEST_P(DistanceTableThreads, HoldsThePlainDistancesUnderAnyRules) {
  std::mt19937 random(GetParam());
  for (const int key_disks : {-3, GetParam() <= 4 ? 2 : 1}) {
    const auto two_way = two_way_requests(GetParam(), key_disks, random);
    const int disks = two_way.front().puzzle.disks();
    for (const SearchRequest& request :
         {SearchRequest(Puzzle::classic(GetParam(), disks)), two_way.front(), two_way.back(),
          one_way_requests(GetParam(), disks, random).back()}) {
      expect_plain_distances(request);
    }
  }
}

INSTANTIATE_TEST_SUITE_P(Pegs, DistanceTableThreads, testing::Range(3, 9));

TEST(DistanceTable, RefusesWhatItCannotHold) {
  const auto expect_limit = [](const Puzzle& puzzle, SearchOptions options, const char* cause) {
    options.give_distances = true;
    EXPECT_THAT(
        [&] {
          forward::search({puzzle, options}, {});
        },
        testing::ThrowsMessage<LimitError>(testing::HasSubstr(cause)));
  };
  const Position tower = Position::tower(3, 11, 0);
  expect_limit({tower, tower, Rules::named("row", 3)}, {}, "65,535 moves");
  expect_limit(Puzzle::classic(8, 21), {}, "4,294,967,296 positions");
  expect_limit(Puzzle::classic(4, 5), {.checkpoint = CheckpointOptions{}}, "no checkpoint");
  expect_limit(Puzzle::classic(4, 12), {.memory_budget = 30 << 20}, "memory budget");
}

}  // namespace
}  // namespace hanoi::test
