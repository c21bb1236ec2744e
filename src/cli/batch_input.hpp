// What the commands that stream a file have in common.
#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "cli/frame/console.hpp"
#include "hanoi/play/records.hpp"

namespace hanoi::cli {

/// "-" is stdin. The file stays open until the program ends. Stdout is flushed before each read,
/// since another program may wait for our answer before it sends more.
text::Input::Source open_text(const std::string& path, std::string_view awaited, Console& console);

/// Gives a note on the keys that meant nothing to us, since one of them may be a misspelt goal. It
/// is empty if there were none.
std::string for_each_record(Records& records, const std::function<void(const Record&)>& visit);

}  // namespace hanoi::cli
