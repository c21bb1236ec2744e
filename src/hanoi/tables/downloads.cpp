#include "hanoi/tables/downloads.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <array>
#include <sstream>

#include "hanoi/core/errors.hpp"
#include "hanoi/core/position_text.hpp"
#include "hanoi/io/schema/columns.hpp"
#include "hanoi/io/text/json_writer.hpp"
#include "hanoi/play/board.hpp"

namespace hanoi::tables {
namespace {

/// Dudeney's two larger puzzles, which the article lists without a search.
constexpr std::array unsearched_rows = {10, 21};

std::vector<Field> fields_of(std::initializer_list<std::string_view> columns,
                             const std::vector<Rename>& renames = {}) {
  return with_headings({columns.begin(), columns.end()}, renames);
}

std::string laid_out(TableFormat format, const std::vector<Field>& fields,
                     const std::vector<Cells>& rows) {
  TableLayout layout(format, fields);
  std::string bytes = layout.header();
  for (const Cells& row : rows) {
    bytes += layout.row(row);
  }
  return bytes + layout.footer();
}

/// Published files must not depend on the machine, so a search over the budget is an error.
template <class Result>
Result within_budget(Result result) {
  if (result.shortfall == Shortfall::over_budget) {
    throw LimitError(result.note, "try a smaller " + setting("search_to") + " or a larger " +
                                      setting("memory_budget"));
  }
  return result;
}

/// "both-searches to row 11, proved-formula to row 21", for the evidence of rows from 1.
std::string evidence_summary(const std::vector<Evidence>& rows) {
  std::vector<std::string> runs;
  for (std::size_t row = 1; row <= rows.size(); ++row) {
    if (row == rows.size() || rows[row] != rows[row - 1]) {
      runs.push_back(fmt::format("{} to row {}", name_of(rows[row - 1]), row));
    }
  }
  return fmt::to_string(fmt::join(runs, ", "));
}

DataFile minimum_moves(const ExportRequest& request, Oracle& oracle) {
  const auto formula = [&](int pegs, int disks) {
    return oracle.get(Quantity::frame_stewart, pegs, disks).value->to_string();
  };
  const auto searched = [&](Quantity quantity, int pegs, int disks, Effort effort) {
    return within_budget(oracle.get(quantity, pegs, disks, {.effort = effort}));
  };
  const std::vector<Field> fields = fields_of(
      {column::disks, column::three_pegs, column::four_pegs_search, column::four_pegs_frame_stewart,
       column::four_pegs_shortest_routes, column::checked_exhaustively},
      request.renames);
  std::vector<Evidence> three_pegs;
  std::vector<Evidence> four_pegs;
  std::vector<Cells> rows;
  // The largest goes first, so that a budget too small for it is found out at once.
  for (int disks = *request.search_to; disks >= 1; --disks) {
    const Answer routes = searched(Quantity::routes, 4, disks, Effort::deep);
    if (!routes.value) {
      throw LimitError(routes.note);
    }
    const Answer three = searched(Quantity::moves, 3, disks, Effort::quick);
    const Answer four = searched(Quantity::moves, 4, disks, Effort::deep);
    three_pegs.insert(three_pegs.begin(), three.evidence);
    four_pegs.insert(four_pegs.begin(), four.evidence);
    rows.insert(rows.begin(),
                {std::to_string(disks), three.value->to_string(), four.value->to_string(),
                 formula(4, disks), routes.value->to_string(), "true"});
  }
  for (const int disks : unsearched_rows) {
    if (disks > *request.search_to) {
      rows.push_back(
          {std::to_string(disks), formula(3, disks), "", formula(4, disks), "", "false"});
    }
  }
  return {laid_out(TableFormat::csv, fields, rows),
          {.file = download_names[0],
           .title = "Fewest moves on three and four pegs",
           .method = fmt::format("Exhaustive search. Evidence for four pegs: {}; for three pegs: "
                                 "{}. The Frame-Stewart column, and any row marked false, come "
                                 "from formulas that are proved for three and four pegs.",
                                 evidence_summary(four_pegs), evidence_summary(three_pegs)),
           .fields = fields}};
}

DataFile legend(Oracle& oracle) {
  constexpr int pegs = 3;
  constexpr int disks = 64;
  std::vector<Field> fields = fields_of({column::pegs, column::disks});
  Cells cells = {std::to_string(pegs), std::to_string(disks)};
  for (const Field& field :
       fields_of({column::moves, column::seconds, column::years, column::centuries})) {
    fields.push_back(field);
    cells.push_back(oracle.get(*quantity_named(field.column), pegs, disks).value->to_string());
  }
  std::ostringstream bytes;
  text::JsonWriter json(bytes);
  write_json_object(json, fields, cells, text::JsonLayout::lines);
  return {bytes.str(),
          {.file = download_names[1],
           .title = "Moves and time for 64 disks on three pegs",
           .method = "The proved formula 2^64 - 1, at one move a second. A year has 365.25 days; "
                     "years and centuries are rounded down.",
           .fields = fields,
           .has_rows = false}};
}

DataFile three_disk_moves(Oracle& oracle) {
  const Puzzle puzzle = Puzzle::classic(3, 3);
  const SearchOutcome found = *within_budget(oracle.route(Puzzle::classic(3, 3))).outcome;
  const std::vector<Move>& route = found.route;
  if (!play_route(puzzle, route).solves) {
    throw InternalError("our route for 3 disks fails on plain stacks");
  }
  std::vector<Cells> rows;
  rows.reserve(route.size());
  for (const Move& move : route) {
    rows.push_back({std::to_string(rows.size() + 1), std::to_string(move.disk), peg_name(move.from),
                    peg_name(move.to)});
  }
  const std::vector<Field> fields =
      fields_of({column::move, column::disk, column::from, column::to});
  return {laid_out(TableFormat::json, fields, rows),
          {.file = download_names[2],
           .title = "The shortest route for 3 disks, from peg A to peg C",
           .method = "Found by the " + found.lead().engine +
                     " search and replayed on plain stacks. Disk 1 is the smallest.",
           .fields = fields}};
}

}  // namespace

std::array<DataFile, 3> downloads(const ExportRequest& request, Oracle& oracle) {
  return {minimum_moves(request, oracle), legend(oracle), three_disk_moves(oracle)};
}

}  // namespace hanoi::tables
