#include <fmt/format.h>

#include <filesystem>
#include <ostream>
#include <set>

#include "cli/frame/shared_flags.hpp"
#include "hanoi/formula/formula.hpp"
#include "hanoi/io/text/strings.hpp"

namespace hanoi::cli {
namespace {

/// The numbers of a list such as "1,3,6..10". Only --pegs may be left out, for three.
std::set<int> read_list(const Arguments& arguments, std::string_view flag, int limit) {
  std::set<int> numbers;
  const std::string list = arguments.text(flag).value_or("3");
  for (std::size_t at = list.find(",0"); at != std::string::npos; at = list.find(",0", at + 1)) {
    if (text::is_digit(list[at + 2])) {
      throw InputError(fmt::format(
          "in --{} a comma parts the numbers of a list, so write 1000 for 1,000", flag));
    }
  }
  for (const std::string_view item : text::split(list, ',')) {
    const auto [first, last] = read_range(flag, text::trimmed(item), limit);
    for (int number = first; number <= last; ++number) {
      numbers.insert(numbers.end(), number);
    }
  }
  return numbers;
}

std::vector<std::string> read_columns(const Arguments& arguments) {
  const std::string list = text::replaced(arguments.text("columns").value_or(""), " ", {","});
  const std::vector<std::string_view> names = text::split(list, ',');
  std::vector<std::string> columns(names.begin(), names.end());
  std::erase(columns, "");
  if (columns.empty() && arguments.has("columns")) {
    throw InputError("--columns takes a list such as moves,routes");
  }
  return columns;
}

/// Without --format, the output's extension decides.
TableFormat read_format(const Arguments& arguments, Console& console) {
  const std::filesystem::path output = arguments.text("output").value_or("");
  const std::string name = arguments.has("format") ? std::string(arguments.choice("format"))
                                                   : text::folded(output.extension().string());
  for (const TableFormat format :
       {TableFormat::csv, TableFormat::json, TableFormat::markdown, TableFormat::bfile}) {
    if (name_of(format) == (name == "md" ? "markdown" : name)) {
      return format;
    }
  }
  if (!text::is_among(name, {"", "txt", "text"})) {
    console.warn(
        "the output's extension names none of our formats, so it is aligned text; see --format");
  }
  return TableFormat::text;
}

Exit run_table(const Arguments& arguments, Console& console) {
  const std::string output = arguments.text("output").value_or("-");
  for (const std::string_view flag : {"resume", "notes"}) {
    if (arguments.has(flag) && output == "-") {
      throw InputError(fmt::format("--{} needs --output FILE", flag));
    }
  }
  arguments.require_with("license", "notes");
  arguments.require_with("both-to", "deep");
  if (!arguments.has("disks")) {
    throw InputError("table needs --disks, as in --disks 1..12");
  }
  const TableRequest request{
      .pegs = read_list(arguments, "pegs", max_formula_pegs),
      .disks = read_list(arguments, "disks", max_formula_disks),
      .task = task_text(arguments),
      .columns = read_columns(arguments),
      .format = read_format(arguments, console),
      .renames = read_renames(arguments),
      .demand = {.effort = demand_for(arguments).effort,
                 .both_to = arguments.integer("both-to", 0, max_formula_disks).value_or(0)}};

  Oracle oracle = oracle_for(arguments, console);
  const std::vector<std::string> warnings =
      output == "-"
          ? write_table([&](std::string_view text) { console.print(text); }, request, oracle)
          : save_table({.path = output,
                        .resume = arguments.has("resume"),
                        .notes = arguments.has("notes"),
                        .license = arguments.text("license")},
                       request, oracle);
  console.out().flush();
  for (const std::string& warning : warnings) {
    console.warn(warning);
  }
  return Exit::ok;
}

}  // namespace

Command table_command() {
  const Flags own = {{"pegs", "LIST", "Numbers of pegs, such as 4, 3..5 or 4,6 (default: 3)"},
                     {"disks", "LIST", "Numbers of disks, such as 1..12 or 1,3,6..10"},
                     {"columns", "LIST",
                      "Any of moves, routes, frame_stewart, best_splits, farthest, farthest_count, "
                      "widest_layer and evidence (default: moves,routes,evidence)"},
                     {"format", "text|csv|json|markdown|bfile",
                      "Output format (default: by the output's extension, else text)"},
                     {"output", "FILE", "Write to FILE, keeping finished rows in FILE.partial"},
                     {"resume", "", "Go on from FILE.partial, if there is one"},
                     {"notes", "", "Also write NAME.notes.json, with the command and a checksum"},
                     deep_flag,
                     {"both-to", "N", "With --deep, run both searches up to N disks", false, true}};
  return {
      .name = "table",
      .summary = "Make a table of any quantity over a range of disks",
      .usage = "--pegs LIST --disks LIST [flags]",
      .description =
          "Takes each row from a search of up to about ten seconds, or from a stored result. "
          "Past that, moves come from the formula, and other searched cells are left empty with "
          "a warning. Under restricted rules there is no formula, so moves are left empty too.",
      .flags = own + task_flags + publishing_flags + resource_flags,
      .examples = {"hanoi table --pegs 4 --disks 1..12",
                   "hanoi table --pegs 3..5 --disks 1,3,6,10 --columns moves",
                   "hanoi table --pegs 4 --disks 1..10 --rules star --from A --to B",
                   "hanoi table --pegs 4 --disks 1..16 --columns routes --format bfile",
                   "hanoi table --pegs 5 --disks 1..20 --deep --output five.csv --resume"},
      .run = run_table};
}

}  // namespace hanoi::cli
