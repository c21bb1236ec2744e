#include "cli/oracle_flags.hpp"

namespace hanoi::cli {

TaskText task_text(const Arguments& arguments) {
  return {arguments.text(rules_flag.name), arguments.text(from_peg_flag.name),
          arguments.text(to_peg_flag.name)};
}

Oracle oracle_for(const Arguments& arguments, Console& console) {
  return Oracle(search_options(arguments), console.monitor());
}

Demand demand_for(const Arguments& arguments) {
  return arguments.has("deep") ? Demand{.effort = Effort::deep, .stored = false} : Demand{};
}

std::vector<Rename> read_renames(const Arguments& arguments) {
  std::vector<Rename> renames;
  for (const std::string& text : arguments.texts(rename_flag.name)) {
    renames.push_back(parse_rename(text));
  }
  return renames;
}

VerifyOptions verify_options(const Arguments& arguments, Console& console) {
  if (arguments.has("deep")) {
    // It may take minutes, and a silent log would look like a hang.
    console.request_progress();
  }
  return {.claims_file = arguments.text("claims"),
          .deep = arguments.has("deep"),
          .only = arguments.text(only_flag.name),
          .on_fault = [&console](const std::string& fault) { console.error(fault); }};
}

Exit exit_for(const Verification& verification, bool strict, Console& console) {
  const ClaimTally tally = verification.tally();
  if (tally.failed == 0 && tally.unchecked > 0 && strict) {
    console.error(counted(tally.unchecked, "claim") +
                  " could not be checked; --no-strict accepts that");
    return Exit::failed;
  }
  return tally.failed > 0 ? Exit::failed : tally.passed > 0 ? Exit::ok : Exit::usage;
}

}  // namespace hanoi::cli
