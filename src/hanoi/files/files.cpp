#include "hanoi/files/files.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstdio>
#include <filesystem>
#include <memory>
#include <system_error>
#include <utility>

#include "hanoi/core/count.hpp"
#include "hanoi/core/errors.hpp"

namespace hanoi {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t buffer_size = std::size_t{1} << 16;

[[noreturn]] void fail(std::string_view action, const std::string& path, int error = errno) {
  throw InputError(
      fmt::format("cannot {} {}: {}", action, path, std::generic_category().message(error)));
}

void require_within(std::uint64_t size, std::uint64_t limit, const std::string& path) {
  if (size > limit) {
    throw LimitError(fmt::format("{} is over the limit of {} bytes", path, with_commas(limit)));
  }
}

struct CloseFile {
  void operator()(std::FILE* file) const { std::fclose(file); }
};

/// Makes a rename last through a power cut. Not every file system can, so failure is no error.
void sync_folder_of(const std::string& path) {
  const int folder = open((fs::path(path).parent_path() / ".").c_str(), O_RDONLY | O_CLOEXEC);
  if (folder >= 0) {
    fsync(folder);
    close(folder);
  }
}

}  // namespace

std::string read_file(const std::string& path, std::uint64_t limit) {
  const bool piped = path == "-";
  const std::unique_ptr<std::FILE, CloseFile> opened(piped ? nullptr
                                                           : std::fopen(path.c_str(), "rbe"));
  std::FILE* const file = piped ? stdin : opened.get();
  struct stat status {};
  if (file == nullptr || fstat(fileno(file), &status) != 0) {
    fail("read", path);
  }
  require_within(status.st_size, limit, path);

  std::string bytes;
  bytes.reserve(status.st_size);
  std::array<char, buffer_size> piece{};
  while (const std::size_t size = std::fread(piece.data(), 1, piece.size(), file)) {
    require_within(bytes.size() + size, limit, path);
    bytes.append(piece.data(), size);
  }
  if (std::ferror(file) != 0) {
    fail("read", path);
  }
  return bytes;
}

AtomicFile::AtomicFile(std::string path) : path_(std::move(path)), target_(path_) {
  require_replaceable(path_);
  struct stat old {};
  const bool replaces = stat(path_.c_str(), &old) == 0;
  if (replaces) {
    // Replace the file that a link points to, and keep the link.
    std::error_code error;
    target_ = fs::canonical(path_, error);
    if (error) {
      fail("write", path_, error.value());
    }
  }
  temporary_ = fmt::format("{}.{}.tmp", target_, getpid());
  // A killed process with the same id may have left one.
  unlink(temporary_.c_str());
  descriptor_ = open(temporary_.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
  if (descriptor_ < 0) {
    fail("write", path_);
  }
  if (replaces) {
    fchmod(descriptor_, old.st_mode & 0777);
  }
}

AtomicFile::~AtomicFile() {
  if (descriptor_ >= 0) {
    close(descriptor_);
  }
  if (!temporary_.empty()) {
    unlink(temporary_.c_str());
  }
}

void AtomicFile::write(std::string_view bytes) {
  if (buffer_.size() + bytes.size() > buffer_size) {
    write_all(descriptor_, buffer_, path_);
    buffer_.clear();
  }
  if (bytes.size() > buffer_size) {
    write_all(descriptor_, bytes, path_);
  } else {
    buffer_ += bytes;
  }
}

void AtomicFile::commit() {
  write_all(descriptor_, buffer_, path_);
  if (fsync(descriptor_) != 0 || close(std::exchange(descriptor_, -1)) != 0 ||
      std::rename(temporary_.c_str(), target_.c_str()) != 0) {
    fail("write", path_);
  }
  temporary_.clear();
  sync_folder_of(target_);
}

void write_file(const std::string& path, std::string_view bytes) {
  AtomicFile file(path);
  file.write(bytes);
  file.commit();
}

void require_replaceable(const std::string& path) {
  struct stat status {};
  if (path.empty()) {
    throw InputError("cannot write a file whose name is empty");
  }
  if (stat(path.c_str(), &status) == 0 && !S_ISREG(status.st_mode)) {
    throw InputError(fmt::format("cannot write {}: it is not a regular file", path));
  }
}

void write_all(int descriptor, std::string_view bytes, const std::string& path) {
  while (!bytes.empty()) {
    const ssize_t written = write(descriptor, bytes.data(), bytes.size());
    if (written >= 0) {
      bytes.remove_prefix(written);
    } else if (errno != EINTR) {
      fail("write", path);
    }
  }
}

void make_folder(const std::string& path) {
  std::error_code error;
  fs::create_directories(path, error);
  if (error) {
    fail("make the folder", path, error.value());
  }
}

bool file_exists(const std::string& path) {
  std::error_code unreadable;
  return fs::exists(path, unreadable);
}

}  // namespace hanoi
