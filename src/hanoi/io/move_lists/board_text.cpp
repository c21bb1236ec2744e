#include "hanoi/io/move_lists/board_text.hpp"

#include <algorithm>
#include <cstddef>
#include <string>
#include <utility>
#include <vector>

#include "hanoi/core/errors.hpp"
#include "hanoi/io/positions/stacks_text.hpp"
#include "hanoi/io/text/strings.hpp"

namespace hanoi::move_lists {
namespace {

/// A position with this many pegs too many is still recognised, so that the message can say so.
constexpr int spare_pegs = 8;

/// As many moves as there are pegs name a peg twice, and each has two or three numbers.
bool is_surely_position(const WrittenStacks& stacks, const ListForm& form) {
  std::vector<int> labels;
  bool unlike_moves = false;
  for (const std::vector<int>& peg : stacks.pegs) {
    labels.insert(labels.end(), peg.begin(), peg.end());
    unlike_moves |= peg.size() < 2 || peg.size() > 3;
  }
  if (labels.empty()) {
    return form.disks == 0 || !stacks.by_digit;
  }
  std::ranges::sort(labels);
  const bool distinct = std::ranges::adjacent_find(labels) == labels.end();
  if (std::ssize(stacks.pegs) != form.pegs) {
    return distinct && unlike_moves;
  }
  // A board that was drawn wrongly may hold a disk twice. So may a date, which has more digits.
  return distinct || (unlike_moves && (!stacks.by_digit || std::ssize(labels) <= form.disks + 1));
}

/// Takes "A: [3, 2]", "Peg 1: 3 2", "B[1]" or "C: -".
bool take_stack(Cursor& line, const ListForm& form, WrittenBoard& board) {
  const Token& word = line.take(Kind::peg);
  const Token& peg = line.take_value();
  const Token& sign = line.take(Kind::colon);
  const bool bracketed = line.take(Kind::open).kind == Kind::open;
  const bool is_peg = !form.names.empty()        ? form.names.peg_of(peg.peg()) >= 0
                      : peg.kind == Kind::letter ? peg.value < form.pegs
                                                 : word.kind == Kind::peg;
  if (!peg || !is_peg || !(bracketed || sign.text == ":")) {
    return false;
  }
  board.pegs.push_back(peg.peg());
  std::vector<int>& stack = board.stacks.emplace_back();
  for (line.skip(Kind::dash); line.is(0, Kind::number); line.skip(Kind::comma)) {
    const Token& label = line.take(Kind::number);
    if (form.disks > 9 || label.value <= 9 || bracketed) {
      stack.push_back(label.peg().value);
    } else {
      std::ranges::transform(label.text, std::back_inserter(stack), [](char c) { return c - '0'; });
    }
  }
  return !bracketed || line.take(Kind::close);
}

}  // namespace

std::optional<WrittenBoard> read_position(std::string_view written, const ListForm& form) {
  written = text::trimmed(written);
  const bool in_brackets = written.starts_with('[');
  const auto signs = std::ranges::count(written, in_brackets ? '[' : '/');
  if (signs < (in_brackets ? 3 : 2) || signs > form.pegs + spare_pegs ||
      written.find_first_not_of(in_brackets ? "0123456789,[] \t\n" : "0123456789,/ ") !=
          std::string_view::npos) {
    return std::nullopt;
  }
  const bool lacks_outer_brackets =
      in_brackets && !text::trimmed(written.substr(1)).starts_with('[');
  try {
    auto stacks = lacks_outer_brackets ? read_stacks('[' + std::string(written) + ']', "")
                                       : read_stacks(written, "");
    if (stacks.pegs.size() >= 3 && is_surely_position(stacks, form)) {
      return WrittenBoard{std::move(stacks.pegs)};
    }
  } catch (const ExplainedError&) {
  }
  return std::nullopt;
}

std::optional<WrittenBoard> take_last_position(std::string_view& line, const ListForm& form) {
  std::string_view rest = line.substr(0, line.find_last_not_of(" \t.;`*\"'|)$") + 1);
  if (rest.ends_with("],")) {
    rest.remove_suffix(1);
  }
  const bool in_brackets = rest.ends_with(']');
  std::size_t start = rest.find_last_not_of(in_brackets ? "0123456789,[] \t" : "0123456789,/ ") + 1;
  start = in_brackets ? std::min(rest.find('[', start), rest.size()) : start;
  // A move may stand before it, as in "[1, 0, 1] [[2], [1], []]".
  if (const std::size_t outer = rest.rfind("[["); outer != std::string_view::npos) {
    start = std::max(start, outer);
  }
  auto board = read_position(rest.substr(start), form);
  line = board ? line.substr(0, start) : line;
  return board;
}

std::optional<WrittenBoard> take_last_stacks(Tokens& line, const ListForm& form) {
  for (std::size_t start = 0; start < line.size();) {
    Cursor cursor(TokenSpan(line).subspan(start));
    WrittenBoard board;
    // The B of "from A to B:" belongs to a move.
    const bool in_move =
        start > 0 && Cursor(line).is(start - 1, Kind::from, Kind::to, Kind::peg, Kind::role);
    while (!in_move && take_stack(cursor, form, board)) {
      cursor.skip(Kind::comma, Kind::close, Kind::stop);
      if (cursor.done()) {
        line.resize(start);
        return board;
      }
    }
    // The token before the one that did not fit may be the peg of the next stack.
    start = std::max(start + 2, line.size() - cursor.rest().size()) - 1;
  }
  return std::nullopt;
}

bool is_named_stack(TokenSpan line, const ListForm& form) {
  Cursor cursor(line);
  cursor.skip(Kind::dash, Kind::other, Kind::role, Kind::peg);
  if (!cursor.take(Kind::colon) || !cursor.take(Kind::open)) {
    return false;
  }
  for (std::int64_t below = form.disks + 1; cursor.is(0, Kind::number); cursor.skip(Kind::comma)) {
    const std::int64_t disk = cursor.take(Kind::number).value;
    if (disk >= std::exchange(below, disk) || disk == 0) {
      return false;
    }
  }
  return cursor.take(Kind::close) && cursor.done();
}

}  // namespace hanoi::move_lists
