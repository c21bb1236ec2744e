#include "hanoi/validate/formats/readers.hpp"

#include "hanoi/text/decoding.hpp"
#include "hanoi/text/strings.hpp"

namespace hanoi::validation {

using namespace hanoi::text;

namespace {

bool has_markdown_table(std::string_view text) {
  while (!text.empty()) {
    if (is_markdown_rule(take_line(text))) {
      return true;
    }
  }
  return false;
}

}  // namespace

std::string extension_of(std::string_view name) {
  const std::size_t point = name.rfind('.');
  return point == std::string_view::npos ? "" : folded(name.substr(point));
}

Document read_document(std::string_view name, std::string bytes, const Headings& headings) {
  const std::string text = decode(bytes);
  const std::string extension = extension_of(name);
  if (extension == "md" || extension == "markdown") {
    return read_markdown(text);
  }
  if (extension != "csv" && extension != "tsv") {
    const std::string_view start = trimmed(text);
    if (extension != "json" && has_markdown_table(text)) {
      return read_markdown(text);
    }
    if (extension == "json" || start.starts_with('[') || start.starts_with('{')) {
      return read_json(text, headings);
    }
  }
  return is_bfile(name, text) ? read_bfile(name, text, headings) : read_delimited(text, headings);
}

}  // namespace hanoi::validation
