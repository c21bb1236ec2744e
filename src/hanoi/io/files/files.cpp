#include "hanoi/io/files/files.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <linux/magic.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <sys/vfs.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <charconv>
#include <cstdio>
#include <deque>
#include <filesystem>
#include <system_error>
#include <utility>

#include "hanoi/core/count.hpp"
#include "hanoi/core/errors.hpp"

namespace hanoi {
namespace {

namespace fs = std::filesystem;

void require_within(std::uint64_t size, std::uint64_t limit, const std::string& path) {
  if (size > limit) {
    throw LimitError(fmt::format("{} is over the limit of {} bytes", path, with_commas(limit)));
  }
}

/// Whether the path leads to this open file, which another process may have removed since.
bool still_names(const std::string& path, int descriptor) {
  struct stat named {};
  struct stat opened {};
  return stat(path.c_str(), &named) == 0 && fstat(descriptor, &opened) == 0 &&
         named.st_ino == opened.st_ino;
}

/// The only way to a file without a name that needs no privileges.
const std::string open_files = "/proc/self/fd/";

/// A link in /proc stands for an open file itself, whatever name it seems to hold.
bool is_in_proc(const std::string& path) {
  struct statfs system {};
  return statfs(folder_of(path).c_str(), &system) == 0 && system.f_type == PROC_SUPER_MAGIC;
}

/// The N of /proc/self/fd/N, or -1 for any other file.
int own_descriptor(const fs::path& path) {
  std::error_code missing;
  int number = -1;
  if (fs::equivalent(folder_of(path), "/proc/self/fd", missing) && fs::is_symlink(path, missing)) {
    const std::string name = path.filename();
    std::from_chars(name.data(), name.data() + name.size(), number);
  }
  return number;
}

/// The name at the end of the path's symbolic links. No file need have it yet.
std::string behind_links(const std::string& path) {
  // The kernel goes first. It refuses a loop, and a stranger's link in a folder such as /tmp.
  struct stat status {};
  if (stat(path.c_str(), &status) != 0 && errno != ENOENT) {
    fail_on_file("write", path);
  }
  fs::path name = path;
  constexpr int most_links = 40;
  for (int links = 0; links <= most_links; ++links) {
    std::error_code no_link;
    const fs::path next = fs::read_symlink(name, no_link);
    if (no_link || is_in_proc(name)) {
      return name;
    }
    name = name.parent_path() / next;
  }
  fail_on_file("write", path, ELOOP);
}

}  // namespace

void Descriptor::reset(int number) {
  if (number_ >= 0) {
    close(number_);
  }
  number_ = number;
}

bool is_stream(const std::string& path) {
  struct stat status {};
  return is_in_proc(behind_links(path)) || (stat(path.c_str(), &status) == 0 &&
                                            (S_ISFIFO(status.st_mode) || S_ISCHR(status.st_mode)));
}

Descriptor open_stream(const std::string& path) {
  // A copy of our own descriptor shares its place in the file with the shell, which may write on.
  const int own = own_descriptor(behind_links(path));
  const int opened = own >= 0 ? fcntl(own, F_DUPFD_CLOEXEC, 0)
                              : open(path.c_str(), O_WRONLY | O_APPEND | O_NOCTTY | O_CLOEXEC);
  if (opened < 0) {
    fail_on_file("write", path);
  }
  return Descriptor(opened);
}

std::string read_file(const std::string& path, std::uint64_t limit) {
  const Descriptor file(path == "-" ? fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, 0)
                                    : open(path.c_str(), O_RDONLY | O_CLOEXEC));
  struct stat status {};
  if (file.number() < 0 || fstat(file.number(), &status) != 0) {
    fail_on_file("read", path);
  }
  require_within(status.st_size, limit, path);

  std::string bytes;
  bytes.reserve(status.st_size);
  std::array<char, std::size_t{1} << 16> piece{};
  while (const ssize_t size = read(file.number(), piece.data(), piece.size())) {
    if (size < 0) {
      fail_on_file("read", path);
    }
    require_within(bytes.size() + size, limit, path);
    bytes.append(piece.data(), size);
  }
  return bytes;
}

