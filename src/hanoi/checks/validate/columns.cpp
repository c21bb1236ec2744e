// Decides what each column of a table is read as, from its heading, its cells and its neighbours.
#include <algorithm>
#include <array>
#include <limits>
#include <map>
#include <set>
#include <utility>

#include "hanoi/checks/validate/cell_text.hpp"
#include "hanoi/checks/validate/table.hpp"
#include "hanoi/formula/formula.hpp"
#include "hanoi/io/text/strings.hpp"

namespace hanoi::validation {
namespace {

using text::DecimalMark;

/// Each value goes to a column that is headed by its row's name for it.
void spread(Table& table, std::size_t names, std::size_t values, const Headings& headings) {
  std::map<std::string_view, std::size_t> columns;
  for (Grid& section : table.sections) {
    for (Row& row : section.rows) {
      const Cell* const name = row.at(names);
      for (Cell& cell : row.cells) {
        if (name != nullptr && cell.column == values) {
          const auto [entry, is_new] = columns.try_emplace(name->text(), table.columns.size());
          if (is_new) {
            table.columns.push_back({std::string(name->text()), headings.meaning_of(name->text())});
          }
          cell = cell.moved_to(entry->second);
        }
      }
    }
  }
}

struct Census {
  std::size_t filled = 0;
  std::size_t whole = 0;
  /// The cells such as 1.234 that are whole only as far as that mark groups thousands.
  std::size_t grouped = 0;
  bool has_fraction = false;
  bool shows_point = false;
  bool shows_comma = false;
  int least = std::numeric_limits<int>::max();
  int most = 0;

