// Holds each fact to the right value.
#include <fmt/format.h>

#include <algorithm>

#include "hanoi/checks/findings/comparison.hpp"
#include "hanoi/checks/validate/cell_text.hpp"
#include "hanoi/checks/validate/checks.hpp"
#include "hanoi/core/errors.hpp"
#include "hanoi/core/position_text.hpp"
#include "hanoi/formula/formula.hpp"

namespace hanoi::validation {
namespace {

using text::Number;

/// More than the digits of any count within the limits.
constexpr std::size_t longest_shown = 50'000;

bool is_classic(const Subject& subject) {
  return !subject.puzzle && subject.task.pegs() == 3 && subject.task.usual();
}

std::string name_of(const Subject& subject) {
  const std::optional<Puzzle>& puzzle = subject.puzzle;
  return !puzzle
             ? subject.task.name()
             : fmt::format("{} pegs, rules {}, from {} to {}", puzzle->pegs(),
                           puzzle->rules().name(), text::shortened(write_position(puzzle->start())),
                           text::shortened(write_position(puzzle->goal())));
}

class FactCheck {
 public:
  FactCheck(FileReport& report, const std::vector<Fact>& facts, bool stored)
      : report_(report), run_(report.run) {
    for (const Fact& fact : facts) {
      if (fact.column->meaning.holds_values()) {
        Demand& demand = demands_[fact.subject->task];
        // Three pegs have proved answers, so they get no long search.
        demand.effort = is_classic(*fact.subject) ? Effort::quick : Effort::patient;
        demand.effort = run_.options.deep ? Effort::deep : demand.effort;
        demand.with_routes |= fact.column->meaning.field == Field::routes;
        demand.stored = stored;
        demand.up_to = std::max(demand.up_to, fact.disks);
      }
    }
  }

  void check(const Fact& fact) {
    if (!fact.column->meaning.holds_values()) {
      check_mark(fact);
    } else if (fact.disks == any_disks) {
      check_general_row(fact);
    } else if (fact.column->meaning.field == Field::best_splits) {
      check_splits(fact);
    } else {
      check_count(fact);
    }
  }

 private:
  void add(const Fact& fact, Finding finding) {
    // If a pass will only be counted, describing it would be most of the work.
    if (finding.status != Status::passed || run_.options.keep_passes) {
      finding.name = fmt::format("{} for {}{}", schema::name_of(*fact.column->meaning.field),
                                 fact.disks < 0 ? "any disks" : counted(fact.disks, "disk"),
                                 fact.subject == nullptr ? "" : " on " + name_of(*fact.subject));
      finding.place = report_.place_of(*fact.cell, fact.column->heading);
      finding.found = text::shortened(fact.cell->text(), longest_shown);
    }
    report_.add(std::move(finding));
  }

  void leave(const Fact& fact, std::string reason) {
    add(fact, {.status = Status::unchecked, .message = std::move(reason)});
  }

  /// Row after row may ask the same. The reference is valid until the next question.
  const Answer& answer(const Fact& fact, Quantity quantity) {
    constexpr std::size_t most_recent = 10'000;
    if (recent_.size() > most_recent) {
      recent_.clear();
    }
    const auto [entry, is_new] = recent_.try_emplace({fact.subject, quantity, fact.disks});
    Answer& ours = entry->second;
    if (is_new) {
      const auto& [task, puzzle] = *fact.subject;
      ours = puzzle ? run_.oracle.get(quantity, *puzzle, demands_.at(task))
                    : run_.oracle.get(quantity, task, fact.disks, demands_.at(task));
      if (!puzzle && ours.value && ours.evidence >= Evidence::proved_formula &&
          !ours.note.empty() && !is_classic(*fact.subject) &&
          report_.said.insert(ours.note).second) {
        report_.add(Status::note, "held to the formula where no search was made: " + ours.note);
      }
    }
    return ours;
  }

  void check_count(const Fact& fact) {
    const Number number = number_in(*fact.cell, fact.column->mark);
    const std::vector<Number> equated =
        number.is_number() ? std::vector<Number>() : equated_numbers(fact.cell->text());
    const std::span<const Number> parts = number.is_number() ? std::span(&number, 1) : equated;
    if (parts.empty()) {
      leave(fact, "not a number that we can read");
      return;
    }
    const Quantity quantity = quantity_of(*fact.column->meaning.field);
    const Answer& right = answer(fact, quantity);
    if (!right.value) {
      leave(fact, right.note);
      return;
    }
    const auto wrong = std::ranges::find_if(
        parts, [&](const Number& part) { return !matches(part, *right.value); });
    if (wrong == parts.end()) {
      add(fact, {.evidence = right.evidence});
      run_.upper_bounds +=
          right.evidence == Evidence::upper_bound && quantity != Quantity::frame_stewart ? 1 : 0;
    } else if (wrong->kind == Number::Kind::ambiguous) {
      leave(fact, fmt::format("it may be {0} or {0}000, and the rest of its column does not say "
                              "which; write plain digits",
                              wrong->digits));
    } else {
      // Spelling out a count of thousands of digits for each short cell would take minutes.
      const std::size_t bits = right.value->bit_width();
      const std::string cause = cause_of(*wrong, *right.value);
      const bool is_short = bits < 1'500 + 8 * fact.cell->size;
      add(fact, {.status = Status::failed,
                 .expected = is_short ? right.value->to_string()
                                      : fmt::format("a number of {} bits", with_commas(bits)),
                 .evidence = right.evidence,
                 .message = cause.empty() ? hint_for(fact) : cause});
    }
  }

