#include "hanoi/forward/checkpoint/folder_lock.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <system_error>

#include "hanoi/core/errors.hpp"
#include "hanoi/files/files.hpp"

namespace hanoi::forward {
namespace {

[[noreturn]] void fail_to_write_to(const std::string& path) {
  throw InputError("cannot write to " + path + ": " + std::generic_category().message(errno));
}

bool still_names(const std::string& path, int descriptor) {
  struct stat named {};
  struct stat opened {};
  return stat(path.c_str(), &named) == 0 && fstat(descriptor, &opened) == 0 &&
         named.st_ino == opened.st_ino;
}

}  // namespace

FolderLock::FolderLock(const std::string& folder, bool wanted)
    : path_(folder + "/hanoi-checkpoint.lock") {
  if (!wanted) {
    return;
  }
  make_folder(folder);
  // Better now than at the first save, after the work that it would have kept.
  if (access(folder.c_str(), R_OK | W_OK | X_OK) != 0) {
    fail_to_write_to(folder);
  }
  // A search that ends between our opening and our locking removes the file, so we open it again.
  for (int attempt = 0; attempt < 3; ++attempt) {
    descriptor_ = open(path_.c_str(), O_RDWR | O_CREAT | O_NOFOLLOW | O_CLOEXEC, 0666);
    if (descriptor_ < 0) {
      fail_to_write_to(path_);
    }
    // Some network file systems have no locks, and fail in other ways. The search goes on there.
    const bool taken = flock(descriptor_, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK;
    if (!taken && still_names(path_, descriptor_)) {
      return;
    }
    close(descriptor_);
  }
  throw InputError("another search is using the checkpoint in " + folder);
}

FolderLock::~FolderLock() {
  if (descriptor_ >= 0) {
    unlink(path_.c_str());
    close(descriptor_);
  }
}

}  // namespace hanoi::forward
