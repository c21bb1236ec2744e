#include <gtest/gtest.h>

#include <array>
#include <bit>
#include <cstdint>
#include <random>
#include <vector>

#include "engines/backward/plain_search.hpp"
#include "engines/backward/requests.hpp"
#include "hanoi/core/encoder.hpp"
#include "hanoi/engines/backward/backward.hpp"
#include "hanoi/engines/backward/layers.hpp"
#include "hanoi/engines/backward/stacks.hpp"

namespace hanoi::backward {
namespace {

TEST(BackwardComplete, GivesThePublishedFourPegValues) {
  // OEIS A007664 and A143807.
  const std::array<std::uint64_t, 11> moves = {1, 3, 5, 9, 13, 17, 25, 33, 41, 49, 65};
  const std::array<std::uint64_t, 11> routes = {1,    2,     2,     22,   40,      18,
                                                2468, 11698, 11426, 2178, 74056628};
  for (int disks = 1; disks <= 11; ++disks) {
    const SearchResult result = search(complete(4, disks), {});
    EXPECT_EQ(result.moves, moves[disks - 1]);
    EXPECT_EQ(result.routes, Count(routes[disks - 1]));
    EXPECT_EQ(result.farthest, moves[disks - 1]);
    EXPECT_EQ(result.positions, std::uint64_t{1} << 2 * disks);
  }
}

TEST(BackwardComplete, SaysWhatRan) {
  SearchRequest request = complete(4, 3);
  request.count_routes = false;
  const SearchResult result = search(request, {});
  EXPECT_EQ(result.coverage, Coverage::complete);
  EXPECT_FALSE(result.pruned);
  EXPECT_EQ(result.routes, std::nullopt);
}

TEST(BackwardComplete, ThreePegLayersArePowersOfTwo) {
  // OEIS A001316.
  const SearchResult result = search(complete(3, 10), {});
  ASSERT_EQ(result.layers.size(), 1024U);
  for (unsigned depth = 0; depth < 1024; ++depth) {
    EXPECT_EQ(result.layers[depth], 1U << std::popcount(depth));
  }
}

TEST(BackwardComplete, ThreePegPairsMatchThePublishedSums) {
  // OEIS A290004 and A340309.
  const std::array<std::uint64_t, 4> distance_sums = {3, 72, 1419, 26580};
  const std::array<int, 4> pairs_with_two_routes = {0, 6, 48, 282};
  for (int disks = 1; disks <= 4; ++disks) {
    const Encoder encoder(3, disks);
    Count sum;
    int two_routes = 0;
    for (std::uint64_t a = 0; a < encoder.size(); ++a) {
      for (std::uint64_t b = 0; b < a; ++b) {
        const SearchResult result = search({Puzzle(encoder.decode(a), encoder.decode(b))}, {});
        sum += result.moves;
        two_routes += result.routes == Count(2) ? 2 : 0;
      }
    }
    EXPECT_EQ(sum, distance_sums[disks - 1]);
    EXPECT_EQ(two_routes, pairs_with_two_routes[disks - 1]);
  }
}

TEST(BackwardComplete, EqualPositionsAndNoDisksGiveOneEmptyRoute) {
  const Position position(5, {4, 0, 2});
  for (const Puzzle& puzzle : {Puzzle(position, position), Puzzle::classic(3, 0)}) {
    const SearchResult result = search({puzzle}, {});
    EXPECT_EQ(result.moves, 0U);
    EXPECT_EQ(result.routes, Count(1));
  }
}

TEST(BackwardComplete, EqualsAPlainSearchOnRandomPairs) {
  std::mt19937_64 random(1);
  for (int trial = 0; trial < 72; ++trial) {
    const int pegs = 3 + trial % 6;
    const int disks = 1 + static_cast<int>(random() % (pegs <= 4 ? 6 : 4));
    SCOPED_TRACE(trial);
    expect_as_plain_search(between_random_positions(pegs, disks, {}, random));
  }
}

template <int Pegs>
void expect_keys_of_the_encoder(int disks) {
  const Encoder encoder(Pegs, disks);
  std::mt19937_64 random(Pegs);
  for (int trial = 0; trial < 200; ++trial) {
    const Key key = random() % encoder.size();
    const Position position = encoder.decode(key);
    Stacks<Pegs> stacks{};
    for (int disk = 1; disk <= disks; ++disk) {
      stacks[position.peg_of(disk)] |= 1U << (disk - 1);
    }
    ASSERT_EQ(stacks_of<Pegs>(key, disks), stacks);
    Key sum = 0;
    for (int peg = 0; peg < Pegs; ++peg) {
      sum += peg * weight_of<Pegs>(stacks[peg]);
    }
    ASSERT_EQ(sum, key);
  }
}

TEST(BackwardStacks, KeysAreTheEncodersUpToTheLargestPuzzles) {
  expect_keys_of_the_encoder<3>(31);
  expect_keys_of_the_encoder<4>(31);
  expect_keys_of_the_encoder<5>(27);
  expect_keys_of_the_encoder<6>(24);
  expect_keys_of_the_encoder<7>(22);
  expect_keys_of_the_encoder<8>(21);
}

TEST(BackwardRouteCount, IsExactTo128BitsAndThenAnError) {
  RouteCount routes(1);
  for (int bit = 0; bit < 127; ++bit) {
    routes += routes;
  }
  EXPECT_EQ(routes.exact(), Count(1) << 127);
  routes += routes;
  EXPECT_THROW(routes.exact(), LimitError);
  routes += RouteCount(5);
  EXPECT_THROW(routes.exact(), LimitError);
}

}  // namespace
}  // namespace hanoi::backward
