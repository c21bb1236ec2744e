#include <fmt/format.h>

#include <boost/algorithm/string/case_conv.hpp>
#include <boost/algorithm/string/split.hpp>
#include <filesystem>
#include <ostream>
#include <set>

#include "cli/frame/command.hpp"
#include "cli/oracle_flags.hpp"
#include "hanoi/formula/formula.hpp"
#include "hanoi/io/text/strings.hpp"

namespace hanoi::cli {
namespace {

constexpr Flag peg_list_flag{"pegs", "LIST",
                             "Numbers of pegs, such as 4, 3..5 or 4,6 (default: 3)"};
constexpr Flag disk_list_flag{"disks", "LIST", "Numbers of disks, such as 1..12 or 1,3,6..10"};

/// The numbers of a list such as "1,3,6..10". Only --pegs may be left out, for three.
std::set<int> read_list(const Arguments& arguments, const Flag& flag, int limit) {
  std::set<int> numbers;
  const std::string list = arguments.text(flag.name).value_or("3");
  for (std::size_t at = list.find(",0"); at != std::string::npos; at = list.find(",0", at + 1)) {
    if (text::is_digit(list[at + 2])) {
      throw InputError(fmt::format(
          "in --{} a comma parts the numbers of a list, so write 1000 for 1,000", flag.name));
    }
  }
  for (const std::string_view item : text::split(list, ',')) {
    const auto [first, last] = read_range(flag.name, text::trimmed(item), limit);
    if (first > last) {
      throw InputError(
          fmt::format("the {0} {1}..{2} run backwards; write {2}..{1}", flag.name, first, last));
    }
    for (int number = first; number <= last; ++number) {
      numbers.insert(numbers.end(), number);
    }
  }
  return numbers;
}

std::vector<std::string> read_columns(const Arguments& arguments) {
  std::vector<std::string> columns;
  boost::algorithm::split(columns, arguments.text("columns").value_or(""),
                          [](char c) { return c == ',' || c == ' '; });
  std::erase(columns, "");
  if (columns.empty() && arguments.has("columns")) {
    throw InputError("--columns takes a list such as moves,routes");
  }
  return columns;
}

/// Without --format, the output's extension decides.
TableFormat read_format(const Arguments& arguments, Console& console) {
  const bool given = arguments.has("format");
  const std::string extension = boost::algorithm::to_lower_copy(
      std::filesystem::path(arguments.text("output").value_or("")).extension().string());
  for (const TableFormat format :
       {TableFormat::csv, TableFormat::json, TableFormat::markdown, TableFormat::bfile}) {
    if (given ? arguments.choice("format") == name_of(format)
              : extension == fmt::format(".{}", name_of(format)) ||
                    (format == TableFormat::markdown && extension == ".md")) {
      return format;
    }
  }
  if (!given && !extension.empty() && extension != ".txt") {
    console.warn(
        "the output's extension names none of our formats, so it is aligned text; see --format");
  }
  return TableFormat::text;
}

void require_companion(const Arguments& arguments, std::string_view flag, bool present,
                       std::string_view companion) {
  if (arguments.has(flag) && !present) {
    throw InputError(fmt::format("--{} needs --{}", flag, companion));
  }
}

Exit run_table(const Arguments& arguments, Console& console) {
  const std::string output = arguments.text("output").value_or("-");
  const bool deep = arguments.has("deep");
  require_companion(arguments, "resume", output != "-", "output FILE");
  require_companion(arguments, "notes", output != "-", "output FILE");
  require_companion(arguments, "license", arguments.has("notes"), "notes");
  require_companion(arguments, "both-to", deep, "deep");
  if (!arguments.has("disks")) {
    throw InputError("table needs --disks, as in --disks 1..12");
  }
  const TableRequest request{
      .pegs = read_list(arguments, peg_list_flag, max_formula_pegs),
      .disks = read_list(arguments, disk_list_flag, max_formula_disks),
      .task = task_text(arguments),
      .columns = read_columns(arguments),
      .format = read_format(arguments, console),
      .renames = read_renames(arguments),
      .demand = {.effort = deep ? Effort::deep : Effort::patient,
                 .both_to = arguments.integer("both-to", 0, max_formula_disks).value_or(0)}};

  Oracle oracle = oracle_for(arguments, console);
  const std::vector<std::string> warnings =
      output == "-"
          ? write_table([&](std::string_view text) { console.print(text); }, request, oracle)
          : save_table({.path = output,
                        .resume = arguments.has("resume"),
                        .notes = arguments.has("notes"),
                        .license = arguments.text(license_flag.name)},
                       request, oracle);
  console.out().flush();
  for (const std::string& warning : warnings) {
    console.warn(warning);
  }
  return Exit::ok;
}

}  // namespace

Command table_command() {
  return {.name = "table",
          .summary = "Make a table of any quantity over a range of disks",
          .usage = "--pegs LIST --disks LIST [flags]",
          .description =
              "Takes each row from a search of up to about ten seconds, or from a stored result. "
              "Past that, moves come from the "
              "formula, and other searched cells are left empty with a warning. Under restricted "
              "rules there is no formula, so moves are left empty too.",
          .flags = {peg_list_flag,
                    disk_list_flag,
                    rules_flag,
                    from_peg_flag,
                    to_peg_flag,
                    {"columns", "LIST",
                     "Any of moves, routes, frame_stewart, best_splits, farthest, farthest_count, "
                     "widest_layer and "
                     "evidence (default: moves,routes,evidence)"},
                    {"format", "text|csv|json|markdown|bfile",
                     "Output format (default: by the output's extension, else text)"},
                    rename_flag,
                    {"output", "FILE", "Write to FILE, keeping finished rows in FILE.partial"},
                    {"resume", "", "Go on from FILE.partial, if there is one"},
                    {"notes", "", "Also write NAME.notes.json, with the command and a checksum"},
                    license_flag,
                    deep_flag,
                    {.name = "both-to",
                     .value = "N",
                     .help = "With --deep, run both searches up to N disks",
                     .for_experts = true},
                    threads_flag,
                    memory_flag,
                    progress_flag},
          .examples = {"hanoi table --pegs 4 --disks 1..12",
                       "hanoi table --pegs 3..5 --disks 1,3,6,10 --columns moves",
                       "hanoi table --pegs 4 --disks 1..10 --rules star --from A --to B",
                       "hanoi table --pegs 4 --disks 1..16 --columns routes --format bfile",
                       "hanoi table --pegs 5 --disks 1..20 --deep --output five.csv --resume"},
          .run = run_table};
}

}  // namespace hanoi::cli
