#include "hanoi/text/numbers.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <random>

#include "hanoi/core/count.hpp"

namespace hanoi::text {
namespace {

using Kind = Number::Kind;

std::string count_in(std::string_view text, DecimalMark mark = DecimalMark::unknown) {
  const Number number = read_number(text, mark);
  return number.is_count() ? number.digits : "no count";
}

TEST(Numbers, ReadsEverySpellingOfOneCount) {
  for (const char* text :
       {"11698",       "011698",      "+11698",     "11,698",    "11.698",   "11 698",
        "11\u00A0698", "11\u202F698", "11'698",     "11_698",    "11698.0",  "11698,00",
        "11698.",      "11,698.00",   "11.698,000", "11698.000", "1.1698e4", "1,1698E+04",
        "116980e-1",   "'11698",      "=\"11698\"", "11698*"}) {
    EXPECT_EQ(count_in(text), "11698") << text;
  }
  EXPECT_EQ(count_in("7,40,56,628"), "74056628");
  EXPECT_EQ(count_in("0.000"), "0");
}

TEST(Numbers, InventsNoCount) {
  for (const char* text :
       {"1,16,98", "116 98", "1169 8", "11,698 000", "0,698,000", "2^8", "3*3", "0x21", "1e", "e1",
        "33 moves", "#DIV/0!", "--3", "1.2.3", "1e9999999999"}) {
    EXPECT_EQ(read_number(text).kind, Kind::not_a_number) << text;
  }
  for (const char* text : {"33.5", "11,69", "0.698", "1e-1", "33.0000000000000000001"}) {
    EXPECT_EQ(read_number(text).kind, Kind::fraction) << text;
  }
  EXPECT_EQ(read_number("11.698", DecimalMark::unknown, /*bare=*/true).kind, Kind::fraction);
  EXPECT_EQ(read_number("1e999999").kind, Kind::vast);
  EXPECT_EQ(count_in("-33"), "no count");
}

TEST(Numbers, KnowsBlanks) {
  for (const char* text : {"", "NA", "n/a", "#N/A", "NaN", "<NA>", "null", "-", "–", "—", "…"}) {
    EXPECT_EQ(read_number(text).kind, Kind::blank) << text;
  }
}

TEST(Numbers, ThreeZerosNeedTheColumnsMark) {
  EXPECT_EQ(read_number("25.000").kind, Kind::ambiguous);
  EXPECT_EQ(count_in("25.000", DecimalMark::point), "25");
  EXPECT_EQ(count_in("25.000", DecimalMark::comma), "25000");
  EXPECT_EQ(count_in("25,000", DecimalMark::point), "25000");
  EXPECT_EQ(count_in("25.000.000"), "25000000");
}

TEST(Numbers, GroupingChangesNoValue) {
  std::mt19937_64 random(1);
  for (int trial = 0; trial < 2000; ++trial) {
    const Count value = Count(random() >> random() % 64) * (random() % 2 == 0 ? 1000 : random());
    const char separator = ",. '"[random() % 4];
    std::string text = with_commas(value);
    std::replace(text.begin(), text.end(), ',', separator);
    const DecimalMark mark = separator == '.' ? DecimalMark::comma : DecimalMark::point;
    text += random() % 2 == 0 ? "" : (separator == '.' ? ",0" : ".00");
    EXPECT_EQ(count_in(text, mark), value.to_string()) << text;
  }
}

TEST(Numbers, ReadsRuns) {
  for (const char* text : {"4..6", "4-6", "4 – 6", "4 to 6", "4 5 6", "4, 5 or 6", "[4, 5, 6]"}) {
    EXPECT_EQ(read_run(text), std::pair(4, 6)) << text;
  }
  for (const char* text : {"", "4, 6", "6..4", "4..", "[4] 5", "4.5", "99999999999"}) {
    EXPECT_FALSE(read_run(text)) << text;
  }
}

}  // namespace
}  // namespace hanoi::text
