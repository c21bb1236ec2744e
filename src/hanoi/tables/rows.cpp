#include "hanoi/tables/rows.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <optional>
#include <string_view>

#include "hanoi/core/errors.hpp"
#include "hanoi/formula/formula.hpp"
#include "hanoi/schema/columns.hpp"
#include "hanoi/text/terminal.hpp"

namespace hanoi::tables {
namespace {

bool has(const std::vector<std::string>& list, std::string_view item) {
  return std::find(list.begin(), list.end(), item) != list.end();
}

std::vector<std::string> names(std::initializer_list<std::string_view> columns) {
  return {columns.begin(), columns.end()};
}

void require_bfile_column(const std::vector<std::string>& columns) {
  if (columns.size() != 3) {
    throw InputError("a b-file holds one column", "name it, as in " + setting("columns", "routes"));
  }
  if (!quantity_named(columns.back())) {
    throw InputError(fmt::format("a b-file holds whole numbers, and {} is not one", columns.back()),
                     "try " + setting("format", "csv"));
  }
}

/// Gathers a row's cells, its weakest evidence and its warnings.
class RowMaker {
 public:
  RowMaker(const TableRequest& request, int disks, Quantities& quantities, bool shows_evidence)
      : request_(request),
        disks_(disks),
        quantities_(quantities),
        shows_evidence_(shows_evidence) {}

  std::string cell(const std::string& name) {
    if (name == column::pegs || name == column::disks) {
      return std::to_string(name == column::pegs ? request_.pegs : disks_);
    }
    if (name == column::best_splits) {
      rest_on(formula_evidence(request_.pegs));
      const Splits splits = best_splits(request_.pegs, disks_);
      return splits.fewest == splits.most ? std::to_string(splits.most)
                                          : fmt::format("{}..{}", splits.fewest, splits.most);
    }
    const Answer answer =
        quantities_.get(*quantity_named(name), request_.pegs, disks_, request_.demand);
    warn_of(name, answer);
    if (!answer.value) {
      return "";
    }
    rest_on(answer.evidence);
    return answer.value->to_string();
  }

  std::string evidence() const { return std::string(weakest_ ? name_of(*weakest_) : ""); }
  std::string warning() const { return fmt::to_string(fmt::join(warnings_, "; ")); }

 private:
  void rest_on(Evidence evidence) { weakest_ = std::max(weakest_.value_or(evidence), evidence); }

  void warn_of(const std::string& name, const Answer& answer) {
    if (!answer.value) {
      warnings_.push_back(fmt::format("{} is empty ({})", name, answer.note));
    } else if (answer.shortfall == Shortfall::over_budget) {
      warnings_.push_back(
          fmt::format("{} rests on {} ({})", name, name_of(answer.evidence), answer.note));
    } else if (name == column::moves && answer.evidence == Evidence::upper_bound &&
               !shows_evidence_) {
      warnings_.push_back(fmt::format("moves is only an upper bound ({})", answer.note));
    }
  }

  const TableRequest& request_;
  int disks_;
  Quantities& quantities_;
  bool shows_evidence_;
  std::optional<Evidence> weakest_;
  std::vector<std::string> warnings_;
};

}  // namespace

std::vector<std::string> columns_of(const TableRequest& request) {
  require_formula_size(request.pegs, request.first_disks);
  require_formula_size(request.pegs, request.last_disks);
  if (request.first_disks > request.last_disks) {
    throw InputError(fmt::format("the disks {0}..{1} run backwards; write {1}..{0}",
                                 request.first_disks, request.last_disks));
  }
  const bool bfile = request.format == TableFormat::bfile;
  std::vector<std::string> asked = request.columns;
  if (asked.empty()) {
    asked =
        bfile ? names({column::moves}) : names({column::moves, column::routes, column::evidence});
  }
  const std::vector<std::string> known =
      names({column::moves, column::routes, column::frame_stewart, column::best_splits,
             column::farthest, column::widest_layer, column::evidence});
  std::vector<std::string> columns = names({column::pegs, column::disks});
  for (const std::string& name : asked) {
    if (name == column::pegs || name == column::disks) {
      continue;
    }
    if (!has(known, name)) {
      throw InputError(fmt::format("there is no column '{}'; the columns are {}", printable(name),
                                   fmt::join(known, ", ")));
    }
    if (has(columns, name)) {
      throw InputError(fmt::format("the column {} is given twice", name));
    }
    columns.push_back(name);
  }
  if (bfile) {
    require_bfile_column(columns);
  } else if (columns.size() == 2) {
    throw InputError("a table needs a column besides pegs and disks, as in " +
                     setting("columns", "moves"));
  }
  return columns;
}

TableRow compute_row(const TableRequest& request, const std::vector<std::string>& columns,
                     int disks, Quantities& quantities) {
  quantities.monitor().throw_if_stopped();
  const auto evidence = std::find(columns.begin(), columns.end(), column::evidence);
  RowMaker maker(request, disks, quantities, evidence != columns.end());
  TableRow row;
  for (const std::string& name : columns) {
    row.cells.push_back(name == column::evidence ? "" : maker.cell(name));
  }
  if (evidence != columns.end()) {
    if (columns.size() == 3) {
      // With no number beside it, the evidence is that for the fewest moves.
      maker.cell(std::string(column::moves));
    }
    row.cells[evidence - columns.begin()] = maker.evidence();
  }
  row.warning = maker.warning();
  return row;
}

}  // namespace hanoi::tables
