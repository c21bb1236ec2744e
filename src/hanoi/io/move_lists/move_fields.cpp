#include "hanoi/io/move_lists/move_fields.hpp"

#include <charconv>

#include "hanoi/io/move_lists/board_text.hpp"
#include "hanoi/io/text/strings.hpp"

namespace hanoi::move_lists {
namespace {

using schema::Field;

constexpr std::array move_parts = {Field::step, Field::disk, Field::from, Field::to};

/// A number or a letter that stands alone, perhaps after "peg" or "disk".
Token lone_value(std::string_view text, const ListForm& form) {
  // Nearly every value is one letter, or digits alone.
  if (text.size() == 1 && text::is_letter(text[0])) {
    return Token{Kind::letter, text::lower(text[0]) - 'a'};
  }
  if (std::uint32_t number = 0;
      std::from_chars(text.begin(), text.end(), number) == std::from_chars_result{text.end()}) {
    return Token{Kind::number, number};
  }
  thread_local Tokens tokens;
  tokenize(text, form, tokens);
  Cursor cursor(tokens);
  cursor.take(Kind::peg, Kind::disk, Kind::step);
  return cursor.rest().size() == 1 ? cursor.take_value() : Token{};
}

std::optional<WrittenBoard> lone_board(std::string_view text, const ListForm& form) {
  auto board = take_last_position(text, form);
  if (!board && text.find_first_of(":[") != std::string_view::npos) {
    Tokens tokens;
    tokenize(text, form, tokens);
    board = take_last_stacks(tokens, form);
  }
  return board;
}

}  // namespace

bool read_field(std::optional<schema::Field> field, std::string_view name, std::string_view text,
                const ListForm& form, Parts& move, Entry& entry) {
  const std::size_t part = std::ranges::find(move_parts, field) - move_parts.begin();
  const Token value = part < move_parts.size() ? lone_value(text, form) : Token{};
  // A column named "Move" may describe the move, and not count it.
  if (!value && part < move_parts.size() && field != Field::step) {
    return false;
  }
  if (!value && (text.empty() || field == Field::ignored)) {
    return true;
  }
  auto board = value || (entry.before && entry.after) ? std::nullopt : lone_board(text, form);
  // A board on the left of the move, or of another board, shows what the move starts from.
  if (entry.after && (board || field == Field::to)) {
    entry.before = std::exchange(entry.after, std::nullopt);
  }
  if (board) {
    entry.after = std::move(board);
  } else if (!value) {
    entry.ignored.emplace_back(name);
  }
  return !value || !std::exchange(move[part], value);
}

std::optional<MoveTable> MoveTable::from_header(std::string_view line, const ListForm& form) {
  char separator = ' ';
  for (const char sign : {',', ';', '|', '\t'}) {
    separator = text::is_one_of(sign, line) ? sign : separator;
  }
  MoveTable table(separator);
  for (const std::string_view cell : table.splitter_.split(line)) {
    table.fields_.push_back(form.map.field_of(cell));
    table.names_.emplace_back(text::trimmed(cell).empty() ? "(no heading)" : text::trimmed(cell));
    // Neither a sentence nor "hanoi(n, source, target)" is a header with columns to spare.
    if ((!table.fields_.back() && separator == ' ' && cell != "#") ||
        (cell.find_first_of("([") < cell.size()) != (cell.find_first_of(")]") < cell.size())) {
      return std::nullopt;
    }
  }
  const auto has = [&](Field part) { return std::ranges::count(table.fields_, part) > 0; };
  return has(Field::to) && (has(Field::from) || has(Field::disk)) ? std::optional(std::move(table))
                                                                  : std::nullopt;
}

Fit MoveTable::read_row(std::string_view line, const ListForm& form, Entry& entry) {
  const auto cells = splitter_.split(line);
  Parts row;
  bool whole = true;
  for (std::size_t at = 0; at < std::max(cells.size(), fields_.size()); ++at) {
    const std::string_view cell = at < cells.size() ? cells[at] : "";
    whole &= at < fields_.size() ? read_field(fields_[at], names_[at], cell, form, row, entry)
                                 : text::trimmed(cell).empty();
  }
  const auto& [step, disk, from, to] = row;
  return whole && add_move(row, Notation::table, entry.moves) ? Fit::whole
         : from || to                                         ? Fit::broken
                                                              : Fit::none;
}

}  // namespace hanoi::move_lists
