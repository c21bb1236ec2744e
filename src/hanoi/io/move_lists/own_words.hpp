// The user's own words for a list: names for the pegs, and a pattern for a move. They are found in
// any language, whatever their letter case and spacing.
#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "hanoi/io/move_lists/written_move.hpp"

namespace hanoi::move_lists {

/// Such as "left", "middle" and "right", or X, Y and Z.
class PegNames {
 public:
  /// From peg A on. Throws InputError for names that could not be told apart in a list.
  explicit PegNames(std::span<const std::string> names);

  bool empty() const { return pegs_.empty(); }

  /// Removes the longest name from the start of `text`, unless it ends inside a word. Names that
  /// are one letter or a number are left, since they are read as any other.
  std::optional<WrittenPeg> take_word(std::string_view& text) const;

  /// The peg from 0, or -1 if this is none of the names.
  int peg_of(const WrittenPeg& written) const;

 private:
  std::vector<WrittenPeg> pegs_;
  std::vector<std::u32string> words_;
};

/// Such as "Scheibe {disk} von {from} nach {to}". A hole takes its value in one way only, so trying
/// the pattern at each character takes time in step with the line.
class Pattern {
 public:
  static constexpr std::size_t max_bytes = 200;

  /// Throws InputError unless it has {to}, and {disk} or {from} or both, once each.
  explicit Pattern(std::string_view pattern);

  /// Adds every match in the line to `moves`, and returns the text of the last.
  std::string_view match(std::string_view line, const PegNames& names,
                         std::vector<WrittenMove>& moves) const;

 private:
  struct Hole {
    std::u32string words_before;
    std::string name;
    /// Whether nothing at all stands before it, and whether a word and a space do.
    bool is_joined = false;
    bool is_parted = false;
  };

  /// If the pattern stands in the line at this place, adds its move and gives its size.
  std::size_t match_at(std::string_view line, std::size_t at, const PegNames& names,
                       std::vector<WrittenMove>& moves) const;

  std::vector<Hole> holes_;
  std::u32string words_after_;
};

}  // namespace hanoi::move_lists
