#include "hanoi/io/move_lists/json_list.hpp"

#include <fmt/format.h>

#include "hanoi/core/errors.hpp"
#include "hanoi/io/move_lists/board_text.hpp"
#include "hanoi/io/move_lists/move_line.hpp"
#include "hanoi/io/text/json_tree.hpp"
#include "hanoi/io/text/strings.hpp"

namespace hanoi::move_lists {
namespace {

constexpr bool is_closer(int byte) {
  return byte == ']' || byte == ')' || byte == '}';
}

constexpr bool is_quote(int byte) {
  return byte == '"' || byte == '\'';
}

constexpr char closer_of(int opener) {
  return opener == '[' ? ']' : opener == '(' ? ')' : '}';
}

/// A list that is left open ends at a closing tag, or before a line that opens with a word, a fence
/// or a tag.
bool starts_other_text(std::string_view text) {
  return text.size() > 1 &&
         (text[0] == '<' ? text[1] == '/'
                         : text[0] == '\n' && text[1] != ' ' &&
                               (text::is_letter(text[1]) || text::is_one_of(text[1], "`~<*")));
}

struct Extent {
  std::size_t bytes = 0;
  bool closed = false;
};

/// The bytes that may start or end something. Looking only at those is three times as fast.
constexpr auto is_special = [] {
  std::array<bool, 256> special{};
  for (const char byte : std::string_view("[](){}\"'<\n")) {
    special[byte] = true;
  }
  return special;
}();

Extent extent_of_string(std::string_view text) {
  std::size_t at = 1;
  while (at < text.size() && text[at] != text[0] && text[at] != '\n') {
    at += text[at] == '\\' ? 2 : 1;
  }
  return at < text.size() && text[at] == text[0] ? Extent{at + 1, true}
                                                 : Extent{std::min(at, text.size())};
}

/// A bracket of the wrong kind ends them, and makes them no move.
Extent extent_of_brackets(std::string_view text) {
  std::array<char, text::max_json_depth> closers;
  std::size_t depth = 0;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const char byte = text[at];
    if (!is_special[static_cast<unsigned char>(byte)]) {
      continue;
    }
    if (is_quote(byte)) {
      at += text::is_letter(text[at - 1]) ? 0 : extent_of_string(text.substr(at)).bytes - 1;
    } else if (is_opener(byte) && depth == closers.size()) {
      throw LimitError(fmt::format("brackets are nested over the limit of {} levels", depth));
    } else if (is_opener(byte)) {
      closers[depth++] = closer_of(byte);
    } else if (is_closer(byte) ? closers[--depth] != byte || depth == 0
                               : starts_other_text(text.substr(at))) {
      return {at + (is_closer(byte) ? 1 : 0), is_closer(byte)};
    }
  }
  return {text.size()};
}

Extent extent_of_element(std::string_view text) {
  if (text.empty() || is_opener(text[0])) {
    return extent_of_brackets(text);
  }
  if (is_quote(text[0])) {
    return extent_of_string(text);
  }
  const auto* const end = std::find_if(text.begin() + 1, text.end(), [](unsigned char byte) {
    return byte == ',' || byte == ':' || is_special[byte];
  });
  return {static_cast<std::size_t>(end - text.begin()), end != text.end()};
}

/// Passes spaces, commas and comments. Returns the next byte, or Input::end if the list is over.
int pass_separators(text::Input& input, RunSink* sink) {
  for (int byte = input.peek(); byte != text::Input::end; byte = input.peek()) {
    if (byte == ' ' || byte == ',') {
      input.advance();
      continue;
    }
    const std::string_view ahead = is_opener(byte) ? "[" : input.peek_ahead(2);
    if (starts_other_text(ahead)) {
      break;
    }
    if (byte == '#' || byte == '/') {
      const std::string_view line = input.peek_line();
      const std::size_t end = line.starts_with("/*") ? line.find("*/") : line.size();
      const std::string_view comment = line.substr(0, std::min(end, line.size()) + 2);
      if (sink != nullptr) {
        sink->note_comment(comment, input.line_number());
      }
      input.skip(comment.size());
    } else if (byte < ' ' || byte == 0xC2 || byte == 0xA0) {
      // The last two are the bytes of a no-break space.
      input.advance();
    } else {
      return byte;
    }
  }
  return text::Input::end;
}

/// Whether more of the list follows its closing bracket, which must then have come too early.
bool goes_on(std::string_view after) {
  const std::size_t next = std::min(after.find_first_not_of(" \t\n,"), after.size());
  const std::string_view line = after.substr(0, after.find_first_of("}\n"));
  return std::ranges::count(line, ']') > std::ranges::count(line, '[') ||
         (next < after.size() &&
          (after[next] == ']' || (after.starts_with(',') && after[next] == '.') ||
           (after.find(',') < next && is_opener(after[next]))));
}

std::string_view unquoted(std::string_view value) {
  return value.size() > 1 && is_quote(value.front()) ? value.substr(1, value.size() - 2) : value;
}

/// Takes the next key or value of an object.
std::string_view take_member(std::string_view& members) {
  const auto is_between = [](unsigned char byte) {
    return byte <= ' ' || byte == ',' || byte == ':';
  };
  members = {std::ranges::find_if_not(members, is_between), members.end()};
  const std::string_view member = members.substr(0, extent_of_element(members).bytes);
  members.remove_prefix(member.size());
  return member;
}

bool read_object(std::string_view members, const ListForm& form, Entry& entry) {
  Parts move;
  for (auto key = take_member(members); !key.empty(); key = take_member(members)) {
    const std::string_view value = take_member(members);
    const std::size_t ignored = entry.ignored.size();
    // An object with a list of its own holds the moves, and is not one of them.
    if (!read_field(form.map.field_of(unquoted(key)), unquoted(key), unquoted(value), form, move,
                    entry) ||
        (entry.ignored.size() > ignored && value.starts_with('['))) {
      return false;
    }
  }
  return add_move(move, Notation::json, entry.moves);
}

}  // namespace

