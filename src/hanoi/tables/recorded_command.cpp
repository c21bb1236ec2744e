#include "hanoi/tables/recorded_command.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <filesystem>

#include "hanoi/text/escape.hpp"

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

}  // namespace

std::string table_command(const TableRequest& request, const std::vector<std::string>& columns) {
  const Demand& demand = request.demand;
  return fmt::format("hanoi table --pegs {} --disks {}..{} --columns {}{}{} --format {}{}",
                     request.pegs, request.first_disks, request.last_disks,
                     fmt::join(columns.begin() + 2, columns.end(), ","),
                     demand.reach == Reach::deep ? " --deep" : "",
                     demand.both_to > 0 ? fmt::format(" --both-to {}", demand.both_to) : "",
                     name_of(request.format), rename_flags(request.renames));
}

std::string with_output(const std::string& command, const TableFile& file) {
  return fmt::format("{} --output {} --notes{}", command,
                     text::shell_word(std::filesystem::path(file.path).filename().string()),
                     license_flag(file.license));
}

std::string export_command(const ExportRequest& request) {
  const bool usual_rows = request.search_to == ExportRequest().search_to;
  return fmt::format("hanoi export .{}{}{}",
                     usual_rows ? "" : fmt::format(" --search-to {}", request.search_to),
                     license_flag(request.license), rename_flags(request.renames));
}

}  // namespace hanoi::tables
