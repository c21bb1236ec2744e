#include "hanoi/tables/shape.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>

#include "hanoi/core/errors.hpp"
#include "hanoi/core/position_text.hpp"
#include "hanoi/formula/formula.hpp"
#include "hanoi/io/schema/columns.hpp"
#include "hanoi/io/text/terminal.hpp"

namespace hanoi::tables {
namespace {

constexpr std::array value_columns = {
    column::moves,    column::routes,         column::frame_stewart, column::best_splits,
    column::farthest, column::farthest_count, column::widest_layer,  column::evidence};

/// Without the columns that only say which puzzle a row is about.
std::vector<std::string> values_asked_for(const TableRequest& request, bool restricted) {
  std::vector<std::string> values;
  if (request.columns.empty()) {
    values = {"moves", "routes", "evidence"};
    values.resize(request.format == TableFormat::bfile ? 1 : values.size());
  }
  for (const std::string& name : request.columns) {
    if (name == column::pegs || name == column::disks || is_task_column(name)) {
      continue;
    }
    if (std::ranges::count(value_columns, name) == 0) {
      throw InputError(fmt::format("there is no column '{}'; the columns are {}", printable(name),
                                   fmt::join(value_columns, ", ")));
    }
    if (std::ranges::count(values, name) != 0) {
      throw InputError(fmt::format("the column {} is given twice", name));
    }
    if (restricted && (name == column::frame_stewart || name == column::best_splits)) {
      throw InputError(fmt::format(
          "the column {} is only for the usual rules, since Frame-Stewart's plan needs every move",
          name));
    }
    values.push_back(name);
  }
  return values;
}

void require_one_sequence(const std::vector<std::string>& values, const TableRequest& request) {
  if (values.size() != 1) {
    throw InputError("a b-file holds one column", "name it, as in " + setting("columns", "routes"));
  }
  if (!quantity_named(values.back())) {
    throw InputError(fmt::format("a b-file holds whole numbers, and {} is not one", values.back()),
                     "try " + setting("format", "csv"));
  }
  if (request.pegs.size() != 1 ||
      *request.disks.rbegin() - *request.disks.begin() >= std::ssize(request.disks)) {
    throw InputError(
        "a b-file holds one sequence, so it takes one number of pegs and consecutive numbers of "
        "disks",
        "try " + setting("format", "csv"));
  }
}

std::string splits_cell(int pegs, int disks) {
  const Splits splits = best_splits(pegs, disks);
  return splits.fewest == splits.most ? std::to_string(splits.most)
                                      : fmt::format("{}..{}", splits.fewest, splits.most);
}

}  // namespace

TableShape::TableShape(const TableRequest& asked)
    : request(asked), disks(request.disks.begin(), request.disks.end()) {
  for (const int pegs : request.pegs) {
    require_formula_size(pegs, disks.back());
    tasks.push_back(read_task(request.task, pegs));
  }
  names_task = restricted() || std::ranges::any_of(request.columns, is_task_column);
  values = values_asked_for(request, restricted());
  if (request.format == TableFormat::bfile) {
    require_one_sequence(values, request);
  } else if (values.empty()) {
    throw InputError("a table needs a column besides pegs and disks, as in " +
                     setting("columns", "moves"));
  }
  std::vector<std::string_view> columns = {"pegs", "disks", "rules", "from_peg", "to_peg"};
  columns.resize(names_task ? columns.size() : 2);
  columns.insert(columns.end(), values.begin(), values.end());
  fields = with_headings(columns, request.renames);
}

TableRow TableShape::compute_row(std::size_t index, Oracle& oracle) const {
  oracle.monitor().throw_if_stopped();
  const Task& task = task_of(index);
  const int height = disks_of(index);
  const auto has = [&](std::string_view name) { return std::ranges::count(values, name) > 0; };
  Demand demand = request.demand;
  demand.with_routes = has(column::routes);
  demand.with_layers = has(column::widest_layer);
  demand.up_to = disks.back();

  TableRow row{{std::to_string(task.pegs()), std::to_string(height)}};
  std::optional<Evidence> weakest;
  std::vector<std::string> warnings;
  const auto cell = [&](std::string_view name) -> std::string {
    // The best splits are those of Frame-Stewart's plan, and have its evidence.
    const Answer answer =
        oracle.get(quantity_named(name).value_or(Quantity::frame_stewart), task, height, demand);
    row.over_budget |= answer.shortfall == Shortfall::over_budget;
    if (!answer.value) {
      warnings.push_back(fmt::format("{} is empty ({})", name, answer.note));
      return "";
    }
    if (answer.shortfall == Shortfall::over_budget) {
      warnings.push_back(
          fmt::format("{} rests on {} ({})", name, name_of(answer.evidence), answer.note));
    } else if (name == column::moves && answer.evidence == Evidence::upper_bound &&
               !has(column::evidence)) {
      warnings.push_back(fmt::format("moves is only an upper bound ({})", answer.note));
    }
    weakest = std::max(weakest.value_or(answer.evidence), answer.evidence);
    return name == column::best_splits ? splits_cell(task.pegs(), height)
                                       : answer.value->to_string();
  };

  if (names_task) {
    row.cells.insert(row.cells.end(),
                     {task.rules().name(), peg_name(task.from()), peg_name(task.to())});
  }
  for (const std::string& name : values) {
    row.cells.push_back(name == column::evidence ? "" : cell(name));
  }
  if (has(column::evidence) && values.size() == 1) {
    // With no number beside it, the evidence is that for the fewest moves.
    cell(column::moves);
  }
  if (request.format == TableFormat::bfile) {
    row.evidence = weakest;
  } else if (weakest && has(column::evidence)) {
    row.cells[std::ranges::find(fields, column::evidence, &Field::column) - fields.begin()] =
        name_of(*weakest);
  }
  row.warning = fmt::to_string(fmt::join(warnings, "; "));
  if (request.format == TableFormat::bfile && index == 0 && !weakest) {
    throw InputError(fmt::format("a b-file needs at least one term, but for {} {}",
                                 counted(height, "disk"), row.warning));
  }
  return row;
}

std::string as_runs(const std::vector<int>& numbers) {
  std::vector<std::string> runs;
  for (auto first = numbers.begin(); first != numbers.end();) {
    const auto gap =
        std::adjacent_find(first, numbers.end(), [](int a, int b) { return a + 1 != b; });
    const auto last = gap == numbers.end() ? gap - 1 : gap;
    runs.push_back(first == last ? std::to_string(*first) : fmt::format("{}..{}", *first, *last));
    first = last + 1;
  }
  return fmt::to_string(fmt::join(runs, ","));
}

}  // namespace hanoi::tables
