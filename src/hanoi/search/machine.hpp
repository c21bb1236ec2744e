// What Linux lets this process use. `root` is where /proc and /sys are found, so that tests can
// lay out a machine of their own. Each function gives no value where it finds no limit.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

namespace hanoi {

/// The bytes that it can still fill before the machine, or one of its control groups (version 1 or
/// 2), runs out. Past this the kernel would kill it or hold it back.
std::optional<std::uint64_t> memory_room(const std::string& root = "");

/// The bytes that it can still map under `ulimit -v` and `ulimit -d`, touched or not.
std::optional<std::uint64_t> address_room();

/// The processor time that its control groups grant, in cores, rounded up.
std::optional<std::uint64_t> core_quota(const std::string& root = "");

}  // namespace hanoi
