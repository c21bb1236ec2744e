#include "hanoi/move_lists/move_json.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <string>
#include <vector>

#include "hanoi/core/errors.hpp"
#include "hanoi/move_lists/move_line.hpp"
#include "hanoi/move_lists/move_table.hpp"
#include "hanoi/move_lists/tokens.hpp"

namespace hanoi::play {
namespace {

bool is_one_of(int byte, std::string_view bytes) {
  return std::any_of(bytes.begin(), bytes.end(), [&](char one) { return one == byte; });
}

/// Other lists, such as `start = [[3,2,1],[],[]]`, must not be taken for moves.
bool names_move_list(std::string_view text) {
  static constexpr std::array<std::string_view, 8> names = {
      "moves", "movelist", "steps", "solution", "answer", "route", "output", "rows"};
  const std::string letters = letters_of(text);
  return std::any_of(names.begin(), names.end(),
                     [&](std::string_view name) { return letters.ends_with(name); });
}

class JsonReader {
 public:
  JsonReader(TextInput& input, const std::function<void(const WrittenMove&)>& take)
      : input_(input), take_(take) {}

  void read() {
    if (peek() != '{') {
      read_moves();
      return;
    }
    int lists = 0;
    for_each_item([&] {
      if (!names_move_list(read_key()) || peek() != '[') {
        skip_value(1);
      } else if (++lists == 1) {
        read_moves();
      } else {
        fail("a second list of moves starts here; keep only one", true);
      }
    });
    if (lists == 0) {
      fail("the JSON object has no list named \"moves\"");
    }
  }

 private:
  [[noreturn]] void fail(std::string reason, bool whole_list = false) const {
    throw Malformed{input_.line_number(), std::move(reason), whole_list};
  }

  [[noreturn]] void expected(std::string_view what) {
    if (peek() == TextInput::end) {
      fail("the JSON ends before its closing bracket");
    }
    fail(fmt::format("the JSON has {} where {} should be", excerpt(input_.peek_line()), what));
  }

  /// The next byte that is neither a space nor in a comment.
  int peek() {
    for (int byte = input_.peek();; byte = input_.peek()) {
      if (is_one_of(byte, " \n\r\t")) {
        input_.advance();
      } else if (byte == '#' || (byte == '/' && input_.peek_line().starts_with("//"))) {
        input_.skip_line();
      } else {
        return byte;
      }
    }
  }

  template <typename ReadItem>
  void for_each_item(ReadItem read_item) {
    const int opening = peek();
    const char closing = opening == '[' ? ']' : opening == '(' ? ')' : '}';
    input_.advance();
    while (peek() != closing) {
      read_item();
      if (peek() == ',') {
        input_.advance();
      } else if (peek() != closing) {
        expected("a comma or a closing bracket");
      }
    }
    input_.advance();
  }

  void keep_byte() {
    if (text_.size() == max_move_line_bytes) {
      throw LimitError(fmt::format("line {}: a JSON value is longer than {} MiB",
                                   input_.line_number(), max_move_line_bytes >> 20));
    }
    text_ += static_cast<char>(input_.peek());
    input_.advance();
  }

  /// A string without its quotes, or a bare number or word. Valid until the next one is read.
  std::string_view read_scalar() {
    text_.clear();
    const int quote = peek();
    if (!is_one_of(quote, "\"'")) {
      while (input_.peek() > ' ' && !is_one_of(input_.peek(), ",]:)}[({#/")) {
        keep_byte();
      }
      if (text_.empty()) {
        expected("a value");
      }
      return text_;
    }
    input_.advance();
    for (bool escaped = false; escaped || input_.peek() != quote; keep_byte()) {
      if (input_.peek() == TextInput::end) {
        expected("a quote");
      }
      escaped = !escaped && input_.peek() == '\\';
    }
    input_.advance();
    return text_;
  }

  std::string_view read_key() {
    const std::string_view key = read_scalar();
    if (peek() != ':') {
      expected("a colon");
    }
    input_.advance();
    return key;
  }

  void skip_value(int depth) {
    if (depth >= max_move_json_depth) {
      throw LimitError(fmt::format("line {}: the JSON is more than {} levels deep",
                                   input_.line_number(), max_move_json_depth));
    }
    const int opening = peek();
    if (!is_one_of(opening, "[({")) {
      read_scalar();
      return;
    }
    for_each_item([&] {
      if (opening == '{') {
        read_key();
      }
      skip_value(depth + 1);
    });
  }

  Token read_value() {
    const auto value = lone_value(read_scalar(), tokens_);
    if (!value) {
      fail(fmt::format("{} is neither a disk nor a peg", excerpt(text_)));
    }
    return *value;
  }

  std::optional<WrittenMove> read_array_move() {
    values_.clear();
    for_each_item([&] {
      if (values_.size() == 3) {
        fail("a move has more than three values");
      }
      values_.push_back(read_value());
    });
    if (values_.empty()) {
      fail("a move is empty, so this may be a position and not a list of moves", true);
    }
    return read_tuple(values_);
  }

  std::optional<WrittenMove> read_object_move() {
    Row row;
    for_each_item([&] {
      const auto column = move_column_named(read_key());
      if (!column) {
        skip_value(2);
      } else if (!row.set(*column, read_value())) {
        fail("a move has the same key twice");
      }
    });
    return row.move(Notation::json);
  }

  std::optional<WrittenMove> read_string_move() {
    tokenize(read_scalar(), tokens_);
    if (!read_move_line(tokens_, moves_) || moves_.size() != 1) {
      fail(fmt::format("{} is not a move", excerpt(text_)));
    }
    moves_.front().notation = Notation::json;
    return moves_.front();
  }

  void read_moves() {
    for_each_item([&] {
      const int opening = peek();
      const auto move = is_one_of(opening, "[(") ? read_array_move()
                        : opening == '{'         ? read_object_move()
                                                 : read_string_move();
      if (!move) {
        fail("a move needs two pegs, both letters or both numbers, perhaps after a disk");
      }
      take_(*move);
    });
  }

  TextInput& input_;
  const std::function<void(const WrittenMove&)>& take_;
  std::string text_;
  Tokens tokens_;
  Tokens values_;
  std::vector<WrittenMove> moves_;
};

}  // namespace

std::optional<std::size_t> find_json(std::string_view line) {
  const auto opening =
      std::find_if(line.begin(), line.end(), [](char byte) { return byte == '[' || byte == '{'; });
  if (opening == line.end()) {
    return std::nullopt;
  }
  const std::string_view before(line.begin(), opening);
  const std::string_view after(opening + 1, line.end());
  const std::size_t first_inside = after.find_first_not_of(" \t");
  const bool holds_moves = *opening == '{' || first_inside == std::string_view::npos ||
                           is_one_of(after[first_inside], "[({]\"'#/");
  const bool stands_first = before.find_first_not_of(" \t`*$") == std::string_view::npos;
  const bool commented = before.starts_with("# ") || before.starts_with("//");
  return holds_moves && !commented && (stands_first || names_move_list(before))
             ? std::optional(before.size())
             : std::nullopt;
}

void read_json_moves(TextInput& input, const std::function<void(const WrittenMove&)>& take) {
  JsonReader(input, take).read();
}

}  // namespace hanoi::play
