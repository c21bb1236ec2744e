#include <fmt/format.h>

#include "hanoi/checks/judge/judge.hpp"
#include "hanoi/io/text/field_list.hpp"
#include "hanoi/io/text/strings.hpp"

namespace hanoi {
namespace {

using namespace text;

/// In a longer report, the text lists only the failures.
constexpr std::size_t most_runs_to_list = 50;

/// Their text is what a failure shows.
FieldList run_fields(const SolverRun& run) {
  return {json_only("input", run.input),
          json_only("passed", run.passed),
          json_only("verdict", std::string(run.outcome)),
          json_only("moves", Count(run.moves)),
          json_only("minimum", run.minimum ? std::optional(run.minimum->moves) : std::nullopt),
          {"reason", only_if(!run.passed, run.reason), ""},
          {"board", only_if(!run.passed, run.last_position)},
          {"notes", only_if(!run.notes.empty(), run.notes), "note"},
          {"stderr", only_if(!run.passed, run.error_tail), "stderr", run.error_tail}};
}

/// The text has these before the runs.
FieldList opening_fields(const Judgement& judgement) {
  return {{"seed", judgement.seed ? std::optional(std::to_string(*judgement.seed)) : std::nullopt},
          {"rules", only_if(!judgement.rules.usual(), judgement.rules.name())}};
}

FieldList closing_fields(const Judgement& judgement) {
  const std::optional<std::uint64_t>& score = judgement.source_bytes;
  const auto write_run = [](JsonWriter& json, const SolverRun& run) {
    finish_object(json.open_object(), run_fields(run));
  };
  return {json_only("passed", judgement.failures() == 0),
          json_only("inputs", judgement.inputs),
          json_only("failures", judgement.failures()),
          {"notes", judgement.notes, "note"},
          {"score", score, "score", score ? fmt::format("{} bytes", *score) : ""},
          {"runs", array_of(judgement.runs, write_run)}};
}

}  // namespace

void write_text(std::ostream& out, const Judgement& judgement) {
  out << labelled_lines(opening_fields(judgement));
  std::size_t number = 0;
  for (const SolverRun& run : judgement.runs) {
    const std::string name = fmt::format("  run {:<5}  {:<11}  ", ++number, run.input);
    if (!run.passed) {
      const std::string details = '\n' + labelled_lines(run_fields(run));
      out << coloured(out, Colour::red, "FAIL") << name << run.outcome
          << replaced(details.substr(0, details.size() - 1), "\n", {"\n      "}) << '\n';
    } else if (judgement.inputs <= most_runs_to_list) {
      out << coloured(out, Colour::green, "pass") << name
          << fmt::format("{:<7}  moves {}, minimum {}\n", run.outcome, with_commas(run.moves),
                         run.minimum ? with_commas(run.minimum->moves) : "unknown");
    }
  }
  const std::size_t failures = judgement.failures();
  out << labelled_lines(closing_fields(judgement))
      << (failures == 0 ? coloured(out, Colour::green, "OK") : coloured(out, Colour::red, "FAILED"))
      << fmt::format(": {} of {} {}.\n", with_commas(failures == 0 ? number : failures),
                     counted(number, "run"), failures == 0 ? "passed" : "failed");
}

void write_json(std::ostream& out, const Judgement& judgement) {
  write_fields(out, opening_fields(judgement) + closing_fields(judgement), true);
}

Findings findings_of(const Judgement& judgement, const std::string& source_file) {
  Findings findings;
  std::size_t number = 0;
  for (const SolverRun& run : judgement.runs) {
    Finding finding{.group = "solver", .name = fmt::format("run {}, {}", ++number, run.input)};
    if (!run.passed) {
      finding.status = Status::failed;
      finding.place.file = source_file;
      finding.message =
          fmt::format("{}: {}", run.outcome, trimmed(labelled_lines(run_fields(run))));
    }
    findings.add(finding);
  }
  const std::string notes = labelled_lines(opening_fields(judgement) + closing_fields(judgement));
  for (std::string_view rest = notes; !rest.empty();) {
    take_prefix(rest, "note: ");
    findings.add(
        {.group = "solver", .status = Status::note, .message = std::string(take_line(rest))});
  }
  return findings;
}

}  // namespace hanoi
