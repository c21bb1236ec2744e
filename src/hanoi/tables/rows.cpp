#include "hanoi/tables/rows.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "hanoi/core/errors.hpp"
#include "hanoi/core/position_text.hpp"
#include "hanoi/formula/formula.hpp"
#include "hanoi/io/schema/columns.hpp"

namespace hanoi::tables {
namespace {

std::string splits_cell(int pegs, int disks) {
  const Splits splits = best_splits(pegs, disks);
  return splits.fewest == splits.most ? std::to_string(splits.most)
                                      : fmt::format("{}..{}", splits.fewest, splits.most);
}

}  // namespace

TableRow compute_row(const TableRequest& request, const TableShape& shape, std::size_t index,
                     Oracle& oracle) {
  oracle.monitor().throw_if_stopped();
  const Task& task = shape.task_of(index);
  const int disks = shape.disks_of(index);
  const auto has = [&](std::string_view name) {
    return std::ranges::count(shape.values, name) > 0;
  };
  Demand demand = request.demand;
  demand.with_routes = has(column::routes);
  demand.up_to = shape.disks.back();

  std::optional<Evidence> weakest;
  std::vector<std::string> warnings;
  const auto cell = [&](std::string_view name) -> std::string {
    // The best splits are those of Frame-Stewart's plan, and have its evidence.
    const Answer answer =
        oracle.get(quantity_named(name).value_or(Quantity::frame_stewart), task, disks, demand);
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
    return name == column::best_splits ? splits_cell(task.pegs(), disks)
                                       : answer.value->to_string();
  };

  TableRow row{{std::to_string(task.pegs()), std::to_string(disks)}};
  if (shape.names_task) {
    row.cells.insert(row.cells.end(),
                     {task.rules().name(), peg_name(task.from()), peg_name(task.to())});
  }
  for (const std::string& name : shape.values) {
    row.cells.push_back(name == column::evidence ? "" : cell(name));
  }
  if (has(column::evidence) && shape.values.size() == 1) {
    // With no number beside it, the evidence is that for the fewest moves.
    cell(column::moves);
  }
  if (request.format == TableFormat::bfile) {
    row.evidence = weakest;
  } else if (weakest && has(column::evidence)) {
    row.cells[std::ranges::find(shape.fields, column::evidence, &Field::column) -
              shape.fields.begin()] = name_of(*weakest);
  }
  row.warning = fmt::to_string(fmt::join(warnings, "; "));
  if (request.format == TableFormat::bfile && index == 0 && !weakest) {
    throw InputError(fmt::format("a b-file needs at least one term, but for {} {}",
                                 counted(disks, "disk"), row.warning));
  }
  return row;
}

}  // namespace hanoi::tables
