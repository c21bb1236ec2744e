// Lists of moves or positions in JSON. People and models write them in Python too, and in ways
// between the two, and often leave them open. So no JSON parser would do: an element is only cut
// out by its brackets or quotes, and the grammar of lines reads it.
#pragma once

#include "hanoi/io/move_lists/runs.hpp"

namespace hanoi::move_lists {

/// What a bracket opens is told from this much of the text.
inline constexpr std::size_t opening_bytes = 4096;

constexpr bool is_opener(int byte) {
  return byte == '[' || byte == '(' || byte == '{';
}

/// The brackets, the quoted string or the bare words at the start of the text. It is empty if they
/// are not closed there. Throws LimitError past the deepest nesting.
std::string_view element_at(std::string_view text);

/// Replaces `entry` with one move or one position. False if the element is neither.
bool read_element(std::string_view element, const ListForm& form, Entry& entry);

/// The notation of the list that `ahead` starts with, if it does. Prose has many brackets that
/// open none, such as a lone [1, 0, 2] or the template [[disk, from, to], ...]. A faulty list
/// counts if its first element has a digit or is a list of strings, so that a draft cannot stand
/// in for it. An empty one counts if it is `announced`: if it opens a line or follows a label.
std::optional<Notation> list_at(std::string_view ahead, bool announced, const ListForm& form);

/// Reads from the opening bracket to the closing one, or to where the list is cut off.
void read_list(text::Input& input, const ListForm& form, Runs& runs, RunSink& sink);

}  // namespace hanoi::move_lists
