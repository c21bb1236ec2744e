// Computes the article's three downloads, and renews them with their notes and their package.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <filesystem>
#include <map>
#include <span>

#include "hanoi/core/errors.hpp"
#include "hanoi/core/position_text.hpp"
#include "hanoi/io/files/files.hpp"
#include "hanoi/io/files/sha256.hpp"
#include "hanoi/io/schema/columns.hpp"
#include "hanoi/io/schema/stored_notes.hpp"
#include "hanoi/io/text/strings.hpp"
#include "hanoi/io/text/terminal.hpp"
#include "hanoi/play/board.hpp"
#include "hanoi/tables/notes.hpp"
#include "hanoi/tables/recorded_command.hpp"

namespace hanoi {
namespace {

using namespace tables;
using text::string_in;

constexpr std::array download_names = {"minimum-moves.csv", "64-disks.json", "3-disk-moves.json"};

struct DataFile {
  std::string bytes;
  Notes notes;
};

/// Dudeney's two larger puzzles, which the article lists without a search.
constexpr std::array unsearched_rows = {10, 21};

std::string laid_out(TableFormat format, const std::vector<Field>& fields,
                     const std::vector<Cells>& rows) {
  const TableLayout layout = layout_of(format, fields);
  std::string bytes = layout.header;
  for (const Cells& row : rows) {
    bytes += layout.row(row);
  }
  return bytes + layout.footer;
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
  const std::vector<Field> fields = with_headings(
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
  const std::vector<Field> fields =
      with_headings({column::pegs, column::disks, column::moves, column::seconds, column::years,
                     column::centuries});
  Cells cells = {std::to_string(pegs), std::to_string(disks)};
  for (const Field& field : std::span(fields).subspan(cells.size())) {
    cells.push_back(oracle.get(*quantity_named(field.column), pegs, disks).value->to_string());
  }
  return {fmt::format("{{\n  {}\n}}\n", fmt::join(json_members(fields, cells), ",\n  ")),
          {.file = download_names[1],
           .title = "Moves and time for 64 disks on three pegs",
           .method = "The proved formula 2^64 - 1, at one move a second. A year has 365.25 days; "
                     "years and centuries are rounded down.",
           .fields = fields,
           .has_rows = false}};
}

DataFile three_disk_moves(Oracle& oracle) {
  const Puzzle puzzle = Puzzle::classic(3, 3);
  const SearchOutcome found = *within_budget(oracle.route(puzzle)).outcome;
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
      with_headings({column::move, column::disk, column::from, column::to});
  return {laid_out(TableFormat::json, fields, rows),
          {.file = download_names[2],
           .title = "The shortest route for 3 disks, from peg A to peg C",
           .method = "Found by the " + found.lead().engine +
                     " search and replayed on plain stacks. Disk 1 is the smallest.",
           .fields = fields}};
}

/// Whether these are the notes of a download, or a package that lists one.
bool is_from_export(const JsonDocument& stored, bool is_package) {
  if (!is_package) {
    return string_in(stored, "command").starts_with("hanoi export ");
  }
  const JsonDocument resources = stored.value("resources", JsonDocument());
  return resources.is_array() && std::any_of(resources.begin(), resources.end(), [](auto& entry) {
           return std::ranges::count(download_names, string_in(entry, "path")) > 0;
         });
}

/// Null if the file is missing, or is not ours and may be overwritten.
JsonDocument exported_document(const std::string& path, bool overwrite) {
  std::string fault = path + " is not from an earlier export";
  try {
    JsonDocument stored = schema::stored_document(path);
    if (stored.is_null() || is_from_export(stored, path.ends_with(data_package_name))) {
      return stored;
    }
  } catch (const InputError& error) {
    fault = error.what();
  }
  refuse_to_replace(fault, overwrite);
  return {};
}

/// The request, with what it leaves open taken from the table's notes or else from the article.
ExportRequest completed(ExportRequest request, const JsonDocument& notes) {
  const std::optional<int> recorded = recorded_search_to(string_in(notes, "command"));
  request.search_to = request.search_to.value_or(recorded.value_or(default_search_to));
  if (*request.search_to < 1) {
    throw InputError(setting("search_to") + " takes at least 1");
  }
  request.license = license_for(request.license, notes);
  for (const auto& [heading, column] : schema::headings_in(notes)) {
    if (std::ranges::count(request.renames, column, &Rename::column) == 0) {
      request.renames.push_back({column, heading});
    }
  }
  return request;
}

/// Each file's path and the bytes that it should have.
std::vector<std::pair<std::string, std::string>> renewed_files(const ExportRequest& given,
                                                               bool overwrite, Oracle& oracle) {
  if (given.folder.empty()) {
    throw InputError("the folder's name is empty");
  }
  const std::filesystem::path folder = given.folder;
  const JsonDocument stored_package = exported_document(folder / data_package_name, overwrite);
  std::map<std::string, JsonDocument> stored;
  for (const char* name : download_names) {
    stored[name] = exported_document(folder / schema::notes_path(name), overwrite);
    if (stored[name].is_null() && file_exists(folder / name)) {
      refuse_to_replace((folder / name).string() + " has no notes of an earlier export", overwrite);
    }
  }
  const JsonDocument& table = stored[download_names[0]];
  const ExportRequest request = completed(given, table);
  std::array data = {minimum_moves(request, oracle), legend(oracle), three_disk_moves(oracle)};
  const bool as_recorded = string_in(table, notes_checksum_key) == sha256(data[0].bytes) &&
                           (!given.license || string_in(table, "license") == given.license);

  std::vector<std::pair<std::string, std::string>> files;
  // A document in which nothing changes keeps its layout too.
  const auto add = [&](const std::string& path, const JsonDocument& old, const JsonDocument& now) {
    const std::string bytes = text::write_document(now);
    const bool same = bytes == text::write_document(old);
    files.emplace_back(path, same ? read_file(path, schema::max_notes_bytes) : bytes);
  };
  JsonDocument package = stored_package;
  for (auto& [bytes, notes] : data) {
    notes.source =
        "Computed by the hanoi program, after the article 'Tower of Hanoi: 8 Disks Need 255 Moves "
        "on Three Pegs'";
    notes.license = *request.license;
    notes.new_license = given.license.has_value();
    notes.command = as_recorded ? string_in(table, "command") : export_command(request);
    notes.bytes = bytes.size();
    notes.sha256 = sha256(bytes);
    const JsonDocument& old = stored[notes.file];
    files.emplace_back(folder / notes.file, bytes);
    add(folder / schema::notes_path(notes.file), old, renewed_notes(old, notes));
    renew_package(package, notes, string_in(old, "method"));
  }
  add(folder / data_package_name, stored_package, package);
  return files;
}

/// The first lines that differ, each after its sign and its number.
std::string differing_lines(std::string_view found, std::string_view wanted) {
  std::string shown;
  for (int line = 1, room = 20; (!found.empty() || !wanted.empty()) && room > 0; ++line) {
    std::string_view has = text::take_line(found);
    const std::string_view due = text::take_line(wanted);
    text::take_suffix(has, "\r");
    if (has != due) {
      shown += fmt::format("  -{0}: {1}\n  +{0}: {2}\n", line,
                           printable(text::shortened(has, 1000)), printable(due));
      --room;
    }
  }
  return shown;
}

}  // namespace

std::vector<std::string> export_files(const ExportRequest& request, Oracle& oracle) {
  const auto files = renewed_files(request, request.overwrite, oracle);
  make_folder(request.folder);
  write_files({files.begin(), files.end()});
  std::vector<std::string> paths(files.size());
  std::ranges::transform(files, paths.begin(), [](const auto& file) { return file.first; });
  return paths;
}

std::string check_export(const ExportRequest& request, Oracle& oracle) {
  std::string stale;
  for (const auto& [path, wanted] : renewed_files(request, true, oracle)) {
    if (!file_exists(path)) {
      stale += printable(path) + " is missing\n";
    } else if (const auto found = read_file(path, schema::max_notes_bytes); found != wanted) {
      const std::string lines = differing_lines(found, wanted);
      stale += printable(path) +
               (lines.empty() ? " differs only in its line endings\n" : " differs\n") + lines;
    }
  }
  return stale;
}

}  // namespace hanoi
