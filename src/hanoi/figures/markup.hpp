// Pieces of HTML and SVG that every part of the report needs.
#pragma once

#include <map>
#include <string>

namespace hanoi::figures {

/// Any text, as text: safe in an element or a double-quoted attribute of HTML or XML.
std::string escaped(std::string_view text);

/// Escaped, and free to break after its commas if it ends in a number too long for a column.
std::string breakable(std::string_view number);

using Slots = std::map<std::string, std::string, std::less<>>;

/// Replaces each {{name}} by its slot's markup, which is not itself searched for names.
std::string filled(std::string_view form, const Slots& slots);

/// A label for a kind of evidence, such as "both-searches", which links to its meaning. A second
/// one says if the search was not made for this page.
std::string evidence_tags(std::string_view name, bool stored = false);

/// `body` under a name, a line that explains that, and a `summary` at the right. All are markup.
std::string folded(std::string_view name, std::string_view line, std::string_view summary,
                   std::string_view body, bool open = false);

}  // namespace hanoi::figures
