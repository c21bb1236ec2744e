#include "tables/stored_tables.hpp"

#include <boost/tokenizer.hpp>
#include <fstream>

#include "support/process.hpp"

namespace hanoi::test {

std::vector<StoredRow> rows_in(const std::filesystem::path& path) {
  std::ifstream file(path);
  std::vector<std::string> headings;
  std::vector<StoredRow> rows;
  for (std::string line; std::getline(file, line);) {
    const boost::tokenizer<boost::escaped_list_separator<char>> cells(line);
    if (headings.empty()) {
      headings.assign(cells.begin(), cells.end());
      continue;
    }
    StoredRow& row = rows.emplace_back();
    for (const std::string& cell : cells) {
      row.emplace(headings.at(row.size()), cell);
    }
  }
  return rows;
}

StoredTables stored_tables() {
  const std::filesystem::path folder = source_path("data/results");
  StoredTables tables;
  for (const auto& file : std::filesystem::recursive_directory_iterator(folder)) {
    if (file.path().extension() == ".csv" && file.path().stem() != "second-opinions") {
      const std::string name = file.path().lexically_relative(folder).replace_extension();
      for (const StoredRow& row : rows_in(file.path())) {
        tables[name][std::stoi(row.at("disks"))] = row;
      }
    }
  }
  return tables;
}

std::vector<StoredRow> second_opinions() {
  return rows_in(source_path("data/results/second-opinions.csv"));
}

}  // namespace hanoi::test
