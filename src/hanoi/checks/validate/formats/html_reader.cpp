// The tables of a page, with the text that each cell shows and the titles that stand over it. A
// cell that spans rows or columns stands in each of them. libxml2 gets the page in memory, and
// opens nothing.
#include <libxml/HTMLparser.h>
#include <libxml/SAX2.h>

#include <algorithm>
#include <charconv>
#include <new>

#include "hanoi/checks/validate/cell_text.hpp"
#include "hanoi/checks/validate/formats/readers.hpp"
#include "hanoi/core/errors.hpp"
#include "hanoi/io/text/decoding.hpp"
#include "hanoi/io/text/strings.hpp"

namespace hanoi::validation {
namespace {

using text::is_among;
using Node = const xmlNode*;

std::string_view view_of(const xmlChar* bytes) {
  return bytes == nullptr ? "" : reinterpret_cast<const char*>(bytes);
}

std::string_view name_of(Node node) {
  return node != nullptr && node->type == XML_ELEMENT_NODE ? view_of(node->name) : "";
}

std::optional<std::string_view> attribute_of(Node element, std::string_view name) {
  for (const xmlAttr* each = element->properties; each != nullptr; each = each->next) {
    if (view_of(each->name) == name) {
      return each->children == nullptr ? "" : view_of(each->children->content);
    }
  }
  return std::nullopt;
}

std::uint32_t number_attribute(Node element, std::string_view name, std::uint32_t otherwise) {
  const std::string_view digits = text::trimmed(attribute_of(element, name).value_or(""));
  std::from_chars(digits.data(), digits.data() + digits.size(), otherwise);
  return otherwise;
}

/// Struck words, hidden parts such as a key for sorting, and footnote marks are left out. What is
/// not plain text leaves a trace, so that its cell is not taken for a number.
std::string shown_text(Node parent) {
  std::string shown;
  for (Node node = parent->children; node != nullptr; node = node->next) {
    const std::string_view name = name_of(node);
    if (name.empty()) {
      shown += node->type == XML_TEXT_NODE ? view_of(node->content) : "";
    } else if (is_among(name, {"del", "s", "strike", "td", "th", "tr"}) ||
               attribute_of(node, "hidden") ||
               text::folded(attribute_of(node, "style").value_or("")).find("displaynone") !=
                   std::string::npos) {
      continue;
    } else if (is_among(name, {"table", "math", "input", "select"})) {
      shown.append("<").append(name) += '>';
    } else if (name == "sup") {
      // A link, [1], * or a letter such as a is a mark. Bare digits are an exponent.
      const std::string raised = shown_text(node);
      const bool is_mark = name_of(node->children) == "a" || name_of(parent) == "a" ||
                           raised.starts_with('[') || text::folded(raised).empty() ||
                           is_among(raised, {"a", "b", "c", "d"});
      shown += is_mark ? "" : "^{" + raised + '}';
    } else {
      const std::string_view edge = is_among(name, {"br", "p", "div", "li"}) ? "\n" : "";
      shown.append(name == "sub" ? "__" : edge).append(shown_text(node)).append(edge);
      shown += attribute_of(node, "alt").value_or(name == "img" ? "<img>" : "");
    }
  }
  return shown;
}

std::string in_one_line(std::string_view lines) {
  std::string line = text::replaced(text::trimmed(lines), "\n\t", {" ", " "});
  const auto twice = [](char left, char right) { return left == ' ' && right == ' '; };
  line.erase(std::unique(line.begin(), line.end(), twice), line.end());
  return line;
}

bool looks_like_row(std::string_view line) {
  return line.starts_with('|') ? has_digit(line) : text::is_one_of('|', line) && !is_prose(line);
}

class PageReader {
 public:
  PageReader(std::size_t bytes, bool from_markdown)
      : from_markdown_(from_markdown), bytes_left_((std::size_t{4} << 20) + 8 * bytes) {}

  Document read(Node root) {
    for (; root != nullptr; root = root->next) {
      walk(root, nullptr, false);
    }
    if (!reached_end_) {
      throw InputError(
          "the page ends inside a tag, a comment or a script, or at a byte that its charset lacks, "
          "which may hide a table");
    }
    document_.is_page = true;
    return std::move(document_);
  }

 private:
  struct OpenTable {
    Grid grid;
    /// For each column, its cell and the rows that it has yet to fill.
    std::vector<std::pair<Cell, std::size_t>> slots;
    std::size_t next = 0;
    std::size_t cells_in_row = 0;
  };

