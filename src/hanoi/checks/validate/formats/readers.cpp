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

std::string_view way_to_convert(std::string_view name) {
  if (has_extension(name,
                    "xlsx xlsm xlsb ods numbers docx odt rtf pdf ipynb parquet feather "
                    "arrow sqlite sqlite3 db npy npz rds rdata mat h5")) {
    return "save the table as CSV";
  }
  if (has_extension(name, "yaml yml toml xml")) {
    return "convert it to JSON or CSV";
  }
  if (has_extension(name, "tex")) {
    return "convert LaTeX, as with: pandoc -f latex -t gfm FILE | hanoi validate -";
  }
  return has_extension(name, "zip gz tgz bz2 xz zst 7z tar rar") ? "unpack it first" : "";
}

Document read_document(const std::string& name, std::string_view bytes, const Headings& headings) {
  const bool is_latex =
      !text::is_one_of('.', name) && bytes.find("\\begin{tabular") != std::string_view::npos;
  if (const std::string way(way_to_convert(is_latex ? ".tex" : name)); !way.empty()) {
    throw InputError("we do not read this kind of file; " + way);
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
