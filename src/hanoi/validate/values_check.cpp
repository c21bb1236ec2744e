// Walks the rows of a table of values. A row that cannot be checked is always accounted for: as an
// error if it holds numbers, and otherwise as unchecked or in a note.
#include <fmt/format.h>

#include <algorithm>

#include "hanoi/formula/formula.hpp"
#include "hanoi/text/strings.hpp"
#include "hanoi/validate/cell_check.hpp"
#include "hanoi/validate/marks_check.hpp"

namespace hanoi::validation {

using namespace hanoi::text;

namespace {

/// Whether the only cell of a row is like "9;49", a row with another separator, and not a footnote.
bool looks_unsplit(std::string_view text) {
  const std::size_t gap = text.find_first_of(",;|\t ");
  const std::size_t next = text.find_first_not_of(",;|\t \"", gap);
  return next != std::string_view::npos && is_number(text.substr(0, gap)) && is_digit(text[next]);
}

class ValuesCheck {
 public:
  ValuesCheck(FileCheck& check, const Table& table)
      : check_(check),
        table_(table),
        disks_(*table.with(Role::disks)),
        pegs_(table.with(Role::pegs)),
        long_name_(table.with(Role::long_name)) {
    for (const Column& column : table.columns) {
      has_search_column_ |= column.meaning.by_search && column.meaning.quantity == Quantity::moves;
      can_be_searched_ |= is_searchable(column.meaning);
    }
  }

  void run() {
    for (const Column& column : table_.columns) {
      const Role role = column.meaning.role;
      if ((role == Role::disks && &column != &disks_) || (role == Role::pegs && &column != pegs_)) {
        report(Status::error, *column.heading, nullptr,
               fmt::format("a second column for the {}, so the table was not checked; rename one, "
                           "or put the tables one under the other",
                           role == Role::disks ? "disks" : "pegs"));
        return;
      }
    }
    for (std::size_t i = table_.first_row; i < table_.end_row; ++i) {
      check_.quantities.monitor().throw_if_stopped();
      check_row(check_.document.row(i));
    }
  }

 private:
  static bool is_searchable(const Meaning& meaning) {
    return meaning.role == Role::long_value ||
           (meaning.role == Role::value && meaning.quantity != Quantity::frame_stewart);
  }

  void report(Status status, const GridCell& cell, const GridCell* heading, std::string message) {
    check_.report({.status = status,
                   .place = check_.place_of(cell, heading),
                   .found = shortened(cell.text),
                   .message = std::move(message)});
  }

  /// The mark on which all the telling cells of a column agree.
  DecimalMark mark_of(std::uint32_t field) {
    if (!marks_) {
      marks_.emplace();
      for (std::size_t i = table_.first_row; i < table_.end_row; ++i) {
        for (const GridCell& cell : check_.document.row(i)) {
          const DecimalMark mark =
              read_number(cell.text, cell.bare ? DecimalMark::always_point : DecimalMark::unknown)
                  .implies;
          if (mark != DecimalMark::unknown) {
            DecimalMark& agreed = marks_->try_emplace(cell.field, mark).first->second;
            agreed = agreed == mark ? mark : DecimalMark::unknown;
          }
        }
      }
    }
    return (*marks_)[field];
  }

  Number number_in(const GridCell& cell) {
    Number number =
        read_number(cell.text, cell.bare ? DecimalMark::always_point : DecimalMark::unknown);
    return number.kind == Number::Kind::ambiguous ? read_number(cell.text, mark_of(cell.field))
                                                  : number;
  }

  /// Reads a row's disks or pegs, or reports why it cannot.
  std::optional<int> size_in(const GridCell& cell, const Column& column) {
    const bool is_pegs = &column == pegs_;
    const std::string_view noun = is_pegs ? "pegs" : "disks";
    const int limit = is_pegs ? max_formula_pegs : max_formula_disks;
    const Number number = number_in(cell);
    const int size = number.is_count() && number.digits.size() < 9 ? std::stoi(number.digits) : -1;
    if (number.is_count() && (size < 0 || size > limit)) {
      check_.report_limit(
          {.place = check_.place_of(cell, column.heading),
           .found = shortened(cell.text),
           .message = fmt::format("over the limit of {} {}", with_commas(limit), noun)});
    } else if (number.kind == Number::Kind::ambiguous) {
      report(Status::error, cell, column.heading, ambiguity_of(number));
    } else if (size < (is_pegs ? 3 : 0)) {
      report(Status::error, cell, column.heading,
             fmt::format("not a number of {}, so the row was not checked", noun));
    } else {
      return size;
    }
    return std::nullopt;
  }

  /// The first cell under a heading of values whose text matches.
  template <typename Predicate>
  const GridCell* find_value(const GridRow& row, Predicate matches) const {
    const auto cell = std::find_if(row.begin(), row.end(), [&](const GridCell& c) {
      const Column* const column = table_.at(c.field);
      return column != nullptr && column->meaning.holds_values() && matches(c.text);
    });
    return cell == row.end() ? nullptr : &*cell;
  }

