// Validates a file with the given content, through the library.
#pragma once

#include <string>
#include <string_view>

#include "hanoi/tables/validate.hpp"

namespace hanoi::test {

struct Validated {
  /// "passed/failed/unchecked/errors", such as "3/1/0/0".
  std::string counts;
  std::string report;
  bool over_limit = false;
};

Validated validated(std::string_view name, std::string_view content,
                    const ValidateOptions& options = {});

}  // namespace hanoi::test
