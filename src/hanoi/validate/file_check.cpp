#include "hanoi/validate/file_check.hpp"

#include <utility>

#include "hanoi/findings/wording.hpp"
#include "hanoi/text/strings.hpp"

namespace hanoi::validation {

using namespace hanoi::text;

using findings::joined;

FileCheck::FileCheck(std::string file, const Document& read, const Headings& known,
                     const ValidateOptions& asked, Quantities& numbers, Validation& result)
    : document(read),
      headings(known),
      options(asked),
      quantities(numbers),
      file_(std::move(file)),
      validation_(result) {}

Place FileCheck::place_of(const GridCell& cell, const GridCell* heading) const {
  Place place = place_of(cell.line);
  if (document.pointer_of) {
    place.pointer = document.pointer_of(cell.origin);
  } else {
    place.column = cell.origin;
    place.heading = heading == nullptr ? "" : shortened(heading->text);
  }
  return place;
}

void FileCheck::report(Finding finding) {
  finding.group = file_;
  finding.place.file = file_;
  if (finding.status == Status::unchecked && options.strict) {
    finding.status = Status::failed;
    finding.message =
        worded("not checked, which " + setting("strict") + " forbids: " + finding.message);
  }
  found_fault_ =
      found_fault_ || finding.status == Status::error || finding.status == Status::failed;
  validation_.findings.add(finding);
}

void FileCheck::report_comparison(Finding finding) {
  compared_any_ = true;
  report(std::move(finding));
}

void FileCheck::report_limit(Finding finding) {
  validation_.over_limit = true;
  finding.status = Status::error;
  report(std::move(finding));
}

void FileCheck::note_once(const std::string& message) {
  if (notes_.insert(message).second) {
    report({.status = Status::note, .message = message});
  }
}

void FileCheck::list_as_ignored(std::string name) {
  if (const auto [entry, is_new] = ignored_.insert(std::move(name)); is_new) {
    ignored_list_ = joined(std::move(ignored_list_), ", ", *entry);
  }
}

void FileCheck::finish() {
  if (!ignored_list_.empty()) {
    note_once("ignored columns: " + ignored_list_);
  }
}

}  // namespace hanoi::validation
