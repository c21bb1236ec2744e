#include "cli/frame/shared_flags.hpp"
#include "hanoi/formula/formula.hpp"
#include "hanoi/io/text/terminal.hpp"

namespace hanoi::cli {
namespace {

Exit run_export(const Arguments& arguments, Console& console) {
  const ExportRequest request{
      .folder = arguments.operands().front(),
      .search_to = arguments.limited_integer("search-to", 1, max_formula_disks),
      .license = arguments.text("license"),
      .renames = read_renames(arguments),
      .overwrite = arguments.has("overwrite")};
  Oracle oracle = oracle_for(arguments, console);
  if (!arguments.has("check")) {
    for (const std::string& path : export_files(request, oracle)) {
      console.print(printable(path) + '\n');
    }
    return Exit::ok;
  }
  const std::string stale = check_export(request, oracle);
  console.print(stale + printable(request.folder) +
                (stale.empty() ? " is up to date.\n"
                               : " is out of date; the same command without --check renews it.\n"));
  return stale.empty() ? Exit::ok : Exit::failed;
}

}  // namespace

Command export_command() {
  const Flags own = {
      {"search-to", "N", "Search the rows from 1 to N disks (default: 8)"},
      overwrite_flag,
      {"check", "", "Write nothing; exit 1 with the differing lines if DIR is stale"}};
  return {.name = "export",
          .summary = "Regenerate the article's data files",
          .usage = "DIR [flags]",
          .description =
              "Writes minimum-moves.csv, 64-disks.json and 3-disk-moves.json into DIR, with notes "
              "beside each and a Frictionless datapackage.json. Flags that the notes in DIR record "
              "are the defaults there.",
          .flags = own + publishing_flags + resource_flags,
          .operands = {"DIR", 1, 1},
          .examples = {"hanoi export downloads", "hanoi export data/published --check",
                       "hanoi export downloads --search-to 12 --rename 'three_pegs=Three pegs'"},
          .run = run_export};
}

}  // namespace hanoi::cli
