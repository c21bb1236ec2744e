#include "hanoi/play/replay.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <iterator>
#include <set>
#include <utility>

#include "hanoi/core/errors.hpp"
#include "hanoi/io/text/strings.hpp"
#include "hanoi/play/playthrough.hpp"

namespace hanoi {
namespace {

using namespace play;

/// All the ways to understand a list, chosen at its first move, and the one verdict that they
/// allow. The list streams and cannot be read again, so it is played in each way at once.
class Readings {
 public:
  Readings(const LabelledPuzzle& puzzle, const ReplayOptions& options, const PegNames& names)
      : puzzle_(puzzle), options_(options), names_(names) {}

  void open(Notation notation) {
    notation_ = notation;
    std::ranges::for_each(ways_, [&](Playthrough& way) { way.open(notation); });
  }

  bool play(const Entry& entry, std::uint64_t line) {
    if (ways_.empty()) {
      begin(entry.moves.empty() ? WrittenMove{.to = {0, true}} : entry.moves.front());
    }
    for (const WrittenMove& move : entry.moves) {
      if (!move.to.is_letter) {
        watch_numbers(move, line);
      }
    }
    bool going = false;
    for (Playthrough& way : ways_) {
      way.play(entry, line);
      going |= way.going();
    }
    return going;
  }

  void reject(const Malformed& problem) {
    play({}, 0);
    std::ranges::for_each(ways_, [&](Playthrough& way) { way.reject(problem); });
  }

  bool could_go_on(const WrittenMove& next) const {
    return std::ranges::any_of(ways_, [&](const auto& way) { return way.could_go_on(next); });
  }

  /// The verdict, and the way that gave it.
  std::pair<Replay, const Playthrough*> result(bool cut_off, std::uint64_t first_line) {
    play({}, 0);
    std::vector<Replay> results;
    for (const Playthrough& way : ways_) {
      results.push_back(way.result(cut_off));
    }
    // Pegs count as is usual, unless only the other count has all the pegs that were named.
    const bool recounted = ways_.size() > meanings_ && saw_zero_ != saw_last_ &&
                           ways_[0].first_peg() != (saw_zero_ ? 0 : 1);
    std::size_t chosen = recounted ? meanings_ : 0;
    if (meanings_ == 2 && first_.doubt != Doubt::peg_by_convention) {
      chosen += prefers_other(results[chosen], results[chosen + 1], first_line) ? 1 : 0;
    }
    Replay result = results[chosen];
    const std::size_t solving = std::ranges::find_if(results, &Replay::solves) - results.begin();
    if (recounted) {
      result.notes.push_back(fmt::format("there is a peg {}, so pegs count from {}",
                                         saw_zero_ ? 0 : puzzle_.puzzle.pegs(), saw_zero_ ? 0 : 1));
    } else if (solving < results.size() && !result.solves() &&
               result.verdict != Verdict::malformed) {
      const Explanation other =
          solving < meanings_ ? as_setting(results[solving])
                              : setting("first_peg", std::to_string(ways_[solving].first_peg()));
      result.notes.push_back("the moves solve the puzzle with " + other.worded(options_.wording));
    }
    return {result, &ways_[chosen]};
  }

 private:
  static Explanation as_setting(const Replay& way) {
    return setting("notation", std::string(name_of(way.notation.value_or(Notation{}))));
  }

  void begin(const WrittenMove& first) {
    first_ = first;
    meanings_ = !options_.notation && first.doubt != Doubt::none ? 2 : 1;
    const bool recount = !options_.first_peg && names_.empty() && !first.to.is_letter;
    const int usual = options_.first_peg.value_or(first.first_peg);
    for (std::size_t way = 0; way < meanings_ * (recount ? 2 : 1); ++way) {
      ways_
          .emplace_back(puzzle_, options_, names_, way < meanings_ ? usual : 1 - usual,
                        way % meanings_ == 1 || options_.notation == first.other_notation())
          .open(notation_);
    }
  }

  void watch_numbers(const WrittenMove& move, std::uint64_t line) {
    if (move.first_peg != first_.first_peg && !options_.first_peg) {
      reject({line, "the list mixes triples with pairs", "give " + setting("first_peg"), true});
    }
    // In "3 to 0" the 3 may be a disk, and so may the 0 of "0 to 3" if disks count from 0.
    const WrittenPeg from = move.from.value_or(move.to);
    const bool is_peg = move.doubt == Doubt::none || move.doubt == Doubt::disk_or_step;
    const int last = puzzle_.puzzle.pegs();
    saw_zero_ |= move.to.value == 0 || (from.value == 0 && (is_peg || options_.first_disk != 0));
    saw_last_ |= move.to.value == last || (from.value == last && is_peg);
  }

