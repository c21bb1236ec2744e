#include "hanoi/oracle/stored_results.hpp"

#include <algorithm>
#include <boost/tokenizer.hpp>
#include <numeric>
#include <string>
#include <utility>
#include <vector>

#include "hanoi/io/text/strings.hpp"

namespace hanoi::embedded {
std::string_view stored_tables();
}

namespace hanoi {
namespace {

using StoredColumns = std::map<std::pair<Quantity, Task>, std::map<int, StoredResult>>;

std::vector<std::string_view> stored_tables() {
  return text::split(embedded::stored_tables(), '\f');
}

/// The row's cells are by their headings. Only what a search found counts as a result.
void add_stored_row(std::map<std::string, std::string> row, StoredColumns& columns) {
  const std::optional<Evidence> evidence = evidence_named(row["evidence"]);
  if (!evidence || !evidence->searched()) {
    return;
  }
  const Task task = read_task(
      row.contains("rules") ? TaskText{row["rules"], row["from_peg"], row["to_peg"]} : TaskText{},
      std::stoi(row["pegs"]));
  for (const auto& [heading, cell] : row) {
    const std::optional<Quantity> quantity = quantity_named(heading);
    const std::optional<Count> value = Count::parse(cell);
    if (quantity && value) {
      columns[{*quantity, task}].insert({std::stoi(row.at("disks")), {*value, *evidence}});
    }
  }
}

std::vector<std::string> take_cells(std::string_view& table) {
  const std::string line(text::take_line(table));
  const boost::tokenizer<boost::escaped_list_separator<char>> cells(line);
  return {cells.begin(), cells.end()};
}

StoredColumns read_stored_columns() {
  StoredColumns columns;
  for (std::string_view table : stored_tables()) {
    const std::vector<std::string> headings = take_cells(table);
    while (!table.empty()) {
      std::map<std::string, std::string> row;
      for (std::string& cell : take_cells(table)) {
        row[headings.at(row.size())] = std::move(cell);
      }
      add_stored_row(std::move(row), columns);
    }
  }
  return columns;
}

/// Whether some renaming of the pegs turns the first task into the second.
bool alike(const Task& first, const Task& second) {
  if (first.pegs() != second.pegs() || first.usual() || second.usual()) {
    return first.for_counting() == second.for_counting();
  }
  std::vector<int> name(first.pegs());
  std::iota(name.begin(), name.end(), 0);
  do {
    bool same = name[first.from()] == second.from() && name[first.to()] == second.to();
    for (int from = 0; from < first.pegs(); ++from) {
      for (int to = 0; to < first.pegs(); ++to) {
        same &= first.rules().allows(from, to) == second.rules().allows(name[from], name[to]);
      }
    }
    if (same) {
      return true;
    }
  } while (std::ranges::next_permutation(name).found);
  return false;
}

}  // namespace

const std::map<int, StoredResult>& stored_results(Quantity quantity, const Task& task) {
  static const StoredColumns columns = read_stored_columns();
  static const std::map<int, StoredResult> none;
  // A route can be walked backwards, but the layers around its two ends may differ.
  const bool reversible = quantity == Quantity::moves || quantity == Quantity::routes;
  for (const auto& [key, results] : columns) {
    const Task& stored = key.second;
    const Task backwards(stored.pegs(), stored.rules().reversed(), stored.to(), stored.from());
    if (key.first == quantity && (alike(stored, task) || (reversible && alike(backwards, task)))) {
      return results;
    }
  }
  return none;
}

std::optional<Count> stored_result(Quantity quantity, const Task& task, int disks) {
  const std::map<int, StoredResult>& results = stored_results(quantity, task);
  const auto found = results.find(disks);
  return found == results.end() ? std::nullopt : std::optional(found->second.value);
}

bool is_stored_table(std::string_view bytes) {
  return !bytes.empty() && std::ranges::count(stored_tables(), bytes) > 0;
}

}  // namespace hanoi
