// Reading and writing whole files. Everything here throws InputError with the path and the cause.
#pragma once

#include <cerrno>
#include <cstdint>
#include <cstdio>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace hanoi {

/// The file's bytes; "-" is standard input. Throws LimitError for more than `limit` bytes.
std::string read_file(const std::string& path, std::uint64_t limit);

/// Closes an open file when it goes.
class Descriptor {
 public:
  explicit Descriptor(int number = -1) : number_(number) {}
  Descriptor(const Descriptor&) = delete;
  Descriptor& operator=(const Descriptor&) = delete;
  ~Descriptor() { reset(); }

  /// -1 when closed, which poll() passes over.
  int number() const { return number_; }
  void reset(int number = -1);

 private:
  int number_;
};

/// Whether the path leads to a pipe, a device, or a file that is open already, as /dev/stdout does.
/// Somebody else holds the other end of such a stream, so it can be written to but never replaced.
bool is_stream(const std::string& path);
Descriptor open_stream(const std::string& path);

/// A file written in pieces. Whenever the program is killed, or if there is no commit, the path
/// holds either what it held before or all of the new bytes. A symbolic link is kept, and leads to
/// them.
///
/// The file has no name while it is filled, so a kill leaves nothing behind. Some file systems, NFS
/// among them, cannot do that. There it is called "TARGET.hanoi0.tmp". The next writer of TARGET
/// takes that name over, and an earlier one that still lives fails at its commit.
class AtomicFile {
 public:
  explicit AtomicFile(std::string path, bool try_nameless = true);
  AtomicFile(const AtomicFile&) = delete;
  AtomicFile& operator=(const AtomicFile&) = delete;
  ~AtomicFile();

  /// Small pieces are buffered.
  void write(std::string_view bytes);
  /// Waits until the bytes are on the disk.
  void flush();
  /// Flushes, then gives the file its name.
  void commit();

 private:
  std::string path_;
  std::string target_;
  std::string temporary_;
  std::FILE* file_ = nullptr;
  bool nameless_ = false;
};

/// An AtomicFile in one piece.
void write_file(const std::string& path, std::string_view bytes);

/// Paths with their bytes. All are written before any gets its name, so that a refusal or a full
/// disk leaves no mixture of old and new.
void write_files(const std::vector<std::pair<std::string, std::string_view>>& files);

/// Throws unless the path is free, or names a regular file or a link to one, and is no stream.
/// The folder at the end of its links must take new files, so a long job can ask before it starts.
void require_replaceable(const std::string& path);

/// For a file that the user did not name as the output, and that we did not write. Throws unless
/// the user has said to `overwrite` such files.
void refuse_to_replace(const std::string& cause, bool overwrite);

/// Writes every byte to an open file. The path is for the message.
void write_all(int descriptor, std::string_view bytes, const std::string& path);

/// Makes the folder and any missing ones above it.
void make_folder(const std::string& path);

bool file_exists(const std::string& path);

/// The folder that holds the path's last name, in a form that can be opened.
std::string folder_of(const std::string& path);

/// Locks a file that was opened for writing under this path, until it is closed. False if another
/// process holds the lock, or has removed the file. Where there are no locks, nobody holds one.
bool lock_unless_taken(const std::string& path, int descriptor);

/// Throws "cannot ACTION PATH: CAUSE".
[[noreturn]] void fail_on_file(std::string_view action, const std::string& path, int error = errno);

}  // namespace hanoi
