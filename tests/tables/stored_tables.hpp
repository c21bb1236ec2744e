// The files of data/results/, read without the product's own reader.
#pragma once

#include <map>
#include <string>
#include <vector>

namespace hanoi::test {

/// The cells by their headings.
using StoredRow = std::map<std::string, std::string>;
/// By a name such as "restricted/row-AD", and then by disks.
using StoredTables = std::map<std::string, std::map<int, StoredRow>>;

StoredTables stored_tables();
std::vector<StoredRow> second_opinions();

}  // namespace hanoi::test
