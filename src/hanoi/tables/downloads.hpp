// The bytes of the article's three downloads, their notes and their data package.
#pragma once

#include <string>
#include <utility>
#include <vector>

#include "hanoi/tables/tables.hpp"

namespace hanoi::tables {

/// Each file's path and bytes.
std::vector<std::pair<std::string, std::string>> downloads(const ExportRequest& given,
                                                           Oracle& oracle);

}  // namespace hanoi::tables
