// Findings as text, JSON, JUnit XML and GitHub's annotations.
#include <fmt/format.h>

#include "hanoi/checks/findings/findings.hpp"
#include "hanoi/io/text/json_writer.hpp"
#include "hanoi/io/text/strings.hpp"

namespace hanoi {
namespace {

using text::xml_escaped;

/// "found 49, expected 41 (both-searches); " and the message, made printable. It may be empty.
std::string outcome(const Finding& finding) {
  const std::string values =
      joined({finding.found.empty() ? "" : "found " + printable(finding.found),
              finding.expected.empty() ? "" : "expected " + printable(finding.expected)},
             ", ");
  const std::string evidence = finding.evidence ? '(' + name_of(*finding.evidence) + ')' : "";
  return joined({joined({values, evidence}, " "), text::printable_lines(finding.message)}, "; ");
}

void write_line(std::ostream& out, const Finding& finding) {
  const std::string file = finding.place.file == finding.group ? "" : printable(finding.place.file);
  const std::string line = joined({joined({file, finding.place.within_file()}, ", "),
                                   printable(finding.name), outcome(finding)},
                                  ": ");
  const std::string status(name_of(finding.status));
  out << fmt::format(
      "  {}{:{}}{}\n",
      finding.status == Status::note ? status : coloured(out, colour_of(finding.status), status),
      "", 11 - status.size(), text::replaced(line, "\n", {"\n             "}));
}

std::string counts(const Tally& tally) {
  return joined(
      {with_commas(tally.passed) + " passed",
       tally.failed > 0 ? with_commas(tally.failed) + " failed" : "",
       tally.unchecked > 0 ? with_commas(tally.unchecked) + " not checked" : "",
       tally.errors > 0 ? counted(tally.errors, "error") : "",
       tally.ignored_columns > 0 ? counted(tally.ignored_columns, "column") + " ignored" : ""},
      ", ");
}

/// They add up to the checks that passed or failed. A checksum, for one, rests on no evidence.
std::string evidence_counts(const Tally& tally) {
  std::string text;
  std::size_t other = tally.passed + tally.failed;
  for (const auto& [evidence, count] : tally.evidence) {
    text += fmt::format("{} {} {}", text.empty() ? "; evidence:" : ",", with_commas(count),
                        name_of(evidence));
    other -= count;
  }
  return text.empty() || other == 0 ? text : text + ", " + with_commas(other) + " other";
}

/// Ends the open object.
void write_tally(text::JsonWriter& json, const Tally& tally) {
  json.member("passed", tally.passed).member("failed", tally.failed);
  json.member("unchecked", tally.unchecked).member("errors", tally.errors);
  json.member_if_set("ignored_columns", tally.ignored_columns).key("evidence").open_object();
  for (const auto& [evidence, count] : tally.evidence) {
    json.member(name_of(evidence), count);
  }
  json.close().close();
}

std::string suite_attributes(std::string_view name, const Tally& tally, const Findings& findings) {
  const std::size_t skipped = findings.fails(Status::unchecked) ? 0 : tally.unchecked;
  return fmt::format(R"(name="{}" tests="{}" failures="{}" errors="{}" skipped="{}")",
                     xml_escaped(printable(name)), tally.total(),
                     tally.failed + tally.unchecked - skipped, tally.errors, skipped);
}

/// `names` counts the cases so far, since GitLab keeps only the first of those that share a name.
std::string test_case(const Finding& finding, bool fails, std::map<std::string, int>& names) {
  const std::string name = joined({finding.place.within_file(), printable(finding.name)}, ": ");
  std::string xml =
      fmt::format(R"(    <testcase classname="{}" name="{})", xml_escaped(printable(finding.group)),
                  xml_escaped(name.empty() ? "file" : name));
  for (const std::string plain = xml; names[xml]++ > 0;) {
    xml = fmt::format("{} ({})", plain, names[plain]);
    names[plain] += names.contains(xml) ? 1 : 0;
  }
  xml += '"';
  if (!finding.place.file.empty()) {
    xml += fmt::format(R"( file="{}")", xml_escaped(printable(finding.place.file)));
  }
  if (finding.place.line > 0) {
    xml += fmt::format(R"( line="{}")", finding.place.line);
  }
  if (finding.status == Status::passed) {
    return xml + (finding.evidence ? fmt::format("><system-out>{}</system-out></testcase>",
                                                 name_of(*finding.evidence))
                                   : "/>");
  }
  const bool unchecked = finding.status == Status::unchecked;
  const std::string_view element = unchecked ? "skipped" : "error";
  return xml + fmt::format(R"(><{0} message="{1}{2}">{1}{2}</{0}></testcase>)",
                           fails ? "failure" : element, unchecked ? "not checked: " : "",
                           xml_escaped(outcome(finding)));
}

std::string annotation(const Finding& finding, bool fails) {
  // What the Actions runner unescapes: all five in a property, and the first three in a message.
  const auto escaped = [](std::string_view words, std::string_view signs = "%\r\n:,") {
    return text::replaced(words, signs, {"%25", "%0D", "%0A", "%3A", "%2C"});
  };
  // No "col": GitHub means a character by it, and the message names the table's column.
  std::string place;
  if (!finding.place.file.empty()) {
    place = "file=" + escaped(text::controls_spelt_out(finding.place.file, "\n")) + ',' +
            (finding.place.line > 0 ? fmt::format("line={},", finding.place.line) : "");
  }
  const std::string_view level = finding.status == Status::note ? "notice" : "warning";
  const std::string title = printable(finding.name.empty() ? finding.group : finding.name);
  const std::string message = joined({finding.place.within_file(), outcome(finding)}, ": ");
  return "::" + printable(fmt::format(
                    "{} {}title={}::{}", fails || finding.status == Status::error ? "error" : level,
                    place, escaped(title), escaped(message.empty() ? title : message, "%\r\n")));
}

}  // namespace