  /// If both meanings are possible and their verdicts differ, makes the usual one ask for the flag.
  bool prefers_other(Replay& usual, const Replay& other, std::uint64_t line) const {
    const bool step = first_.doubt == Doubt::disk_or_step;
    // Numbers that count up past the largest disk are steps. Those that do not count up are not.
    if (usual.verdict == other.verdict ||
        (step && other.moves > std::max(puzzle_.labels.size(), usual.moves))) {
      return other.moves > usual.moves;
    }
    if (other.verdict != Verdict::malformed || (!step && other.moves > usual.moves)) {
      const auto reading = [&](const Replay& way, const char* number) {
        return fmt::format("{} if a move's first number is a {} (then it is {})",
                           as_setting(way).worded(options_.wording), number, name_of(way.verdict));
      };
      usual = {.verdict = Verdict::malformed,
               .reason = "the list can be read in two ways; give " +
                         reading(usual, step ? "disk" : "peg") + ", or " +
                         reading(other, step ? "step" : "disk"),
               .board = puzzle_.puzzle.start(),
               .line = line};
    }
    return false;
  }

  const LabelledPuzzle& puzzle_;
  const ReplayOptions& options_;
  const PegNames& names_;
  Notation notation_ = Notation::challenge;
  WrittenMove first_;
  /// The usual meaning of a doubtful number, and then any other. If pegs may count from 0 or from
  /// 1, the same follow again, with the count that is not the usual one.
  std::vector<Playthrough> ways_;
  std::size_t meanings_ = 1;
  /// Whether a peg had the number 0, and whether one had the last number when counting from 1.
  bool saw_zero_ = false;
  bool saw_last_ = false;
};

/// Joins runs into lists, and keeps the list that counts. A stream cannot be read twice, so to find
/// the last list, each one is played as it comes.
class Choice final : public RunSink {
 public:
  Choice(const LabelledPuzzle& puzzle, const ReplayOptions& options, const ListForm& form)
      : form_(form), unplayed_(puzzle, options, form.names) {
    forget_runs();
  }

  bool open_run(Notation notation, const WrittenMove* first, std::uint64_t line) override {
    const bool all = form_.pick == Pick::all;
    const bool joins =
        lists_ > 0 && (all || (playing_ && first != nullptr && !starts_again(*first)));
    if (joins) {
      constexpr std::uint64_t most_named = 32;
      list_->joins.insert(list_->joins.end(), ++list_->all_joins <= most_named ? 1 : 0, line);
    } else if (++lists_ == 1 || form_.pick == Pick::last) {
      list_.emplace(List{.readings = unplayed_, .first_line = line, .last_line = line});
    } else if (lists_ == 2) {
      second_list_ = line;
    }
    playing_ = lists_ == 1 || form_.pick == Pick::last;
    // Numbers that could be disks must count on through a join that nobody asked for.
    if (playing_ && (!joins || all || !first->step)) {
      list_->readings.open(notation);
    }
    return joins;
  }

  void skip_run() override { playing_ = false; }

  void forget_runs() override {
    list_.emplace(List{unplayed_});
    lists_ = 0;
    playing_ = false;
  }

  void play(const Entry& entry, std::uint64_t line) override {
    if (playing_ && list_->legal) {
      list_->last_line = line;
      list_->legal = list_->readings.play(entry, line);
    }
    if (playing_ && !entry.ignored.empty()) {
      note_ignored(entry);
    }
    // After an illegal move, a second list may yet show that this one was a draft.
    constexpr std::uint64_t moves_to_look_ahead = 10'000;
    if (form_.pick != Pick::last && (!list_->legal || (!form_.pick && lists_ > 1))) {
      settled = ++in_vain_ > (form_.strict ? 0 : moves_to_look_ahead);
    }
  }

  void cut_off() override { list_->cut_off |= playing_; }

  void refuse(const Malformed& problem) override {
    if (playing_ && (list_->legal || problem.whole_list)) {
      list_->readings.reject(problem);
    }
    play({}, problem.line);
  }

  void note_comment(std::string_view text, std::uint64_t line) override {
    if (playing_) {
      list_->comments.add(text, line);
    }
  }

