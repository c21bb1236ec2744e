#include <gtest/gtest.h>

#include "hanoi/validate/headings.hpp"

namespace hanoi::validation {
namespace {

TEST(Headings, KnowsValuesByTheirWords) {
  struct Case {
    const char* heading;
    Quantity quantity;
    int pegs;
  };
  for (const Case& c : {Case{"Three pegs", Quantity::moves, 3},
                        {"Four pegs, by search", Quantity::moves, 4},
                        {"FOUR PEGS, FRAME\x96STEWART", Quantity::frame_stewart, 4},
                        {"Shortest routes, four pegs", Quantity::routes, 4},
                        {"Minimum number of moves", Quantity::moves, 0},
                        {"X5.pegs", Quantity::moves, 5},
                        {"moves (12 stools)", Quantity::moves, 12},
                        {"Moves (2^n - 1)", Quantity::frame_stewart, 3},
                        {"widestLayer", Quantity::widest_layer, 0}}) {
    const Meaning meaning = Headings().meaning_of(c.heading);
    EXPECT_EQ(meaning.role, Role::value) << c.heading;
    EXPECT_EQ(meaning.quantity, c.quantity) << c.heading;
    EXPECT_EQ(meaning.pegs, c.pegs) << c.heading;
  }
}

TEST(Headings, OneUnknownWordIsEnoughToIgnoreOne) {
  for (const char* heading : {"average moves", "moves per disk", "4", "moves 4", "min", "paths",
                              "3 pegs 4 pegs", "two pegs", "formula", "塔"}) {
    EXPECT_EQ(Headings().meaning_of(heading).role, Role::ignored) << heading;
  }
}

TEST(Headings, MappingsComeFirst) {
  Headings headings;
  headings.map("Tower size", "disks");
  headings.map("步数", "moves");
  headings.map("routes", "ignore");
  EXPECT_EQ(headings.meaning_of("TOWER_SIZE").role, Role::disks);
  EXPECT_EQ(headings.meaning_of("步数").role, Role::value);
  EXPECT_EQ(headings.meaning_of("时间").role, Role::ignored);
  EXPECT_EQ(headings.meaning_of("Routes").role, Role::ignored);
  EXPECT_THROW(headings.map("x", "movse"), InputError);
}

}  // namespace
}  // namespace hanoi::validation
