// The words and signs of one line. Letter case, quotes, Markdown's emphasis, tags, filler words and
// comments are dropped here, so that the grammar need not know of them.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>
#include <utility>
#include <vector>

#include "hanoi/io/move_lists/list_reader.hpp"

namespace hanoi::move_lists {

// clang-format off
enum class Kind {
  // The pair is "AC".
  number, letter, letter_pair,
  // Words, with their synonyms. A role, such as "source", adds nothing before a peg's name. Nor does
  // "back" in "back to A", but in "to C and back" it is another move.
  verb, step, disk, peg, from, to, role, back,
  // Any word or sign that is not listed.
  other,
  // Signs. "=" counts as a colon, and ";" as a comma.
  arrow, dash, comma, colon, question, stop, ellipsis, open, close, hash,
  dropped
};
// clang-format on

struct Token {
  Kind kind = Kind::dropped;
  /// A number, a letter's place from 0, or the two places of a pair in base 26.
  std::int64_t value = 0;
  std::string_view text;

  explicit operator bool() const { return kind != Kind::dropped; }
  bool is_value() const { return kind == Kind::number || kind == Kind::letter; }
  WrittenPeg peg() const {
    return {static_cast<int>(std::min<std::int64_t>(value, largest_peg_number)),
            kind == Kind::letter};
  }
};

/// The step, the disk, and the two pegs of a move. Those that are not given are no values.
using Parts = std::array<Token, 4>;

/// Adds the move, if the parts state one.
bool add_move(const Parts& parts, Notation notation, std::vector<WrittenMove>& moves);

using Tokens = std::vector<Token>;
using TokenSpan = std::span<const Token>;

/// Replaces `tokens` with those of the line. Returns whether it ends in a comment.
bool tokenize(std::string_view line, const ListForm& form, Tokens& tokens);

/// How a line states moves. A broken one has a move or a part of one, and something else.
enum class Fit { none, broken, whole };

/// Takes tokens from the front of a line.
class Cursor {
 public:
  explicit Cursor(TokenSpan tokens) : rest_(tokens) {}

  TokenSpan rest() const { return rest_; }
  bool done() const { return rest_.empty(); }

  template <typename... Kinds>
  bool is(std::size_t ahead, Kinds... kinds) const {
    return ahead < rest_.size() && ((rest_[ahead].kind == kinds) || ...);
  }

  /// Gives no token if the next is of none of these kinds.
  template <typename... Kinds>
  const Token& take(Kinds... kinds) {
    static constexpr Token none;
    return is(0, kinds...) ? std::exchange(rest_, rest_.subspan(1)).front() : none;
  }

  template <typename... Kinds>
  void skip(Kinds... kinds) {
    while (take(kinds...)) {
    }
  }

  const Token& take_value() { return take(Kind::number, Kind::letter); }

 private:
  TokenSpan rest_;
};

}  // namespace hanoi::move_lists