  /// The verdict, and the way that gave it.
  std::pair<Replay, const Playthrough*> result(const std::optional<Malformed>& problem) {
    if (lists_ > 1 && !form_.pick) {
      list_->readings.reject(
          {second_list_,
           fmt::format("a second list starts here, after the one at line {}", list_->first_line),
           "give " + setting("pick", "first") + " or " + setting("pick", "last") + ", or " +
               setting("pick", "all") + " to join them",
           true});
    } else if (problem) {
      list_->readings.reject(*problem);
    }
    auto [result, way] = list_->readings.result(list_->cut_off, list_->first_line);
    result.notation = lists_ > 0 ? result.notation : std::nullopt;
    if (result.verdict == Verdict::malformed) {
      result.notes.clear();
    } else {
      result.first_line = list_->first_line;
      result.last_line = result.line.value_or(list_->last_line);
      add_notes(result.notes);
    }
    return {result, way};
  }

 private:
  struct List {
    Readings readings;
    std::uint64_t first_line = 0;
    std::uint64_t last_line = 0;
    bool legal = true;
    bool cut_off = false;
    /// The first lines at which it goes on after other text, and the number of all such lines.
    std::vector<std::uint64_t> joins;
    std::uint64_t all_joins = 0;
    NotedLines comments;
    std::set<std::string, std::less<>> ignored;
  };

  /// Whether the move is legal from the start, and the list cannot go on with it.
  bool starts_again(const WrittenMove& move) const {
    return (list_->cut_off || !list_->readings.could_go_on(move)) &&
           Readings(unplayed_).play({.moves = {move}}, 1);
  }

  void note_ignored(const Entry& entry) {
    constexpr std::size_t most_names = 12;
    for (const std::string_view name : entry.ignored) {
      if (list_->ignored.size() < most_names && !list_->ignored.contains(name)) {
        list_->ignored.emplace(name);
      }
    }
  }

  void add_notes(std::vector<std::string>& notes) const {
    const auto note = [&](bool applies, std::string words) {
      if (applies) {
        notes.push_back(std::move(words));
      }
    };
    const std::vector<std::uint64_t>& joins = list_->joins;
    const NotedLines& comments = list_->comments;
    note(lists_ > 1, form_.pick == Pick::last
                         ? "the text has " + counted(lists_, "list")
                         : fmt::format("a second list starts at line {}", second_list_));
    note(!joins.empty() && !(form_.pattern && form_.pick == Pick::all),
         fmt::format("joined {} of moves, at line{} {}{}", counted(list_->all_joins + 1, "run"),
                     joins.size() > 1 ? "s" : "", fmt::join(joins, ", "),
                     list_->all_joins > joins.size() ? " and later" : ""));
    note(other_text.count > 0, fmt::format("passed over {} of other text, starting at line {}",
                                           counted(other_text.count, "line"), other_text.first));
    note(comments.count > 0,
         fmt::format("passed over text beside the moves on {}, starting with {} at line {}",
                     counted(comments.count, "line"), comments.text, comments.first));
    note(!list_->ignored.empty(), text::shortened(fmt::format("ignored the columns or keys \"{}\"",
                                                              fmt::join(list_->ignored, "\", \"")),
                                                  400));
  }

