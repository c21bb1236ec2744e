#include "hanoi/tables/notes.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdio>
#include <filesystem>

#include "hanoi/core/errors.hpp"
#include "hanoi/io/schema/columns.hpp"
#include "hanoi/io/text/escape.hpp"
#include "hanoi/io/text/terminal.hpp"

namespace hanoi::tables {
namespace {

using text::string_in;

/// Of the files' columns and keys. It changes only when a reader would have to.
constexpr int format_version = 1;

/// Not a table schema: for one of those on JSON, Frictionless needs a plug-in that few install.
JsonDocument json_schema(const Notes& notes) {
  JsonDocument row = {{"type", "object"}};
  for (const Field& field : notes.fields) {
    JsonDocument& property = row["properties"][field.heading];
    property["type"] = is_label(field) ? "integer" : "string";
    if (!is_label(field)) {
      const bool peg = field.column == column::from || field.column == column::to;
      property["pattern"] = peg ? "^[A-Z]$" : "^[0-9]+$";
    }
    row["required"].push_back(field.heading);
  }
  return notes.has_rows ? JsonDocument{{"type", "array"}, {"items", row}} : row;
}

/// The values that a renewal may change are left empty.
JsonDocument new_resource(const Notes& notes) {
  const bool csv = notes.file.ends_with(".csv");
  JsonDocument resource = {{"name", std::filesystem::path(notes.file).stem().string()},
                           {"path", notes.file},
                           {"title", notes.title},
                           {"description", notes.method},
                           {"profile", csv ? "tabular-data-resource" : "data-resource"},
                           {"format", csv ? "csv" : "json"},
                           {"mediatype", csv ? "text/csv" : "application/json"},
                           {"encoding", "utf-8"},
                           {"bytes", ""},
                           {"hash", ""}};
  if (!csv) {
    resource["jsonSchema"] = json_schema(notes);
    return resource;
  }
  // Said outright, since a reader that guesses could be misled by a publisher's headings.
  resource["dialect"] = {{"delimiter", ","}, {"lineTerminator", "\n"}};
  for (const Field& field : notes.fields) {
    const char* type = field.column == column::checked_exhaustively ? "boolean" : "integer";
    resource["schema"]["fields"].push_back({{"name", ""}, {"type", type}});
  }
  resource["schema"]["primaryKey"].push_back("");
  return resource;
}

/// Whether a title is one that we made of a table's pegs and disks.
bool names_the_rows(const std::string& title, const std::string& to_peg) {
  int size = 0;
  std::sscanf(title.c_str(), "Tower of Hanoi on %*[0-9.,] pegs, %*[0-9., to]disks%n", &size);
  const std::string rest = title.substr(size);
  return size > 0 &&
         (rest.empty() || (rest.starts_with(", rules ") && (rest.ends_with(" to the last peg") ||
                                                            rest.ends_with(" to " + to_peg))));
}

}  // namespace

std::string license_for(const std::optional<std::string>& given, const JsonDocument& stored) {
  const std::string earlier = string_in(stored, "license");
  std::string license = given.value_or(earlier.empty() ? std::string(default_license) : earlier);
  constexpr std::string_view allowed =
      "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-._";
  if (license.empty() || license.find_first_not_of(allowed) != std::string::npos) {
    throw InputError(fmt::format("'{}' is not a licence identifier; write it as in CC-BY-4.0",
                                 printable(license)));
  }
  return license;
}

JsonDocument renewed_notes(JsonDocument stored, const Notes& notes) {
  const bool fresh = stored.is_null();
  // Rules that the stored command does not give are the user's own words.
  const bool had_task =
      string_in(stored, "command").find(' ' + string_in(stored, column::rules) + ' ') !=
      std::string::npos;
  stored[notes_file_key] = notes.file;
  if (fresh || names_the_rows(string_in(stored, "title"), string_in(stored, column::to_peg))) {
    stored["title"] = notes.title;
  }
  if (fresh) {
    stored["source"] = notes.source;
    stored["version"] = format_version;
  }
  if (fresh || notes.new_license) {
    stored["license"] = notes.license;
  }
  if (string_in(stored, notes_checksum_key) != notes.sha256) {
    stored["method"] = notes.method;
  }
  stored["command"] = notes.command;
  stored[notes_checksum_key] = notes.sha256;

  JsonDocument columns = notes.task;
  for (const Field& field : notes.fields) {
    if (field.heading != field.column) {
      columns[notes_headings_key][field.heading] = field.column;
    }
  }
  for (const auto key : {column::rules, column::from_peg, column::to_peg, notes_headings_key}) {
    if (!columns.contains(key) && (had_task || key == notes_headings_key)) {
      stored.erase(std::string(key));
    }
  }
  stored.update(columns);
  return stored;
}

void renew_package(JsonDocument& package, const Notes& notes, const std::string& stored_method) {
  using Pointer = JsonDocument::json_pointer;
  const JsonDocument licenses = JsonDocument::array({{{"name", notes.license}}});
  if (package.is_null()) {
    package = {
        {"name", "tower-of-hanoi"},  {"title", "Tower of Hanoi move counts"},
        {"profile", "data-package"}, {"version", fmt::format("{}.0.0", format_version)},
        {"licenses", licenses},      {"sources", JsonDocument::array({{{"title", notes.source}}})}};
  }
  const Pointer license("/licenses/0/name");
  if (notes.new_license && (!package.contains(license) || package[license] != notes.license)) {
    package["licenses"] = licenses;
  }
  JsonDocument& resources = package["resources"];
  const auto listed = std::find_if(resources.begin(), resources.end(), [&](const auto& resource) {
    return string_in(resource, "path") == notes.file;
  });
  JsonDocument& resource =
      listed != resources.end() ? *listed : resources.emplace_back(new_resource(notes));
  const std::string hash = "sha256:" + notes.sha256;
  if (string_in(resource, "hash") != hash && string_in(resource, "description") == stored_method) {
    resource["description"] = notes.method;
  }
  resource["bytes"] = notes.bytes;
  resource["hash"] = hash;
  // A field's name must be the heading just as the CSV file has it.
  const auto name = [&](const Pointer& place, const Field& field) {
    if (resource.contains(place)) {
      resource[place] = text::inert_in_spreadsheets(field.heading);
    }
  };
  name(Pointer("/schema/primaryKey/0"), notes.fields.front());
  for (std::size_t at = 0; at < notes.fields.size(); ++at) {
    name(Pointer("/schema/fields") / at / "name", notes.fields[at]);
  }
}

}  // namespace hanoi::tables
