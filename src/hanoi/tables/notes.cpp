#include "hanoi/tables/notes.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "hanoi/core/errors.hpp"
#include "hanoi/files/json_tree.hpp"
#include "hanoi/findings/findings.hpp"
#include "hanoi/schema/columns.hpp"
#include "hanoi/tables/quoting.hpp"

namespace hanoi::tables {
namespace {

using Json = nlohmann::ordered_json;

/// Of the files' columns and keys. It changes only when a reader would have to.
constexpr int format_version = 1;

std::string document(const Json& json) {
  return json.dump(2, ' ', false, Json::error_handler_t::replace) + '\n';
}

/// The path without its extension, if its last part has one.
std::string stem_of(std::string_view path) {
  const std::size_t last = path.find_last_of("./");
  const bool extension = last != std::string_view::npos && path[last] == '.';
  return std::string(extension ? path.substr(0, last) : path);
}

Json table_schema(const std::vector<Field>& fields) {
  Json list = Json::array();
  for (const Field& field : fields) {
    // A field's name must be the heading just as the CSV file has it.
    list.push_back(
        {{"name", inert_in_spreadsheets(field.heading)},
         {"type", field.column == column::checked_exhaustively ? "boolean" : "integer"}});
  }
  return {{"fields", list}, {"primaryKey", Json::array({list.front()["name"]})}};
}

/// Not a table schema: for one of those on JSON, Frictionless needs a plug-in that few install.
Json json_schema(const Notes& notes) {
  Json object = {{"type", "object"}};
  for (const Field& field : notes.fields) {
    const bool peg = field.column == column::from || field.column == column::to;
    object["properties"][field.heading] =
        is_label(field) ? Json{{"type", "integer"}}
                        : Json{{"type", "string"}, {"pattern", peg ? "^[A-Z]$" : "^[0-9]+$"}};
    object["required"].push_back(field.heading);
  }
  return notes.has_rows ? Json{{"type", "array"}, {"items", object}} : object;
}

Json resource_of(const Notes& notes) {
  const bool csv = notes.file.ends_with(".csv");
  Json resource = {{"name", stem_of(notes.file)},
                   {"path", notes.file},
                   {"title", notes.title},
                   {"description", notes.method},
                   {"profile", csv ? "tabular-data-resource" : "data-resource"},
                   {"format", csv ? "csv" : "json"},
                   {"mediatype", csv ? "text/csv" : "application/json"},
                   {"encoding", "utf-8"},
                   {"bytes", notes.bytes},
                   {"hash", "sha256:" + notes.sha256}};
  if (csv) {
    // Said outright, since a reader that guesses could be misled by a publisher's headings.
    resource["dialect"] = {{"delimiter", ","}, {"lineTerminator", "\n"}};
    resource["schema"] = table_schema(notes.fields);
  } else {
    resource["jsonSchema"] = json_schema(notes);
  }
  return resource;
}

}  // namespace

std::string notes_json(const Notes& notes) {
  Json json = {{notes_file_key, notes.file}, {"title", notes.title},
               {"source", notes.source},     {"version", format_version},
               {"license", notes.license},   {"method", notes.method},
               {"command", notes.command},   {notes_checksum_key, notes.sha256}};
  for (const Field& field : notes.fields) {
    if (field.heading != field.column) {
      json[std::string(notes_headings_key)][field.heading] = field.column;
    }
  }
  return document(json);
}

std::string data_package_json(const std::vector<Notes>& files) {
  Json resources = Json::array();
  for (const Notes& notes : files) {
    resources.push_back(resource_of(notes));
  }
  return document({{"name", "tower-of-hanoi"},
                   {"title", "Tower of Hanoi move counts"},
                   {"profile", "data-package"},
                   {"version", fmt::format("{}.0.0", format_version)},
                   {"licenses", Json::array({{{"name", files.front().license}}})},
                   {"sources", Json::array({{{"title", files.front().source}}})},
                   {"resources", resources}});
}

void require_license_id(const std::string& license) {
  constexpr std::string_view allowed =
      "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-._";
  if (license.empty() || license.find_first_not_of(allowed) != std::string::npos) {
    throw InputError(fmt::format("'{}' is not a licence identifier; write it as in CC-BY-4.0",
                                 printable(license)));
  }
}

std::string rename_flags(const std::vector<Rename>& renames) {
  std::string flags;
  for (const Rename& rename : renames) {
    flags += " --rename " + shell_word(rename.column + '=' + rename.heading);
  }
  return flags;
}

bool is_utf8(const std::string& text) {
  return Json::parse(json_string(text)) == text;
}

}  // namespace hanoi::tables
