#include "hanoi/checks/validate/validate.hpp"

#include <algorithm>

#include "cli/frame/shared_flags.hpp"
#include "hanoi/formula/formula.hpp"

namespace hanoi::cli {
namespace {

ValidateOptions validate_options(const Arguments& arguments) {
  arguments.allow_one_of({"recursive", "no-recursive"});
  return {.map = arguments.texts("map"),
          .pegs = arguments.limited_integer("pegs", 3, max_formula_pegs),
          .task = task_text(arguments),
          .strict_columns = arguments.has("strict-columns"),
          .recursive = !arguments.has("no-recursive"),
          .exclude = arguments.texts("exclude"),
          .deep = arguments.has("deep"),
          .keep_passes = arguments.choice("format") == "junit",
          .wording = as_flag};
}

/// A report for programs goes to a file, and the log would not say why the command failed.
void show_first_errors(const Findings& findings, Console& console) {
  for (const Findings::Group& group : findings.groups()) {
    const auto error = std::ranges::find(group.listed, Status::error, &Finding::status);
    if (error != group.listed.end()) {
      console.note(printable(group.name) + ": " + printable(error->message));
    }
  }
}

Exit exit_of(const Validation& validation) {
  const Tally& tally = validation.findings.tally();
  if (validation.findings.failed()) {
    return Exit::failed;
  }
  if (validation.over_limit) {
    return Exit::limit;
  }
  return tally.errors > 0 || tally.passed == 0 ? Exit::usage : Exit::ok;
}

Exit run_validate(const Arguments& arguments, Console& console) {
  const ValidateOptions options = validate_options(arguments);
  Oracle oracle = oracle_for(arguments, console);
  Validation validation = validate(arguments.operands(), options, oracle);
  validation.findings.set_strict(is_strict(arguments));
  const std::string_view format = arguments.choice("format");
  if (format == "json" || format == "junit") {
    show_first_errors(validation.findings, console);
  }
  write_checks(console.out(), format, "hanoi validate", validation.findings, validation.findings);
  return exit_of(validation);
}

}  // namespace

Command validate_command() {
  const Flags own = {
      {"map", "HEADING=COLUMN", "Read your heading as one of our columns, or as 'ignore'", true},
      {"pegs", "P", "Number of pegs, where a table does not give it"},
      {"strict-columns", "", "Fail on any column that is ignored without a --map"},
      {"recursive", "", "Read the subfolders of a folder too (the default)"},
      {"no-recursive", "", "Leave out the subfolders of a folder"},
      {"exclude", "GLOB", "Leave out the files and folders that match, such as '*.xlsx'", true},
      deep_flag,
      format_flag("text|json|junit|github")};
  return {
      .name = "validate",
      .summary = "Check the numbers in your own tables",
      .usage = "FILE... [flags]",
      .description =
          "Computes again every count in CSV, TSV, Markdown, HTML, JSON and OEIS b-files, and "
          "reports each wrong cell. A folder means the data files in it and in its subfolders. It "
          "exits 0 only if every count in a table was checked and agrees with ours. What a table "
          "says of its pegs, rules, start and goal comes before the flags.",
      .flags = task_flags + strict_flags + own + resource_flags,
      .operands = {"FILE", 1, Operands::any_number},
      .examples = {"hanoi validate moves.csv", "hanoi validate data/ README.md --format github",
                   "hanoi validate results.tsv --map Size=disks --map Best=moves --pegs 4",
                   "hanoi validate star.csv --pegs 4 --rules star --from A --to B"},
      .run = run_validate};
}

}  // namespace hanoi::cli
