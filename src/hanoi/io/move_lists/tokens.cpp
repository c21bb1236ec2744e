#include "hanoi/io/move_lists/tokens.hpp"

#include <array>

#include "hanoi/io/text/strings.hpp"

namespace hanoi::move_lists {
namespace {

using text::is_digit;
using text::is_letter;
using text::lower;

struct Spelling {
  std::string_view text;
  Kind kind;
};

// clang-format off
constexpr auto words = std::to_array<Spelling>({
    {"to", Kind::to}, {"from", Kind::from}, {"move", Kind::verb}, {"disk", Kind::disk},
    {"peg", Kind::peg}, {"step", Kind::step}, {"onto", Kind::to},
    {"moved", Kind::verb}, {"moving", Kind::verb}, {"take", Kind::verb}, {"put", Kind::verb},
    {"place", Kind::verb}, {"transfer", Kind::verb}, {"shift", Kind::verb},
    {"disc", Kind::disk}, {"ring", Kind::disk}, {"cheese", Kind::disk},
    {"rod", Kind::peg}, {"pole", Kind::peg}, {"tower", Kind::peg}, {"stool", Kind::peg},
    {"stack", Kind::peg}, {"post", Kind::peg},
    {"rightarrow", Kind::arrow}, {"back", Kind::back}, {"empty", Kind::dash},
    {"source", Kind::role}, {"destination", Kind::role}, {"target", Kind::role},
    {"auxiliary", Kind::role}, {"spare", Kind::role},
    {"the", Kind::dropped}, {"top", Kind::dropped}, {"topmost", Kind::dropped},
    {"and", Kind::dropped}, {"first", Kind::dropped}, {"then", Kind::dropped},
    {"next", Kind::dropped}, {"now", Kind::dropped}, {"finally", Kind::dropped}});

// A longer sign stands before any that it starts with.
constexpr auto signs = std::to_array<Spelling>({
    {",", Kind::comma}, {"[", Kind::open}, {"]", Kind::close}, {"\"", Kind::dropped},
    {"--->", Kind::arrow}, {"-->", Kind::arrow}, {"->", Kind::arrow}, {"==>", Kind::arrow},
    {"=>", Kind::arrow}, {">", Kind::arrow}, {"→", Kind::arrow}, {"⇒", Kind::arrow},
    {"⟶", Kind::arrow}, {"➔", Kind::arrow}, {"➜", Kind::arrow}, {"➡", Kind::arrow},
    {"...", Kind::ellipsis}, {"…", Kind::ellipsis}, {".", Kind::stop}, {"!", Kind::stop},
    {";", Kind::comma}, {":", Kind::colon}, {"=", Kind::colon}, {"?", Kind::question},
    {"-", Kind::dash}, {"–", Kind::dash}, {"—", Kind::dash}, {"+", Kind::dash},
    {"•", Kind::dash}, {"◦", Kind::dash}, {"·", Kind::dash}, {"#", Kind::hash},
    {"(", Kind::open}, {")", Kind::close}, {"{", Kind::open}, {"}", Kind::close},
    {"\\u2192", Kind::arrow},
    {"\\(", Kind::dropped}, {"\\)", Kind::dropped}, {"\\[", Kind::dropped}, {"\\]", Kind::dropped},
    {"\\", Kind::dropped}, {"*", Kind::dropped}, {"_", Kind::dropped}, {"`", Kind::dropped},
    {"$", Kind::dropped}, {"|", Kind::dropped}, {"'", Kind::dropped}, {"“", Kind::dropped},
    {"”", Kind::dropped}, {"‘", Kind::dropped}, {"’", Kind::dropped}, {"\u00A0", Kind::dropped},
    {"\u2009", Kind::dropped}, {"\u200B", Kind::dropped}, {"\u202F", Kind::dropped},
    {"\uFE0F", Kind::dropped}, {"\uFEFF", Kind::dropped}});
// clang-format on

bool digit_at(std::string_view text, std::size_t at) {
  return at < text.size() && is_digit(text[at]);
}

Token take_number(std::string_view& text) {
  constexpr std::int64_t too_large = 100'000'000'000'000'000;
  Token token{Kind::number};
  for (; digit_at(text, 0); text.remove_prefix(1)) {
    token.value = std::min(too_large, token.value * 10 + (text.front() - '0'));
  }
  // Spreadsheets write 3 as 3.0. Any other fraction is no disk, no peg and no step number.
  if (text.starts_with('.') && digit_at(text, 1)) {
    for (text.remove_prefix(1); digit_at(text, 0); text.remove_prefix(1)) {
      token.kind = text.front() == '0' ? token.kind : Kind::other;
    }
  }
  return token.value == too_large ? Token{Kind::other} : token;
}

/// A capital may name a peg that the puzzle lacks, but words such as "be" must not pass for moves.
bool may_be_peg(char letter, const ListForm& form) {
  const int place = lower(letter) - 'a';
  return form.names.empty() ? place < form.pegs || letter <= 'H'
                            : form.names.peg_of({place, true}) >= 0;
}

Token take_word(std::string_view& text, const ListForm& form) {
  const std::string_view word(text.begin(), std::find_if_not(text.begin(), text.end(), is_letter));
  text.remove_prefix(word.size());
  const int first = lower(word.front()) - 'a';
  if (word.size() == 1) {
    return {Kind::letter, first};
  }
  if (word.size() == 2 && may_be_peg(word[0], form) && may_be_peg(word[1], form) &&
      (lower(word[0]) != 't' || lower(word[1]) != 'o')) {
    return {Kind::letter_pair, first * 26 + lower(word[1]) - 'a'};
  }
  for (const Spelling& known : words) {
    if (std::equal(word.begin(), word.end(), known.text.begin(), known.text.end(),
                   [](char written, char wanted) { return lower(written) == wanted; })) {
      return {known.kind};
    }
  }
  return {Kind::other};
}

/// Takes "<answer>" or "</li>", but not the "<A>" of a peg.
bool take_tag(std::string_view& text) {
  const std::size_t end = text.find_first_not_of("abcdefghijklmnopqrstuvwxyz_/", 1);
  const bool is_tag = end > 2 && end < text.size() && text[end] == '>';
  text.remove_prefix(is_tag ? end + 1 : 0);
  return is_tag;
}

Token take_sign(std::string_view& text) {
  for (const Spelling& known : signs) {
    if (text.front() == known.text.front() &&
        (known.text.size() == 1 || text.starts_with(known.text))) {
      text.remove_prefix(known.text.size());
      return {known.kind};
    }
  }
  if (text.front() == '<' && take_tag(text)) {
    return {};
  }
  text.remove_prefix(1);
  return {Kind::other};
}

Token take_token(std::string_view& line, const ListForm& form, bool after_value) {
  if (const auto peg = form.names.empty() ? std::nullopt : form.names.take_word(line)) {
    // As in "the left peg".
    std::string_view rest = text::trimmed(line);
    if (!rest.empty() && is_letter(rest.front()) && take_word(rest, form).kind == Kind::peg) {
      line = rest;
    }
    return {Kind::letter, peg->value};
  }
  if (is_digit(line.front())) {
    return take_number(line);
  }
  if (is_letter(line.front())) {
    return take_word(line, form);
  }
  if (!after_value && line.front() == '-' && digit_at(line, 1)) {
    // A minus sign, which must not pass for a bullet.
    line.remove_prefix(1);
    return {Kind::other};
  }
  return take_sign(line);
}

}  // namespace

bool add_move(const Parts& parts, Notation notation, std::vector<WrittenMove>& moves) {
  const auto& [step, disk, from, to] = parts;
  if (!to.is_value() || (from.is_value() ? from.kind != to.kind : !disk.is_value()) ||
      disk.kind == Kind::letter || step.kind == Kind::letter) {
    return false;
  }
  WrittenMove& move = moves.emplace_back();
  move.notation = notation;
  move.step = step.is_value() ? std::optional(step.value) : std::nullopt;
  move.disk = disk.is_value() ? std::optional(disk.value) : std::nullopt;
  move.from = from.is_value() ? std::optional(from.peg()) : std::nullopt;
  move.to = to.peg();
  return true;
}

bool tokenize(std::string_view line, const ListForm& form, Tokens& tokens) {
  tokens.clear();
  // One "#" starts a comment, but more are a Markdown heading, which may hold a move.
  if (line.starts_with('#') && line.starts_with("##")) {
    line.remove_prefix(std::min(line.find_first_not_of('#'), line.size()));
  }
  for (bool after_value = false; !line.empty();) {
    const char* const start = line.data();
    if (*start == ' ' || (*start >= '\t' && *start <= '\r')) {
      line.remove_prefix(1);
      after_value = false;
      continue;
    }
    // The space matters: "#1" is a step, and "#N/A" is a spreadsheet's broken cell.
    if (line.size() > 1 && (*start == '#' ? start[1] == ' ' : *start == '/' && start[1] == '/')) {
      return true;
    }
    const Token token = take_token(line, form, after_value);
    after_value = token.is_value();
    if (token.kind != Kind::dropped) {
      tokens.push_back({token.kind, token.value, {start, line.data()}});
    }
  }
  return false;
}

}  // namespace hanoi::move_lists