  void add(const Cell& cell, Column& column) {
    using Kind = text::Number::Kind;
    const text::Number number = number_in(cell);
    if (number.kind == Kind::blank) {
      return;
    }
    column.first = column.first == nullptr ? &cell : column.first;
    if (number.kind == Kind::not_a_number) {
      const std::string_view words = cell.text();
      const auto is_letter_of_peg = [](char c) { return c >= 'A' && c <= 'H'; };
      column.names_pegs |=
          cell.size <= 6 && is_letter_of_peg(words.front()) && is_letter_of_peg(words.back());
      if (column.rules_hint.empty() && cell.size <= longest_label) {
        column.rules_hint = mentions_in(words).rules_in_label;
      }
      // A running time says nothing of the other cells, so it does not hide "585 million years".
      const std::size_t gap = std::min(words.find(' '), words.size());
      const std::string unit = text::folded(words.substr(gap, words.find(' ', gap + 1) - gap));
      if (is_unit_of_cost(unit) || unit == "min") {
        return;
      }
      whole += starts_with_count(words) ? 1 : 0;
    }
    ++filled;
    whole += number.is_number() && number.kind != Kind::fraction ? 1 : 0;
    has_fraction |= number.kind == Kind::fraction;
    grouped += number.is_count() && number.implies != DecimalMark::unknown && number.last_place == 0
                   ? 1
                   : 0;
    shows_point |= number.implies == DecimalMark::point && !number.rounded;
    shows_comma |= number.implies == DecimalMark::comma && !number.rounded;
    const bool is_small = number.is_count() && number.digits.size() < 9;
    least = std::min(least, is_small ? std::stoi(number.digits) : 0);
    most = std::max(most, is_small ? std::stoi(number.digits) : std::numeric_limits<int>::max());
  }
};

std::vector<Census> take_census(Table& table) {
  std::vector<Census> census(table.columns.size());
  std::size_t rows = 0;
  for (const Grid& section : table.sections) {
    rows += section.rows.size();
    for (const Row& row : section.rows) {
      for (const Cell& cell : row.cells) {
        census[cell.column].add(cell, table.columns[cell.column]);
      }
    }
  }
  // Prose that is cut at its commas leaves a stray number in a column that is all but empty.
  const bool may_be_prose = !table.keyed && !table.column_of(Field::disks);
  for (std::size_t i = 0; i < census.size(); ++i) {
    const Census& cells = census[i];
    Column& column = table.columns[i];
    const bool numbers_rows = i == 0 && std::cmp_less_equal(cells.most, cells.filled) &&
                              text::is_among(schema::heading_key(column.heading),
                                             {"", "unnamedcolumn1", "unnamed0", "index"});
    // Beside 0.512, the cell 1.234 is a fraction too.
    const bool is_mixed = cells.shows_point == cells.shows_comma;
    const std::size_t whole = cells.whole - (is_mixed && cells.has_fraction ? cells.grouped : 0);
    column.holds_counts = whole > 0 && 2 * whole >= cells.filled && !numbers_rows &&
                          !(may_be_prose && 10 * cells.filled < rows);
    if (!is_mixed) {
      column.mark = cells.shows_point ? DecimalMark::point : DecimalMark::comma;
    }
  }
  return census;
}

/// A heading that often means something else keeps our meaning only if its table bears that out.
void drop_weak_fields(Table& table, const std::vector<Census>& census) {
  std::set<std::optional<Field>> sure;
  bool lacks_pegs = false;
  for (const Column& column : table.columns) {
    sure.insert(column.meaning.weak ? std::nullopt : column.meaning.field);
    lacks_pegs |= column.meaning.holds_values() && column.meaning.pegs == 0;
  }
  const auto is_borne_out = [&](const Column& column, int least) {
    switch (*column.meaning.field) {
      case Field::pegs:
        // Otherwise "k" is the number of disks to park.
        return least >= 3 && lacks_pegs;
      case Field::from:
      case Field::to:
        return column.first && (is_peg(column.first->text()) || is_position(column.first->text()));
      case Field::moves:
        return column.holds_counts;
      case Field::seconds:
      case Field::years:
        // Otherwise they are a program's running time, or a date.
        return sure.contains(Field::centuries);
      default:
        return column.meaning.field == Field::disks;
    }
  };
  for (std::size_t i = 0; i < census.size(); ++i) {
    Column& column = table.columns[i];
    column.likely = column.meaning.field;
    const bool is_second = column.meaning.gives_puzzle() && sure.contains(column.likely);
    if (column.meaning.weak && (is_second || !is_borne_out(column, census[i].least))) {
      column.meaning.field.reset();
    }
  }
}

/// Leaves each field only where the rest of the table gives it a use.
void drop_unused_fields(Table& table) {
  const auto starts_as = [&](Field field, bool (*is_such)(std::string_view)) {
    const auto index = table.column_of(field);
    return index && table.columns[*index].first && is_such(table.columns[*index].first->text());
  };
  const auto disk = table.column_of(Field::disk);
  const bool has_positions =
      starts_as(Field::from, is_position) || starts_as(Field::to, is_position);
  table.is_move_list = table.column_of(Field::to) && !table.has_values() && !has_positions &&
                       (disk || table.column_of(Field::step) || starts_as(Field::from, is_peg));
  if (disk && !table.is_move_list && !table.column_of(Field::disks)) {
    table.columns[*disk].meaning.field = Field::disks;
  }
  const bool has_disks = has_positions || table.column_of(Field::disks);
  for (Column& column : table.columns) {
    const std::optional<Field> field = column.meaning.field;
    const bool is_of_move =
        field == Field::step || field == Field::disk || field == Field::from || field == Field::to;
    const bool has_use = table.is_move_list
                             ? is_of_move
                             : has_disks && (field < Field::quantity || field == Field::id);
    if (!has_use && field != Field::ignored) {
      column.meaning.field.reset();
    }
    // In our other columns, such as one of disks, "ring" says nothing of the rules.
    if (column.meaning.field && !column.meaning.holds_values() && field != Field::pegs) {
      column.rules_hint = "";
    } else if (column.rules_hint.empty()) {
      column.rules_hint = mentions_in(column.heading).rules_in_label;
    }
  }
}

/// Tries the first rows against the usual puzzle, so that we advise only what will work. With no
/// column for the disks, the first unknown one of whole numbers is tried as that.
void find_fits(Table& table) {
  constexpr int most_pegs = 8;
  const auto is_unknown = [](const Column& each) { return each.holds_counts && !each.likely; };
  const std::size_t disks_at =
      table.column_of(Field::disks)
          .value_or(std::ranges::find_if(table.columns, is_unknown) - table.columns.begin());
  const std::span<const Row> rows = table.sections[0].rows;
  // For each column, its cells and then the matches on each number of pegs.
  std::map<std::size_t, std::array<int, most_pegs + 1>> tallies;
  for (const Row& row : rows.first(std::min<std::size_t>(rows.size(), 20))) {
    const std::string disks = row.at(disks_at) ? number_in(*row.at(disks_at)).digits : "";
    for (const Cell& cell :
         row.cells.first(disks.empty() || disks.size() > 2 ? 0 : row.cells.size())) {
      ++tallies[cell.column][0];
      for (int pegs = 3; pegs <= most_pegs && cell.column != disks_at; ++pegs) {
        const Count moves = frame_stewart(pegs, std::stoi(disks));
        tallies[cell.column][pegs] += number_in(cell).digits == moves.to_string() ? 1 : 0;
      }
    }
  }
  for (const auto& [index, tally] : tallies) {
    const auto* const best = std::max_element(tally.begin() + 3, tally.end());
    Column& column = table.columns[index];
    column.fitting_pegs = 2 * *best >= tally[0] ? static_cast<int>(best - tally.begin()) : 0;
    if (column.fitting_pegs > 0) {
      table.columns[disks_at].likely = Field::disks;
    }
  }
}

}  // namespace

std::optional<std::size_t> Table::column_of(Field field) const {
  const auto found = std::ranges::find_if(
      columns, [&](const Column& each) { return each.meaning.field == field; });
  return found == columns.end() ? std::nullopt : std::optional(found - columns.begin());
}

bool Table::has_values() const {
  return std::ranges::any_of(columns, [](auto& column) { return column.meaning.holds_values(); });
}

void settle_columns(Table& table, const Headings& headings) {
  const auto names = table.column_of(Field::quantity);
  const auto values = table.column_of(Field::value);
  if (names && values) {
    spread(table, *names, *values, headings);
  }
  const std::vector<Census> census = take_census(table);
  if (names && values && !states_number(table.columns[*names].first)) {
    // Its cells have become headings.
    table.columns[*names].first = nullptr;
  }
  drop_weak_fields(table, census);
  drop_unused_fields(table);
  if (!table.sections.empty() && !table.is_move_list) {
    find_fits(table);
  }
}

}  // namespace hanoi::validation
