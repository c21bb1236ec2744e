#include <fmt/format.h>

#include <filesystem>
#include <optional>

#include "hanoi/core/errors.hpp"
#include "hanoi/files/files.hpp"
#include "hanoi/files/sha256.hpp"
#include "hanoi/schema/columns.hpp"
#include "hanoi/schema/stored_notes.hpp"
#include "hanoi/tables/layout.hpp"
#include "hanoi/tables/notes.hpp"
#include "hanoi/tables/partial_file.hpp"
#include "hanoi/tables/recorded_command.hpp"
#include "hanoi/tables/rows.hpp"
#include "hanoi/tables/tables.hpp"
#include "hanoi/text/terminal.hpp"

namespace hanoi {
namespace {

using namespace tables;

constexpr std::string_view method =
    "Moves, routes and layers come from breadth-first searches between full towers. The evidence "
    "is the weakest in its row: both-searches where two searches that share no move generation "
    "agree, "
    "forward-search or backward-search where one ran, proved-formula for Frame-Stewart on three "
    "or four pegs, and upper-bound for it on more. A cell that no search reached is empty.";

/// Whether a row may be searched or may hold a column's widest cell. Past the searches, cells only
/// grow, but for a single best split after a run of them; so two last rows are enough.
bool is_early_or_last(const TableRequest& request, int disks) {
  return disks <= max_search_disks(request.pegs).value_or(0) || disks + 1 >= request.last_disks;
}

/// One warning for each run of rows that have the same one.
class Warnings {
 public:
  void add(int disks, const std::string& warning) {
    if (warning.empty()) {
      return;
    }
    if (!runs_.empty() && runs_.back().warning == warning && runs_.back().last == disks - 1) {
      runs_.back().last = disks;
    } else {
      runs_.push_back({disks, disks, warning});
    }
  }

  std::vector<std::string> lines() const {
    std::vector<std::string> lines;
    lines.reserve(runs_.size());
    for (const Run& run : runs_) {
      const std::string to = run.last == run.first ? "" : fmt::format("..{}", run.last);
      lines.push_back(fmt::format("disks {}{}: {}", run.first, to, run.warning));
    }
    return lines;
  }

 private:
  struct Run {
    int first;
    int last;
    std::string warning;
  };
  std::vector<Run> runs_;
};

/// The checksum that `validate` would hold this file to. Notes that cannot be read state none.
std::optional<schema::Checksum> noted_checksum(const std::string& path) {
  try {
    const std::vector<schema::Checksum> checksums = schema::notes_beside(path).checksums;
    return checksums.empty() ? std::nullopt : std::optional(checksums.front());
  } catch (const InputError&) {
    return std::nullopt;
  }
}

/// NAME.notes.json, unless that holds something else, such as the notes of NAME.csv when this is
/// NAME.json. Then the notes take the file's whole name, which `validate` looks for first.
std::string path_for_notes(const std::string& path) {
  if (const auto noted = noted_checksum(path)) {
    return noted->stated_in;
  }
  const std::string shared = schema::notes_path(path);
  const std::string own = path + std::string(notes_suffix);
  return file_exists(shared) || file_exists(own) ? own : shared;
}

Notes notes_for(const TableFile& file, const TableRequest& request, const std::string& command) {
  return {.file = std::filesystem::path(file.path).filename(),
          .title = fmt::format("Tower of Hanoi on {} pegs, {} to {} disks", request.pegs,
                               request.first_disks, request.last_disks),
          .source = "Computed by the hanoi program",
          .license = file.license,
          .method = std::string(method),
          .command = with_output(command, file)};
}

}  // namespace

std::vector<std::string> write_table(const std::function<void(std::string_view)>& write,
                                     const TableRequest& request, Quantities& quantities) {
  const std::vector<std::string> columns = columns_of(request);
  TableLayout layout(request.format, with_headings(columns, request.renames), request.pegs);
  // This first pass runs every search, so one that is stopped leaves no half of a table behind.
  for (int disks = request.first_disks; disks <= request.last_disks; ++disks) {
    if (is_early_or_last(request, disks)) {
      layout.make_room_for(compute_row(request, columns, disks, quantities).cells);
    }
  }
  Warnings warnings;
  write(layout.header());
  for (int disks = request.first_disks; disks <= request.last_disks; ++disks) {
    const TableRow row = compute_row(request, columns, disks, quantities);
    write(layout.row(row.cells));
    warnings.add(disks, row.warning);
  }
  write(layout.footer());
  return warnings.lines();
}

std::vector<std::string> save_table(const TableFile& file, const TableRequest& request,
                                    Quantities& quantities) {
  const std::vector<std::string> columns = columns_of(request);
  const std::string command = table_command(request, columns);
  Notes notes = notes_for(file, request, command);
  notes.fields = with_headings(columns, request.renames);
  require_license_id(file.license);
  require_replaceable(file.path);
  if (file.notes) {
    require_replaceable(schema::notes_path(file.path));
  }

  PartialFile partial(file.path + ".partial", command, columns.size(), file.resume);
  for (int disks = request.first_disks + partial.rows(); disks <= request.last_disks; ++disks) {
    partial.append(compute_row(request, columns, disks, quantities));
  }

  TableLayout layout(request.format, notes.fields, request.pegs);
  Warnings warnings;
  int disks = request.first_disks;
  partial.for_each([&](const TableRow& row) {
    if (is_early_or_last(request, disks)) {
      layout.make_room_for(row.cells);
    }
    warnings.add(disks++, row.warning);
  });

  AtomicFile table(file.path);
  Sha256 checksum;
  const auto write = [&](const std::string& bytes) {
    quantities.monitor().throw_if_stopped();
    table.write(bytes);
    checksum.add(bytes);
  };
  write(layout.header());
  partial.for_each([&](const TableRow& row) { write(layout.row(row.cells)); });
  write(layout.footer());
  table.commit();
  std::vector<std::string> lines = warnings.lines();
  notes.sha256 = checksum.finish();
  if (file.notes) {
    write_file(path_for_notes(file.path), notes_json(notes));
  } else if (const auto noted = noted_checksum(file.path); noted && noted->sha256 != notes.sha256) {
    lines.push_back(fmt::format("{} was written for the earlier file; add {} to renew it",
                                printable(noted->stated_in),
                                setting("notes").worded(request.wording)));
  }
  partial.remove();
  return lines;
}

}  // namespace hanoi
