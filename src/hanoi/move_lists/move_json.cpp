#include "hanoi/move_lists/move_json.hpp"

#include <algorithm>
#include <array>
#include <string>
#include <utility>
#include <vector>

#include "hanoi/move_lists/move_line.hpp"
#include "hanoi/move_lists/move_table.hpp"
#include "hanoi/move_lists/tokens.hpp"
#include "hanoi/text/json_reader.hpp"
#include "hanoi/text/strings.hpp"

namespace hanoi::move_lists {
namespace {

using text::is_one_of;
using text::JsonKind;

/// Other lists, such as `start = [[3,2,1],[],[]]`, must not be taken for moves.
bool names_move_list(std::string_view words) {
  static constexpr std::array<std::string_view, 8> names = {
      "moves", "movelist", "steps", "solution", "answer", "route", "output", "rows"};
  const std::string letters = text::folded(words);
  return std::any_of(names.begin(), names.end(),
                     [&](std::string_view name) { return letters.ends_with(name); });
}

/// Makes moves of the parser's events.
class JsonMoves {
 public:
  explicit JsonMoves(const std::function<void(const WrittenMove&)>& take) : take_(take) {}

  void read(text::Input& input) {
    text::read_json(input, text::JsonDialect::python, [this](const text::JsonEvent& event) {
      line_ = event.line;
      list_depth_ ? read_in_list(event, event.depth - *list_depth_) : look_for_list(event);
    });
    if (!found_list_) {
      fail("the JSON object has no list named \"moves\"");
    }
  }

 private:
  [[noreturn]] void fail(std::string reason, bool whole_list = false) const {
    throw Malformed{line_, std::move(reason), whole_list};
  }

  void look_for_list(const text::JsonEvent& event) {
    if (event.kind == JsonKind::array &&
        (event.depth == 0 || (event.depth == 1 && names_move_list(event.key)))) {
      if (std::exchange(found_list_, true)) {
        fail("a second list of moves starts here; keep only one", true);
      }
      list_depth_ = event.depth;
    }
  }

  void read_in_list(const text::JsonEvent& event, int level) {
    if (level == 0) {
      list_depth_.reset();
    } else if (level == 1 && event.kind == JsonKind::string) {
      read_string_move(event.text);
    } else if (level == 1 && event.kind == JsonKind::end) {
      finish_move();
    } else if (level == 1) {
      in_object_ = event.kind == JsonKind::object;
      values_.clear();
      fields_ = {};
    } else if (level == 2 && !in_object_) {
      if (values_.size() == 3) {
        fail("a move has more than three values");
      }
      values_.push_back(value_of(event));
    } else if (const auto column = level == 2 ? move_column_named(event.key) : std::nullopt) {
      if (!fields_.set(*column, value_of(event))) {
        fail("a move has the same key twice");
      }
    }
  }

  Token value_of(const text::JsonEvent& event) {
    const auto value = lone_value(event.text, tokens_);
    if (!value) {
      fail((event.kind == JsonKind::string ? text::in_quotes(event.text) : "a list or an object") +
           " is neither a disk nor a peg");
    }
    return *value;
  }

  void finish_move() {
    if (!in_object_ && values_.empty()) {
      fail("a move is empty, so this may be a position and not a list of moves", true);
    }
    const auto move = in_object_ ? fields_.move(Notation::json) : read_tuple(values_);
    if (!move) {
      fail("a move needs two pegs, both letters or both numbers, perhaps after a disk");
    }
    take_(*move);
  }

  void read_string_move(std::string_view words) {
    tokenize(words, tokens_);
    if (!read_move_line(tokens_, moves_) || moves_.size() != 1) {
      fail(text::in_quotes(words) + " is not a move");
    }
    moves_.front().notation = Notation::json;
    take_(moves_.front());
  }

  const std::function<void(const WrittenMove&)>& take_;
  std::uint64_t line_ = 0;
  bool found_list_ = false;
  /// While the list is open.
  std::optional<int> list_depth_;
  bool in_object_ = false;
  MoveFields fields_;
  Tokens values_;
  Tokens tokens_;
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

void read_json_moves(text::Input& input, const std::function<void(const WrittenMove&)>& take) {
  JsonMoves(take).read(input);
}

}  // namespace hanoi::move_lists
