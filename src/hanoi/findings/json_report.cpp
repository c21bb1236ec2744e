// Written a finding at a time: a document of a million findings would not fit in memory as a tree.
#include <nlohmann/json.hpp>
#include <ostream>

#include "hanoi/findings/findings.hpp"

namespace hanoi {
namespace {

using Json = nlohmann::ordered_json;

std::string dump(const Json& json) {
  return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

void add_tally(Json& json, const Tally& tally) {
  json["passed"] = tally.passed;
  json["failed"] = tally.failed;
  json["unchecked"] = tally.unchecked;
  json["errors"] = tally.errors;
  json["evidence"] = Json::object();
  for (const auto& [evidence, count] : tally.evidence) {
    json["evidence"][std::string(name_of(evidence))] = count;
  }
}

/// A part that does not apply is left out.
Json to_json(const Finding& finding) {
  Json json = Json::object();
  json.get_ref<Json::object_t&>().reserve(12);
  const auto add_text = [&](const char* key, std::string_view text) {
    if (!text.empty()) {
      json[key] = text;
    }
  };
  const auto add_number = [&](const char* key, std::size_t number) {
    if (number > 0) {
      json[key] = number;
    }
  };
  json["group"] = finding.group;
  add_text("name", finding.name);
  add_text("status", name_of(finding.status));
  add_text("file", finding.place.file);
  add_number("line", finding.place.line);
  add_number("column", finding.place.column);
  add_text("heading", finding.place.heading);
  add_text("pointer", finding.place.pointer);
  add_text("found", finding.found);
  add_text("expected", finding.expected);
  add_text("evidence", finding.evidence ? name_of(*finding.evidence) : "");
  add_text("message", finding.message);
  return json;
}

}  // namespace

void write_json(std::ostream& out, const Findings& findings) {
  const char* separator = "";
  const auto write_element = [&](const Json& json) {
    out << separator << "\n    " << dump(json);
    separator = ",";
  };
  Json summary;
  add_tally(summary, findings.tally());
  out << "{\n  \"summary\": " << dump(summary) << ",\n  \"groups\": [";
  for (const Findings::Group& group : findings.groups()) {
    Json json;
    json["name"] = group.name;
    add_tally(json, group.tally);
    write_element(json);
  }
  out << "\n  ],\n  \"findings\": [";
  separator = "";
  for (std::size_t i = 0; i < findings.groups().size(); ++i) {
    findings.for_each(i, [&](const Finding& finding) { write_element(to_json(finding)); });
  }
  out << "\n  ]\n}\n";
}

}  // namespace hanoi