AtomicFile::AtomicFile(std::string path, bool try_nameless)
    : path_(std::move(path)), target_(behind_links(path_)), temporary_(target_ + ".hanoi0.tmp") {
  require_replaceable(path_);
  if (try_nameless && file_exists(open_files)) {
    file_ = fdopen(open(folder_of(target_).c_str(), O_WRONLY | O_TMPFILE | O_CLOEXEC, 0666), "w");
  }
  nameless_ = file_ != nullptr;
  if (!nameless_) {
    unlink(temporary_.c_str());
    file_ = std::fopen(temporary_.c_str(), "wxe");
  }
  if (file_ == nullptr) {
    fail_on_file("write", path_);
  }
  if (struct stat old{}; stat(path_.c_str(), &old) == 0) {
    fchmod(fileno(file_), old.st_mode & 0777);
  }
}

AtomicFile::~AtomicFile() {
  if (still_names(temporary_, fileno(file_))) {
    unlink(temporary_.c_str());
  }
  std::fclose(file_);
}

void AtomicFile::write(std::string_view bytes) {
  if (!bytes.empty() && std::fwrite(bytes.data(), 1, bytes.size(), file_) != bytes.size()) {
    fail_on_file("write", path_);
  }
}

void AtomicFile::flush() {
  if (std::fflush(file_) != 0 || fsync(fileno(file_)) != 0) {
    fail_on_file("write", path_);
  }
}

void AtomicFile::commit() {
  flush();
  // Only a rename can replace a file, so even a nameless one has a name for a moment.
  if (nameless_) {
    unlink(temporary_.c_str());
    const std::string open_file = open_files + std::to_string(fileno(file_));
    if (linkat(AT_FDCWD, open_file.c_str(), AT_FDCWD, temporary_.c_str(), AT_SYMLINK_FOLLOW) != 0) {
      fail_on_file("write", path_);
    }
  } else if (!still_names(temporary_, fileno(file_))) {
    throw InputError(fmt::format("cannot write {}: another run is writing it", path_));
  }
  if (std::rename(temporary_.c_str(), target_.c_str()) != 0) {
    fail_on_file("write", path_);
  }
  // Makes the rename last through a power cut. Not every file system can, so failure is no error.
  fsync(Descriptor(open(folder_of(target_).c_str(), O_RDONLY | O_CLOEXEC)).number());
}

void write_file(const std::string& path, std::string_view bytes) {
  write_files({{path, bytes}});
}

void write_files(const std::vector<std::pair<std::string, std::string_view>>& files) {
  std::deque<AtomicFile> written;
  for (const auto& [path, bytes] : files) {
    written.emplace_back(path).write(bytes);
    written.back().flush();
  }
  for (AtomicFile& file : written) {
    file.commit();
  }
}

void require_replaceable(const std::string& path) {
  struct stat status {};
  if (path.empty()) {
    throw InputError("cannot write a file whose name is empty");
  }
  if (is_stream(path) || (stat(path.c_str(), &status) == 0 && !S_ISREG(status.st_mode))) {
    throw InputError(fmt::format("cannot write {}: it is not a regular file", path));
  }
  if (faccessat(AT_FDCWD, folder_of(behind_links(path)).c_str(), W_OK | X_OK, AT_EACCESS) != 0) {
    fail_on_file("write", path);
  }
}

void refuse_to_replace(const std::string& cause, bool overwrite) {
  if (!overwrite) {
    throw InputError(cause, "move it away, or add " + setting("overwrite") + " to replace it");
  }
}

void write_all(int descriptor, std::string_view bytes, const std::string& path) {
  while (!bytes.empty()) {
    const ssize_t written = write(descriptor, bytes.data(), bytes.size());
    if (written >= 0) {
      bytes.remove_prefix(written);
    } else if (errno != EINTR) {
      fail_on_file("write", path);
    }
  }
}

void make_folder(const std::string& path) {
  std::error_code error;
  fs::create_directories(path, error);
  if (error) {
    fail_on_file("make the folder", path, error.value());
  }
}

bool file_exists(const std::string& path) {
  std::error_code unreadable;
  return fs::exists(path, unreadable);
}

std::string folder_of(const std::string& path) {
  return fs::path(path).parent_path() / ".";
}

bool lock_unless_taken(const std::string& path, int descriptor) {
  return (flock(descriptor, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK) &&
         still_names(path, descriptor);
}

void fail_on_file(std::string_view action, const std::string& path, int error) {
  throw InputError(
      fmt::format("cannot {} {}: {}", action, path, std::generic_category().message(error)));
}

}  // namespace hanoi
