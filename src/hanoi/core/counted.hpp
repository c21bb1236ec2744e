// A number with its noun, for messages.
#pragma once

#include <string>
#include <string_view>

#include "hanoi/core/count.hpp"

namespace hanoi {

/// "1 disk", or "1,024 disks".
inline std::string counted(const Count& count, std::string_view noun) {
  return with_commas(count).append(" ").append(noun).append(count == 1 ? "" : "s");
}

}  // namespace hanoi
