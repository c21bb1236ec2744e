#include <fmt/format.h>

#include <algorithm>
#include <filesystem>

#include "hanoi/core/errors.hpp"
#include "hanoi/core/position_text.hpp"
#include "hanoi/io/files/files.hpp"
#include "hanoi/io/files/sha256.hpp"
#include "hanoi/io/schema/columns.hpp"
#include "hanoi/io/schema/stored_notes.hpp"
#include "hanoi/tables/notes.hpp"
#include "hanoi/tables/partial_file.hpp"
#include "hanoi/tables/recorded_command.hpp"
#include "hanoi/tables/tables.hpp"

namespace hanoi {
namespace {

using namespace tables;

using Writer = std::function<void(std::string_view)>;
using Rows = std::function<void(const RowVisitor&)>;

constexpr std::string_view method =
    "Moves, routes and layers come from exhaustive searches between full towers. The evidence is "
    "the weakest in its row: both-searches where two independent searches agree, and the name of "
    "the search where one ran, or stored-result where an earlier run found it. Under the usual "
    "rules only, moves past the searches are "
    "Frame-Stewart's: proved-formula or upper-bound. Any other cell that no search reached is "
    "empty.";

/// Consecutive rows with the same pegs, of which the same is said.
struct RowRun {
  int pegs = 0;
  std::vector<int> disks;
  std::string remark;
};

void add_to_runs(std::vector<RowRun>& runs, int pegs, int disks, const std::string& remark) {
  if (runs.empty() || runs.back().remark != remark || runs.back().pegs != pegs) {
    runs.push_back({pegs, {}, remark});
  }
  runs.back().disks.push_back(disks);
}

/// For a row of a b-file. Empty if it has no value.
std::string how_obtained(const TableRow& row) {
  if (row.evidence) {
    return fmt::format("{} ({})", name_of(*row.evidence), meaning_of(*row.evidence));
  }
  return row.cells.back().empty()
             ? ""
             : "resumed from an earlier version, which did not record how it obtained them";
}

/// Looks at the `telling` rows before it writes all of them. Returns the warnings.
std::vector<std::string> lay_out(const TableShape& shape, const Rows& telling, const Rows& all,
                                 const Writer& write) {
  Cells longest(shape.fields.size());
  std::vector<RowRun> methods;
  telling([&](std::size_t index, const TableRow& row) {
    for (std::size_t i = 0; i < longest.size(); ++i) {
      longest[i] = std::ranges::max(longest[i], row.cells[i], {}, std::ranges::size);
    }
    if (shape.request.format == TableFormat::bfile) {
      add_to_runs(methods, 0, shape.disks_of(index), how_obtained(row));
    }
  });
  TableLayout layout =
      layout_of(shape.request.format, shape.fields, longest, shape.tasks.front().name());
  for (const auto& [pegs, disks, how] : methods) {
    if (!how.empty()) {
      const std::string to = disks.size() == 1 ? "" : fmt::format("..{}", disks.back());
      layout.header += fmt::format("# n = {}{}: {}\n", disks.front(), to, how);
    } else if (disks.back() != shape.disks.back()) {
      throw InputError(fmt::format("a b-file needs consecutive terms, and there is none for {}",
                                   counted(disks.front(), "disk")));
    }
  }
  write(layout.header);
  std::vector<RowRun> runs;
  all([&](std::size_t index, const TableRow& row) {
    write(layout.row(row.cells));
    add_to_runs(runs, shape.task_of(index).pegs(), shape.disks_of(index), row.warning);
  });
  write(layout.footer);
  std::vector<std::string> warnings;
  for (const RowRun& run : runs) {
    if (!run.remark.empty()) {
      const std::string pegs = shape.tasks.size() == 1 ? "" : fmt::format("{} pegs, ", run.pegs);
      warnings.push_back(fmt::format("{}disks {}: {}", pegs, as_runs(run.disks), run.remark));
    }
  }
  return warnings;
}

/// Whether a row may be searched, may start or end a run with the same evidence, or may hold a
/// column's widest cell. Past the searches, cells only grow, but for a single best split after a
/// run of them; so the first row of a range and its last two are enough.
bool is_telling(const TableShape& shape, std::size_t row) {
  // No search reaches further, and no board has more pegs to give a tower its short proof.
  constexpr int searched_disks = 1000;
  const int disks = shape.disks_of(row);
  const auto lacks = [&](int other) { return !std::ranges::binary_search(shape.disks, other); };
  return disks - 1 <= searched_disks || lacks(disks - 1) || lacks(disks + 1) || lacks(disks + 2);
}

/// NAME.notes.json, unless that holds something else, such as the notes of NAME.csv when this is
/// NAME.json. Then the notes take the file's whole name, which `validate` looks for first.
std::string path_for_notes(const std::string& path) {
  const std::string shared = schema::notes_path(path);
  const std::string own = path + std::string(notes_suffix);
  return file_exists(shared) || file_exists(own) ? own : shared;
}

Notes notes_for(const TableShape& shape) {
  const std::vector<int>& disks = shape.disks;
  const bool is_range = disks.back() - disks.front() + 1 == std::ssize(disks);
  const Task& task = shape.tasks.back();
  Notes notes{.title = fmt::format(
                  "Tower of Hanoi on {} pegs, {} disks",
                  as_runs({shape.request.pegs.begin(), shape.request.pegs.end()}),
                  is_range ? fmt::format("{} to {}", disks.front(), disks.back()) : as_runs(disks)),
              .source = "Computed by the hanoi program",
              .method = std::string(method),
              .command = table_command(shape),
              .fields = shape.fields};
  if (shape.restricted()) {
    notes.title +=
        fmt::format(", rules {}, from {} to {}", task.rules().name(), peg_name(task.from()),
                    shape.has_one_goal() ? peg_name(task.to()) : "the last peg");
    notes.task[column::rules] = task.rules().name();
    notes.task[column::from_peg] = peg_name(task.from());
    if (shape.has_one_goal()) {
      notes.task[column::to_peg] = peg_name(task.to());
    }
  }
  return notes;
}

}  // namespace

std::vector<std::string> write_table(const Writer& write, const TableRequest& request,
                                     Oracle& oracle) {
  const TableShape shape(request);
  const auto rows = [&](bool all) {
    return [&, all](const RowVisitor& visit) {
      for (std::size_t index = 0; index < shape.rows(); ++index) {
        if (all || is_telling(shape, index)) {
          visit(index, shape.compute_row(index, oracle));
        }
      }
    };
  };
  // The telling rows run every search, so a run that is stopped leaves no half of a table behind.
  return lay_out(shape, rows(false), rows(true), write);
}

std::vector<std::string> save_table(const TableFile& file, const TableRequest& request,
                                    Oracle& oracle) {
  const TableShape shape(request);
  if (is_stream(file.path)) {
    if (file.resume || file.notes) {
      throw InputError(setting(file.resume ? "resume" : "notes") +
                       (" needs a regular file, and " + file.path + " is a stream"));
    }
    const Descriptor stream = open_stream(file.path);
    return write_table(
        [&](std::string_view bytes) { write_all(stream.number(), bytes, file.path); }, request,
        oracle);
  }
  require_replaceable(file.path);

  const schema::StoredNotes earlier = schema::notes_beside(file.path);
  const bool noted = !earlier.checksums.empty();
  const std::string notes_path =
      noted ? earlier.checksums.front().stated_in : path_for_notes(file.path);
  Notes notes = notes_for(shape);
  notes.file = std::filesystem::path(file.path).filename();
  if (noted && !file.notes && !earlier.command.starts_with("hanoi table ")) {
    throw InputError(
        fmt::format("{} has notes that are not a table's, in {}", file.path, notes_path),
        "add " + setting("notes") + " to renew them");
  }
  if (noted || file.notes) {
    notes.license = license_for(file.license, schema::stored_document(notes_path));
    notes.new_license = file.license.has_value();
    require_replaceable(notes_path);
  }

  PartialFile partial(file.path + ".partial", shape, file.resume);
  partial.complete(oracle);

  AtomicFile table(file.path);
  Sha256 checksum;
  const Rows rows = [&](const RowVisitor& visit) { partial.for_each(visit); };
  std::vector<std::string> warnings = lay_out(shape, rows, rows, [&](std::string_view bytes) {
    oracle.monitor().throw_if_stopped();
    table.write(bytes);
    checksum.add(bytes);
  });
  table.commit();
  if (noted || file.notes) {
    notes.command += output_flags(notes.file, notes.license);
    notes.sha256 = checksum.finish();
    write_file(notes_path,
               text::write_document(renewed_notes(schema::stored_document(notes_path), notes)));
  }
  partial.remove();
  return warnings;
}

}  // namespace hanoi
