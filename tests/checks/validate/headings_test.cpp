#include "hanoi/checks/validate/headings.hpp"

#include <gtest/gtest.h>

#include <tuple>

#include "hanoi/checks/validate/titles.hpp"
#include "hanoi/core/errors.hpp"

namespace hanoi::validation {
namespace {

Meaning meaning_of(std::string_view heading) {
  return Headings(schema::Mapping()).meaning_of(heading);
}

TEST(Headings, GiveAFieldAndItsPegs) {
  using enum Field;
  for (const auto& [heading, field, count] : std::vector<std::tuple<const char*, Field, int>>{
           {"Three pegs", moves, 3},
           {"Four pegs, by search", moves, 4},
           {"FOUR PEGS, FRAME\x96STEWART", frame_stewart, 4},
           {"Shortest routes, four pegs", routes, 4},
           {"Minimum number of moves", moves, 0},
           {"X5.pegs", moves, 5},
           {"moves (12 stools)", moves, 12},
           {"Moves (2^n - 1)", moves, 3},
           {"T(n) = 2ⁿ − 1", moves, 3},
           {"$F(n)$ (4 pegs)", moves, 4},
           {"k=4", moves, 4},
           {"routes (k = 5)", routes, 5},
           {"Moves¹", moves, 0},
           {"widestLayer", widest_layer, 0},
           {"No. of Discs", disks, 0},
           {"$n$", disks, 0},
           {"numDisks", disks, 0},
           {"Ring", disk, 0},
           {"to_peg", to, 0},
           {"Goal", to, 0},
           {"variant", rules, 0}}) {
    EXPECT_EQ(meaning_of(heading).field, field) << heading;
    EXPECT_EQ(meaning_of(heading).pegs, count) << heading;
  }
}

TEST(Headings, WithAnotherWordOrSignAreNotOurs) {
  for (const char* heading : {"average moves",
                              "moves per disk",
                              "4",
                              "moves 4",
                              "min",
                              "then",
                              "paths",
                              "3 pegs 4 pegs",
                              "two pegs",
                              "formula",
                              "塔",
                              "2^n+1",
                              "2n-1",
                              "2^n",
                              "2ⁿ⁻¹",
                              "2^n - 10",
                              "moves/n",
                              "Δ moves",
                              "moves %",
                              "n²",
                              "4k",
                              "4 pegs (ms)",
                              "Average routes, 4 pegs"}) {
    EXPECT_EQ(meaning_of(heading).field, std::nullopt) << heading;
  }
}

TEST(Headings, MappingsComeFirst) {
  const schema::Mapping mapping({"Tower size=disks", "步数=four_pegs", "routes=ignore", "#=n"});
  const Headings headings(mapping);
  EXPECT_EQ(headings.meaning_of("TOWER_SIZE").field, Field::disks);
  EXPECT_EQ(headings.meaning_of("步数").pegs, 4);
  EXPECT_EQ(headings.meaning_of("时间").field, std::nullopt);
  EXPECT_EQ(headings.meaning_of("Routes").field, Field::ignored);
  EXPECT_EQ(mapping.unused(), std::vector<std::string>{"#"});
  for (const char* entry : {"x=movse", "x=four_pegs_serach", "x=answer", "x", "=moves", "x="}) {
    EXPECT_THROW(Headings(schema::Mapping({entry})), InputError) << entry;
  }
  EXPECT_EQ(schema::Mapping({"x=moves", "X=routes"}).field_of("x"), Field::routes);
}

TEST(Titles, NamePegs) {
  for (const char* phrase : {"Results on four pegs", "fourPegs", "pegs: 4", "k=4", "4-peg puzzle",
                             "Table 3. Four stools, 10 disks", "4 pegs of wood",
                             "The Reve's puzzle", "Four spindles", "The number of pegs is 4."}) {
    EXPECT_EQ(mentions_in(phrase).pegs.sole(), 4) << phrase;
  }
  EXPECT_EQ(mentions_in("Reve's puzzle with five pegs").pegs.sole(), 5);
  for (const char* phrase : {"3 and 4 pegs", "3–5 pegs", "more than three pegs", "3 pegs, 4 pegs",
                             "4+ pegs", "pegs: 3-5"}) {
    EXPECT_TRUE(mentions_in(phrase).pegs.several) << phrase;
  }
  for (const char* phrase :
       {"4. Towers of Hanoi", "4 Towers of Hanoi", "peg 3", "p95", "two pegs"}) {
    EXPECT_FALSE(mentions_in(phrase).pegs.any()) << phrase;
  }
}

}  // namespace
}  // namespace hanoi::validation