  const ListForm& form_;
  const Readings unplayed_;
  std::optional<List> list_;
  std::uint64_t lists_ = 0;
  std::uint64_t second_list_ = 0;
  /// Whether the run that started last is a part of `list_`.
  bool playing_ = false;
  std::uint64_t in_vain_ = 0;
};

ListForm list_form(const ReplayOptions& options) {
  const auto require = [](bool holds, const Explanation& demand) {
    if (!holds) {
      throw InputError(demand);
    }
  };
  const auto either = [](const char* one, const char* other) {
    return "give either " + setting(one) + " or " + setting(other) + ", not both";
  };
  require(!options.pattern || options.notation.value_or(Notation::sentence) == Notation::sentence,
          either("pattern", "notation"));
  require(!options.first_peg || options.peg_names.empty(), either("first_peg", "peg_names"));
  const schema::Mapping map(options.map);
  for (const auto& [key, entry] : map.entries()) {
    using enum schema::Field;
    const std::array fields = {ignored, step, disk, from, to, id, answer, disks, pegs, rules};
    require(std::ranges::count(fields, map.field_of(entry.key)) > 0,
            setting("map") +
                " takes step, disk, from, to, id, answer, disks, pegs, rules or ignore, not " +
                text::in_quotes(entry.field));
  }
  return {.notation = options.notation,
          .strict = options.strict,
          .pattern = options.pattern ? std::optional(Pattern(*options.pattern)) : std::nullopt,
          .names = PegNames(options.peg_names),
          .pick = (options.pattern || options.strict) && !options.pick ? Pick::all : options.pick,
          .map = schema::Mapping(options.map)};
}

void compare_with_minimum(Replay& result) {
  if (!result.minimum) {
    result.reason += "; the minimum is unknown";
    result.notes.emplace_back(
        "the route is legal and reaches the goal, but it was not checked to be "
        "shortest: that search is too long or over the memory budget");
  } else if (result.minimum->moves == result.moves) {
    result.verdict = Verdict::optimal;
    result.reason += ", the minimum";
  } else if (result.minimum->moves < result.moves) {
    result.reason += "; the minimum is " + with_commas(result.minimum->moves);
  } else {
    throw InternalError("a legal route of " + result.reason + " is shorter than our minimum");
  }
}

}  // namespace

std::string_view name_of(Verdict verdict) {
  static constexpr std::array names = {"optimal",   "solved",  "unfinished",
                                       "wrong-peg", "illegal", "malformed"};
  return names[static_cast<std::size_t>(verdict)];
}

std::string_view name_of(BrokenRule rule) {
  static constexpr std::array names = {"no-such-peg",    "empty-peg",      "no-such-disk",
                                       "disk-elsewhere", "disk-covered",   "larger-on-smaller",
                                       "not-one-move",   "forbidden-move", "wrong-board"};
  return names[static_cast<std::size_t>(rule)];
}

std::optional<Minimum> exact_minimum(const Answer& answer) {
  return answer.exact() ? std::optional(Minimum{*answer.value, answer.evidence}) : std::nullopt;
}

void check_options(const ReplayOptions& options) {
  list_form(options);
}

Replay replay(const LabelledPuzzle& labelled, const TextSource& source,
              const ReplayOptions& given) {
  const Puzzle& puzzle = labelled.puzzle;
  std::optional<Oracle> afresh;
  ReplayOptions options = given;
  if (given.minimum) {
    options.oracle = nullptr;
  } else if (given.oracle == nullptr) {
    options.oracle = &afresh.emplace();
  }
  ListForm form = list_form(options);
  form.pegs = puzzle.pegs();
  form.disks = puzzle.disks();
  form.starts_at_goal = puzzle.start() == puzzle.goal();
  if (!form.names.empty() && std::ssize(options.peg_names) != form.pegs) {
    throw InputError(setting("peg_names") +
                     fmt::format(" needs a name for each of {} pegs", form.pegs));
  }
  Choice choice(labelled, options, form);
  text::Input input(TextSource{std::cref(source)});
  auto [result, way] = choice.result(read_runs(input, form, choice));
  result.unused_map = form.map.unused();
  result.minimum = given.minimum ? given.minimum()
                                 : exact_minimum(options.oracle->minimum(puzzle, options.effort));
  if (result.verdict == Verdict::malformed) {
    return result;
  }
  if (result.solves()) {
    compare_with_minimum(result);
  }
  if (result.minimum && options.oracle != nullptr) {
    const auto left = exact_minimum(options.oracle->minimum(
        {result.board, puzzle.goal(), puzzle.rules()}, effort_on_the_way(options.effort)));
    result.remaining = left ? std::optional(left->moves) : std::nullopt;
    result.first_wasted_move = way->trail().first_wasted_move();
  }
  return result;
}

Replay replay(const LabelledPuzzle& puzzle, std::string_view text, const ReplayOptions& options) {
  return replay(
      puzzle,
      [&](std::span<char> buffer) {
        const std::size_t copied = text.copy(buffer.data(), buffer.size());
        text.remove_prefix(copied);
        return copied;
      },
      options);
}

Replay replay(const Record& record, const schema::Mapping& map, const ReplayOptions& options) {
  try {
    if (!record.puzzle) {
      throw InputError(record.fault);
    }
    Replay result = replay(*record.puzzle, record.answer, options);
    for (const auto& [key, entry] : map.entries()) {
      entry.used |= std::ranges::count(result.unused_map, entry.key) == 0;
    }
    if (result.notation == Notation::json) {
      record.require_clear_goal();
    }
    std::ranges::copy(record.puzzle->warnings, std::back_inserter(result.notes));
    return result;
  } catch (const ExplainedError& error) {
    return {.verdict = Verdict::malformed,
            .reason = "the record cannot be used: " + error.explanation().worded(options.wording),
            .board = record.puzzle ? record.puzzle->puzzle.start() : Replay().board};
  }
}

}  // namespace hanoi
