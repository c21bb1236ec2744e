// A reader for each format. They take decoded text, and throw InputError or LimitError.
#pragma once

#include "hanoi/checks/validate/grid.hpp"
#include "hanoi/checks/validate/headings.hpp"

namespace hanoi::validation {

/// Takes a file's bytes, and chooses the reader by its name and its content.
Document read_document(const std::string& name, std::string_view bytes, const Headings& headings);

/// The extensions are in lower case, between spaces, and without a point.
bool has_extension(std::string_view name, std::string_view extensions);

/// Whether the name is that of a kind of data file that we do not read.
bool is_unread_kind(std::string_view name);
inline constexpr const char* unread_kind =
    "we do not read this kind of file; save its tables as CSV or JSON, and unpack any archive";

/// CSV and its kin, with the separator under which the headings make sense.
Document read_delimited(std::string_view content, const Headings& headings);

bool is_bfile(std::string_view name, std::string_view content, const Headings& headings);
Document read_bfile(std::string_view name, std::string_view content, const Headings& headings);

/// For a page that was rendered from Markdown, the lines are those of its source.
Document read_html(std::string_view html, bool from_markdown = false);
Document read_markdown(std::string_view content);
/// Such as "|--|--:|".
bool is_markdown_rule(std::string_view line);

Document read_json(std::string_view content, const Headings& headings);

/// What a parser in C has made, with the function that frees it.
template <typename Object, typename Free>
std::unique_ptr<Object, Free> owned(Object* object, Free free) {
  return {object, free};
}

}  // namespace hanoi::validation
