#include "hanoi/io/move_lists/list_reader.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstddef>
#include <string>
#include <string_view>
#include <utility>

#include "hanoi/core/errors.hpp"
#include "hanoi/io/move_lists/board_text.hpp"
#include "hanoi/io/move_lists/json_list.hpp"
#include "hanoi/io/move_lists/move_line.hpp"
#include "hanoi/io/text/strings.hpp"

namespace hanoi::move_lists {
namespace {

constexpr std::size_t longest_tag = 11;

/// The length of <think>, <thinking> or their closing tag at the start of the text, or else 0.
std::size_t think_tag(std::string_view text) {
  const std::string_view tag = text.substr(0, text.substr(0, longest_tag).find('>') + 1);
  return text::folded(tag) == "think" || text::folded(tag) == "thinking" ? tag.size() : 0;
}

/// Cuts a text into lines, and into what may stand anywhere in a line or run over several.
class TextReader {
 public:
  TextReader(text::Input& input, const ListForm& form, RunSink& sink)
      : input_(input), form_(form), sink_(sink), runs_(input, form, sink) {}

  std::optional<Malformed> read() {
    while (!sink_.settled && input_.peek() != text::Input::end) {
      const std::string_view line = input_.peek_line();
      if (line.size() <= text::max_line_bytes && runs_.read_plain(line)) {
        pass_line(line.size());
      } else if (form_.strict) {
        return fault_in_strict_form(line);
      } else {
        read_line(line);
      }
    }
    return runs_.finish();
  }

 private:
  void pass_line(std::size_t size) {
    input_.skip(size);
    if (input_.peek() == '\n') {
      input_.advance();
    }
  }

  /// In the challenge's own form, only empty lines may follow the moves.
  std::optional<Malformed> fault_in_strict_form(std::string_view line) {
    const Malformed fault{input_.line_number(),
                          text::in_quotes(line) + " is not of the form \"1 to C\"",
                          "to read other forms, give " + setting("notation", "auto")};
    while (input_.peek() == '\n') {
      input_.advance();
    }
    return input_.peek() == text::Input::end ? std::nullopt : std::optional(fault);
  }

  void read_line(std::string_view line) {
    const std::size_t size = line.size();
    if (std::ranges::any_of(line, [](char byte) { return is_opener(byte) || byte == '<'; })) {
      line = input_.peek_ahead(size + opening_bytes);
      if (read_insert(line, size)) {
        return;
      }
    }
    if (size > text::max_line_bytes) {
      read_long_line();
    } else {
      runs_.read(line.substr(0, size));
      pass_line(size);
    }
  }

  /// Reads to the end of the first thinking, JSON list, JSON move or board of several lines that
  /// starts in the first `size` bytes. False, with nothing read, if none does.
  bool read_insert(std::string_view ahead, std::size_t size) {
    for (std::size_t at = 0; at < size; ++at) {
      const std::string_view before = ahead.substr(0, at);
      const std::string_view here = ahead.substr(at, opening_bytes);
      if (here[0] == '<' && think_tag(here) > 0) {
        read_before(before);
        pass_thinking();
        return true;
      }
      if (!is_opener(here[0]) || form_.pattern || before.ends_with('\\')) {
        continue;
      }
      const std::string_view element = element_at(here);
      if (here[0] == '{') {
        if (is_label(before) && read_objects(before, element)) {
          return true;
        }
      } else if (read_position(element, form_)) {
        if (at + element.size() > size) {
          std::string line(ahead.substr(0, at + element.size()));
          std::ranges::replace(line, '\n', ' ');
          runs_.read(line);
          input_.pass(line.size());
          return true;
        }
        at += element.size() - 1;
      } else if (const auto notation = list_at(here, is_label(before), form_)) {
        read_before(before);
        runs_.open(*notation);
        read_list(input_, form_, runs_, sink_);
        runs_.end_run(true);
        return true;
      }
    }
    return false;
  }

  /// Whether what follows these words is announced by them. The "C:" of "C: []" is only a peg.
  bool is_label(std::string_view words) {
    constexpr std::size_t enough = 64;
    tokenize(words.substr(words.size() - std::min(words.size(), enough)), form_, tokens_);
    const Cursor label(tokens_);
    return after_marks(tokens_).done() ||
           (label.is(tokens_.size() - 1, Kind::colon) &&
            !label.is(tokens_.size() - 2, Kind::letter, Kind::number));
  }

  /// The text before an insert is a line of its own, unless it is a label of one word.
  void read_before(std::string_view before) {
    // The rest of the line is searched again after each insert, so there must not be many.
    constexpr int most = 1000;
    const std::uint64_t line = input_.line_number();
    inserts_ = std::exchange(insert_line_, line) == line ? inserts_ + 1 : 1;
    if (inserts_ > most) {
      throw LimitError(fmt::format("line {} has more than {} lists", line, most));
    }
    if (!is_label(before) || tokens_.size() > 2) {
      runs_.read(before);
    }
    input_.skip(before.size());
  }

  /// Moves that are JSON objects make a run, as lines do.
  bool read_objects(std::string_view before, std::string_view element) {
    if (!read_element(element, form_, entry_)) {
      return false;
    }
    read_before(before);
    do {
      runs_.add_line(entry_, element);
      input_.pass(element.size());
      while (input_.peek() == ' ' || input_.peek() == ',') {
        input_.advance();
      }
      element = input_.peek() == '{' ? element_at(input_.peek_ahead(opening_bytes)) : "";
    } while (!sink_.settled && read_element(element, form_, entry_));
    if (text::is_letter(static_cast<char>(input_.peek()))) {
      runs_.refuse_text(input_.peek_line());
    }
    return true;
  }

  /// Some models leave out the opening tag, and thinking that is cut off has no closing one.
  void pass_thinking() {
    runs_.end_run();
    runs_.pass_over("<think>", input_.line_number());
    if (input_.peek_ahead(2) == "</") {
      runs_.forget_lists();
    }
    while (input_.peek() != text::Input::end &&
           (input_.peek_ahead(2) != "</" || think_tag(input_.peek_ahead(longest_tag)) == 0)) {
      input_.advance();
    }
    input_.skip(think_tag(input_.peek_ahead(longest_tag)));
  }

  /// A route is printed as "AB AC ..." on one line however long it is, so such a line streams.
  void read_long_line() {
    while (!sink_.settled && input_.peek() != text::Input::end && input_.peek() != '\n') {
      std::string_view part = input_.peek_line(opening_bytes);
      if (part.size() > opening_bytes) {
        part = part.substr(0, part.find_last_of(" \t,") + 1);
      }
      if (tokenize(part, form_, tokens_) || part.empty() ||
          !std::ranges::all_of(tokens_, [](const Token& token) {
            return token.kind == Kind::letter_pair || token.kind == Kind::comma;
          })) {
        throw LimitError(fmt::format("line {} is longer than {} MiB; write one move a line",
                                     input_.line_number(), text::max_line_bytes >> 20));
      }
      runs_.read(part);
      input_.skip(part.size());
    }
  }

  text::Input& input_;
  const ListForm& form_;
  RunSink& sink_;
  Runs runs_;
  Entry entry_;
  Tokens tokens_;
  std::uint64_t insert_line_ = 0;
  int inserts_ = 0;
};

}  // namespace

std::optional<Malformed> read_runs(text::Input& input, const ListForm& form, RunSink& sink) {
  try {
    return TextReader(input, form, sink).read();
  } catch (const text::TextError& error) {
    return Malformed{error.line(), error.reason()};
  }
}

}  // namespace hanoi::move_lists
