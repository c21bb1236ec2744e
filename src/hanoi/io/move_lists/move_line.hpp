// The grammar of a line of moves: "1 to C", "3. Move disk 1 from A to C", "So: A->B, A->C", "1 3".
#pragma once

#include <string_view>
#include <vector>

#include "hanoi/io/move_lists/tokens.hpp"

namespace hanoi::move_lists {

/// Reads "1 to C" and nothing looser, apart from spaces at the end, and adds it to `moves`.
bool read_challenge_line(std::string_view line, std::vector<WrittenMove>& moves);

/// A short cut for the elements of JSON lists: reads "[1, 0, 2]" alone, and adds it to `moves`.
bool read_tuple(TokenSpan tokens, std::vector<WrittenMove>& moves);

struct MoveLine {
  Fit fit = Fit::none;
  /// The tokens of the last move, from its first disk or peg.
  TokenSpan shape;
};

/// Replaces `moves`. The line may open with a label, and if a board follows it may end with one.
MoveLine read_move_line(TokenSpan line, bool before_board, std::vector<WrittenMove>& moves);

/// Drops words in brackets that name no move, as in "disk 1 (the smallest)". True if it found any.
bool drop_asides(Tokens& tokens);

/// The line after any bullet and step number.
Cursor after_marks(TokenSpan line);

/// How a line beside a list resembles one of the list's own lines. Passing over a move that could
/// not be read would give a wrong verdict. The two are only compared, so no language need be known.
enum class Likeness {
  none,
  /// It is the start of such a line, or an ellipsis.
  cut_short,
  /// It holds a move of the same form among other words, or begins and ends as such a line does.
  broken
};

Likeness likeness(std::string_view line, std::string_view sample, const ListForm& form);

}  // namespace hanoi::move_lists
