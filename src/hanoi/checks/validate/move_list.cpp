// A table of moves is read and played by replay(), and must be a shortest route.
#include <fmt/format.h>

#include <algorithm>

#include "hanoi/checks/validate/checks.hpp"
#include "hanoi/core/position_text.hpp"
#include "hanoi/play/replay.hpp"

namespace hanoi::validation {
namespace {

/// With a line for each row, and our own headings. The other columns may hold boards.
std::string as_text(const Table& table, std::span<const Row> rows, bool with_boards) {
  std::string list;
  for (const Column& column : table.columns) {
    list.append(column.meaning.field > Field::ignored ? schema::name_of(*column.meaning.field)
                                                      : "board") += '\t';
  }
  for (const Row& row : rows) {
    list.back() = '\n';
    std::size_t at = 0;
    for (const Cell& cell : row.cells) {
      const std::optional<Field> field = table.columns[cell.column].meaning.field;
      if (field ? field != Field::ignored : with_boards) {
        list.append(cell.column - std::exchange(at, cell.column), '\t');
        list += text::replaced(cell.text(), "\t\n\"", {" ", " ", " "});
      }
    }
    list += '\n';
  }
  return list;
}

}  // namespace

void check_move_list(FileReport& report, const Table& table, std::span<const Row> rows,
                     const Task& task) {
  ReplayOptions options{.notation = Notation::table, .pick = Pick::all};
  const auto play = [&](int disks, bool with_boards) {
    const LabelledPuzzle puzzle = read_puzzle({.from = peg_name(task.from()),
                                               .disks = disks,
                                               .pegs = task.pegs(),
                                               .to = peg_name(task.to()),
                                               .rules = task.rules().name()});
    return replay(puzzle, as_text(table, rows, with_boards), options);
  };
  // The table does not say how many disks it is about. They are those that it takes from a tower
  // which is higher than it could move.
  options.minimum = [] { return std::nullopt; };
  Replay played = play(std::min<int>(static_cast<int>(rows.size()) + 1, 1'000), false);
  std::string name = "shortest route on " + task.name();
  if (played.verdict != Verdict::illegal && played.verdict != Verdict::malformed) {
    int disks = played.board.disks();
    while (disks > 1 && played.board.peg_of(disks) == task.from()) {
      --disks;
    }
    options.minimum = nullptr;
    played = play(disks, true);
    name = fmt::format("shortest route for {} on {}", counted(disks, "disk"), task.name());
  }
  const std::size_t at = played.line ? std::max<std::size_t>(*played.line, 2) - 2 : rows.size();
  Finding finding{.name = name,
                  .place = {.line = rows[std::min(at, rows.size() - 1)].cells[0].line}};
  const auto has_move = [&](const Row& row) {
    return std::ranges::any_of(row.cells, [&](const Cell& cell) {
      const std::optional<Field> field = table.columns[cell.column].meaning.field;
      return field > Field::ignored && field != Field::step && !text::is_blank(cell.text());
    });
  };
  if (played.verdict != Verdict::optimal) {
    const bool is_open =
        played.verdict == Verdict::malformed || (played.solves() && !played.minimum);
    finding.status = is_open ? Status::unchecked : Status::failed;
    // The line that a reason may start with is not the file's, nor are its flags ours.
    const std::string reason = played.reason.substr(played.line ? played.reason.find(": ") + 2 : 0);
    finding.message =
        played.verdict == Verdict::malformed ? reason.substr(0, reason.rfind("; ")) : reason;
  } else if (std::cmp_not_equal(played.moves, std::ranges::count_if(rows, has_move))) {
    finding.status = Status::unchecked;
    finding.message = "a row holds no move that we can read";
  } else {
    finding.evidence = played.minimum->evidence;
  }
  report.add(finding);
}

}  // namespace hanoi::validation
