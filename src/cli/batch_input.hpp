// What the commands that stream a file have in common.
#pragma once

#include <set>
#include <string>
#include <string_view>

#include "cli/frame/console.hpp"
#include "hanoi/play/records.hpp"

namespace hanoi::cli {

/// "-" is stdin. The file stays open until the program ends. Stdout is flushed before each read,
/// since another program may wait for our answer before it sends more.
text::Input::Source open_text(const std::string& path, std::string_view awaited, Console& console);

/// The keys of a batch that meant nothing to us, since one of them may be a misspelt goal.
class IgnoredKeys {
 public:
  void add(const Record& record);
  /// Empty if there were none.
  std::string note() const;

 private:
  std::set<std::string> keys_;
};

}  // namespace hanoi::cli
