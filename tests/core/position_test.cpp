#include "hanoi/core/position.hpp"

#include <gtest/gtest.h>

#include "hanoi/core/encoder.hpp"
#include "hanoi/core/errors.hpp"

namespace hanoi {
namespace {

TEST(Position, RefusesDisksOffThePegs) {
  EXPECT_THROW(Position(3, {0, 3}), InputError);
  EXPECT_THROW(Position(3, {-1}), InputError);
  EXPECT_THROW(Position(2, {}), InputError);
  EXPECT_THROW(Puzzle(Position(3, {0}), Position(4, {0})), InputError);
}

TEST(Puzzle, IsBetweenTowersOnlyOnTwoPegs) {
  EXPECT_TRUE(Puzzle::classic(4, 1).between_towers());
  EXPECT_FALSE(Puzzle::classic(4, 0).between_towers());
  EXPECT_FALSE(Puzzle(Position(3, {1, 1}), Position(3, {1, 1})).between_towers());
  EXPECT_FALSE(Puzzle(Position(3, {1, 0}), Position(3, {2, 2})).between_towers());
}

TEST(Encoder, IsABijection) {
  for (int pegs = 3; pegs <= 8; ++pegs) {
    const Encoder encoder(pegs, 4);
    ASSERT_EQ(encoder.size(), static_cast<std::uint64_t>(pegs * pegs * pegs * pegs));
    for (std::uint64_t index = 0; index < encoder.size(); ++index) {
      ASSERT_EQ(encoder.encode(encoder.decode(index)), index);
    }
  }
}

TEST(Encoder, PutsTheSmallestDiskInTheLowestDigit) {
  EXPECT_EQ(Encoder(3, 3).encode(Position(3, {2, 0, 1})), 11U);
}

TEST(Encoder, StopsWhereSixtyFourBitsEnd) {
  EXPECT_EQ(Encoder(4, 31).encode(Position::tower(4, 31, 3)), (std::uint64_t{1} << 62) - 1);
  EXPECT_THROW(Encoder(4, 32), LimitError);
}

}  // namespace
}  // namespace hanoi
