#include <fmt/format.h>

#include <algorithm>
#include <filesystem>
#include <map>

#include "hanoi/core/errors.hpp"
#include "hanoi/io/files/files.hpp"
#include "hanoi/io/files/sha256.hpp"
#include "hanoi/io/schema/columns.hpp"
#include "hanoi/io/schema/stored_notes.hpp"
#include "hanoi/io/text/strings.hpp"
#include "hanoi/io/text/terminal.hpp"
#include "hanoi/tables/downloads.hpp"
#include "hanoi/tables/recorded_command.hpp"

namespace hanoi {
namespace {

using namespace tables;
using text::string_in;

/// Whether these are the notes of a download, or a package that lists one.
bool is_from_export(const JsonDocument& stored, bool is_package) {
  if (!is_package) {
    return string_in(stored, "command").starts_with("hanoi export ");
  }
  const JsonDocument resources = stored.value("resources", JsonDocument());
  return resources.is_array() && std::any_of(resources.begin(), resources.end(), [](auto& entry) {
           return std::ranges::count(download_names, string_in(entry, "path")) > 0;
         });
}

/// Null if the file is missing, or is not ours and may be overwritten.
JsonDocument exported_document(const std::string& path, bool overwrite) {
  std::string fault = path + " is not from an earlier export";
  try {
    JsonDocument stored = schema::stored_document(path);
    if (stored.is_null() || is_from_export(stored, path.ends_with(data_package_name))) {
      return stored;
    }
  } catch (const InputError& error) {
    fault = error.what();
  }
  refuse_to_replace(fault, overwrite);
  return {};
}

/// The request, with what it leaves open taken from the table's notes or else from the article.
ExportRequest completed(ExportRequest request, const JsonDocument& notes) {
  const std::optional<int> recorded = recorded_search_to(string_in(notes, "command"));
  request.search_to = request.search_to.value_or(recorded.value_or(default_search_to));
  if (*request.search_to < 1) {
    throw InputError(setting("search_to") + " takes at least 1");
  }
  request.license = license_for(request.license, notes);
  for (const auto& [heading, column] : schema::headings_in(notes)) {
    if (std::ranges::count(request.renames, column, &Rename::column) == 0) {
      request.renames.push_back({column, heading});
    }
  }
  return request;
}

/// Each file's path and the bytes that it should have.
std::vector<std::pair<std::string, std::string>> renewed_files(const ExportRequest& given,
                                                               bool overwrite, Oracle& oracle) {
  if (given.folder.empty()) {
    throw InputError("the folder's name is empty");
  }
  const std::filesystem::path folder = given.folder;
  const JsonDocument stored_package = exported_document(folder / data_package_name, overwrite);
  std::map<std::string, JsonDocument> stored;
  for (const char* name : download_names) {
    stored[name] = exported_document(folder / schema::notes_path(name), overwrite);
    if (stored[name].is_null() && file_exists(folder / name)) {
      refuse_to_replace((folder / name).string() + " has no notes of an earlier export", overwrite);
    }
  }
  const JsonDocument& table = stored[download_names[0]];
  const ExportRequest request = completed(given, table);
  std::array data = downloads(request, oracle);
  const bool as_recorded = string_in(table, notes_checksum_key) == sha256(data[0].bytes) &&
                           (!given.license || string_in(table, "license") == given.license);

  std::vector<std::pair<std::string, std::string>> files;
  // A document in which nothing changes keeps its layout too.
  const auto add = [&](const std::string& path, const JsonDocument& old, const JsonDocument& now) {
    const std::string bytes = text::write_document(now);
    const bool same = bytes == text::write_document(old);
    files.emplace_back(path, same ? read_file(path, schema::max_notes_bytes) : bytes);
  };
  JsonDocument package = stored_package;
  for (auto& [bytes, notes] : data) {
    notes.source =
        "Computed by the hanoi program, after the article 'Tower of Hanoi: 8 Disks Need 255 Moves "
        "on Three Pegs'";
    notes.license = *request.license;
    notes.new_license = given.license.has_value();
    notes.command = as_recorded ? string_in(table, "command") : export_command(request);
    notes.bytes = bytes.size();
    notes.sha256 = sha256(bytes);
    const JsonDocument& old = stored[notes.file];
    files.emplace_back(folder / notes.file, bytes);
    add(folder / schema::notes_path(notes.file), old, renewed_notes(old, notes));
    renew_package(package, notes, string_in(old, "method"));
  }
  add(folder / data_package_name, stored_package, package);
  return files;
}

/// The first lines that differ, each after its sign and its number.
std::vector<std::string> differing_lines(std::string_view found, std::string_view wanted) {
  constexpr std::size_t most_shown = 40;
  std::vector<std::string> shown;
  for (int line = 1; (!found.empty() || !wanted.empty()) && shown.size() < most_shown; ++line) {
    std::string_view has = text::take_line(found);
    const std::string_view due = text::take_line(wanted);
    text::take_suffix(has, "\r");
    if (has != due) {
      shown.push_back(fmt::format("-{}: {}", line, printable(text::shortened(has, 1000))));
      shown.push_back(fmt::format("+{}: {}", line, printable(due)));
    }
  }
  return shown;
}

}  // namespace

std::vector<std::string> export_files(const ExportRequest& request, Oracle& oracle) {
  const auto files = renewed_files(request, request.overwrite, oracle);
  make_folder(request.folder);
  write_files({files.begin(), files.end()});
  std::vector<std::string> paths(files.size());
  std::ranges::transform(files, paths.begin(), [](const auto& file) { return file.first; });
  return paths;
}

std::vector<StaleFile> check_export(const ExportRequest& request, Oracle& oracle) {
  std::vector<StaleFile> stale;
  for (const auto& [path, wanted] : renewed_files(request, true, oracle)) {
    if (!file_exists(path)) {
      stale.push_back({path, "is missing"});
    } else if (const auto found = read_file(path, schema::max_notes_bytes); found != wanted) {
      const std::vector<std::string> lines = differing_lines(found, wanted);
      stale.push_back(
          {path, lines.empty() ? "differs only in its line endings" : "differs", lines});
    }
  }
  return stale;
}

}  // namespace hanoi
