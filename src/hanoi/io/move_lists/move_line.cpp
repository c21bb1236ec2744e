#include "hanoi/io/move_lists/move_line.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <cstddef>
#include <cstring>
#include <utility>

namespace hanoi::move_lists {
namespace {

/// Takes "3.", "(3)", "#3", "Step 3", "Move 3:", and the 3 of "3 Move disk 1" or "3 | 1 | A -> C".
/// Gives the number if it might be a disk, as in "Move 2: A -> B".
Token take_mark(Cursor& line) {
  Cursor after = line;
  const Token& word = after.take(Kind::step, Kind::verb, Kind::open);
  const bool marked = after.take(Kind::hash) || word.kind == Kind::step;
  const Token& number = after.take(Kind::number);
  const Token& close = after.take(Kind::stop, Kind::colon, Kind::close);
  after.skip(Kind::colon, Kind::dash, Kind::comma);
  const bool before_disk = after.is(0, Kind::verb, Kind::disk) ||
                           (after.is(0, Kind::number) && after.is(1, Kind::letter) &&
                            after.is(2, Kind::to, Kind::arrow));
  if (!number || (!marked && !close && (word || !before_disk))) {
    return {};
  }
  line = after;
  // Markdown lets every item of a list be numbered "1.".
  const bool is_item = !word && number.value == 1 && close && close.kind != Kind::colon;
  return word.kind == Kind::step || is_item ? Token{} : number;
}

void skip_bullets(Cursor& line) {
  line.skip(Kind::dash, Kind::arrow, Kind::comma, Kind::colon);
}

/// The parts of a move that is written with "to" or an arrow.
struct Phrase {
  bool worded = false;
  /// A number before the whole move, as in "1 A -> C" or "Move 1 from A to C".
  Token leading;
  Token disk;
  /// Whether "from" or "peg" says that `first` is a peg.
  bool first_is_peg = false;
  Token first;
  Kind link = Kind::dropped;
  Token second;
};

bool take_pegs(Cursor& line, Phrase& phrase) {
  if (const Token& pair = line.take(Kind::letter_pair)) {
    phrase.first = {Kind::letter, pair.value / 26};
    phrase.second = {Kind::letter, pair.value % 26};
    return true;
  }
  phrase.first_is_peg = line.is(0, Kind::from, Kind::peg, Kind::role);
  // In the other order, they would be those of "Move the tower from A to B".
  line.take(Kind::from);
  line.skip(Kind::role, Kind::peg);
  phrase.first = line.take_value();
  line.take(Kind::back);
  const Token& link = line.take(Kind::to, Kind::arrow, Kind::dash);
  phrase.link = link.text == "+" ? Kind::dropped : link.kind;
  line.take(Kind::role);
  phrase.worded |= line.take(Kind::peg) || phrase.first_is_peg;
  phrase.second = line.take_value();
  return phrase.link != Kind::dropped && (phrase.first || !phrase.first_is_peg);
}

bool take_phrase(Cursor& line, Phrase& phrase) {
  phrase.worded = line.is(0, Kind::verb, Kind::disk);
  if (line.take(Kind::verb)) {
    line.take(Kind::back);
  }
  const std::size_t next = line.is(1, Kind::comma, Kind::dash) ? 2 : 1;
  if (line.take(Kind::disk)) {
    line.take(Kind::hash);
    phrase.disk = line.take(Kind::number);
    // In "disk A to C" the letter may be the disk's name.
    if (!phrase.disk && !line.is(0, Kind::from)) {
      return false;
    }
  } else if (line.is(next, Kind::from, Kind::peg, Kind::letter_pair) ||
             (line.is(next, Kind::letter, Kind::number) &&
              line.is(next + 1, Kind::to, Kind::arrow))) {
    phrase.leading = line.take(Kind::number);
  }
  line.skip(Kind::verb, Kind::colon, Kind::comma, Kind::dash);
  const bool has_pegs = take_pegs(line, phrase);
  if (Cursor after = line; !phrase.disk && after.take(Kind::open) && after.take(Kind::disk) &&
                           after.is(1, Kind::close)) {
    phrase.disk = after.take(Kind::number);
    line = after.take(Kind::close) ? after : line;
  }
  return has_pegs;
}

bool add_phrase(const Phrase& phrase, std::vector<WrittenMove>& moves) {
  const auto& [worded, leading, disk, first_is_peg, first, link, second] = phrase;
  const bool bare_number = first.kind == Kind::number && !first_is_peg && !disk;
  if (bare_number && second.kind == Kind::letter) {
    return add_move({Token{}, first, Token{}, second},
                    worded ? Notation::sentence : Notation::challenge, moves);
  }
  const bool doubtful = leading && !disk;
  const Notation notation = worded     ? Notation::sentence
                            : doubtful ? Notation::table
                                       : Notation::pairs;
  if (!add_move({Token{}, doubtful ? leading : disk, first, second}, notation, moves)) {
    return false;
  }
  if (doubtful || bare_number) {
    moves.back().doubt = doubtful           ? Doubt::disk_or_step
                         : link == Kind::to ? Doubt::peg_or_disk
                                            : Doubt::peg_by_convention;
  }
  return true;
}

/// Takes up to `most` numbers and letters, with or without commas, as the last parts of a move.
Parts take_values(Cursor& line, std::size_t most) {
  Parts parts;
  std::size_t size = 0;
  for (; size < most && line.is(0, Kind::number, Kind::letter); line.skip(Kind::comma)) {
    parts[size++] = line.take_value();
  }
  std::fill(parts.begin(), std::shift_right(parts.begin(), parts.end(), 4 - static_cast<int>(size)),
            Token{});
  return parts;
}

/// "1 3", "1 C", "1 A C" or "7 1 A C", with nothing after it.
bool read_bare_values(Cursor line, std::size_t most, std::vector<WrittenMove>& moves) {
  const Parts parts = take_values(line, most);
  const auto& [step, disk, from, to] = parts;
  line.skip(Kind::stop);
  if (!line.done() || !(disk ? add_move(parts, Notation::table, moves)
                             : add_phrase({.first = from, .second = to}, moves))) {
    return false;
  }
  moves.back().doubt = disk && !step ? Doubt::disk_or_step : moves.back().doubt;
  return true;
}

bool take_tuple(Cursor& line, std::vector<WrittenMove>& moves) {
  const Token& open = line.take(Kind::open);
  const Parts parts = take_values(line, 3);
  const Token& close = line.take(Kind::close);
  if (!open || !close || (open.text[0] == '(') != (close.text[0] == ')') ||
      !add_move(parts, Notation::json, moves)) {
    return false;
  }
  moves.back().first_peg = moves.back().disk ? 0 : 1;
  return true;
}

bool take_move(Cursor& line, Phrase& phrase, std::vector<WrittenMove>& moves) {
  return line.is(0, Kind::open) ? take_tuple(line, moves)
                                : take_phrase(line, phrase) && add_phrase(phrase, moves);
}

/// Whether these words, between the moves and a board, only announce the board.
bool leads_to_board(TokenSpan words) {
  return std::ranges::none_of(words, [](const Token& token) {
    return token.is_value() || token.kind == Kind::letter_pair || token.kind == Kind::back;
  });
}

/// Reads what follows the label, if there is one. `mark` is a number that ends the label.
MoveLine read_moves(Cursor line, bool labelled, Token mark, bool before_board,
                    std::vector<WrittenMove>& moves) {
  moves.clear();
  skip_bullets(line);
  // Prose may open with "1-2" or "[1, 0, 2]", but hardly with "1 to C" or with two moves.
  for (MoveLine read;; mark = {}) {
    const Token own_mark = take_mark(line);
    mark = own_mark ? own_mark : mark;
    const TokenSpan from_move = line.rest();
    Phrase phrase;
    // After a label, three values are more likely the pegs or the disks.
    if (moves.empty() && line.is(0, Kind::number, Kind::letter) &&
        read_bare_values(line, labelled ? 2 : 4, moves)) {
      line = Cursor(from_move.last(0));
    } else if (!take_move(line, phrase, moves)) {
      return read;
    }
    if (mark && !moves.back().disk) {
      moves.back().step = mark.value;
      moves.back().step_is_mark = true;
    }
    const auto is_name = [](const Token& token) { return token.kind <= Kind::letter_pair; };
    read.shape = {std::ranges::find_if(from_move, is_name), line.rest().begin()};
    line.skip(Kind::comma, Kind::stop, Kind::colon);
    if (moves.size() > 1 || phrase.link == Kind::to || phrase.link == Kind::arrow ||
        (line.is(0, Kind::open) && line.is(1, Kind::number))) {
      read.fit = Fit::broken;
    }
    const bool mixed = moves.back().notation != moves.front().notation;
    if (mixed || line.done() || (before_board && leads_to_board(line.rest()))) {
      return {mixed ? Fit::broken : Fit::whole, read.shape};
    }
  }
}

bool holds_shape(TokenSpan line, TokenSpan shape) {
  const auto same = [](const Token& one, const Token& other) { return one.kind == other.kind; };
  return !shape.empty() &&
         std::search(line.begin(), line.end(), shape.begin(), shape.end(), same) != line.end();
}

/// Whether what follows "=" is more likely code than a move, as "a - c" and "a->c;" are.
bool is_expression(TokenSpan value) {
  return value.back().text == ";" || std::ranges::none_of(value, [](const Token& token) {
           return token.kind == Kind::open || token.kind == Kind::to ||
                  token.kind == Kind::letter_pair ||
                  (token.kind == Kind::arrow && token.text != ">");
         });
}

bool alike(const Token& one, const Token& other) {
  return one.kind == other.kind && (one.kind != Kind::other || one.text == other.text);
}

/// The last word may be cut in two.
bool is_start_of(TokenSpan part, TokenSpan whole) {
  if (part.size() > whole.size() ||
      !std::equal(part.begin(), part.end() - 1, whole.begin(), alike)) {
    return false;
  }
  const Token& due = whole[part.size() - 1];
  return alike(part.back(), due) || due.text.starts_with(part.back().text) ||
         (due.kind == Kind::letter_pair && part.back().kind == Kind::letter);
}

}  // namespace

bool read_challenge_line(std::string_view line, std::vector<WrittenMove>& moves) {
  std::uint32_t disk = 0;
  const auto [after, error] = std::from_chars(line.data(), line.data() + line.size(), disk);
  line.remove_prefix(after - line.data());
  if (error != std::errc() || line.size() < 5 || std::memcmp(line.data(), " to ", 4) != 0 ||
      line[4] < 'A' || line[4] > 'Z' ||
      line.find_first_not_of(" \t", 5) != std::string_view::npos) {
    return false;
  }
  moves.emplace_back().disk = disk;
  moves.back().to = {line[4] - 'A', true};
  return true;
}

bool read_tuple(TokenSpan tokens, std::vector<WrittenMove>& moves) {
  Cursor line(tokens);
  return take_tuple(line, moves) && line.done();
}

MoveLine read_move_line(TokenSpan line, bool before_board, std::vector<WrittenMove>& moves) {
  MoveLine read = read_moves(Cursor(line), false, {}, before_board, moves);
  // A label may hold a few of the signs that end one, as in "Part 2: move = ".
  int tries = 8;
  for (std::size_t at = 1; read.fit == Fit::none && at < line.size() && tries > 0; ++at) {
    if (line[at].kind == Kind::colon || line[at].kind == Kind::question) {
      --tries;
      // The number in "Scheibe 2: A -> C" must not be lost, in case it is a disk.
      const Token mark = line[at - 1].kind == Kind::number ? line[at - 1] : Token{};
      read = read_moves(Cursor(line.subspan(at + 1)), true, mark, before_board, moves);
      if (moves.size() == 1 && line[at].text == "=" && is_expression(line.subspan(at + 1))) {
        read = {};
      }
      // Nor may a label hide a move, or the disk of one.
      constexpr std::array named_disk = {Token{Kind::disk}, Token{Kind::number}};
      if (read.fit == Fit::whole && (holds_shape(line.first(at), read.shape) ||
                                     (!moves[0].disk && holds_shape(line.first(at), named_disk)))) {
        read.fit = Fit::broken;
      }
    }
  }
  return read;
}

bool drop_asides(Tokens& tokens) {
  Tokens kept;
  std::size_t opened = 0;
  bool is_aside = false;
  bool names_move = true;
  for (const Token& token : tokens) {
    const Kind before = kept.empty() ? Kind::dropped : kept.back().kind;
    kept.push_back(token);
    if (token.kind == Kind::open) {
      opened = kept.size() - 1;
      is_aside = names_move = false;
    }
    is_aside |= token.kind == Kind::other || token.kind == Kind::role;
    names_move |= token.kind == Kind::back || token.kind == Kind::letter_pair ||
                  (token.kind != Kind::other &&
                   (before == Kind::to || before == Kind::from || before == Kind::arrow));
    if (token.kind == Kind::close && !std::exchange(names_move, true) && is_aside) {
      kept.resize(opened);
    }
  }
  tokens.swap(kept);
  return tokens.size() < kept.size();
}

Cursor after_marks(TokenSpan line) {
  Cursor cursor(line);
  skip_bullets(cursor);
  take_mark(cursor);
  return cursor;
}

Likeness likeness(std::string_view line, std::string_view sample, const ListForm& form) {
  Tokens own;
  Tokens model;
  tokenize(line, form, own);
  tokenize(sample, form, model);
  drop_asides(model);
  for (Tokens* const tokens : {&own, &model}) {
    while (!tokens->empty() &&
           (tokens->back().kind == Kind::stop || tokens->back().kind == Kind::comma)) {
      tokens->pop_back();
    }
  }
  if (own.empty() || model.empty()) {
    return Likeness::none;
  }
  const auto ellipsis = std::ranges::find(own, Kind::ellipsis, &Token::kind);
  if ((ellipsis != own.end() && after_marks({own.begin(), ellipsis}).done()) ||
      is_start_of(own, model)) {
    return Likeness::cut_short;
  }
  std::vector<WrittenMove> moves;
  const bool same_ends = alike(own.front(), model.front()) && alike(own.back(), model.back());
  return (same_ends && own.back().kind != Kind::colon) ||
                 holds_shape(own, read_move_line(model, true, moves).shape)
             ? Likeness::broken
             : Likeness::none;
}

}  // namespace hanoi::move_lists
