// Says which puzzle each cell of a table is about.
#include <fmt/format.h>

#include <algorithm>

#include "hanoi/checks/validate/cell_text.hpp"
#include "hanoi/checks/validate/checks.hpp"
#include "hanoi/core/errors.hpp"
#include "hanoi/core/position_text.hpp"
#include "hanoi/formula/formula.hpp"
#include "hanoi/io/positions/read_puzzle.hpp"

namespace hanoi::validation {
namespace {

/// Why a row's values cannot be checked.
struct Doubt {
  Status status;
  /// Null if many rows may have the same cause, which is then reported only once.
  const Cell* cell;
  Explanation reason;
};

using Stated = Facts::Stated;

/// Throws InputError and LimitError.
Subject read_subject(const Facts::Key& key) {
  const auto& [rules, from, to, pegs, disks] = key;
  if (disks == any_disks) {
    return {read_task({rules, from, to}, pegs)};
  }
  const auto height = is_position(from.value_or("")) ? std::nullopt : std::optional(disks);
  const Puzzle puzzle =
      read_puzzle({.from = from, .disks = height, .pegs = pegs, .to = to, .rules = rules}).puzzle;
  if (puzzle.disks() != disks) {
    throw InputError(fmt::format("the position has {}", counted(puzzle.disks(), "disk")));
  }
  if (puzzle.between_towers()) {
    return {Task(puzzle.pegs(), puzzle.rules(), *puzzle.start().tower_peg(),
                 *puzzle.goal().tower_peg())};
  }
  return {Task(puzzle.pegs()), puzzle};
}

bool is_searchable(const Meaning& meaning) {
  return meaning.holds_values() && quantity_of(*meaning.field) != Quantity::frame_stewart;
}

class FactReader {
 public:
  FactReader(FileReport& report, const Table& table, const Mentions& in_file, Facts& facts)
      : report_(report), table_(table), in_file_(in_file), facts_(facts) {}

  void read() {
    for (const Column& column : table_.columns) {
      const Meaning& meaning = column.meaning;
      if (meaning.gives_puzzle() && !table_.is_move_list &&
          !puzzle_columns_.emplace(*meaning.field, &column).second) {
        report_.add(Status::error,
                    fmt::format("a table has a second column for {}, so it was not checked; put "
                                "tables one under the other",
                                text::in_quotes(schema::name_of(*meaning.field))) +
                        one_of(", or add ", {report_.mapping(column, "ignore")}),
                    column.first == nullptr ? 0 : column.first->line);
        return;
      }
      in_file_.rules = column.rules_hint.empty() ? in_file_.rules : column.rules_hint;
      has_search_column_ |= meaning.by_search && meaning.field == Field::moves;
      can_be_searched_ |= is_searchable(meaning);
      if (meaning.holds_values()) {
        heading_pegs_.insert(meaning.pegs);
      }
    }
    for (const Grid& section : table_.sections) {
      read_section(section);
    }
  }

 private:
  void read_section(const Grid& section) {
    const std::span<const Row> rows = section.rows;
    for (const Row& row : rows.first(table_.is_move_list ? 1 : rows.size())) {
      try {
        if (table_.is_move_list) {
          const int pegs = pegs_of(section.titles, row.cells[0]);
          check_move_list(report_, table_, rows, subject_of(section.titles, row, pegs).task);
        } else {
          read_row(section.titles, row);
        }
      } catch (const Doubt& doubt) {
        explain(doubt, row);
      } catch (const ExplainedError& error) {
        report_.run.result.over_limit |= dynamic_cast<const LimitError*>(&error) != nullptr;
        explain({Status::error, nullptr, in_words_of_table(error)}, row);
      }
    }
  }

  void explain(const Doubt& doubt, const Row& row) {
    if (doubt.cell != nullptr) {
      report_.add(doubt.status, *doubt.cell, doubt.reason);
    } else if (report_.said.insert(report_.worded(doubt.reason)).second) {
      report_.add(doubt.status, doubt.reason, row.cells[0].line);
    }
  }

  /// A setting that the error blames is called by its column's heading.
  Explanation in_words_of_table(const ExplainedError& error) const {
    const Column* blamed = nullptr;
    const std::string cause = error.cause().worded([&](const Setting& each) {
      blamed = column_of(schema::field_named(each.option).value_or(Field::ignored));
      return blamed ? text::in_quotes(blamed->heading) : report_.worded(Explanation(each));
    });
    return cause + one_of("; if it is about something else, add ",
                          {blamed ? report_.mapping(*blamed, "ignore") : Explanation()});
  }

