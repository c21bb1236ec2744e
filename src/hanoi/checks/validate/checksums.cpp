// Holds files to the checksums that their notes, or a data package, state.
#include <fmt/format.h>

#include <algorithm>
#include <filesystem>

#include "hanoi/checks/validate/checks.hpp"
#include "hanoi/io/files/files.hpp"
#include "hanoi/io/files/sha256.hpp"

namespace hanoi::validation {
namespace {

bool is_first_fault_of(FileReport& report, const std::filesystem::path& file) {
  return report.run.faulty_files.insert(file.lexically_normal()).second;
}

std::string mend_for(const schema::Checksum& checksum, std::string_view bytes) {
  const std::string bare = text::replaced(bytes, "\r", {""});
  if (sha256(bare) == checksum.sha256 ||
      sha256(text::replaced(bare, "\n", {"\r\n"})) == checksum.sha256) {
    return ", but only in its line endings; mark it -text in .gitattributes";
  }
  const std::string command = schema::notes_beside(checksum.files[0]).command;
  return command.empty() ? "; if that is meant, put the new checksum there"
                         : "; to write both again, run this in their folder: " + command;
}

}  // namespace

void check_checksum(FileReport& report, const schema::Checksum& checksum, std::string_view bytes) {
  Finding finding{
      .name = "checksum", .found = sha256(bytes), .expected = text::shortened(checksum.sha256)};
  if (finding.found != checksum.sha256) {
    if (!is_first_fault_of(report, checksum.files[0])) {
      return;
    }
    finding.status = Status::failed;
    finding.message = fmt::format("{} has changed since {} was written{}", checksum.files[0],
                                  checksum.stated_in, mend_for(checksum, bytes));
  }
  report.add(finding);
}

void check_notes(FileReport& report, const schema::StoredNotes& notes) {
  const auto is_there = [&](const std::string& file) {
    if (!file_exists(file) && is_first_fault_of(report, file)) {
      report.add(Status::failed, fmt::format("it describes {}, which is missing", file));
    }
    return file_exists(file);
  };
  if (notes.checksums.empty() && notes.elsewhere.empty()) {
    report.add(Status::failed, "it names no file, so it vouches for nothing");
  }
  for (const schema::Checksum& checksum : notes.checksums) {
    if (!std::ranges::all_of(checksum.files, is_there)) {
      continue;
    }
    if (checksum.sha256.empty()) {
      report.add(Status::unchecked, "it has no SHA-256 for " + checksum.files[0]);
      continue;
    }
    std::string bytes;
    for (const std::string& file : checksum.files) {
      bytes += read_file(file, max_table_bytes - bytes.size());
    }
    check_checksum(report, checksum, bytes);
  }
  for (const std::string& resource : notes.elsewhere) {
    report.add(Status::unchecked,
               "we read no URL and no inline data: " + text::in_quotes(resource));
  }
}

}  // namespace hanoi::validation
