#include "hanoi/figures/series.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <map>

#include "hanoi/core/errors.hpp"
#include "hanoi/formula/formula.hpp"
#include "hanoi/schema/columns.hpp"
#include "hanoi/search/policy.hpp"
#include "hanoi/validate/formats/readers.hpp"

namespace hanoi::embedded {
std::string_view routes_4_pegs_csv();
std::string_view routes_5_pegs_csv();
std::string_view routes_6_pegs_csv();
std::string_view layers_4_pegs_csv();
}  // namespace hanoi::embedded

namespace hanoi::figures {
namespace {

constexpr std::array route_columns = {Quantity::moves, Quantity::routes};
constexpr std::array layer_columns = {Quantity::farthest, Quantity::widest_layer};

std::string_view stored_routes(int pegs) {
  switch (pegs) {
    case 4:
      return embedded::routes_4_pegs_csv();
    case 5:
      return embedded::routes_5_pegs_csv();
    case 6:
      return embedded::routes_6_pegs_csv();
    default:
      return "";
  }
}

std::string_view text_under(std::string_view heading, const validation::GridRow& header,
                            const validation::GridRow& row) {
  for (const validation::GridCell& title : header) {
    if (title.text == heading) {
      const validation::GridCell* const cell = row.find(title.field);
      return cell == nullptr ? "" : cell->text;
    }
  }
  throw InternalError(fmt::format("a file of stored results has no column '{}'", heading));
}

Count stored_number(std::string_view text) {
  if (const std::optional<Count> number = Count::parse(text)) {
    return *number;
  }
  throw InternalError(fmt::format("a file of stored results has '{}' for a number", text));
}

std::optional<Evidence> search_named(std::string_view name) {
  for (const Evidence evidence :
       {Evidence::both_searches, Evidence::forward_search, Evidence::backward_search}) {
    if (name_of(evidence) == name) {
      return evidence;
    }
  }
  return std::nullopt;
}

std::optional<Row> stored_row(const validation::GridRow& header, const validation::GridRow& cells,
                              std::span<const Quantity> columns) {
  const std::optional<Evidence> evidence =
      search_named(text_under(column::evidence, header, cells));
  if (!evidence) {
    return std::nullopt;
  }
  const Count disks = stored_number(text_under(column::disks, header, cells));
  Row row{
      .disks = static_cast<int>(disks.to_uint64().value()), .evidence = *evidence, .stored = true};
  for (const Quantity quantity : columns) {
    const std::string_view text = text_under(name_of(quantity), header, cells);
    if (text.empty()) {
      return std::nullopt;
    }
    row.values.push_back(stored_number(text));
  }
  return row;
}

/// No value if the memory budget forbids the search.
std::optional<Row> searched_row(Quantities& quantities, int pegs, int disks,
                                std::span<const Quantity> columns) {
  Row row{.disks = disks};
  for (const Quantity quantity : columns) {
    const Answer answer = quantities.get(quantity, pegs, disks, {.reach = Reach::quick});
    if (!answer.value) {
      return std::nullopt;
    }
    row.values.push_back(*answer.value);
    row.evidence = answer.evidence;
  }
  return row;
}

}  // namespace

std::vector<Row> read_stored(std::string_view csv, std::span<const Quantity> columns) {
  const validation::Document document = validation::read_delimited(csv, {});
  std::vector<Row> rows;
  for (const validation::Sheet& sheet : document.sheets()) {
    for (std::size_t i = sheet.first_row + 1; i < sheet.end_row; ++i) {
      if (auto row = stored_row(document.row(sheet.first_row), document.row(i), columns)) {
        rows.push_back(std::move(*row));
      }
    }
  }
  return rows;
}

Series searched_or_stored(Quantities& quantities, int pegs, int most_disks,
                          std::span<const Quantity> columns, std::span<const Row> stored) {
  std::map<int, Row> rows;
  for (int disks = 1; disks <= most_disks; ++disks) {
    if (std::optional<Row> row = searched_row(quantities, pegs, disks, columns)) {
      rows.emplace(disks, std::move(*row));
    }
  }
  for (const Row& row : stored) {
    if (rows.emplace(row.disks, row).first->second.values != row.values) {
      throw InternalError(fmt::format(
          "the search contradicts the stored result for {} disks on {} pegs", row.disks, pegs));
    }
  }
  Series series{.pegs = pegs};
  for (auto& entry : rows) {
    series.rows.push_back(std::move(entry.second));
  }
  return series;
}

Series route_counts(Quantities& quantities, int pegs) {
  const int most_disks = disks_for_a_series(pegs, Coverage::halfway);
  return searched_or_stored(quantities, pegs, most_disks, route_columns,
                            read_stored(stored_routes(pegs), route_columns));
}

Series layer_extremes(Quantities& quantities) {
  const int most_disks = disks_for_a_series(4, Coverage::complete);
  return searched_or_stored(quantities, 4, most_disks, layer_columns,
                            read_stored(embedded::layers_4_pegs_csv(), layer_columns));
}

Series move_counts(Quantities& quantities, const Series& searched, int most_disks) {
  Series series{.pegs = searched.pegs};
  for (int disks = 1; disks <= most_disks; ++disks) {
    const auto found = std::find_if(searched.rows.begin(), searched.rows.end(),
                                    [&](const Row& row) { return row.disks == disks; });
    if (found != searched.rows.end()) {
      series.rows.push_back({disks, {found->values.front()}, found->evidence, found->stored});
    } else {
      const Answer formula = quantities.get(Quantity::frame_stewart, series.pegs, disks);
      series.rows.push_back({disks, {*formula.value}, formula.evidence});
    }
  }
  return series;
}

std::vector<int> dips_in(const Series& route_counts) {
  std::vector<int> dips;
  for (std::size_t i = 1; i < route_counts.rows.size(); ++i) {
    const Row& row = route_counts.rows[i];
    const Splits splits = best_splits(route_counts.pegs, row.disks);
    if (splits.fewest == splits.most &&
        row.values.back() < route_counts.rows[i - 1].values.back()) {
      dips.push_back(row.disks);
    }
  }
  return dips;
}

}  // namespace hanoi::figures