  const Column* column_of(Field field) const {
    const auto found = puzzle_columns_.find(field);
    return found == puzzle_columns_.end() ? nullptr : found->second;
  }

  /// Null if it is blank.
  const Cell* cell_of(const Row& row, Field field) const {
    const Column* const column = column_of(field);
    const Cell* const cell = column == nullptr ? nullptr : row.at(column - table_.columns.data());
    return cell == nullptr || text::is_blank(cell->text()) ? nullptr : cell;
  }

  int size_in(const Cell& cell, std::string_view noun, int least, int most) {
    const text::Number number = number_in(cell, table_.columns[cell.column].mark);
    const bool is_count = number.is_count() && !number.rounded;
    if (is_count && (number.digits.size() > 8 || std::stoi(number.digits) > most)) {
      report_.run.result.over_limit = true;
      throw Doubt{Status::error, &cell,
                  fmt::format("over the limit of {} {}", with_commas(most), noun)};
    }
    if (!is_count || std::stoi(number.digits) < least) {
      throw Doubt{Status::error, &cell,
                  fmt::format("not a number of {}, so the row was not checked", noun)};
    }
    return std::stoi(number.digits);
  }

  /// 0 if the row does not say.
  int pegs_of_row(const Row& row) {
    const Cell* const cell = cell_of(row, Field::pegs);
    if (cell == nullptr) {
      return 0;
    }
    const int named =
        states_number(cell) ? 0 : mentions_in(std::string(cell->text()) + " pegs").pegs.sole();
    const int pegs = named >= 3 ? named : size_in(*cell, "pegs", 3, max_formula_pegs);
    if (!heading_pegs_.contains(0) && !heading_pegs_.contains(pegs)) {
      explain({Status::unchecked, cell, "no column of values is for this number of pegs"}, row);
    }
    return pegs;
  }

  int pegs_of(const Titles& titles, const Cell& cell, int row_pegs = 0) {
    for (const int pegs : {table_.columns[cell.column].meaning.pegs, row_pegs, titles.pegs.sole(),
                           report_.run.options.pegs.value_or(0)}) {
      if (pegs > 0) {
        return pegs;
      }
    }
    if (const Column* const column = column_of(Field::pegs); column && column->first) {
      throw Doubt{Status::error, &cell, "the row has no number of pegs"};
    }
    const NamedPegs named = titles.outer_pegs.sole() > 0 ? titles.outer_pegs : in_file_.pegs;
    const bool is_earlier =
        titles.outer_pegs.any() || titles.follows_pegs || heading_pegs_.contains(named.count);
    if (titles.pegs.several || named.several || (named.count > 3 && !is_earlier)) {
      throw Doubt{Status::unchecked, nullptr,
                  "the table does not say how many pegs it is about, and the rest of the file "
                  "leaves a doubt; name them in a title or a heading, or with " +
                      setting("pegs")};
    }
    const int pegs = std::max(named.count, 3);
    report_.assumed_columns.insert(&table_.columns[cell.column]);
    report_.run.assumed.insert(std::to_string(pegs) + " pegs");
    return pegs;
  }

  /// From the row, the titles or the user. No value for the default.
  Stated stated(const Row& row, Field field, const std::string& by_titles, const Stated& by_user,
                bool matters) const {
    if (const Cell* const cell = cell_of(row, field)) {
      return std::string(cell->text());
    }
    // Under a merged cell it is empty, but a JSON object leaves out what it has no need of.
    const Column* const column = column_of(field);
    if (matters && by_titles.empty() && !by_user && !table_.keyed && column && column->first) {
      throw Doubt{Status::error, row.cells.data(),
                  fmt::format("the row's {} is empty", text::in_quotes(column->heading))};
    }
    return by_titles.empty() ? by_user : by_titles;
  }