  std::string hint_for(const Fact& fact) const {
    const int pegs = fact.column->fitting_pegs;
    if (!report_.assumed_columns.contains(fact.column) || !fact.subject->task.usual() ||
        fact.column->meaning.field != Field::moves || pegs == 0 ||
        pegs == fact.subject->task.pegs()) {
      return "";
    }
    const Explanation flag =
        report_.assumed_columns.size() == 1
            ? setting("pegs", std::to_string(pegs))
            : report_.mapping(*fact.column, fmt::format("moves ({} pegs)", pegs));
    return report_.worded(
        fmt::format("its column fits {} pegs; if those are meant, say so in its heading", pegs) +
        one_of(", or add ", {run_.has_one_file ? flag : Explanation()}));
  }

  void check_general_row(const Fact& fact) {
    std::string formula = text::plain_notation(fact.cell->text());
    std::erase(formula, ' ');
    const Field field = *fact.column->meaning.field;
    if (formula.size() == 5 && formula.starts_with("2^") && text::is_letter(formula[2]) &&
        formula.ends_with("-1") && is_classic(*fact.subject) &&
        (field == Field::moves || field == Field::frame_stewart)) {
      add(fact, {.evidence = Evidence::proved_formula});
    } else {
      leave(fact, "the only general formula that we check is 2^n - 1 on three pegs");
    }
  }

  void check_splits(const Fact& fact) {
    const auto run = text::read_run(fact.cell->text());
    const Task& task = fact.subject->task;
    if (!run || !task.usual() || fact.subject->puzzle) {
      leave(fact, run ? "Frame-Stewart's plan is only for towers under the usual rules"
                      : "not a number, or a run such as 4..5");
      return;
    }
    const auto [fewest, most] = best_splits(task.pegs(), fact.disks);
    Finding finding{.evidence = formula_evidence(task.pegs(), fact.disks)};
    if (!findings::names_best_splits(*run, {fewest, most})) {
      finding.status = Status::failed;
      finding.expected =
          fewest == most ? std::to_string(most) : fmt::format("{}..{}", fewest, most);
    }
    add(fact, std::move(finding));
  }

  /// A mark that claims no more than an upper bound is never a fault.
  void check_mark(const Fact& fact) {
    std::optional<Evidence> claimed = evidence_named(fact.cell->text());
    if (fact.column->meaning.field == Field::searched) {
      const std::optional<bool> flag = text::read_flag(fact.cell->text());
      claimed = !flag ? std::optional<Evidence>()
                      : Evidence(*flag ? Evidence::both_searches : Evidence::upper_bound);
    }
    if (!claimed) {
      leave(fact, "not a mark that we know");
    } else if (claimed == Evidence::proved_formula && fact.subject != nullptr) {
      const Task& task = fact.subject->task;
      if (!task.usual() || formula_evidence(task.pegs(), fact.disks) != *claimed) {
        leave(fact, "we know no proved formula for this row");
      }
    } else if (claimed >= Evidence::proved_formula) {
      return;
    } else if (!fact.has_searched_value) {
      add(fact, {.status = Status::failed,
                 .message = "the row is marked as searched, but has no searched value"});
    } else if (const Answer& ours = answer(fact, Quantity::moves);
               ours.value && ours.evidence < Evidence::proved_formula) {
      add(fact, {.evidence = ours.evidence});
    } else {
      leave(fact, "no search of ours reached this row: " + ours.note);
    }
  }

  FileReport& report_;
  SharedState& run_;
  std::map<Task, Demand> demands_;
  std::map<std::tuple<const Subject*, Quantity, int>, Answer> recent_;
};

}  // namespace

void check_facts(FileReport& report, const std::vector<Fact>& facts, bool stored) {
  FactCheck check(report, facts, stored);
  for (const Fact& fact : facts) {
    report.run.oracle.monitor().throw_if_stopped();
    check.check(fact);
  }
}

}  // namespace hanoi::validation
