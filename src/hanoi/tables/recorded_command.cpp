#include "hanoi/tables/recorded_command.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <cstdlib>

#include "hanoi/core/position_text.hpp"
#include "hanoi/io/text/escape.hpp"
#include "hanoi/io/text/strings.hpp"

namespace hanoi::tables {
namespace {

std::string rename_flags(const std::vector<Rename>& renames) {
  std::string flags;
  for (const Rename& rename : renames) {
    flags += " --rename " + text::shell_word(rename.column + '=' + rename.heading);
  }
  return flags;
}

std::string license_flag(const std::string& license) {
  return license == default_license ? "" : " --license " + license;
}

/// In one spelling, so that a run which spells them in another resumes the same file.
std::string task_flags(const TableShape& shape) {
  if (!shape.names_task) {
    return "";
  }
  const Task& task = shape.tasks.back();
  return fmt::format(" --rules {} --from {}{}", task.rules().name(), peg_name(task.from()),
                     shape.has_one_goal() ? " --to " + peg_name(task.to()) : "");
}

}  // namespace

std::string table_command(const TableShape& shape) {
  const TableRequest& request = shape.request;
  const Demand& demand = request.demand;
  // Stored files have a single row as a range too.
  const std::string disks =
      shape.disks.size() == 1 ? fmt::format("{0}..{0}", shape.disks[0]) : as_runs(shape.disks);
  return fmt::format("hanoi table --pegs {} --disks {}{} --columns {}{}{}{} --format {}{}",
                     as_runs({request.pegs.begin(), request.pegs.end()}), disks, task_flags(shape),
                     shape.names_task && !shape.restricted() ? "rules,from_peg,to_peg," : "",
                     fmt::join(shape.values, ","), demand.effort == Effort::deep ? " --deep" : "",
                     demand.both_to > 0 ? fmt::format(" --both-to {}", demand.both_to) : "",
                     name_of(request.format), rename_flags(request.renames));
}

std::string output_flags(const std::string& file, const std::string& license) {
  return fmt::format(" --output {} --notes{}", text::shell_word(file), license_flag(license));
}

std::string export_command(const ExportRequest& request) {
  const int rows = *request.search_to;
  return fmt::format("hanoi export .{}{}{}",
                     rows == default_search_to ? "" : fmt::format(" --search-to {}", rows),
                     license_flag(*request.license), rename_flags(request.renames));
}

std::optional<int> recorded_search_to(std::string_view command) {
  if (!text::take_prefix(command, "hanoi export . --search-to ")) {
    return std::nullopt;
  }
  return static_cast<int>(std::strtol(std::string(command).c_str(), nullptr, 10));
}

}  // namespace hanoi::tables