  const Subject& subject_of(const Titles& titles, const Row& row, int pegs, int disks = any_disks) {
    const TaskText& asked = report_.run.options.task;
    const Stated rules = stated(row, Field::rules, titles.rules, asked.rules, true);
    const std::string hint(titles.rules_hint.empty() ? in_file_.rules : titles.rules_hint);
    if (!rules && !hint.empty()) {
      throw Doubt{Status::unchecked, nullptr,
                  fmt::format("words in the file suggest a {0}, so the rules must be given, in a "
                              "title such as \"Rules: {0}\" or with ",
                              hint) +
                      setting("rules", hint) + " or " + setting("rules", "all")};
    }
    const bool restricted = rules && text::folded(*rules) != "all";
    const Stated from = stated(row, Field::from, titles.from, asked.from, restricted);
    const Stated to = stated(row, Field::to, titles.to, asked.to, restricted);
    const bool stays = read_peg(from.value_or("A")).value_or(-1) == (to ? read_peg(*to) : pegs - 1);
    const bool is_task = !(from && is_position(*from)) && !(to && is_position(*to)) && !stays;
    const Facts::Key key(rules, from, to, pegs, is_task ? any_disks : disks);
    if (const auto known = facts_.subjects.find(key); known != facts_.subjects.end()) {
      return known->second;
    }
    const Subject& subject = facts_.subjects.emplace(key, read_subject(key)).first->second;
    if (!rules) {
      report_.run.assumed.insert("the usual rules");
    } else if (const Task& task = subject.task; !task.usual() && !(from && to)) {
      report_.run.assumed.insert(
          fmt::format("a tower from {} to {}", peg_name(task.from()), peg_name(task.to())));
    }
    return subject;
  }

  /// The row's disks and its pegs, which are 0 if it does not say. An end that is a whole position
  /// shows both.
  std::pair<int, int> size_of(const Titles& titles, const Row& row) {
    std::optional<Position> position;
    for (const Cell* const end : {cell_of(row, Field::from), cell_of(row, Field::to)}) {
      if (!position && end != nullptr && is_position(end->text())) {
        position = read_puzzle({.from = std::string(end->text())}).puzzle.start();
      }
    }
    const Cell* const size = cell_of(row, Field::disks);
    if (size == nullptr && !position) {
      throw Doubt{Status::unchecked, row.cells.data(), "the row has no disks and no position"};
    }
    int disks = size == nullptr ? position->disks() : any_disks;
    disks = states_number(size) ? size_in(*size, "disks", 0, max_formula_disks) : disks;
    const int pegs = pegs_of_row(row);
    return {disks, pegs == 0 && position && !titles.pegs.any() ? position->pegs() : pegs};
  }

  void read_row(const Titles& titles, const Row& row) {
    const auto [disks, row_pegs] = size_of(titles, row);
    // A mark is about the value with the most pegs, since that search is the hardest.
    const Subject* marked = nullptr;
    bool has_searched_value = !can_be_searched_;
    for (const Cell& cell : row.cells) {
      const Column& column = table_.columns[cell.column];
      const Meaning& meaning = column.meaning;
      if (meaning.holds_values() && !text::is_blank(cell.text())) {
        const Subject& subject = subject_of(titles, row, pegs_of(titles, cell, row_pegs), disks);
        if (meaning.field == Field::farthest && !subject.task.usual() &&
            std::ranges::count(row.cells, "backward", &Cell::text) > 0) {
          throw Doubt{Status::unchecked, &cell, "the backward search measures from the goal"};
        }
        facts_.list.push_back({&cell, &column, &subject, disks});
        marked = marked && marked->task.pegs() >= subject.task.pegs() ? marked : &subject;
        has_searched_value |= has_search_column_ ? meaning.by_search : is_searchable(meaning);
      }
    }
    for (const Cell& cell : row.cells) {
      const Column& column = table_.columns[cell.column];
      if ((column.meaning.field == Field::searched || column.meaning.field == Field::evidence) &&
          !text::is_blank(cell.text()) && disks != any_disks) {
        facts_.list.push_back({&cell, &column, marked, disks, marked && has_searched_value});
      }
    }
  }

  FileReport& report_;
  const Table& table_;
  /// With the rules that a column mentions.
  Mentions in_file_;
  Facts& facts_;
  std::map<Field, const Column*> puzzle_columns_;
  /// What the headings of values name, with 0 for one that names none.
  std::set<int> heading_pegs_;
  /// If a column says "by search", only such columns hold searched values.
  bool has_search_column_ = false;
  bool can_be_searched_ = false;
};

}  // namespace

void read_facts(FileReport& report, const Table& table, const Mentions& in_file, Facts& facts) {
  FactReader(report, table, in_file, facts).read();
}

}  // namespace hanoi::validation
