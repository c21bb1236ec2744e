// `hanoi solve --batch`: a line of JSON for each record.
#pragma once

#include "cli/frame/command.hpp"

namespace hanoi::cli {

Exit solve_batch(const Arguments& arguments, Console& console);

}  // namespace hanoi::cli
