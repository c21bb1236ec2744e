#include "hanoi/checks/claims/verify.hpp"

#include "cli/frame/shared_flags.hpp"

namespace hanoi::cli {
namespace {

Exit run_verify(const Arguments& arguments, Console& console) {
  const std::string_view format = arguments.choice("format");
  const bool strict = is_strict(arguments);
  Oracle oracle = oracle_for(arguments, console);
  const Verification verification = verify(oracle, verify_options(arguments, console));
  Findings findings = verification.findings();
  findings.set_strict(strict);
  write_checks(console.out(), format, "hanoi verify", verification, findings);
  return exit_for(verification, strict, console);
}

}  // namespace

Command verify_command() {
  return {
      .name = "verify",
      .summary = "Check the article's claims and Dudeney's answers",
      .usage = "[flags]",
      .description =
          "Checks every printed value that a program can check, and shows it beside our own "
          "value and the evidence for that. It exits 1 if a claim is wrong or cannot be checked.",
      .flags = claims_flags + strict_flags + Flags{format_flag("text|json|junit|github")} +
               resource_flags,
      .examples = {"hanoi verify", "hanoi verify --only dudeney", "hanoi verify --deep",
                   "hanoi verify --claims my-claims.json --format junit"},
      .run = run_verify};
}

}  // namespace hanoi::cli
