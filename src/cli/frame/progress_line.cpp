#include "cli/frame/progress_line.hpp"

#include <fmt/format.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <cstdlib>
#include <iostream>

namespace hanoi::cli {
namespace {

using std::chrono::milliseconds;

/// A job that ends sooner than this shows nothing, unless progress was requested.
constexpr milliseconds first_delay{500};
constexpr milliseconds terminal_interval{100};
constexpr milliseconds log_interval{1000};
constexpr std::string_view clear_line = "\r\x1b[K";

/// Such as "13.6G", to keep the line short.
std::string abbreviated(double number) {
  std::string_view prefixes = "kMGTPE";
  if (number < 1000) {
    return fmt::format("{:.0f}", number);
  }
  for (number /= 1000; number >= 1000 && prefixes.size() > 1; number /= 1000) {
    prefixes.remove_prefix(1);
  }
  return fmt::format("{:.1f}{}", number, prefixes.front());
}

std::size_t terminal_width() {
  winsize size{};
  return ioctl(STDERR_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0 ? size.ws_col : 80;
}

}  // namespace

bool is_capable_terminal(int descriptor) {
  const char* term = std::getenv("TERM");
  return isatty(descriptor) != 0 && (term == nullptr || std::string_view(term) != "dumb");
}

ProgressLine::ProgressLine(bool requested)
    : requested_(requested),
      in_place_(is_capable_terminal(STDERR_FILENO)),
      next_(Clock::now() + (requested ? milliseconds(0) : first_delay)) {}

void ProgressLine::show(const Progress& progress) {
  const Clock::time_point now = Clock::now();
  if (progress.stage != stage_.name || progress.pegs != stage_.pegs ||
      progress.disks != stage_.disks || progress.positions < stage_.positions) {
    stage_ = {std::string(progress.stage), progress.pegs, progress.disks, progress.positions, now};
  }
  if (now < next_) {
    return;
  }
  const double seconds = std::chrono::duration<double>(now - stage_.start).count();
  const auto gained = static_cast<double>(progress.positions - stage_.positions);
  show(fmt::format("{}, {} pegs, {} disks: depth {}, {} positions, {}/s, {} MiB", progress.stage,
                   progress.pegs, progress.disks, progress.depth,
                   abbreviated(static_cast<double>(progress.positions)),
                   abbreviated(seconds > 0 ? gained / seconds : 0), progress.memory >> 20));
}

void ProgressLine::show(std::string_view text) {
  const Clock::time_point now = Clock::now();
  if (!shown() || now < next_) {
    return;
  }
  next_ = now + (in_place_ ? terminal_interval : log_interval);
  on_screen_ = in_place_;
  // A line that wraps could not be erased.
  std::cerr << (in_place_ ? fmt::format("{}{}", clear_line, text.substr(0, terminal_width() - 1))
                          : fmt::format("{}\n", text));
}

void ProgressLine::erase() {
  if (on_screen_) {
    on_screen_ = false;
    std::cerr << clear_line;
  }
}

}  // namespace hanoi::cli
