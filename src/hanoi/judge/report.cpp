#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>
#include <ostream>
#include <sstream>

#include "hanoi/judge/judge.hpp"

namespace hanoi {
namespace {

/// In a longer report, the text lists only the failures.
constexpr std::size_t most_runs_to_list = 50;

/// A failure's details, a line each.
std::vector<std::string> details_of(const SolverRun& run) {
  std::vector<std::string> lines = {run.reason, "board: " + run.board};
  std::istringstream tail(run.error_tail);
  for (std::string line; std::getline(tail, line);) {
    lines.push_back("stderr: " + line);
  }
  return lines;
}

void write_run(std::ostream& out, std::size_t number, const SolverRun& run) {
  out << fmt::format("{}  run {:<5}  {:<11}  ", run.passed ? "pass" : "FAIL", number, run.input);
  if (run.passed) {
    out << fmt::format("{:<7}  moves {}, minimum {}\n", run.verdict, with_commas(run.moves),
                       with_commas(run.minimum));
    return;
  }
  out << run.verdict << '\n';
  for (const std::string& line : details_of(run)) {
    out << "      " << printable(line) << '\n';
  }
}

std::string score_text(std::uint64_t bytes) {
  return fmt::format("score: {} bytes", bytes);
}

}  // namespace

void write_text(std::ostream& out, const Judgement& judgement) {
  if (judgement.seed) {
    out << "seed: " << std::to_string(*judgement.seed) << '\n';
  }
  for (std::size_t index = 0; index < judgement.runs.size(); ++index) {
    if (!judgement.runs[index].passed || judgement.inputs <= most_runs_to_list) {
      write_run(out, index + 1, judgement.runs[index]);
    }
  }
  for (const std::string& note : judgement.notes) {
    out << "note: " << note << '\n';
  }
  if (judgement.source_bytes) {
    out << score_text(*judgement.source_bytes) << '\n';
  }
  const std::size_t failures = judgement.failures();
  out << fmt::format("{}: {} of {} runs passed.\n", failures == 0 ? "OK" : "FAILED",
                     with_commas(judgement.runs.size() - failures),
                     with_commas(judgement.runs.size()));
}

void write_json(std::ostream& out, const Judgement& judgement) {
  using Json = nlohmann::ordered_json;
  Json report = {{"passed", judgement.failures() == 0},
                 {"seed", judgement.seed ? Json(std::to_string(*judgement.seed)) : Json()},
                 {"score", judgement.source_bytes ? Json(*judgement.source_bytes) : Json()},
                 {"inputs", judgement.inputs},
                 {"failures", judgement.failures()},
                 {"notes", judgement.notes}};
  Json& runs = report["runs"] = Json::array();
  for (const SolverRun& run : judgement.runs) {
    runs.push_back({{"input", run.input},
                    {"passed", run.passed},
                    {"verdict", run.verdict},
                    {"moves", std::to_string(run.moves)},
                    {"minimum", run.minimum.to_string()}});
    if (!run.passed) {
      runs.back()["reason"] = run.reason;
      runs.back()["board"] = run.board;
      runs.back()["stderr"] = run.error_tail;
    }
  }
  out << report.dump(2, ' ', false, Json::error_handler_t::replace) << '\n';
}

Findings findings_of(const Judgement& judgement, const std::string& source_file) {
  const std::string group = "solver";
  Findings findings;
  std::size_t number = 0;
  for (const SolverRun& run : judgement.runs) {
    Finding finding{.group = group, .name = fmt::format("run {}, {}", ++number, run.input)};
    if (!run.passed) {
      finding.status = Status::failed;
      finding.place.file = source_file;
      finding.message = fmt::format("{}: ", run.verdict);
      for (const std::string& line : details_of(run)) {
        finding.message += line + '\n';
      }
      finding.message.pop_back();
    }
    findings.add(finding);
  }
  const auto add_note = [&](const std::string& text) {
    Finding note{.group = group, .status = Status::note};
    note.message = text;
    findings.add(note);
  };
  if (judgement.seed) {
    add_note(fmt::format("seed: {}", *judgement.seed));
  }
  if (judgement.source_bytes) {
    add_note(score_text(*judgement.source_bytes));
  }
  std::for_each(judgement.notes.begin(), judgement.notes.end(), add_note);
  return findings;
}

}  // namespace hanoi
