// The JSON that describes data files: the notes beside each, and the Frictionless data package.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "hanoi/tables/layout.hpp"

namespace hanoi::tables {

struct Notes {
  /// Without its folder.
  std::string file;
  std::string title;
  std::string source;
  std::string license;
  std::string method;
  std::string command;
  std::size_t bytes = 0;
  std::string sha256;
  std::vector<Field> fields;
  /// False for a file that is one object.
  bool has_rows = true;
  /// Under restricted rules, the cells that say which task every row is about, by their columns.
  std::vector<std::pair<std::string_view, std::string>> task;
};

std::string notes_json(const Notes& notes);

/// A datapackage.json for files that share a licence and a source.
std::string data_package_json(const std::vector<Notes>& files);

/// Throws InputError unless a data package could name this licence.
void require_license_id(const std::string& license);

}  // namespace hanoi::tables
