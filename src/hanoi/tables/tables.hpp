// Tables out: any range of any quantity, and the article's three downloads. The same request gives
// the same bytes on every machine whose memory budget allows its searches.
//
// Besides what Oracle throws, these throw InputError for a request that makes no sense or a
// file that cannot be written.
#pragma once

#include <functional>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "hanoi/oracle/oracle.hpp"

namespace hanoi {

inline constexpr std::string_view default_license = "CC0-1.0";
/// The article's table is searched to this many disks.
inline constexpr int default_search_to = 8;

/// A publisher's own heading for one of our columns. It may be any UTF-8, and stays text.
struct Rename {
  std::string column;
  std::string heading;
};

enum class TableFormat { text, csv, json, markdown, bfile };

/// The enumerator's own spelling.
std::string_view name_of(TableFormat format);

struct TableRequest {
  /// Rows are in the order of their pegs and then of their disks. Neither set may be empty.
  std::set<int> pegs = {3};
  std::set<int> disks;
  /// Under restricted rules, the columns rules, from_peg and to_peg follow pegs and disks, and
  /// frame_stewart and best_splits are refused.
  TaskText task;
  /// What follows those: moves, routes, frame_stewart, best_splits, farthest, farthest_count,
  /// widest_layer or evidence. With none: moves, routes and evidence, or in a b-file only moves.
  std::vector<std::string> columns;
  TableFormat format = TableFormat::text;
  std::vector<Rename> renames;
  Demand demand;
};

/// Passes the table to `write` in pieces, the first once every search has ended. Returns warnings,
/// such as for empty cells.
std::vector<std::string> write_table(const std::function<void(std::string_view)>& write,
                                     const TableRequest& request, Oracle& oracle);

struct TableFile {
  std::string path;
  /// Goes on from PATH.partial, if there is one, and searches its rows that ran out of memory
  /// again. Without this, a partial file that holds rows is refused, so that they are not lost.
  bool resume = false;
  /// Also writes NAME.notes.json. Notes that the file has already are renewed in any case.
  bool notes = false;
  /// An SPDX identifier. With none, that of the earlier notes or else the default.
  std::optional<std::string> license;
};

/// Keeps each finished row in PATH.partial, and removes that once the whole table is in place.
/// Returns warnings.
std::vector<std::string> save_table(const TableFile& file, const TableRequest& request,
                                    Oracle& oracle);

/// What is not given is as the folder's notes record it, so that a renewal loses nothing.
struct ExportRequest {
  std::string folder;
  /// The rows from 1 to this many disks are searched.
  std::optional<int> search_to;
  /// An SPDX identifier.
  std::optional<std::string> license;
  /// For the columns of minimum-moves.csv.
  std::vector<Rename> renames;
  /// Without this, a file in the way that no export wrote is refused.
  bool overwrite = false;
};

/// Writes the three downloads, their notes and datapackage.json, and returns their paths. If the
/// memory budget forbids a search it throws LimitError, and writes none of them.
std::vector<std::string> export_files(const ExportRequest& request, Oracle& oracle);

/// The files that export_files() would change, and their lines that differ, as text that is safe to
/// print. It is empty if there are none. It writes nothing.
std::string check_export(const ExportRequest& request, Oracle& oracle);

}  // namespace hanoi
