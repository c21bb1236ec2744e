// For counts that are already written out.
#pragma once

#include <string>
#include <string_view>

namespace hanoi {

/// "1,023" for "1023".
std::string in_groups_of_three(std::string_view digits);

}  // namespace hanoi
