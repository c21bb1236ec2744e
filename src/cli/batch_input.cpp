#include "cli/batch_input.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <fmt/ranges.h>
#include <unistd.h>

#include <ostream>
#include <set>

#include "hanoi/io/files/files.hpp"
#include "hanoi/io/text/strings.hpp"

namespace hanoi::cli {

text::Input::Source open_text(const std::string& path, std::string_view awaited, Console& console) {
  const auto check = [path](ssize_t result) {
    if (result < 0) {
      fail_on_file("read", path);
    }
    return result;
  };
  const auto file =
      static_cast<int>(path == "-" ? STDIN_FILENO : check(open(path.c_str(), O_RDONLY)));
  if (isatty(file) != 0) {
    console.note(fmt::format("waiting for {}, one a line; end with Ctrl-D", awaited));
  }
  return [=, &console](std::span<char> buffer) {
    console.out().flush();
    return check(read(file, buffer.data(), buffer.size()));
  };
}

std::string for_each_record(Records& records, const std::function<void(const Record&)>& visit) {
  constexpr std::size_t most_keys = 50;
  std::set<std::string> keys;
  while (const std::optional<Record> record = records.next()) {
    visit(*record);
    for (const std::string& key : record->ignored) {
      if (keys.size() < most_keys) {
        keys.insert(text::in_quotes(key));
      }
    }
  }
  return keys.empty() ? "" : fmt::format("ignored the keys {}", fmt::join(keys, ", "));
}

}  // namespace hanoi::cli
