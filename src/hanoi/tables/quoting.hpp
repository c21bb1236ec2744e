// Keeps users' text as text in each format that we write.
#pragma once

#include <string>
#include <string_view>

namespace hanoi::tables {

/// With an apostrophe in front if a spreadsheet would run it as a formula.
std::string inert_in_spreadsheets(std::string_view text);

/// An inert field, in quotes if it needs them.
std::string csv_field(std::string_view text);

std::string markdown_cell(std::string_view text);

/// One word of a POSIX shell command.
std::string shell_word(std::string_view text);

}  // namespace hanoi::tables