  /// Text that is `taken` has been read as part of a cell or a paragraph.
  void walk(Node node, OpenTable* table, bool taken) {
    const std::string_view name = name_of(node);
    if (name.empty()) {
      read_text(node->type == XML_TEXT_NODE && !taken ? view_of(node->content) : "", name, table);
      return;
    }
    reached_end_ = name == "hanoi-end";
    const auto parsed = static_cast<std::uint32_t>(reinterpret_cast<std::uintptr_t>(node->psvi));
    line_shift_ = from_markdown_
                      ? number_attribute(node, "data-sourcepos", parsed + line_shift_) - parsed
                      : 0;
    line_ = parsed + line_shift_;
    run_.resize(is_among(name, {"b", "strong", "i", "em", "code", "span", "a", "dd"}) ? run_.size()
                                                                                      : 0);
    const bool is_cell = name == "td" || name == "th";
    if (name == "table" || (table == nullptr && (is_cell || name == "tr"))) {
      OpenTable opened{{.titles = titles_}};
      opened.grid.titles.follows_pegs = document_.prose.pegs.any();
      name == "table" ? walk_children(node, &opened, false) : walk(node, &opened, false);
      end_row(opened);
      document_.grids.push_back(std::move(opened.grid));
      below_table_ = true;
    } else if (is_cell) {
      add_cell(node, *table);
      walk_children(node, table, true);
    } else if (name == "figure" || name == "details") {
      read_figure(node, table, taken);
    } else if (table != nullptr && is_among(name, {"tr", "tbody", "tfoot"})) {
      end_row(*table);
      table->slots.resize(name == "tr" ? table->slots.size() : 0);
      walk_children(node, table, false);
    } else {
      const bool is_block =
          !taken && is_among(name, {"p", "pre", "title", "h1", "h2", "h3", "h4", "h5", "h6",
                                    "caption", "figcaption", "summary"});
      read_text(is_block ? shown_text(node) : "", name, table);
      walk_children(node, table, taken || is_block);
    }
  }

  void walk_children(Node parent, OpenTable* table, bool taken) {
    for (Node node = parent->children; node != nullptr; node = node->next) {
      walk(node, table, taken);
    }
  }

  /// Its caption may come after its table, and says nothing of what follows it.
  void read_figure(Node figure, OpenTable* table, bool taken) {
    const Titles outside = titles_;
    for (Node node = figure->children; node != nullptr; node = node->next) {
      titles_.read(is_among(name_of(node), {"figcaption", "summary"}) ? shown_text(node) : "");
    }
    walk_children(figure, table, taken);
    titles_ = outside;
  }