std::string_view element_at(std::string_view text) {
  const Extent extent = extent_of_element(text);
  return text.substr(0, extent.closed ? extent.bytes : 0);
}

bool read_element(std::string_view element, const ListForm& form, Entry& entry) {
  entry.clear();
  if (element.starts_with('{')) {
    return element.ends_with('}') &&
           read_object(element.substr(1, element.size() - 2), form, entry);
  }
  const std::string_view words = unquoted(element);
  thread_local Tokens tokens;
  if (!tokenize(words, form, tokens) &&
      (read_tuple(tokens, entry.moves) ||
       (read_move_line(tokens, false, entry.moves).fit == Fit::whole && entry.moves.size() == 1))) {
    return true;
  }
  entry.moves.clear();
  entry.after = read_position(words, form);
  return entry.after.has_value();
}

std::optional<Notation> list_at(std::string_view ahead, bool announced, const ListForm& form) {
  text::Input inside(ahead.substr(1));
  const int first = pass_separators(inside, nullptr);
  const std::string_view rest = inside.peek_ahead(ahead.size());
  bool is_list = false;
  if (first == text::Input::end) {
    is_list = ahead[0] == '[';
  } else if (first == ']') {
    // "[] [1] [2]" is a board.
    const std::size_t next = rest.find_first_not_of(" ,", 1);
    is_list = announced && (next >= rest.size() || rest[next] != '[');
  } else if (ahead[0] == '(' ? first == '(' : is_opener(first) || is_quote(first)) {
    const std::string_view element = element_at(rest);
    if (Entry entry; read_element(element, form, entry)) {
      return entry.moves.empty() ? Notation::positions : Notation::json;
    }
    // An empty peg shows a picture of the board, as in [[9, ..., 1], [], []].
    const std::string_view line = ahead.substr(0, ahead.find('\n'));
    is_list = (announced || !is_quote(first)) && line.find("[]") >= line.find("]]") &&
              (element.empty() || (first == '[' && is_quote(element[1])) ||
               (element.size() > 3 && std::ranges::any_of(element, text::is_digit)));
  }
  return is_list ? std::optional(Notation::json) : std::nullopt;
}

void read_list(text::Input& input, const ListForm& form, Runs& runs, RunSink& sink) {
  constexpr std::size_t longest_element = std::size_t{1} << 16;
  const char closer = closer_of(input.peek());
  input.advance();
  Entry entry;
  int next = 0;
  while (next = pass_separators(input, &sink), next != text::Input::end && !is_closer(next)) {
    const std::string_view ahead = input.peek_ahead(longest_element);
    const auto [bytes, closed] = extent_of_element(ahead);
    const std::string_view element = ahead.substr(0, bytes);
    if (closed && read_element(element, form, entry)) {
      runs.add(entry);
    } else if (closed || bytes == longest_element) {
      runs.refuse_text(element);
    } else {
      sink.cut_off();
    }
    input.pass(bytes);
    if (sink.settled) {
      return;
    }
  }
  if (next == text::Input::end) {
    sink.cut_off();
    return;
  }
  sink.play({}, input.line_number());
  input.advance();
  if (next != closer || goes_on(input.peek_ahead(opening_bytes))) {
    sink.refuse({input.line_number(), "the brackets of the list do not close rightly"});
  }
}

}  // namespace hanoi::move_lists
