// Finds and reads the files that vouch for data files: the notes beside each, and a folder's data
// package.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "hanoi/io/text/json_document.hpp"

namespace hanoi::schema {

inline constexpr std::uint64_t max_notes_bytes = std::uint64_t{16} << 20;

struct Checksum {
  /// The path of the data file. A data package may give a resource as several files, and its
  /// checksum is then that of all of them, one after the other.
  std::vector<std::string> files;
  /// Empty if the notes name the files with no SHA-256.
  std::string sha256;
  /// The path of the file that states the checksum.
  std::string stated_in;
};

struct StoredNotes {
  std::vector<Checksum> checksums;
  /// Renamed headings, each with our column.
  std::vector<std::pair<std::string, std::string>> headings;
  /// What wrote the data file. Empty if the notes do not say.
  std::string command;
  /// The resources of a data package that are no files: each URL, and the name of any inline data.
  std::vector<std::string> elsewhere;
};

/// Whether the name is that of notes or of a data package.
bool is_notes(std::string_view path);

/// Either kind as it stands, or null if there is no such file. Throws InputError.
text::JsonDocument stored_document(const std::string& path);

std::vector<std::pair<std::string, std::string>> headings_in(const text::JsonDocument& notes);

/// Reads either kind. Throws InputError, also for a data file outside the folder of the notes.
/// Notes that name no file are about `default_file`.
StoredNotes read_notes(const std::string& path, std::string_view default_file = "");

/// What the notes beside a data file say about it, if it has any. Of their checksums, it has at
/// most one, which is that file's SHA-256.
StoredNotes notes_beside(const std::string& data_path);

/// NAME.notes.json for NAME.csv.
std::string notes_path(std::string_view data_path);

}  // namespace hanoi::schema
