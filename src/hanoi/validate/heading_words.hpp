// The words of which our own headings are made.
#pragma once

#include <string_view>

#include "hanoi/validate/headings.hpp"

namespace hanoi::validation {

Meaning meaning_of_words(std::string_view heading);

}  // namespace hanoi::validation
