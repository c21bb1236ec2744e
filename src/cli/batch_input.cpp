#include "cli/batch_input.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <fmt/ranges.h>
#include <unistd.h>

#include <cerrno>
#include <cstring>
#include <ostream>

#include "hanoi/io/text/strings.hpp"

namespace hanoi::cli {

text::Input::Source open_text(const std::string& path, std::string_view awaited, Console& console) {
  const auto check = [path](ssize_t result) {
    if (result < 0) {
      throw InputError(fmt::format("cannot read {}: {}", path, std::strerror(errno)));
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

void IgnoredKeys::add(const Record& record) {
  constexpr std::size_t most_keys = 50;
  for (const std::string& key : record.ignored) {
    if (keys_.size() < most_keys) {
      keys_.insert(text::in_quotes(key));
    }
  }
}

std::string IgnoredKeys::note() const {
  return keys_.empty() ? "" : fmt::format("ignored the keys {}", fmt::join(keys_, ", "));
}

}  // namespace hanoi::cli
