#include "cli/frame/exit_status.hpp"

#include <new>
#include <system_error>

#include "hanoi/core/errors.hpp"

namespace hanoi::cli {
namespace {

/// What std::thread throws when there is no room for another stack.
bool lacks_resources(const std::exception& error) {
  const auto* system = dynamic_cast<const std::system_error*>(&error);
  return system != nullptr && (system->code() == std::errc::resource_unavailable_try_again ||
                               system->code() == std::errc::not_enough_memory);
}

}  // namespace

Exit worst(Exit left, Exit right) {
  for (const Exit status : {Exit::fault, Exit::failed, Exit::limit, Exit::usage}) {
    if (left == status || right == status) {
      return status;
    }
  }
  return Exit::ok;
}

Exit exit_for(const std::exception& error) {
  if (dynamic_cast<const InputError*>(&error) != nullptr) {
    return Exit::usage;
  }
  if (dynamic_cast<const LimitError*>(&error) != nullptr ||
      dynamic_cast<const std::bad_alloc*>(&error) != nullptr || lacks_resources(error)) {
    return Exit::limit;
  }
  return Exit::fault;
}

}  // namespace hanoi::cli