  void add_cell(Node node, OpenTable& table) {
    while (table.next < table.slots.size() && table.slots[table.next].second > 0) {
      ++table.next;
    }
    // The bounds are those of the HTML standard, in which 0 rows means all.
    const std::size_t columns = std::clamp(number_attribute(node, "colspan", 1), 1U, 1'000U);
    const std::size_t rows = number_attribute(node, "rowspan", 1);
    table.slots.resize(std::max(table.slots.size(), table.next + columns));
    // A number that is all struck out or hidden does not leave an empty cell, which would pass.
    std::string shown = in_one_line(shown_text(node));
    if (shown.empty() && has_digit(view_of(owned(xmlNodeGetContent(node), xmlFree).get()))) {
      shown = "<hidden>";
    }
    std::fill_n(&table.slots[table.next], columns,
                std::pair(document_.cell(shown, table.next, line_), rows == 0 ? 65'534 : rows));
    table.next += columns;
    ++table.cells_in_row;
  }

  void end_row(OpenTable& table) {
    std::vector<Cell> cells;
    for (std::uint32_t i = 0; i < table.slots.size() && table.cells_in_row > 0; ++i) {
      auto& [cell, rows_left] = table.slots[i];
      // A few bytes of spans could otherwise stand for gigabytes of cells.
      if (cell.size >= bytes_left_) {
        throw LimitError("its spanning cells make more text than the limit for a page of its size");
      }
      bytes_left_ -= 1 + (rows_left > 0 ? cell.size : 0);
      if (rows_left > 0) {
        --rows_left;
        cells.push_back(cell.moved_to(i));
      }
    }
    // A title or a footnote across the table is one cell.
    const bool is_one = !cells.empty() && cells.front().origin == cells.back().origin;
    cells.resize(is_one ? 1 : cells.size());
    document_.add_row(table.grid, cells, cells.empty() ? 0 : cells.back().column + 1);
    table.next = table.cells_in_row = 0;
  }

  /// Text that is in no cell.
  void read_text(std::string_view lines, std::string_view element, OpenTable* table) {
    const std::string shown = in_one_line(lines);
    if (shown.empty()) {
      return;
    }
    const Mentions mentions = mentions_in(run_ + shown);
    run_ = element.empty() && shown.size() <= longest_label ? shown + ' ' : "";
    document_.prose.add(mentions);
    below_table_ &= !element.starts_with('h');
    if (below_table_ && table == nullptr) {
      // A caption below a table may contradict what was taken from further up.
      Titles& above = document_.grids.back().titles;
      above.outer_pegs.hold_to(mentions.pegs);
      if (above.rules_hint.empty() && shown.size() <= longest_label && !shown.ends_with(':')) {
        above.rules_hint = mentions.rules_in_label;
      }
    }
    if (table != nullptr && element == "caption") {
      table->grid.titles.read(shown);
    } else if (table != nullptr) {
      document_.add_row(table->grid, std::vector{document_.cell(shown, 0, line_)}, 1);
    } else if (element.starts_with('h')) {
      // The levels above it keep what they say, but their pegs count for less.
      outline_.resize(element[1] - '0', outline_.empty() ? Titles() : outline_.back());
      titles_ = outline_.size() > 1 ? outline_[outline_.size() - 2] : Titles();
      titles_.outer_pegs =
          titles_.pegs.any() ? std::exchange(titles_.pegs, {}) : titles_.outer_pegs;
      titles_.read(shown);
      outline_.back() = titles_;
    } else if (is_among(element, {"p", "title"}) && shown.size() <= longest_label &&
               !shown.ends_with('.')) {
      // A label such as "With four pegs:" holds until the next heading.
      titles_.read(shown);
    } else if (shown.size() <= longest_label / 3) {
      // A word or two in any other element, such as <b>Cyclic</b>.
      titles_.read(shown, /*with_pegs=*/false);
      (titles_.pegs.any() ? titles_.pegs : titles_.outer_pegs).hold_to(mentions.pegs);
    }
    if (from_markdown_ && table == nullptr &&
        std::ranges::any_of(text::split(lines, '\n'), looks_like_row)) {
      document_.stray_rows.emplace_back(line_, element == "pre");
    }
  }

  Document document_;
  bool from_markdown_;
  std::size_t bytes_left_;
  bool reached_end_ = false;
  bool below_table_ = false;
  /// From the parser's lines to the source's. It wraps if it is negative.
  std::uint32_t line_shift_ = 0;
  std::uint32_t line_ = 1;
  /// The short text just before, since a phrase may cross markup, as "<b>Pegs:</b> 4" does.
  std::string run_;
  Titles titles_;
  /// What held under the last heading of each level.
  std::vector<Titles> outline_;
};

/// Before version 2.14, libxml2 takes quadratic time over a tag's attributes, and reads on past the
/// empty comments "<!-->" and "<!--->". If it does not come to the element that is added last, it
/// has taken part of the page for something else.
std::string prepared(std::string_view html) {
  std::string page;
  for (std::size_t open = 0; (open = html.find('<')) != std::string_view::npos;) {
    page += html.substr(0, open);
    html.remove_prefix(open);
    if (text::take_prefix(html, "<!-->") || text::take_prefix(html, "<!--->")) {
      page += "<!---->";
      continue;
    }
    std::size_t end = html.starts_with("<script") ? html.find("</script") : 1;
    for (std::size_t words = 0; end < html.size() && !text::is_one_of(html[end], "<>"); ++end) {
      if (html[end - 1] == '=' && text::is_one_of(html[end], "\"'")) {
        end = std::min(html.find(html[end], end + 1), html.size() - 1);
      }
      words += text::is_one_of(html[end], " \t\n\"'") && html[end - 1] > ' ' ? 1 : 0;
      if (words > 1'000 && text::is_letter(html[1])) {
        throw LimitError("a tag is over the limit of 500 attributes");
      }
    }
    page += html.substr(0, end);
    html.remove_prefix(std::min(end, html.size()));
  }
  return page.append(html) + "<hanoi-end/>";
}

}  // namespace

Document read_html(std::string_view html, bool from_markdown) {
  const std::string page = prepared(html);
  const auto parser = owned(htmlNewParserCtxt(), htmlFreeParserCtxt);
  if (!parser) {
    throw std::bad_alloc();
  }
  // An element's own field for its line stops at 65,535.
  static const startElementSAXFunc start_element = parser->sax->startElement;
  parser->sax->startElement = [](void* context, const xmlChar* name, const xmlChar** attributes) {
    start_element(context, name, attributes);
    if (xmlNode* const node = static_cast<htmlParserCtxt*>(context)->node) {
      // NOLINTNEXTLINE(performance-no-int-to-ptr): libxml2 keeps the lines of text in the same way.
      node->psvi = reinterpret_cast<void*>(std::intptr_t{xmlSAX2GetLineNumber(context)});
    }
  };
  // A converter prints its faults, whatever the options say.
  xmlSetStructuredErrorFunc(nullptr, [](void* /*data*/, auto /*error*/) {});
  // The page's own charset counts only for what is not UTF-8, which our decoding may have made it.
  const bool is_utf8 = text::is_utf8(page);
  const auto tree =
      owned(htmlCtxtReadMemory(parser.get(), page.data(), static_cast<int>(page.size()), nullptr,
                               is_utf8 ? "UTF-8" : nullptr,
                               HTML_PARSE_RECOVER | HTML_PARSE_NONET | HTML_PARSE_NOERROR |
                                   HTML_PARSE_NOWARNING | (is_utf8 ? HTML_PARSE_IGNORE_ENC : 0)),
            xmlFreeDoc);
  // XML_ERR_RESOURCE_LIMIT, which older versions call an internal error.
  constexpr int resource_limit = 114;
  const xmlError* const error = xmlCtxtGetLastError(parser.get());
  if (!tree ||
      (error != nullptr && (error->code <= XML_ERR_NO_MEMORY || error->code == resource_limit))) {
    throw LimitError(
        "the page is over the limit of 256 levels, of 10 MB in one text, or of the memory");
  }
  return PageReader(html.size(), from_markdown).read(tree->children);
}

}  // namespace hanoi::validation