void write_text(std::ostream& out, const Findings& findings) {
  for (const auto& [name, tally, listed] : findings.groups()) {
    out << printable(name) << '\n';
    for (const Finding& finding : listed) {
      write_line(out, finding);
    }
    if (tally.passed + tally.failed > 0) {
      out << "  " << counts(tally) << evidence_counts(tally) << '\n';
    }
    out << '\n';
  }
  const std::string_view verdict = findings.verdict();
  const Colour unless_ok = verdict == "FAILED" ? Colour::red : Colour::yellow;
  out << coloured(out, verdict == "OK" ? Colour::green : unless_ok, verdict) << ": "
      << joined({counts(findings.tally()) + ".", printable(findings.remark())}, " ") << '\n';
}

void write_json(std::ostream& out, const Findings& findings) {
  constexpr auto compact = text::JsonLayout::compact;
  text::JsonWriter json(out);
  json.open_object()
      .member("verdict", findings.verdict())
      .member_if_set("remark", findings.remark());
  write_tally(json.key("summary").open_object(compact), findings.tally());
  json.key("groups").open_array();
  for (const Findings::Group& group : findings.groups()) {
    write_tally(json.open_object(compact).member("name", group.name), group.tally);
  }
  json.close().key("findings").open_array();
  for (const Findings::Group& group : findings.groups()) {
    for (const auto& [in_group, name, status, place, found, expected, evidence, message,
                      ignored_columns] : group.listed) {
      json.open_object(compact).member("group", in_group).member_if_set("name", name);
      json.member("status", name_of(status)).member_if_set("file", place.file);
      json.member_if_set("line", place.line).member_if_set("column", place.column);
      json.member_if_set("heading", place.heading).member_if_set("pointer", place.pointer);
      json.member_if_set("found", found).member_if_set("expected", expected);
      json.member_if_set("evidence", evidence ? name_of(*evidence) : "");
      json.member_if_set("message", message).close();
    }
  }
  json.close().close();
}

void write_junit(std::ostream& out, const Findings& findings, std::string_view title) {
  out << "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
      << "<testsuites " << suite_attributes(title, findings.tally(), findings) << ">\n";
  std::map<std::string, int> names;
  for (const auto& [name, tally, listed] : findings.groups()) {
    std::string notes;
    out << "  <testsuite " << suite_attributes(name, tally, findings) << ">\n";
    for (const Finding& finding : listed) {
      if (finding.status == Status::note) {
        notes += joined({printable(finding.name), outcome(finding)}, ": ") + '\n';
      } else {
        out << test_case(finding, findings.fails(finding.status), names) << '\n';
      }
    }
    if (!notes.empty()) {
      out << "    <system-out>" << xml_escaped(notes) << "</system-out>\n";
    }
    out << "  </testsuite>\n";
  }
  out << "</testsuites>\n";
}

void write_github(std::ostream& out, const Findings& findings, std::string_view text_report) {
  for (const Findings::Group& group : findings.groups()) {
    for (const Finding& finding : group.listed) {
      if (finding.status != Status::passed) {
        out << annotation(finding, findings.fails(finding.status)) << '\n';
      }
    }
  }
  out << text::printable_lines(text_report);
}

}  // namespace hanoi
