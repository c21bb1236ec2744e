// Numbers as people and programs write them, read exactly: 11,698, 11.698, 11 698, 33.0, 1.8E+19.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <utility>

namespace hanoi::text {

/// Which of "." and "," starts a fraction. The other then groups thousands.
enum class DecimalMark { unknown, point, comma };

struct Number {
  enum class Kind {
    /// Empty, NA, a dash or the like.
    blank,
    whole,
    /// Such as 25.000 with no known mark. `digits` is the smaller reading, without the zeros.
    ambiguous,
    fraction,
    /// An exponent stands for hundreds of zeros, as in no count.
    vast,
    not_a_number
  };

  Kind kind = Kind::not_a_number;
  /// Of a whole or an ambiguous number, without leading zeros.
  std::string digits;
  bool negative = false;
  bool has_exponent = false;
  /// The mark that this spelling implies for the rest of its column.
  DecimalMark implies = DecimalMark::unknown;

  bool is_count() const { return kind == Kind::whole && !negative; }
};

/// `mark` decides only a spelling such as 25.000. Since every value is whole, 11.698 is 11698
/// whatever the mark, unless it is `bare`: a JSON number.
Number read_number(std::string_view text, DecimalMark mark = DecimalMark::unknown,
                   bool bare = false);

bool is_blank(std::string_view text);

/// Whether the text is a number of any kind.
bool is_number(std::string_view text);

/// The ends of a run of whole numbers, from "4", "4..5", "4-5", "4 or 5" or "[4, 5, 6]". No value
/// for anything else, such as a list with a gap.
std::optional<std::pair<int, int>> read_run(std::string_view text);

/// TRUE, yes, 1 and their opposites.
std::optional<bool> read_flag(std::string_view text);

}  // namespace hanoi::text
