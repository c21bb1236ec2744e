// cmark-gfm renders Markdown as GitHub does, and the reader of HTML takes it from there.
#include <cmark-gfm-core-extensions.h>
#include <cmark-gfm.h>
#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>

#include "hanoi/checks/validate/formats/readers.hpp"
#include "hanoi/core/errors.hpp"
#include "hanoi/io/text/escape.hpp"
#include "hanoi/io/text/strings.hpp"

namespace hanoi::validation {
namespace {

/// cmark-gfm's time grows with the square of a row's cells, and of a paragraph's rules. It fills up
/// short rows, and aborts if the memory runs out. With the page that it renders, a cell takes some
/// 1,500 bytes, and each line or sign of markup up to 400.
std::vector<std::string_view> lines_within_limits(std::string_view content) {
  const auto is_sign = [](char c) { return text::is_one_of(c, "\n*_[<>`~&\\+-.)!"); };
  if (std::ranges::count_if(content, is_sign) > 1'000'000) {
    throw LimitError("it is over Markdown's limit of 1,000,000 lines and signs of markup; use CSV");
  }
  std::vector<std::string_view> lines = text::split(content, '\n');
  std::size_t widest = 0;
  std::size_t rules = 0;
  std::size_t cells = 0;
  for (const std::string_view line : lines) {
    widest = line.empty() ? 0 : std::max<std::size_t>(widest, std::ranges::count(line, '|'));
    rules = line.empty() ? 0 : rules + (is_markdown_rule(line) ? 1 : 0);
    if (widest > 2'000 || rules > 100 || (cells += widest) > 250'000) {
      throw LimitError(
          "it is over Markdown's limit of 2,000 columns, 250,000 cells, or 100 rules "
          "in a paragraph; use CSV");
    }
  }
  return lines;
}

/// GitHub fills up a short row and cuts a long one, which would hide that its cells have shifted.
void restore_length(cmark_node* row, std::string_view line) {
  line = text::trimmed(line.substr(std::min(line.find_first_not_of("> \t"), line.size())));
  text::take_prefix(line, "|");
  for (cmark_node* cell = cmark_node_first_child(row); cell != nullptr;) {
    std::size_t end = line.find('|');
    while (end != std::string_view::npos && end > 0 && line[end - 1] == '\\') {
      end = line.find('|', end + 1);
    }
    line.remove_prefix(end == std::string_view::npos ? line.size() : end + 1);
    while (line.empty() && cmark_node_next(cell) != nullptr) {
      cmark_node_free(cmark_node_next(cell));
    }
    if (!line.empty() && cmark_node_next(cell) == nullptr) {
      cmark_node* const surplus = cmark_node_new(CMARK_NODE_HTML_INLINE);
      cmark_node_set_literal(surplus, ("</td><td>" + text::xml_escaped(line)).c_str());
      cmark_node_append_child(cell, surplus);
    }
    cell = cmark_node_next(cell);
  }
}

}  // namespace

bool is_markdown_rule(std::string_view line) {
  return line.find_first_not_of("|-: \t>") == std::string_view::npos &&
         text::is_one_of('|', line) && text::is_one_of('-', line);
}

Document read_markdown(std::string_view content) {
  const std::vector<std::string_view> lines = lines_within_limits(content);
  constexpr int options = CMARK_OPT_SOURCEPOS | CMARK_OPT_UNSAFE | CMARK_OPT_FOOTNOTES;
  cmark_gfm_core_extensions_ensure_registered();
  const auto parser = owned(cmark_parser_new(options), cmark_parser_free);
  for (const char* name : {"table", "strikethrough", "tagfilter"}) {
    cmark_parser_attach_syntax_extension(parser.get(), cmark_find_syntax_extension(name));
  }
  cmark_parser_feed(parser.get(), content.data(), content.size());
  auto root = owned(cmark_parser_finish(parser.get()), cmark_node_free);
  const auto nodes = owned(cmark_iter_new(root.get()), cmark_iter_free);
  for (cmark_event_type event{}; (event = cmark_iter_next(nodes.get())) != CMARK_EVENT_DONE;) {
    cmark_node* const node = cmark_iter_get_node(nodes.get());
    const auto line = static_cast<std::size_t>(cmark_node_get_start_line(node));
    if (cmark_node_get_type(node) == CMARK_NODE_HTML_BLOCK) {
      // The renderer gives the source of every other block.
      const std::string marked =
          fmt::format("<wbr data-sourcepos={} />{}", line, cmark_node_get_literal(node));
      cmark_node_set_literal(node, marked.c_str());
    } else if (event == CMARK_EVENT_EXIT && line - 1 < lines.size() &&
               cmark_node_get_type_string(node) == std::string_view("table_row")) {
      restore_length(node, lines[line - 1]);
    }
  }
  cmark_llist* const extensions = cmark_parser_get_syntax_extensions(parser.get());
  const auto html = owned(cmark_render_html(root.get(), options, extensions), std::free);
  root.reset();
  return read_html(html.get(), /*from_markdown=*/true);
}

}  // namespace hanoi::validation
