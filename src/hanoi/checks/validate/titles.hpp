// What the words around a table say about its puzzle.
#pragma once

#include <compare>
#include <string>
#include <string_view>
#include <vector>

namespace hanoi::validation {

/// Longer text is prose.
inline constexpr std::size_t longest_label = 60;

/// The number of pegs that some text names.
struct NamedPegs {
  /// 0 for none.
  int count = 0;
  /// It names more than one, as "3 and 4 pegs" or "more than three pegs" does.
  bool several = false;

  bool any() const { return count > 0 || several; }
  /// 0 unless it names just one.
  int sole() const { return several ? 0 : count; }
  void add(NamedPegs more);
  /// For text that may contradict these pegs, but may not give any.
  void hold_to(NamedPegs other) { add(any() ? other : NamedPegs()); }

  // NOLINTNEXTLINE(modernize-use-nullptr): the check mistakes the implied comparison with 0.
  friend auto operator<=>(const NamedPegs&, const NamedPegs&) = default;
};

struct Mentions {
  /// From phrases such as "four pegs", "4-peg", "fourPegs", "pegs: 4" and "k=4".
  NamedPegs pegs;
  /// Our name for the rules in a whole phrase, such as "pegs in a row" or "cyclic Hanoi".
  std::string_view rules;
  /// The same from a lone word such as "star", which in prose would be about something else.
  std::string_view rules_in_label;

  void add(const Mentions& more);
};

/// The one reader of what a text says of its puzzle. Any `rest` gets the text without its pegs.
Mentions mentions_in(std::string_view words, std::string* rest = nullptr);

/// In lower case: "maxMoves_64" has "max", "moves" and "64".
std::vector<std::string> words_in(std::string_view label);

/// What the titles of a table say, the nearest last.
struct Titles {
  NamedPegs pegs;
  /// From the page's headings further up, which count for less.
  NamedPegs outer_pegs;
  /// Some text before the table names pegs.
  bool follows_pegs = false;
  /// From a title such as "Rules: star", or a b-file's A-number. Each is empty if nothing says.
  std::string rules;
  std::string from;
  std::string to;
  /// The rules that a title mentions without giving them.
  std::string_view rules_hint;

  /// Text that is only loosely tied to the table may name its rules, but not its pegs.
  void read(std::string_view title, bool with_pegs = true);

  // NOLINTNEXTLINE(modernize-use-nullptr): the check mistakes the implied comparison with 0.
  friend auto operator<=>(const Titles&, const Titles&) = default;
};

}  // namespace hanoi::validation
