#include <fmt/format.h>

#include <algorithm>

#include "hanoi/core/errors.hpp"
#include "hanoi/io/files/files.hpp"
#include "hanoi/io/text/strings.hpp"
#include "hanoi/io/text/terminal.hpp"
#include "hanoi/tables/downloads.hpp"

namespace hanoi {
namespace {

using Lines = std::vector<std::string_view>;

Lines lines_of(std::string_view bytes) {
  Lines lines;
  while (!bytes.empty()) {
    text::take_suffix(lines.emplace_back(text::take_line(bytes)), "\r");
  }
  return lines;
}

/// Lists the first lines that `other` lacks, each after the sign and its number.
void add_lines_lacking(char sign, const Lines& lines, const Lines& other, StaleFile& stale) {
  constexpr int most_shown = 40;
  int shown = 0;
  for (std::size_t i = 0; i < lines.size() && shown < most_shown; ++i) {
    if (std::ranges::count(other, lines[i]) == 0) {
      stale.lines.push_back(fmt::format("{}{}: {}", sign, i + 1, printable(lines[i])));
      ++shown;
    }
  }
}

std::optional<StaleFile> compare(const std::string& path, const std::string& expected) {
  constexpr std::size_t most_extra_bytes = 1 << 16;
  if (!file_exists(path)) {
    return StaleFile{path, "is missing"};
  }
  std::string found;
  try {
    found = read_file(path, expected.size() + most_extra_bytes);
  } catch (const LimitError&) {
    return StaleFile{path, "is far too long"};
  }
  const Lines has = lines_of(found);
  const Lines wanted = lines_of(expected);
  StaleFile stale{path, has == wanted ? "differs only in its line endings" : "differs"};
  add_lines_lacking('-', has, wanted, stale);
  add_lines_lacking('+', wanted, has, stale);
  return found == expected ? std::nullopt : std::optional(stale);
}

}  // namespace

std::vector<std::string> export_files(const ExportRequest& request, Oracle& oracle) {
  const auto files = tables::downloads(request, oracle);
  make_folder(request.folder);
  write_files({files.begin(), files.end()});
  std::vector<std::string> paths(files.size());
  std::ranges::transform(files, paths.begin(), [](const auto& file) { return file.first; });
  return paths;
}

std::vector<StaleFile> check_export(const ExportRequest& request, Oracle& oracle) {
  std::vector<StaleFile> stale;
  for (const auto& [path, bytes] : tables::downloads(request, oracle)) {
    if (std::optional<StaleFile> found = compare(path, bytes)) {
      stale.push_back(std::move(*found));
    }
  }
  return stale;
}

}  // namespace hanoi
