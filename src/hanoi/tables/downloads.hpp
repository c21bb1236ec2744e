// The article's three downloads, with what their notes say of each.
#pragma once

#include <array>
#include <string>

#include "hanoi/tables/notes.hpp"

namespace hanoi::tables {

inline constexpr std::array download_names = {"minimum-moves.csv", "64-disks.json",
                                              "3-disk-moves.json"};

struct DataFile {
  std::string bytes;
  Notes notes;
};

/// In the order of their names. The request must have its rows.
std::array<DataFile, 3> downloads(const ExportRequest& request, Oracle& oracle);

}  // namespace hanoi::tables
