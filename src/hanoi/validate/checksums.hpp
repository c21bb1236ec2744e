// The files that vouch for data files: the notes beside each, and a folder's data package.
#pragma once

#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "hanoi/findings/findings.hpp"
#include "hanoi/schema/stored_notes.hpp"

namespace hanoi::validation {

Finding check_checksum(const schema::Checksum& checksum, std::string_view bytes);

}  // namespace hanoi::validation