  /// A footnote or a row of units does no harm. Numbers with no disks to go by do.
  void account_for_text_row(const GridRow& row, const GridCell* disks) {
    const GridCell& first = *row.begin();
    const bool is_comment = first.text == "#" || first.text.starts_with("# ");
    const GridCell* const number = find_value(row, is_number);
    const GridCell* const text = find_value(row, [](std::string_view t) { return !is_blank(t); });
    const bool unsplit = row.size() == 1 && looks_unsplit(first.text);
    const bool is_footnote = row.size() == 1 && first.field == 0 && number == nullptr;
    if (is_comment || ((text == nullptr || is_footnote) && !unsplit)) {
      if (!is_blank(first.text)) {
        check_.report({.status = Status::note,
                       .place = check_.place_of(first.line),
                       .message = "not a row of values: " + shortened(first.text)});
      }
    } else if (unsplit) {
      report(Status::error, first, nullptr,
             "not split into cells; separate them as the header does");
    } else if (disks != nullptr) {
      report(number != nullptr ? Status::error : Status::unchecked, *disks, disks_.heading,
             "not a number of disks, so the row was not checked");
    } else {
      const GridCell& cell = number != nullptr ? *number : *text;
      report(number != nullptr ? Status::error : Status::unchecked, cell,
             table_.at(cell.field)->heading, "the row has no number of disks");
    }
  }

  /// An unquoted 11,698 puts its row's later cells under the wrong headings.
  bool has_surplus_number(const GridRow& row) {
    const auto surplus = std::find_if(row.begin(), row.end(), [&](const GridCell& cell) {
      return cell.field >= table_.width && is_digit(cell.text[0]);
    });
    if (surplus != row.end()) {
      report(Status::error, *surplus, nullptr,
             "more cells than the header has, so the row was not checked; quote any number that "
             "holds the separator");
    }
    return surplus != row.end();
  }

  void check_row(const GridRow& row) {
    const GridCell* const disks_cell = row.find(disks_.field);
    if (disks_cell == nullptr || !is_number(disks_cell->text) ||
        (row.size() == 1 && looks_unsplit(disks_cell->text))) {
      account_for_text_row(row, disks_cell);
      return;
    }
    const std::optional<int> disks =
        has_surplus_number(row) ? std::nullopt : size_in(*disks_cell, disks_);
    std::optional<int> pegs = table_.pegs != 0 ? table_.pegs : check_.options.pegs.value_or(0);
    const GridCell* const pegs_cell = pegs_ == nullptr ? nullptr : row.find(pegs_->field);
    if (disks && pegs_cell != nullptr && !is_blank(pegs_cell->text)) {
      pegs = size_in(*pegs_cell, *pegs_);
    }
    if (!disks || !pegs) {
      return;
    }
    RowFacts facts{.disks = *disks, .has_searched_value = !can_be_searched_};
    const GridCell* const name = long_name_ == nullptr ? nullptr : row.find(long_name_->field);
    for (const GridCell& cell : row) {
      const Column* const column = table_.at(cell.field);
      if (column == nullptr) {
        check_.list_as_ignored(fmt::format("unnamed column {}", cell.field + 1));
      } else if (column->meaning.holds_values() && !is_blank(cell.text)) {
        check_cell(cell, *column, name, *pegs, facts);
      }
    }
    for (const GridCell& cell : row) {
      const Column* const column = table_.at(cell.field);
      const Role role = column == nullptr ? Role::ignored : column->meaning.role;
      if ((role == Role::searched || role == Role::evidence) && !is_blank(cell.text)) {
        check_mark(check_, cell, *column, facts);
      }
    }
  }

  void check_cell(const GridCell& cell, const Column& column, const GridCell* name, int row_pegs,
                  RowFacts& facts) {
    const bool is_long = column.meaning.role == Role::long_value;
    if (is_long && name == nullptr) {
      report(Status::error, cell, column.heading, "the row does not say what this value is");
      return;
    }
    const GridCell& heading = is_long ? *name : *column.heading;
    const Meaning meaning = is_long ? check_.headings.meaning_of(name->text) : column.meaning;
    if (is_long &&
        (meaning.doubtful || (meaning.role != Role::value && meaning.role != Role::best_splits))) {
      check_.list_as_ignored(in_quotes(heading.text));
      return;
    }
    facts.has_searched_value |= has_search_column_ ? meaning.by_search : is_searchable(meaning);
    const StatedValue value{cell, heading, meaning, meaning.pegs != 0 ? meaning.pegs : row_pegs,
                            facts.disks};
    if (has_usable_pegs(value)) {
      facts.pegs = std::max(facts.pegs, value.pegs);
      if (meaning.role == Role::best_splits) {
        check_splits(check_, value);
      } else {
        check_number(check_, value, number_in(cell));
      }
    }
  }

  /// A fault that the whole column shares is reported once.
  bool has_usable_pegs(const StatedValue& value) {
    if (value.pegs >= 3 && value.pegs <= max_formula_pegs) {
      return true;
    }
    if (value.pegs == 0 && pegs_ != nullptr) {
      report(Status::error, value.cell, &value.heading, "the row has no number of pegs");
    } else if (refused_.insert(shortened(value.heading.text)).second) {
      Finding finding{.status = Status::error, .place = check_.place_of(value.heading, nullptr)};
      if (value.pegs > max_formula_pegs) {
        finding.message = fmt::format("over the limit of {} pegs", with_commas(max_formula_pegs));
        check_.report_limit(std::move(finding));
      } else {
        finding.message = check_.worded(in_quotes(value.heading.text) + " needs a pegs column or " +
                                        setting("pegs"));
        check_.report(std::move(finding));
      }
    }
    return false;
  }

  FileCheck& check_;
  const Table& table_;
  const Column& disks_;
  const Column* pegs_;
  const Column* long_name_;
  /// If a column says "by search", only such columns hold searched values.
  bool has_search_column_ = false;
  bool can_be_searched_ = false;
  std::optional<std::unordered_map<std::uint32_t, DecimalMark>> marks_;
  std::set<std::string> refused_;
};

}  // namespace

void check_values(FileCheck& check, const Table& table) {
  ValuesCheck(check, table).run();
}

}  // namespace hanoi::validation
