#include <fmt/format.h>
#include <gmock/gmock.h>

#include <algorithm>
#include <random>
#include <sstream>
#include <string>
#include <vector>

#include "hanoi/io/text/cells.hpp"
#include "hanoi/io/text/decoding.hpp"
#include "hanoi/io/text/input.hpp"
#include "hanoi/io/text/strings.hpp"
#include "hanoi/io/text/terminal.hpp"

namespace hanoi::text {
namespace {

using namespace std::string_literals;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::ThrowsMessage;

Input::Source in_pieces(std::string bytes, std::size_t piece) {
  return [bytes = std::move(bytes), piece, at = std::size_t{0}](std::span<char> buffer) mutable {
    const std::size_t size = bytes.copy(buffer.data(), std::min(piece, buffer.size()), at);
    at += size;
    return size;
  };
}

std::string whole(const std::string& bytes) {
  try {
    return decode(bytes);
  } catch (const TextError& error) {
    return error.what();
  }
}

std::string streamed(const std::string& bytes, std::size_t piece) {
  Input input(in_pieces(bytes, piece));
  std::string text;
  try {
    for (; input.peek() != Input::end; input.advance()) {
      text += static_cast<char>(input.peek());
    }
  } catch (const TextError& error) {
    return error.what();
  }
  return text;
}

TEST(Decoding, DropsMarksAndEndsLinesWithLf) {
  EXPECT_EQ(decode("\xEF\xBB\xBFx\r\ny\rz\n\r\r\n"), "x\ny\nz\n\n\n");
  EXPECT_EQ(decode("\xFF\xFEx\0\r\0\n\0\x92\x21\x3D\xD8\x00\xDE"s), "x\n→😀");
  EXPECT_EQ(decode("\xFE\xFF\0x\x21\x92"s), "x→");
  EXPECT_EQ(decode("Z\xFCge \x96"), "Z\xFCge \x96");
  EXPECT_EQ(decode("\xEF"), "\xEF");
}

TEST(Decoding, NamesTheLineOfAFault) {
  EXPECT_THAT(whole("a\nb\0"s), HasSubstr("line 2: there are NUL bytes"));
  EXPECT_THAT(whole("\xFF\xFE\n\0x"s), HasSubstr("line 2: there are NUL bytes or broken UTF-16"));
  EXPECT_THAT(whole("\xFF\xFE\x00\xDEx\0"s),
              HasSubstr("line 1: there are NUL bytes or broken UTF-16"));
}

TEST(Decoding, GivesAStreamTheTextOfTheWholeFile) {
  const std::vector<std::string> marks = {"", "\xEF\xBB\xBF", "\xFF\xFE", "\xFE\xFF"};
  const std::vector<std::string> parts = {"\r",   "\n",    "xy",    "\xD8\xD8\xDC\xDC", "\r\n",
                                          "\xEF", "\n\0"s, "\r\0"s, "\xD8\xD8"};
  std::mt19937 random(1);
  for (int trial = 0; trial < 2000; ++trial) {
    std::string bytes = marks[random() % marks.size()];
    for (auto count = random() % 6; count > 0; --count) {
      bytes += parts[random() % parts.size()];
    }
    ASSERT_EQ(streamed(bytes, 1 + random() % 4), whole(bytes)) << printable(bytes);
  }
}

TEST(Input, GivesTheLinesBeforeAFault) {
  Input input(in_pieces("one\r\na long line\nthree\n\0"s, 100));
  EXPECT_EQ(input.peek_line(), "one");
  input.skip_line();
  EXPECT_EQ(input.peek_line(3), "a lo");
  input.skip_line();
  EXPECT_EQ(input.peek_line(), "three");
  EXPECT_EQ(input.line_number(), 3);
  input.skip_line();
  EXPECT_THROW(input.peek(), TextError);
}

TEST(Strings, TrimFoldSplitAndShorten) {
  EXPECT_EQ(trimmed("\u00A0 1\u202F023\t\r\n"), "1\u202F023");
  EXPECT_EQ(folded("Frame–Stewart 4"), "framestewart4");
  EXPECT_THAT(split("a//b/", '/'), ElementsAre("a", "", "b", ""));
  EXPECT_EQ(count_characters("a→\xFF"), 3);
  EXPECT_EQ(shortened("→→→→→→→", 8), "→...→→");
  EXPECT_LT(shortened(std::string(99, '\x80'), 4).size(), 12);
}

std::vector<std::string> cells_of(std::string_view text, char separator) {
  std::vector<std::string> cells;
  LineSplitter splitter(separator);
  for (std::size_t line = 1; !text.empty(); ++line) {
    std::size_t field = 0;
    for (const std::string_view cell : splitter.take_row(text, 100)) {
      cells.push_back(fmt::format("{}.{} {}", line, field++, cell));
      line += std::ranges::count(cell, '\n');
    }
    if (field > 0) {
      cells.push_back(std::to_string(field));
    }
  }
  return cells;
}

TEST(Cells, KeepTheirLines) {
  EXPECT_THAT(cells_of("a; \"b;\nc\"\n\n;\"\"\"\"", ';'),
              ElementsAre("1.0 a", "1.1 b;\nc", "2", "4.0 ", "4.1 \"", "2"));
  EXPECT_THAT(cells_of("  \"n\" \t moves\n", ' '), ElementsAre("1.0 n", "1.1 moves", "2"));
}

TEST(Cells, LoseNothingToAStrayQuote) {
  EXPECT_THAT(cells_of("5\" disk,1", ','), ElementsAre("1.0 5\" disk", "1.1 1", "2"));
  EXPECT_THAT(cells_of("\"1,2\n3,4\n", ','), ElementsAre("1.0 1,2\n3,4\n", "1"));
}

TEST(Cells, OfOneLineDoNotRunIntoTheNext) {
  LineSplitter splitter(',');
  const auto cells = [&](std::string_view line) {
    const auto views = splitter.split(line);
    return std::vector<std::string>(views.begin(), views.end());
  };
  EXPECT_THAT(cells("1,\"open"), ElementsAre("1", "open"));
  EXPECT_THAT(cells("\"a,b\", c,"), ElementsAre("a,b", "c", ""));
  EXPECT_THAT(cells(""), ElementsAre());
}

TEST(Terminal, ColoursOnlyAStreamThatAsks) {
  std::ostringstream out;
  EXPECT_EQ(coloured(out, Colour::red, "FAILED"), "FAILED");
  uses_colour(out) = 1;
  EXPECT_EQ(coloured(out, Colour::red, "FAILED"), "\x1B[31mFAILED\x1B[0m");
}

}  // namespace
}  // namespace hanoi::text
