#include "hanoi/play/replay.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <unistd.h>

#include <cerrno>
#include <cstring>
#include <ostream>

#include "cli/frame/command.hpp"
#include "cli/frame/flag_wording.hpp"
#include "cli/frame/shared_flags.hpp"
#include "hanoi/text/json_writer.hpp"
#include "hanoi/text/terminal.hpp"

namespace hanoi::cli {
namespace {

/// The file stays open until the program ends.
TextSource open_moves(const std::string& path, Console& console) {
  const auto check = [path](ssize_t result) {
    if (result < 0) {
      throw InputError(fmt::format("cannot read {}: {}", path, std::strerror(errno)));
    }
    return result;
  };
  const auto file =
      static_cast<int>(path == "-" ? STDIN_FILENO : check(open(path.c_str(), O_RDONLY)));
  if (isatty(file) != 0) {
    console.note("waiting for moves such as '1 to C', one a line; end with Ctrl-D");
  }
  return [=](std::span<char> buffer) { return check(read(file, buffer.data(), buffer.size())); };
}

void write_text(std::ostream& out, const Replay& result, const std::string& board) {
  const Colour colour = result.solves()                        ? Colour::green
                        : result.verdict == Verdict::malformed ? Colour::yellow
                                                               : Colour::red;
  out << coloured(out, colour, name_of(result.verdict)) << ": " << printable(result.reason) << '\n';
  if (!result.solves() && result.verdict != Verdict::malformed) {
    out << "board: " << board << '\n';
  }
  if (result.notation) {
    out << "notation: " << name_of(*result.notation) << '\n';
  }
  if (result.solves() && result.minimum) {
    out << "evidence: " << name_of(result.minimum->evidence) << '\n';
  }
  for (const std::string& note : result.notes) {
    out << "note: " << note << '\n';
  }
}

template <typename Value, typename Spell>
std::optional<std::string> spelt(const std::optional<Value>& value, Spell spell) {
  return value ? std::optional(std::string(spell(*value))) : std::nullopt;
}

void write_json(std::ostream& out, const Replay& result, const std::string& board) {
  const auto name = [](auto value) { return name_of(value); };
  text::JsonWriter json(out);
  json.open_object()
      .member("verdict", name_of(result.verdict))
      .member("reason", printable(result.reason))
      .member("notation", spelt(result.notation, name))
      .member("moves", std::to_string(result.moves))
      .member("idle_moves", std::to_string(result.idle_moves))
      .member("minimum", spelt(result.minimum, [](auto& least) { return least.moves.to_string(); }))
      .member("evidence",
              spelt(result.minimum, [](auto& least) { return name_of(least.evidence); }))
      .member("bad_move",
              spelt(result.broken, [&](auto) { return std::to_string(result.moves + 1); }))
      .member("rule", spelt(result.broken, name))
      .member("line", result.line)
      .member("board", board);
  json.key("notes").array(result.notes, text::JsonLayout::one_line).close();
}

Exit exit_for(const Replay& result, bool require_optimal, Console& console) {
  if (result.verdict == Verdict::malformed) {
    return Exit::usage;
  }
  if (result.verdict != Verdict::solved || !require_optimal) {
    return result.solves() ? Exit::ok : Exit::failed;
  }
  if (!result.minimum) {
    console.error(
        "--optimal cannot be checked: no proved formula gives this minimum, and the "
        "search for it is too long or over the memory budget; try 'hanoi search'");
    return Exit::limit;
  }
  return Exit::failed;
}

Exit run_replay(const Arguments& arguments, Console& console) {
  const bool json = arguments.choice("format") == "json";
  const SearchOptions search = search_options(arguments);
  const LabelledPuzzle labelled = read_puzzle(puzzle_text(arguments), console);
  const ReplayOptions options{
      .notation = notation_named(arguments.choice("notation")),
      .first_peg = arguments.integer("first-peg", 0, 1),
      .minimum = [&] { return find_minimum(labelled.puzzle, search, console.monitor()); },
      .wording = as_flag};
  const std::string path = arguments.operands().empty() ? "-" : arguments.operands().front();
  const Replay result = replay(labelled, open_moves(path, console), options);
  (json ? write_json : write_text)(console.out(), result,
                                   write_position(result.board, labelled.labels));
  return exit_for(result, arguments.has("optimal"), console);
}

}  // namespace

Command replay_command() {
  return {
      .name = "replay",
      .summary = "Check a list of moves",
      .usage = "[FILE] (--from POS | --disks N) [flags]",
      .description =
          "Plays the moves in FILE, or on stdin, and gives one verdict: optimal or solved (exit "
          "0); "
          "unfinished, wrong-peg or illegal (exit 1); or malformed (exit 2).",
      .flags = {from_flag,
                disks_flag,
                pegs_flag,
                to_flag,
                {"notation", "auto|challenge|sentence|pairs|json|table",
                 "How the moves are written; auto recognises it"},
                {"first-peg", "0|1", "The number of peg A (default: 0 in JSON triples, else 1)"},
                {"optimal", "", "Fail unless the route is a shortest one"},
                threads_flag,
                memory_flag,
                progress_flag,
                format_flag("text|json")},
      .operands = {.name = "FILE", .most = 1},
      .examples = {"hanoi replay answer.txt --disks 3",
                   "hanoi solve --from 52/31/4 | hanoi replay --from 52/31/4 --optimal"},
      .run = run_replay};
}

}  // namespace hanoi::cli
