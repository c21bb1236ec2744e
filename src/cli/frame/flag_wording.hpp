// The library's settings, written as the flags that give them.
#pragma once

#include <exception>
#include <string>

#include "hanoi/core/explanation.hpp"

namespace hanoi::cli {

/// "--first-peg 0" for the option `first_peg` with the value 0.
std::string as_flag(const Setting& setting);

/// The error's message, with any settings in it written as flags.
std::string message_of(const std::exception& error);

}  // namespace hanoi::cli
