#include "hanoi/checks/validate/checks.hpp"

#include "hanoi/io/text/escape.hpp"
#include "hanoi/io/text/strings.hpp"

namespace hanoi::validation {

Place FileReport::place_of(const Cell& cell, std::string_view heading) const {
  if (document->pointer_of) {
    return {.line = cell.line, .pointer = document->pointer_of(cell.origin)};
  }
  return {.line = cell.line, .column = cell.origin, .heading = text::shortened(heading)};
}

Explanation FileReport::mapping(const Column& column, std::string_view target) const {
  const auto found = read_columns.find(schema::heading_key(column.heading));
  const std::size_t own = column.meaning.field > Field::ignored ? 1 : 0;
  return found != read_columns.end() && found->second > own
             ? Explanation()
             : setting("map", text::shell_word(schema::as_shown(column.heading) + '=' +
                                               std::string(target)));
}

void FileReport::add(Finding finding) const {
  finding.group = finding.place.file = file;
  run.result.findings.add(finding);
}

void FileReport::add(Status status, const Explanation& message, std::size_t line) const {
  add({.status = status, .place = {.line = line}, .message = worded(message)});
}

void FileReport::add(Status status, const Cell& cell, const Explanation& message) const {
  add({.status = status,
       .place = place_of(cell),
       .found = text::shortened(cell.text()),
       .message = worded(message)});
}

}  // namespace hanoi::validation
