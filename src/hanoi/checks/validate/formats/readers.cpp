#include "hanoi/checks/validate/formats/readers.hpp"

#include <algorithm>

#include "hanoi/core/errors.hpp"
#include "hanoi/io/text/decoding.hpp"
#include "hanoi/io/text/strings.hpp"

namespace hanoi::validation {

bool has_extension(std::string_view name, std::string_view extensions) {
  const std::size_t point = name.rfind('.');
  return point != std::string_view::npos &&
         std::ranges::count(text::split(extensions, ' '), text::folded(name.substr(point))) > 0;
}

bool is_unread_kind(std::string_view name) {
  return has_extension(
      name,
      "xlsx xlsm xlsb ods numbers docx odt rtf pdf ipynb parquet feather arrow sqlite sqlite3 db "
      "npy npz rds rdata mat h5 yaml yml toml xml tex zip gz tgz bz2 xz zst 7z tar rar");
}

Document read_document(const std::string& name, std::string_view bytes, const Headings& headings) {
  if (is_unread_kind(name) ||
      (!text::is_one_of('.', name) && bytes.find("\\begin{tabular") != std::string_view::npos)) {
    throw InputError(unread_kind);
  }
  const std::string content = text::decode(bytes);
  const std::string_view start = text::trimmed(content);
  if (has_extension(name, "csv tsv")) {
    return read_delimited(content, headings);
  }
  if (has_extension(name, "html htm xhtml")) {
    return read_html(content);
  }
  if (has_extension(name, "md markdown") ||
      std::ranges::any_of(text::split(content, '\n'), is_markdown_rule)) {
    return read_markdown(content);
  }
  if (has_extension(name, "json") || start.starts_with('[') || start.starts_with('{')) {
    return read_json(content, headings);
  }
  if (content.find("<table") != std::string::npos || content.find("<TABLE") != std::string::npos) {
    return start.starts_with('<') ? read_html(content) : read_markdown(content);
  }
  return is_bfile(name, content, headings) ? read_bfile(name, content, headings)
                                           : read_delimited(content, headings);
}

}  // namespace hanoi::validation
