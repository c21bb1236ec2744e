// The bytes of the article's three downloads, their notes and their data package.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "hanoi/quantities/quantities.hpp"
#include "hanoi/tables/tables.hpp"

namespace hanoi::tables {

inline constexpr std::string_view minimum_moves_name = "minimum-moves.csv";

struct Download {
  std::string name;
  std::string bytes;
};

/// Throws for a request that downloads() would refuse whatever the budget.
void require_exportable(const ExportRequest& request);

std::vector<Download> downloads(const ExportRequest& request, Quantities& quantities);

}  // namespace hanoi::tables
