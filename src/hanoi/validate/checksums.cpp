#include "hanoi/validate/checksums.hpp"

#include <fmt/format.h>

#include "hanoi/core/errors.hpp"
#include "hanoi/files/files.hpp"
#include "hanoi/files/sha256.hpp"
#include "hanoi/schema/columns.hpp"
#include "hanoi/tables/validate.hpp"
#include "hanoi/text/strings.hpp"

namespace hanoi::validation {

using namespace hanoi::text;

namespace {

std::string with_line_ends(std::string_view bytes, std::string_view line_end) {
  std::string text;
  while (!bytes.empty()) {
    const std::string_view line = bytes.substr(0, bytes.find_first_of("\r\n"));
    text += line;
    bytes.remove_prefix(line.size());
    if (take_prefix(bytes, "\r\n") || take_prefix(bytes, "\n") || take_prefix(bytes, "\r")) {
      text += line_end;
    }
  }
  return text;
}

}  // namespace

Finding check_checksum(const schema::Checksum& checksum, std::string_view bytes) {
  Finding finding{.group = checksum.file,
                  .name = "checksum",
                  .place = Place{.file = checksum.file},
                  .found = sha256(bytes),
                  .expected = shortened(checksum.sha256)};
  if (finding.found != checksum.sha256) {
    const bool only_line_ends = sha256(with_line_ends(bytes, "\n")) == checksum.sha256 ||
                                sha256(with_line_ends(bytes, "\r\n")) == checksum.sha256;
    finding.status = Status::failed;
    finding.message =
        only_line_ends
            ? fmt::format(
                  "only the line endings differ from what {} describes; if Git converted "
                  "them, mark the file -text in .gitattributes",
                  checksum.stated_in)
            : fmt::format("the file has changed since {} was written", checksum.stated_in);
  }
  return finding;
}

}  // namespace hanoi::validation
