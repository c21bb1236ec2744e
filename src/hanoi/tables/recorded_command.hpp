// The command lines that notes and partial files record.
//
// This is the one place where the library names the program's flags. Elsewhere they would be
// advice, which is the caller's to word. Here they are part of two stored formats: notes promise a
// command that gives the same file, and a partial file is known by its command, which its checksums
// cover. So these must keep the bytes of the first release, whichever program calls the library.
#pragma once

#include <string>

#include "hanoi/tables/shape.hpp"

namespace hanoi::tables {

/// With every flag that decides the table's bytes.
std::string table_command(const TableShape& shape);

/// What extends such a command to write the file and its notes when it is run in their folder.
std::string output_flags(const std::string& file, const std::string& license);

/// To be run in the export's folder. The request must have its rows and its licence.
std::string export_command(const ExportRequest& request);

/// The rows of such a command, if it gives them.
std::optional<int> recorded_search_to(std::string_view command);

}  // namespace hanoi::tables
