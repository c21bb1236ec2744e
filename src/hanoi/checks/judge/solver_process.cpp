#include "hanoi/checks/judge/solver_process.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <poll.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>
#include <system_error>
#include <utility>

#include "hanoi/core/errors.hpp"

namespace hanoi::judging {
namespace {

using std::chrono::milliseconds;

constexpr std::size_t tail_bytes = 2000;
constexpr int tail_lines = 10;
constexpr milliseconds stop_check_interval{50};
/// For reading what an ended solver left in its pipes.
constexpr milliseconds time_to_drain{1000};

std::string cause(int error) {
  return std::generic_category().message(error);
}

void require(bool succeeded) {
  if (!succeeded) {
    throw LimitError("the system has no room to start a solver: " + cause(errno));
  }
}

/// A pipe, or for the link a pair of sockets.
void open_channel(Descriptor& reading, Descriptor& writing, bool both_ways = false) {
  std::array<int, 2> ends{};
  require((both_ways ? socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0, ends.data())
                     : pipe2(ends.data(), O_CLOEXEC)) == 0);
  reading.reset(ends[0]);
  writing.reset(ends[1]);
}

/// Closes the file at its end.
std::size_t read_some(Descriptor& file, std::span<char> buffer) {
  const ssize_t size = ::read(file.number(), buffer.data(), buffer.size());
  if (size == 0 || (size < 0 && errno != EINTR)) {
    file.reset();
  }
  return std::max<ssize_t>(size, 0);
}

}  // namespace

SolverProcess::SolverProcess(std::vector<std::string> command, std::string_view input,
                             Clock::duration limit, std::stop_token stop)
    : program_(command.front()), stop_(std::move(stop)) {
  std::vector<char*> words(command.size() + 1);
  std::transform(command.begin(), command.end(), words.begin(),
                 [](std::string& word) { return word.data(); });

  // The input is in the pipe before the solver starts, so it does not matter whether it reads.
  Descriptor their_input;
  Descriptor our_input;
  open_channel(their_input, our_input);
  require(write(our_input.number(), input.data(), input.size()) == std::ssize(input));
  our_input.reset();

  Descriptor their_output;
  Descriptor their_errors;
  Descriptor their_link;
  open_channel(output_, their_output);
  open_channel(errors_, their_errors);
  open_channel(link_, their_link, /*both_ways=*/true);

  supervisor_ = start_supervisor(words, {their_input.number(), their_output.number(),
                                         their_errors.number(), their_link.number()});
  require(supervisor_ > 0);
  deadline_ = Clock::now() + limit;
}

SolverProcess::~SolverProcess() {
  shutdown(link_.number(), SHUT_WR);
  // A supervisor that was stopped by a signal would never see the link close.
  kill(supervisor_, SIGCONT);
  while (waitpid(supervisor_, nullptr, 0) < 0 && errno == EINTR) {
  }
}

std::size_t SolverProcess::read(std::span<char> buffer) {
  while (true) {
    if (stop_.stop_requested()) {
      throw Stopped();
    }
    const auto left = std::chrono::ceil<milliseconds>(deadline_ - Clock::now());
    const auto wait =
        std::clamp(ending_ ? milliseconds(0) : left, milliseconds(0), stop_check_interval);
    std::array<pollfd, 3> watched = {{{output_.number(), POLLIN, 0},
                                      {errors_.number(), POLLIN, 0},
                                      {ending_ ? -1 : link_.number(), POLLIN, 0}}};
    if (poll(watched.data(), watched.size(), static_cast<int>(wait.count())) == 0 && ending_) {
      return 0;
    }
    if (watched[1].revents != 0) {
      read_errors();
    }
    if (watched[2].revents != 0) {
      read_report();
    } else if (left.count() <= 0) {
      return 0;
    }
    if (const std::size_t size = watched[0].revents != 0 ? read_some(output_, buffer) : 0) {
      return size;
    }
  }
}

void SolverProcess::read_errors() {
  std::array<char, std::size_t{1} << 14> piece{};
  error_tail_.append(piece.data(), read_some(errors_, piece));
  error_tail_.erase(0, error_tail_.size() - std::min(error_tail_.size(), tail_bytes));
}

void SolverProcess::read_report() {
  SolverEnding report;
  // No report means that the supervisor itself was killed.
  const bool whole = recv(link_.number(), &report, sizeof report, 0) == sizeof report;
  ending_ = whole ? report : SolverEnding{.signal = SIGKILL};
  deadline_ = Clock::now() + time_to_drain;
  if (const int error = report.start_error; error != 0) {
    const std::string message =
        fmt::format("cannot start '{}': {}{}", program_, cause(error),
                    error == ENOEXEC  ? "; a script needs a #! line"
                    : error == ENOENT ? "; no shell is used, so write ./solver or python3 solver.py"
                                      : "");
    if (error == EAGAIN || error == ENOMEM) {
      throw LimitError(message);
    }
    throw InputError(message);
  }
}

void SolverProcess::let_finish(Clock::duration grace) {
  deadline_ = std::min(deadline_, Clock::now() + grace);
  std::array<char, std::size_t{1} << 14> discarded{};
  while (read(discarded) > 0) {
  }
}

std::string SolverProcess::error_tail() const {
  const std::string text = error_tail_.substr(0, error_tail_.find_last_not_of("\r\n") + 1);
  int lines = 1;
  const auto start = std::find_if(text.rbegin(), text.rend(),
                                  [&](char byte) { return byte == '\n' && ++lines > tail_lines; });
  return {start.base(), text.end()};
}

}  // namespace hanoi::judging
