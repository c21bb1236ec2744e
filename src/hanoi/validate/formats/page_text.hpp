// What the readers of HTML and Markdown share: the text that a page shows, and what its headings
// say about the tables under them.
#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "hanoi/validate/formats/document.hpp"

namespace hanoi::validation {

/// Gathers text as a reader sees it: without struck words and footnote marks, and with exponents
/// as TeX writes them, so that 2<sup>8</sup> never becomes 28.
class ShownText {
 public:
  void add(std::string_view words);
  /// Each takes the name of an HTML element, in lower case.
  void open(std::string_view element);
  void close(std::string_view element);
  /// Gives the text, with single spaces, and starts again.
  std::string take();

 private:
  void end_raised();

  std::string text_;
  int hidden_ = 0;
  std::optional<std::size_t> raised_from_;
  bool raised_link_ = false;
};

class Outline {
 public:
  /// The level is from 1 to 6.
  void heading(int level, std::string_view words);
  void paragraph(std::string_view words);
  /// For a table that comes next: what the nearest heading names, or the paragraph just above.
  NamedPegs take_pegs();

 private:
  std::array<NamedPegs, 6> headings_;
  int paragraph_pegs_ = 0;
};

}  // namespace hanoi::validation
