// Pipe tables. This is more lenient than a renderer, which drops surplus cells and shows a table
// with a faulty rule as prose: either would let a wrong number pass unseen.
#include <algorithm>
#include <array>
#include <optional>

#include "hanoi/text/strings.hpp"
#include "hanoi/validate/formats/readers.hpp"

namespace hanoi::validation {

using namespace hanoi::text;

namespace {

using Pair = std::pair<std::string_view, std::string_view>;

constexpr std::array<Pair, 11> replacements = {{{"<br>", " "},
                                                {"<br/>", " "},
                                                {"<br />", " "},
                                                {"&nbsp;", " "},
                                                {"&thinsp;", " "},
                                                {"&ndash;", "-"},
                                                {"&mdash;", "-"},
                                                {"&lt;", "<"},
                                                {"&amp;", "&"},
                                                {"\\,", " "},
                                                {"{,}", ","}}};

/// Only what wraps a whole cell is removed, so that 2*3 or 2<sup>8</sup> never becomes a number.
constexpr std::array<Pair, 9> wrappers = {{{"*", "*"},
                                           {"_", "_"},
                                           {"`", "`"},
                                           {"$", "$"},
                                           {"<b>", "</b>"},
                                           {"<i>", "</i>"},
                                           {"<strong>", "</strong>"},
                                           {"<em>", "</em>"},
                                           {"<code>", "</code>"}}};

constexpr std::size_t longest_span = 300;

/// Removes a span from the front, if it opens there and closes soon.
bool take_span(std::string_view& text, std::string_view open, char close) {
  const std::size_t end =
      text.starts_with(open) ? text.substr(0, longest_span).find(close) : std::string_view::npos;
  text.remove_prefix(end == std::string_view::npos ? 0 : end + 1);
  return end != std::string_view::npos;
}

/// Removes markup from the front, and gives what is shown in its place. No value if there is none.
std::optional<std::string_view> take_markup(std::string_view& cell) {
  if (is_digit(cell[0]) || is_letter(cell[0]) || cell[0] == ' ') {
    return std::nullopt;
  }
  for (const auto& [markup, text] : replacements) {
    if (take_prefix(cell, markup)) {
      return text;
    }
  }
  if (cell.size() > 1 && cell[0] == '\\' && !is_letter(cell[1]) && !is_digit(cell[1])) {
    const std::string_view escaped = cell.substr(1, 1);
    cell.remove_prefix(2);
    return escaped;
  }
  const bool opens_link =
      cell[0] == '[' && cell.substr(0, longest_span).find("](") != std::string_view::npos;
  if (take_span(cell, "[^", ']') || take_span(cell, "](", ')') ||
      (opens_link && take_prefix(cell, "["))) {
    return "";
  }
  return std::nullopt;
}

/// A cell as it is shown: without emphasis, footnote marks or the targets of links.
std::string shown(std::string_view cell) {
  std::string text;
  while (!cell.empty()) {
    if (const std::optional<std::string_view> replacement = take_markup(cell)) {
      text += *replacement;
    } else {
      text += cell[0];
      cell.remove_prefix(1);
    }
  }
  std::string_view rest = trimmed(text);
  const auto unwrap = [&](const Pair& pair) {
    return rest.size() > pair.first.size() + pair.second.size() && rest.ends_with(pair.second) &&
           take_prefix(rest, pair.first) && take_suffix(rest, pair.second);
  };
  while (std::any_of(wrappers.begin(), wrappers.end(), unwrap)) {
  }
  return std::string(rest);
}

void add_row(Document& document, std::string_view line, std::uint32_t number) {
  take_prefix(line, "|");
  for (std::uint32_t field = 0; !line.empty(); ++field) {
    std::size_t end = 0;
    while (end < line.size() && line[end] != '|') {
      end += line[end] == '\\' ? 2 : 1;
    }
    document.add({shown(line.substr(0, end)), field, number, field + 1});
    line.remove_prefix(std::min(end + 1, line.size()));
  }
  document.end_row();
}

/// Without its indent and the marks of block quotes.
std::string_view content_of(std::string_view line) {
  return trimmed(line.substr(std::min(line.find_first_not_of("> \t"), line.size())));
}

/// The backticks or tildes that open a fenced code block, or "<!--" for a comment that goes on.
std::string_view opener_of(std::string_view line) {
  if (line.starts_with("```") || line.starts_with("~~~")) {
    const std::string_view fence = line.substr(0, line.find_first_not_of(line[0]));
    return line.find('`', fence.size()) == std::string_view::npos ? fence : "";
  }
  return line.starts_with("<!--") && line.find("-->") == std::string_view::npos ? "<!--" : "";
}

bool closes(std::string_view opener, std::string_view line) {
  if (opener == "<!--") {
    return line.find("-->") != std::string_view::npos;
  }
  return line.starts_with(opener) && line.find_first_not_of(opener[0]) == std::string_view::npos;
}

}  // namespace

bool is_markdown_rule(std::string_view line) {
  return line.find_first_not_of("|+-: \t>") == std::string_view::npos &&
         line.find('-') != std::string_view::npos &&
         line.find_first_of("|+") != std::string_view::npos;
}

Document read_markdown(std::string_view text) {
  Document document;
  std::string_view opener;
  bool after_row = false;
  for (std::uint32_t number = 1; !text.empty(); ++number) {
    const std::string_view line = content_of(take_line(text));
    if (!opener.empty()) {
      if (is_markdown_rule(line)) {
        document.omissions.push_back({number - 1, "a table in a code block or a comment"});
      }
      opener = closes(opener, line) ? "" : opener;
      continue;
    }
    opener = opener_of(line);
    const bool is_row = opener.empty() && line.find('|') != std::string_view::npos;
    std::string_view rest = text;
    // An empty line or a comment ends no table, as the rows after it would then have no header.
    const bool is_gap = line.empty() || line.starts_with("<!--") || is_markdown_rule(line);
    if (!is_gap && (!is_row || (!after_row && is_markdown_rule(take_line(rest))))) {
      document.end_sheet();
    }
    if (is_row && !is_gap) {
      add_row(document, line, number);
    } else if (line.find("<table") != std::string_view::npos) {
      document.omissions.push_back({number, "an HTML table"});
    }
    after_row = is_row;
  }
  document.end_sheet();
  return document;
}

}  // namespace hanoi::validation
