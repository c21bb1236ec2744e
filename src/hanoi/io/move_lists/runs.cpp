#include "hanoi/io/move_lists/runs.hpp"

#include <fmt/format.h>

#include "hanoi/io/move_lists/board_text.hpp"
#include "hanoi/io/move_lists/move_line.hpp"
#include "hanoi/io/text/strings.hpp"

namespace hanoi::move_lists {
namespace {

Explanation advice_on_wording() {
  return one_of("give ",
                {setting("pattern") + " for another wording",
                 setting("peg_names") + " for other pegs", setting("map") + " for other headings"});
}

}  // namespace

void NotedLines::add(std::string_view words, std::uint64_t line) {
  if (std::exchange(last, line) != line && count++ == 0) {
    first = line;
    text = text::in_quotes(text::trimmed(words));
  }
}

bool Runs::read_plain(std::string_view text) {
  entry_.clear();
  if (table_ || form_.pattern || !read_challenge_line(text, entry_.moves)) {
    return false;
  }
  if (place_ == Place::in_run && run_.notation == Notation::challenge && run_.entries >= 3) {
    run_.awaits_move = false;
    add(entry_);
  } else {
    add_line(entry_, text);
  }
  return true;
}

void Runs::read(std::string_view text) {
  if (table_ && read_row(*table_, text)) {
    return;
  }
  entry_.clear();
  if (std::ranges::any_of(text, [](char byte) { return byte == '/' || byte == ']'; })) {
    entry_.after = take_last_position(text, form_);
  }
  if (form_.pattern ? read_by_pattern(*form_.pattern, text) : read_words(text)) {
    return;
  }
  entry_.moves.clear();
  entry_.after ? read_board(text) : read_other(text);
}

/// Under a header only the columns say what a number means.
bool Runs::read_row(MoveTable& table, std::string_view text) {
  entry_.clear();
  const Fit fit = table.read_row(text, form_, entry_);
  if (fit == Fit::whole) {
    add_line(entry_, text);
  }
  if (fit != Fit::broken) {
    return fit == Fit::whole;
  }
  const bool is_cut =
      place_ == Place::in_run && likeness(text, run_.sample, form_) == Likeness::cut_short;
  continue_run(Notation::table, text, nullptr);
  is_cut ? sink_.cut_off() : refuse_text(text);
  return true;
}

bool Runs::read_by_pattern(const Pattern& pattern, std::string_view text) {
  const std::string_view last = pattern.match(text, form_.names, entry_.moves);
  const std::string_view rest = last.empty() ? text : std::string_view(last.end(), text.end());
  tokenize(rest, form_, tokens_);
  entry_.after = entry_.after ? entry_.after : take_last_stacks(tokens_, form_);
  if (last.empty()) {
    return false;
  }
  add_line(entry_, text);
  if (!text::folded(rest).empty()) {
    sink_.note_comment(rest, line());
    if (likeness(rest, last, form_) == Likeness::cut_short) {
      sink_.cut_off();
    }
  }
  return true;
}

/// False if the line opens with no move. Its tokens, but for any board, are then in `tokens_`.
bool Runs::read_words(std::string_view text) {
  using enum Fit;
  const auto parse = [&] { return read_move_line(tokens_, bool(entry_.after), entry_.moves); };
  bool commented = tokenize(text, form_, tokens_);
  MoveLine read = parse();
  // "A: [3, 2]" is a stack of disks, and not a move with a label.
  if (!entry_.after &&
      (read.fit != whole || std::ranges::count(tokens_, Kind::colon, &Token::kind) > 0)) {
    entry_.after = take_last_stacks(tokens_, form_);
    read = entry_.after ? parse() : read;
  }
  if (read.fit != whole && drop_asides(tokens_)) {
    commented = true;
    read = parse();
  }
  if (read.fit == none || (run_.notation != Notation::json && is_named_stack(tokens_, form_))) {
    return false;
  }
  if (read.fit == broken) {
    continue_run(entry_.moves.front().notation, text, &entry_.moves.front());
    refuse_text(text);
    return true;
  }
  add_line(entry_, text);
  if (commented) {
    sink_.note_comment(text, line());
  }
  return true;
}

/// `words` stand before the board.
void Runs::read_board(std::string_view words) {
  constexpr std::size_t most_in_gap = 100;
  const bool unlabelled =
      after_marks(tokens_).done() || (tokens_.size() == 1 && tokens_[0].is_value());
  const bool wanted = form_.notation == Notation::positions;
  const bool is_position = entry_.after && entry_.after->pegs.empty() && !form_.pattern;
  if (place_ != Place::in_run && is_position &&
      (wanted || (unlabelled && (first_list_ == 0 || run_.notation == Notation::positions)))) {
    only_pictures_ |= first_list_ == 0 && !wanted;
    open(Notation::positions);
  }
  const bool hides_move = !form_.pattern && likeness(words, run_.sample, form_) == Likeness::broken;
  if (place_ == Place::in_run && (is_position || run_.notation != Notation::positions)) {
    if (hides_move) {
      refuse_text(words);
    }
    only_pictures_ &= run_.entries < 2;
    run_.has_boards = true;
    add(entry_);
  } else if (is_position && unlabelled && ++loose_positions_ == 3) {
    open(Notation::positions);
    sink_.refuse({line(), "positions follow a list of moves",
                  "to take them, give " + setting("notation", "positions")});
  } else {
    pass_over("a board", line());
    if (hides_move || gap_.boards.size() == most_in_gap) {
      gap_.like_move = {std::string(words), line()};
    } else if (!run_.sample.empty()) {
      gap_.boards.emplace_back(entry_, line());
    }
  }
}

void Runs::read_other(std::string_view text) {
  const std::string_view bare = text::trimmed(text);
  if ((bare.starts_with("```") || bare.starts_with("~~~")) && !text::is_one_of(' ', bare)) {
    return;
  }
  // Tags and comments leave no token, but "<answer>" and "# Final answer" end a run.
  if (after_marks(tokens_).done() && (!tokens_.empty() || text::folded(text).empty())) {
    run_.awaits_move |= std::ranges::any_of(tokens_, &Token::is_value);
    return;
  }
  std::erase_if(tokens_, [](const Token& token) { return token.kind == Kind::comma; });
  if (tokens_.size() != 1 || tokens_[0].kind != Kind::number || form_.pattern || count_) {
    read_prose(text);
    return;
  }
  count_ = {tokens_[0].value, line()};
  if (place_ != Place::in_gap) {
    end_run();
  }
}

void Runs::read_prose(std::string_view text) {
  if (place_ == Place::in_run) {
    touch(text, line(), true);
  }
  end_run();
  run_.awaits_move = false;
  if (auto table = form_.pattern ? std::nullopt : MoveTable::from_header(text, form_)) {
    table_ = std::move(table);
    return;
  }
  const auto values = std::ranges::count_if(tokens_, &Token::is_value);
  pass_over(text, line(), values > 1);
  prose_ = {std::string(text), line()};
  gap_.with_values = values > 1 && !form_.pattern ? prose_ : gap_.with_values;
  if (form_.pattern || first_list_ == 0) {
    return;
  }
  const bool worded = after_marks(tokens_).is(0, Kind::verb) && values > 0 &&
                      std::ranges::count(tokens_, Kind::from, &Token::kind) > 0;
  unread_move_ = worded ? prose_ : unread_move_;
  // "Move 2 disks from A to B" only heads the moves that do so.
  const bool is_heading = std::ranges::count(tokens_, "disks", &Token::text) > 0 &&
                          std::ranges::count(tokens_, Kind::disk, &Token::kind) == 0;
  if (gap_.like_move.number == 0 && !is_heading &&
      (worded || likeness(text, run_.sample, form_) != Likeness::none)) {
    gap_.like_move = prose_;
  }
}

/// Where text may stand between the moves, a move that we cannot read may hide anywhere in it.
void Runs::refuse_lost_move() {
  if (joined_ && gap_.like_move.number > 0) {
    refuse_text(gap_.like_move.text, gap_.like_move.number);
  }
}

/// A line of other text stands next to the run.
void Runs::touch(std::string_view text, std::uint64_t at, bool after) {
  const Likeness like = likeness(text, run_.sample, form_);
  const std::size_t last_word = text.find_last_not_of("0123456789,[]/ ") + 1;
  if (like == Likeness::cut_short && after) {
    sink_.cut_off();
  } else if ((like != Likeness::none && !form_.pattern) ||
             (run_.has_boards && text.find_first_of("/[", last_word) < text.size())) {
    refuse_text(text, at);
  }
}

void Runs::add_line(const Entry& entry, std::string_view text) {
  const WrittenMove& first = entry.moves.front();
  const bool as_other = first.doubt != Doubt::none && first.other_notation() == form_.notation;
  continue_run(as_other ? first.other_notation() : first.notation, text, &first);
  add(entry);
}

inline void Runs::continue_run(Notation notation, std::string_view text, const WrittenMove* first) {
  if (place_ != Place::in_run || run_.notation != notation) {
    open_lines(notation, text, first);
  } else if (run_.entries < 3) {
    // The first line may have a prompt that the others lack.
    run_.sample = text;
  }
  run_.awaits_move = false;
}

void Runs::open_lines(Notation notation, std::string_view text, const WrittenMove* first) {
  // A move with no source, such as "1 to B", could go on with nearly anything.
  const bool may_join = first != nullptr && first->from && first->doubt != Doubt::peg_or_disk &&
                        notation != Notation::challenge && run_.notation == notation &&
                        !run_.sample.empty();
  const Line before = prose_;
  open(notation, may_join ? first : nullptr);
  run_.sample = text;
  touch(table_ && notation == Notation::table ? "" : before.text, before.number, false);
}

void Runs::open(Notation notation, const WrittenMove* first) {
  if (notation != Notation::positions && std::exchange(only_pictures_, false)) {
    forget_lists();
  }
  const auto count = place_ == Place::in_run ? std::nullopt : std::exchange(count_, std::nullopt);
  end_run();
  refuse_lost_move();
  count_ = count;
  place_ = Place::in_run;
  const Run last = std::exchange(run_, {.notation = notation});
  bool goes_on = false;
  if (form_.notation.value_or(notation) != notation) {
    pass_over(fmt::format("a list in the {} notation", name_of(notation)), line(), true);
    sink_.skip_run();
  } else {
    first_list_ = first_list_ == 0 ? line() : first_list_;
    unread_move_ = {};
    goes_on = sink_.open_run(notation, first, line());
  }
  joined_ = goes_on && form_.pick != Pick::all;
  if (goes_on) {
    for (const auto& [board, at] : gap_.boards) {
      sink_.play(board, at);
    }
    if (likeness(before_list_.text, last.sample, form_) == Likeness::broken) {
      gap_.like_move = before_list_;
    }
    refuse_lost_move();
  }
  before_list_ = goes_on ? Line{} : gap_.with_values;
  gap_ = {};
}

void Runs::add(const Entry& entry) {
  run_.entries += run_.notation == Notation::positions ? 1 : entry.moves.size();
  sink_.play(entry, line());
}

void Runs::refuse_text(std::string_view text, std::uint64_t at) {
  const char* const due = run_.notation == Notation::positions ? "position" : "move";
  sink_.refuse({at > 0 ? at : line(), text::in_quotes(text::trimmed(text)) + " is not a " + due,
                advice_on_wording()});
}

void Runs::end_run(bool after_list) {
  const auto [moves, at] = count_.value_or(std::pair{0, 0});
  // A list of positions may open with the start.
  const bool is_right =
      moves == run_.entries || (run_.notation == Notation::positions && moves + 1 == run_.entries);
  if (place_ == Place::in_gap && moves > 0) {
    pass_over(std::to_string(moves), at);
  } else if (place_ != Place::in_gap && count_ && !is_right && !sink_.settled) {
    sink_.refuse({at, fmt::format("the count is {}, but the list has {}", moves, run_.entries),
                  "to read only the moves, give " + setting("pattern"), true});
  }
  place_ = after_list ? Place::after_list : Place::in_gap;
  count_.reset();
  prose_ = {};
  loose_positions_ = 0;
}

void Runs::pass_over(std::string_view text, std::uint64_t at, bool looks_like_move) {
  sink_.other_text.add(text, at);
  if (looks_like_move) {
    like_moves_.add(text, at);
  }
}

void Runs::forget_lists() {
  if (first_list_ > 0) {
    sink_.other_text.add("", std::exchange(first_list_, 0));
  }
  like_moves_ = {};
  unread_move_ = {};
  sink_.forget_runs();
}

std::optional<Malformed> Runs::finish() {
  if ((place_ == Place::in_run || joined_) && run_.awaits_move) {
    sink_.cut_off();
  }
  end_run();
  refuse_lost_move();
  // A final answer that cannot be read must not leave its draft as the last list.
  if (const Line last = unread_move_; last.number > 0 && form_.pick == Pick::last) {
    open(Notation::sentence);
    refuse_text(last.text, last.number);
  }
  // A solver with its own wording may say in words that there is nothing to do.
  const bool rightly_empty = form_.pattern && form_.starts_at_goal && like_moves_.count == 0;
  if (first_list_ > 0 || sink_.other_text.count == 0 || rightly_empty) {
    return std::nullopt;
  }
  const NotedLines& lines = like_moves_.count > 0 ? like_moves_ : sink_.other_text;
  return Malformed{lines.first, "no move was read, in " + lines.text + " or elsewhere",
                   form_.notation ? "check " + setting("notation") : advice_on_wording()};
}

}  // namespace hanoi::move_lists
