#include <fmt/format.h>

#include <boost/algorithm/string/case_conv.hpp>
#include <filesystem>
#include <ostream>

#include "cli/frame/command.hpp"
#include "cli/frame/flag_wording.hpp"
#include "cli/quantity_flags.hpp"
#include "hanoi/formula/formula.hpp"

namespace hanoi::cli {
namespace {

void read_disks(const Arguments& arguments, TableRequest& request) {
  const auto range = arguments.range("disks", max_formula_disks);
  if (!range) {
    throw InputError("table needs --disks, as in --disks 1..12");
  }
  request.first_disks = range->first;
  request.last_disks = range->second;
}

std::vector<std::string> read_columns(const Arguments& arguments) {
  const std::string list = arguments.text("columns").value_or("");
  constexpr std::string_view separators = ", ";
  std::vector<std::string> columns;
  for (std::size_t start = list.find_first_not_of(separators); start != std::string::npos;) {
    const std::size_t end = list.find_first_of(separators, start);
    columns.push_back(list.substr(start, end - start));
    start = list.find_first_not_of(separators, end);
  }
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
  TableRequest request{
      .pegs = arguments.limited_integer("pegs", 3, max_formula_pegs).value_or(3),
      .columns = read_columns(arguments),
      .format = read_format(arguments, console),
      .renames = read_renames(arguments),
      .demand = {.reach = deep ? Reach::deep : Reach::patient,
                 .both_to = arguments.integer("both-to", 0, max_formula_disks).value_or(0)},
      .wording = as_flag};
  read_disks(arguments, request);

  Quantities quantities = quantities_for(arguments, console);
  const std::vector<std::string> warnings =
      output == "-"
          ? write_table([&](std::string_view text) { console.print(text); }, request, quantities)
          : save_table({.path = output,
                        .resume = arguments.has("resume"),
                        .notes = arguments.has("notes"),
                        .license = read_license(arguments)},
                       request, quantities);
  console.out().flush();
  for (const std::string& warning : warnings) {
    console.warn(warning);
  }
  return Exit::ok;
}

}  // namespace

Command table_command() {
  return {
      .name = "table",
      .summary = "Make a table of any quantity over a range of disks",
      .usage = "--pegs P --disks A..B [flags]",
      .description =
          "Searches each row while that takes about ten seconds. Past that, moves come from the "
          "formula, and other searched cells are left empty with a warning.",
      .flags = {{"pegs", "P", "Number of pegs (default: 3)"},
                {"disks", "A..B", "The rows"},
                {"columns", "LIST",
                 "Any of moves, routes, frame_stewart, best_splits, farthest, widest_layer and "
                 "evidence (default: moves,routes,evidence)"},
                {"format", "text|csv|json|markdown|bfile",
                 "Output format (default: by the output's extension, else text)"},
                rename_flag,
                {"output", "FILE", "Write to FILE, keeping finished rows in FILE.partial"},
                {"resume", "", "Go on from FILE.partial, if there is one"},
                {"notes", "", "Also write NAME.notes.json, with the command and a checksum"},
                license_flag,
                {"deep", "", "Search whatever the memory budget allows"},
                {"both-to", "N", "With --deep, run both searches up to N disks"},
                threads_flag,
                memory_flag,
                progress_flag},
      .examples = {"hanoi table --pegs 4 --disks 1..12",
                   "hanoi table --pegs 4 --disks 1..16 --columns routes --format bfile",
                   "hanoi table --pegs 5 --disks 1..20 --deep --output five.csv --resume"},
      .run = run_table};
}

}  // namespace hanoi::cli
