#include "hanoi/search/machine.hpp"

#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <fstream>
#include <sstream>
#include <string_view>
#include <vector>

namespace hanoi {
namespace {

using Amount = std::optional<std::uint64_t>;

void lower(Amount& least, Amount other) {
  if (other && (!least || *other < *least)) {
    least = other;
  }
}

std::uint64_t left_of(std::uint64_t limit, std::uint64_t used) {
  return limit - std::min(limit, used);
}

/// The numbers with which a file begins. "max" and -1 both stand for no limit, and end the list.
std::vector<std::uint64_t> numbers_in(const std::string& path) {
  std::ifstream file(path);
  std::vector<std::uint64_t> numbers;
  for (std::int64_t number = 0; file >> number && number >= 0;) {
    numbers.push_back(number);
  }
  return numbers;
}

/// From a file of lines such as "MemAvailable: 1024 kB" or "anon 4096".
Amount bytes_named(const std::string& path, std::string_view key) {
  std::ifstream file(path);
  for (std::string line; std::getline(file, line);) {
    std::string name;
    std::uint64_t number = 0;
    if (line.starts_with(key) && std::istringstream(line) >> name >> number && name == key) {
      return line.ends_with("kB") ? number * 1024 : number;
    }
  }
  return std::nullopt;
}

/// The folders of this process's control group and of every group above it, whose limits all bind.
/// A container may mount only the top of that path; a missing folder just sets no limit.
std::vector<std::string> control_groups(const std::string& root, const std::string& controller) {
  std::vector<std::string> folders;
  std::ifstream file(root + "/proc/self/cgroup");
  for (std::string id, controllers, path; std::getline(file, id, ':') &&
                                          std::getline(file, controllers, ':') &&
                                          std::getline(file, path);) {
    std::string mount = root + "/sys/fs/cgroup";
    if (("," + controllers + ",").find("," + controller + ",") != std::string::npos) {
      mount += "/" + controller;
    } else if (!controllers.empty()) {
      continue;
    }
    for (; path.size() > 1 && path.front() == '/'; path.resize(path.rfind('/'))) {
      folders.push_back(mount + path);
    }
    folders.push_back(mount);
  }
  return folders;
}

/// Cached files do not count as used, since the kernel drops them before it kills.
Amount group_room(const std::string& folder, const char* limit_file, const char* private_key,
                  const char* shared_key) {
  const std::vector<std::uint64_t> limit = numbers_in(folder + limit_file);
  if (limit.empty()) {
    return std::nullopt;
  }
  const std::string stat = folder + "/memory.stat";
  return left_of(limit.front(), bytes_named(stat, private_key).value_or(0) +
                                    bytes_named(stat, shared_key).value_or(0));
}

Amount limit_room(decltype(RLIMIT_AS) resource, std::string_view used_key) {
  rlimit limit{};
  if (getrlimit(resource, &limit) != 0 || limit.rlim_cur == RLIM_INFINITY) {
    return std::nullopt;
  }
  return left_of(limit.rlim_cur, bytes_named("/proc/self/status", used_key).value_or(0));
}

Amount cores_in(const std::vector<std::uint64_t>& quota_and_period) {
  if (quota_and_period.size() != 2 || quota_and_period[1] == 0) {
    return std::nullopt;
  }
  return (quota_and_period[0] + quota_and_period[1] - 1) / quota_and_period[1];
}

}  // namespace

Amount memory_room(const std::string& root) {
  Amount room = bytes_named(root + "/proc/meminfo", "MemAvailable:");
  if (!room && root.empty()) {
    // Without /proc, as in a bare chroot, only the size of the memory is known.
    room = sysconf(_SC_PHYS_PAGES) * sysconf(_SC_PAGESIZE);
  }
  for (const std::string& folder : control_groups(root, "memory")) {
    lower(room, group_room(folder, "/memory.max", "anon", "shmem"));
    // Past this one the kernel does not kill, but slows the process to a crawl.
    lower(room, group_room(folder, "/memory.high", "anon", "shmem"));
    lower(room, group_room(folder, "/memory.limit_in_bytes", "total_rss", "total_shmem"));
  }
  return room;
}

Amount address_room() {
  Amount room = limit_room(RLIMIT_AS, "VmSize:");
  lower(room, limit_room(RLIMIT_DATA, "VmData:"));
  return room;
}

Amount core_quota(const std::string& root) {
  Amount cores;
  for (const std::string& folder : control_groups(root, "cpu")) {
    lower(cores, cores_in(numbers_in(folder + "/cpu.max")));
    std::vector<std::uint64_t> version_one = numbers_in(folder + "/cpu.cfs_quota_us");
    for (const std::uint64_t period : numbers_in(folder + "/cpu.cfs_period_us")) {
      version_one.push_back(period);
    }
    lower(cores, cores_in(version_one));
  }
  return cores;
}

}  // namespace hanoi
