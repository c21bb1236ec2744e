#include "hanoi/play/choice.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <set>

#include "hanoi/io/text/strings.hpp"
#include "hanoi/play/readings.hpp"

namespace hanoi::play {
namespace {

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

  std::pair<Replay, Trail> result(const std::optional<Malformed>& problem) {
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
    auto [result, trail] = list_->readings.result(list_->cut_off, list_->first_line);
    result.notation = lists_ > 0 ? result.notation : std::nullopt;
    if (result.verdict == Verdict::malformed) {
      result.notes.clear();
    } else {
      result.first_line = list_->first_line;
      result.last_line = result.line.value_or(list_->last_line);
      add_notes(result.notes);
    }
    return {std::move(result), std::move(trail)};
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

}  // namespace

std::pair<Replay, Trail> play_chosen_list(const LabelledPuzzle& puzzle, text::Input& input,
                                          const ReplayOptions& options, const ListForm& form) {
  Choice choice(puzzle, options, form);
  return choice.result(read_runs(input, form, choice));
}

}  // namespace hanoi::play
