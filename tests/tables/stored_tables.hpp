// The files of data/results/, read without the product's own reader.
#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <vector>

namespace hanoi::test {

/// The cells by their headings.
using StoredRow = std::map<std::string, std::string>;
/// By a name such as "restricted/row-AD", and then by disks.
using StoredTables = std::map<std::string, std::map<int, StoredRow>>;

std::vector<StoredRow> rows_in(const std::filesystem::path& path);
StoredTables stored_tables();
std::vector<StoredRow> second_opinions();

}  // namespace hanoi::test
