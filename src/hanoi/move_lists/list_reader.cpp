#include "hanoi/move_lists/list_reader.hpp"

#include <fmt/format.h>

#include "hanoi/core/count.hpp"
#include "hanoi/core/errors.hpp"
#include "hanoi/move_lists/move_json.hpp"
#include "hanoi/move_lists/move_line.hpp"
#include "hanoi/move_lists/move_table.hpp"
#include "hanoi/move_lists/remarks.hpp"
#include "hanoi/text/strings.hpp"

namespace hanoi::move_lists {
namespace {

// After an illegal move we read on this far, in case the text is a draft and then a second list.
constexpr std::uint64_t moves_to_look_ahead = 10'000;

/// Thrown to stop reading once the verdict stands.
struct Settled {};

class ListReader {
 public:
  ListReader(text::Input& input, const MoveSink& sink) : input_(input), sink_(sink) {}

  ListReport read(bool strict) {
    ListReport report;
    try {
      strict ? read_strictly() : read_leniently();
    } catch (const Malformed& problem) {
      report.problem = problem;
    } catch (const text::TextError& error) {
      report.problem = {error.line(), error.reason()};
    } catch (const Settled&) {
    }
    if (skipped_ > 0) {
      report.notes.push_back(fmt::format("passed over {} of other text, starting at line {}",
                                         counted(skipped_, "line"), first_skipped_));
    }
    return report;
  }

 private:
  void read_strictly() {
    std::optional<std::uint64_t> empty_line;
    for (; standing_ != Standing::stopped && input_.peek() != text::Input::end;
         input_.skip_line()) {
      const std::string_view line = input_.peek_line();
      const auto move =
          line.size() <= text::max_line_bytes ? read_challenge_line(line) : std::nullopt;
      if (move && empty_line) {
        throw Malformed{*empty_line, "an empty line stands before a move"};
      }
      if (move) {
        standing_ = sink_(*move, input_.line_number());
      } else if (line.empty()) {
        empty_line = empty_line.value_or(input_.line_number());
      } else {
        fail(text::in_quotes(line) + " is not of the form \"1 to C\"");
      }
      input_.skip(line.size());
    }
  }

  void read_leniently() {
    while (input_.peek() != text::Input::end) {
      const std::string_view line = input_.peek_line();
      if (const auto opening = find_json(line)) {
        input_.skip(*opening);
        read_json();
      } else {
        read_line(line);
        input_.skip(line.size());
        input_.skip_line();
      }
    }
    if (count_ && count_->moves != moves_) {
      fail_count(with_commas(moves_));
    }
    if (moves_ == 0 && skipped_ > 0 && !count_ && !closed_) {
      throw Malformed{first_skipped_, "no move was found; one looks like \"1 to C\" or \"A -> C\""};
    }
  }

  void read_json() {
    if (moves_ > 0 || closed_) {
      throw Malformed{input_.line_number(), "a second list of moves starts here; keep only one",
                      true};
    }
    read_json_moves(input_, [this](const WrittenMove& move) { take(move); });
    closed_ = input_.line_number();
    after_gap_ = true;
  }

  void read_line(std::string_view line) {
    if (line.size() > text::max_line_bytes) {
      throw LimitError(fmt::format("line {} is longer than {} MiB; write one move a line",
                                   input_.line_number(), text::max_line_bytes >> 20));
    }
    if (const auto move = table_ ? table_->read_row(line) : read_challenge_line(line)) {
      take(*move);
      return;
    }
    tokenize(line, tokens_);
    // Under a header only the columns say what a number means.
    if (!table_ && (read_move_line(tokens_, line_moves_) ||
                    (drop_asides(tokens_) && read_move_line(tokens_, line_moves_)))) {
      for (const WrittenMove& move : line_moves_) {
        take(move);
      }
    } else if (auto table = MoveTable::from_header(line)) {
      table_ = std::move(table);
    } else if (!read_count()) {
      tokenize(line, tokens_);
      pass_over(line);
    }
  }

  /// A number alone, before or after the moves, says how many there are.
  bool read_count() {
    std::erase_if(tokens_, [](const Token& token) { return token.kind == Kind::comma; });
    if (count_ || tokens_.size() != 1 || tokens_[0].kind != Kind::number) {
      return false;
    }
    const auto moves = static_cast<std::uint64_t>(tokens_[0].value);
    if (moves_ > 0 && moves != moves_) {
      return false;
    }
    count_ = {moves, input_.line_number()};
    return true;
  }

  void pass_over(std::string_view line) {
    const bool broken_row = table_ && table_->is_broken_row(line);
    const Remark remark = broken_row ? Remark::doubtful : classify_remark(line, tokens_);
    if (remark == Remark::decoration) {
      after_gap_ = true;
      return;
    }
    if (remark == Remark::doubtful || (remark == Remark::words && moves_ > 0 && !after_gap_)) {
      fail(text::in_quotes(line) +
           (table_ ? " does not fit the table's header" : " is not a move"));
    }
    if (skipped_++ == 0) {
      first_skipped_ = input_.line_number();
    }
    outlined_ |= remark == Remark::outline;
    const bool may_interrupt = remark == Remark::heading || remark == Remark::outline;
    if (moves_ > 0 && !closed_ && (!may_interrupt || standing_ == Standing::at_goal)) {
      closed_ = input_.line_number();
    }
  }

  void take(const WrittenMove& move) {
    if (closed_) {
      throw Malformed{*closed_,
                      fmt::format("the list ends here, yet more moves follow at line {}; keep only "
                                  "one list, with no other text inside it",
                                  input_.line_number()),
                      true};
    }
    if (outlined_) {
      refuse_repeat(move);
    }
    ++moves_;
    after_gap_ = false;
    if (count_ && moves_ > count_->moves) {
      fail_count("more");
    }
    standing_ = sink_(move, input_.line_number());
    if (standing_ == Standing::stopped && !count_ && ++looked_ahead_ > moves_to_look_ahead) {
      throw Settled();
    }
  }

  /// An outline may give the largest disk's move twice: as a heading, and as the move below it.
  void refuse_repeat(const WrittenMove& move) {
    if (last_ && last_->to == move.to && last_->from == move.from && last_->disk == move.disk) {
      fail("this move repeats the one before, which may be a heading; keep only the moves");
    }
    last_ = move;
  }

  [[noreturn]] void fail(std::string reason) const {
    throw Malformed{input_.line_number(), std::move(reason)};
  }

  [[noreturn]] void fail_count(std::string_view found) const {
    const StatedCount count = count_.value_or(StatedCount{});
    throw Malformed{count.line,
                    fmt::format("the count is {}, but the list has {}", count.moves, found), true};
  }

  struct StatedCount {
    std::uint64_t moves = 0;
    std::uint64_t line = 0;
  };

  text::Input& input_;
  const MoveSink& sink_;
  Standing standing_ = Standing::under_way;
  Tokens tokens_;
  std::vector<WrittenMove> line_moves_;
  std::optional<MoveTable> table_;
  std::optional<StatedCount> count_;
  std::uint64_t moves_ = 0;
  std::uint64_t looked_ahead_ = 0;
  std::uint64_t skipped_ = 0;
  std::uint64_t first_skipped_ = 0;
  bool outlined_ = false;
  std::optional<WrittenMove> last_;
  /// Whether an empty line or the like has come since the last move.
  bool after_gap_ = false;
  /// The line after which no move may come.
  std::optional<std::uint64_t> closed_;
};

}  // namespace

ListReport read_list(text::Input& input, bool strict, const MoveSink& sink) {
  return ListReader(input, sink).read(strict);
}

}  // namespace hanoi::move_lists
