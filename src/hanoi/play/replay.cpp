#include "hanoi/play/replay.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <iterator>
#include <utility>

#include "hanoi/core/errors.hpp"
#include "hanoi/io/text/strings.hpp"
#include "hanoi/play/choice.hpp"

namespace hanoi {
namespace {

using namespace play;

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
  text::Input input(TextSource{std::cref(source)});
  auto [result, trail] = play_chosen_list(labelled, input, options, form);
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
    result.remaining = trail.remaining(result.board);
    result.first_wasted_move = trail.first_wasted_move();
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
