// The JSON that describes data files: the notes beside each, and the Frictionless data package.
// People add to both, so a renewal changes only the keys that we compute.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "hanoi/io/text/json_document.hpp"
#include "hanoi/tables/layout.hpp"

namespace hanoi::tables {

using text::JsonDocument;

struct Notes {
  /// Without its folder.
  std::string file;
  std::string title;
  std::string source;
  std::string license;
  /// Whether it was asked for just now, and so replaces the one that is stored.
  bool new_license = false;
  std::string method;
  std::string command;
  std::size_t bytes = 0;
  std::string sha256;
  std::vector<Field> fields;
  /// False for a file that is one object.
  bool has_rows = true;
  /// Under restricted rules, the cells that say which task every row is about, by their columns.
  JsonDocument task = JsonDocument::object();
};

/// The licence that is `given`, else that of the stored notes, else the default. Throws InputError
/// unless a data package could name it.
std::string license_for(const std::optional<std::string>& given, const JsonDocument& stored);

/// `stored` is null for new notes. Their method stays as long as their data do.
JsonDocument renewed_notes(JsonDocument stored, const Notes& notes);

/// Adds the file to the package, or renews its entry. The package is null if it is new. A
/// description that is not the `stored_method` of the file's notes is the user's.
void renew_package(JsonDocument& package, const Notes& notes, const std::string& stored_method);

}  // namespace hanoi::tables
